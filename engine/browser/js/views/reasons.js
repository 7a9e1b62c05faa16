/** Why a run came out as it did, in a few sentences. */

import { _, ngettext, parts } from "../messages.js";
import { rolledDice } from "./dice.js";
import { h } from "./markup.js";
import { link, ruleLinks } from "./sentences.js";

/** @import { Explanation } from "../explaining/index.js" */
/** @import { Finding } from "../explaining/slice.js" */
/** @import { Context } from "./types.js" */

/** With its rule, unless the words name that already. @param {Context} context @param {Finding} finding */
export function reason(context, { rule, kind, words, by = [] }, cites = true) {
  const cited = rule && link(context, rule);
  const [first, ...rest] =
    typeof words === "object"
      ? parts({ ...words, args: { rule: cited, rules: ruleLinks(context, by), ...words.args } })
      : [words];
  const sentence = first && [
    typeof first === "string" ? first.replace(/^./u, (letter) => letter.toUpperCase()) : first,
    rest,
  ];
  return [
    sentence && h("span.rp-reason", null, sentence),
    cites && cited && kind !== "exception" && [" ", h("span.rp-reason__rule", null, cited)],
  ];
}

/** @param {Context} context @param {Finding[]} findings */
export const reasonsInline = (context, findings) => findings.map((finding) => [" ", reason(context, finding, false)]);

/** @param {Context} context @param {Pick<Explanation, "reasons" | "more" | "trace">} explanation */
export function reasons(context, { reasons: found, more, trace }) {
  const items = found.map((finding, at) =>
    h(
      "li",
      null,
      finding.roll !== undefined && rolledDice(trace[finding.roll]),
      reason(context, finding, finding.rule !== found[at - 1]?.rule),
    ),
  );
  const rest = more > 0 && h("li.rp-why__more", null, ngettext("And {n} more detail.", "And {n} more details.", more));
  return items.length > 0 && h("ol.rp-why", { "aria-label": _("Why") }, items, rest);
}
