/** The exact odds of one output, as a chart and a table. */

import { _, later, parts } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { columns, meter } from "./chart.js";
import { chip, chipRow, labelledMenu, ruleLink, table } from "../controls.js";
import { compareOdds, simpleOutputs } from "./comparison.js";
import { attempt } from "../play/play.js";
import { isNumeric, isWhole, margin, mean, tabulate } from "./summary.js";
import { percent, rounded } from "../words.js";

/** @import { Calculator, Output, Spread } from "../types.js" */
/** @import { Row } from "./summary.js" */

const LONGEST_FRACTION = 11;
/** The letters that fit in one row of chips on a phone. */
const CHIP_LETTERS = 36;

/** @param {Calculator} calc @param {Output} selected */
export function outputPicker(calc, selected) {
  const outputs = simpleOutputs(calc);
  const show = (/** @type {string} */ name) => calc.set({ show: name });
  if (outputs.reduce((letters, { label }) => letters + label.length + 4, 0) > CHIP_LETTERS)
    return labelledMenu(_("Show"), outputs, selected.name, show);
  const chips = outputs.map((output) => chip(output.label, output === selected, () => show(output.name)));
  return outputs.length > 1 && chipRow(_("Result to show"), chips);
}

/** @param {Calculator} calc */
export function oddsPanel(calc) {
  const { lead, pinned } = compareOdds(calc);
  const spreads = [lead.spread, pinned?.spread].filter((spread) => spread !== undefined);
  return [
    assumption(calc),
    outputPicker(calc, lead.output),
    lead.spread &&
      h("div.calc-odds", { "aria-busy": Boolean(lead.busy) }, figures(calc, lead.output, spreads)),
  ];
}

/** @param {Calculator} calc */
function assumption({ description, program, state }) {
  if (!description.decisions) return null;
  if (description.best_play) {
    const words = description.first_choices
      ? _("These odds pass over what you have played. They take the best choice where there is an aim, and else the first legal one.")
      : _("These odds pass over what you have played. They take the best choice every time.");
    return h("p.calc-note", null, words);
  }
  const waiting = attempt(program, { given: state.given, dice: [], choices: [] }).run?.waiting;
  const first = waiting?.kind === "choice" && waiting.offers.find(({ legal }) => legal);
  const words = first
    ? _(
        "These odds pass over what you have played. They take the first legal choice every time, starting with “{choice}”.",
        { choice: first.label },
      )
    : _("These odds pass over what you have played. They take the first legal choice every time.");
  return h("p.calc-note", null, words);
}

/** @param {Calculator} calc @param {Output} output @param {Spread[]} spreads */
function figures(calc, output, spreads) {
  const everything = calc.switches.get("every result") ?? false;
  const { rows, folded } = tabulate(output, spreads, everything);
  const numeric = isNumeric(output) && spreads.every(({ chances }) => chances.length > 0);
  return [
    spreads.map((spread, at) => estimated(output, spread, at > 0)),
    numeric && rows.length > 1 && columns(rows, true),
    numeric && h("p.calc-mean", null, parts(means(spreads))),
    rows.length > 0 && chances(output, rows),
    (folded || everything) &&
      chipRow(_("Rare results"), [
        chip(_("Show every result"), everything, () => calc.flip("every result", !everything)),
      ]),
    spreads.map((spread, at) => unanswered(calc, spread, at > 0)),
  ];
}

/** @param {Output} output @param {Spread} spread @param {boolean} pinned */
function estimated(output, spread, pinned) {
  if (!spread.runs) return null;
  const note = later(
    "Exact odds are too much to work out, so this is an estimate from {runs} random runs. 19 times in 20, a chance is out by less than {margin}.",
    { runs: spread.runs, margin: margin(output, spread, true) },
  );
  return h("p.calc-note", null, parts(pinned ? later("Pinned: {note}", { note }) : note));
}

/** @param {Spread[]} spreads The present odds, then any that are pinned. */
function means(spreads) {
  const [now, pinned] = spreads.map((spread) => h("b", null, rounded(mean(spread), 3)));
  if (spreads.every(isWhole))
    return pinned ? later("Mean {now}, pinned {pinned}", { now, pinned }) : later("Mean {now}", { now });
  return pinned
    ? later("Mean {now}, pinned {pinned}, over the rolls that have an answer", { now, pinned })
    : later("Mean {now}, over the rolls that have an answer", { now });
}

/** @param {Output} output @param {Row[]} rows */
function chances(output, rows) {
  const [cumulative, compared] = [rows[0].atLeast !== null, rows[0].exactly.length > 1];
  /** @param {number[]} figures @param {string | null} [exact] */
  const cell = ([now, ...pinned], exact) =>
    h(
      "td",
      null,
      !compared && exact?.includes("/") && exact.length <= LONGEST_FRACTION && h("small", null, `${exact} `),
      percent(now),
      pinned.map((p) => h("span.calc-was", null, h("span.rp-sr", null, ", ", _("pinned")), ` ${percent(p)}`)),
    );
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, row.label, !cumulative && meter(row.exactly, 1)),
      cell(row.exactly, row.exact),
      row.atLeast && cell(row.atLeast),
    ),
  );
  const heading = (/** @type {string} */ words) => [words, compared && h("span.calc-was", null, " ", _("pinned"))];
  const headings = [
    output.label,
    heading(cumulative ? _("Exactly") : _("Chance")),
    cumulative && heading(_("At least")),
  ];
  return table(_("The odds of {output}", { output: output.label }), headings, body);
}

/** @param {Calculator} calc @param {Spread} spread @param {boolean} pinned */
function unanswered(calc, { open, unresolved }, pinned) {
  const notes = open.map(([rule, p]) =>
    later("{percent} of the time the rules do not say what happens: {rule}", {
      percent: percent(p),
      rule: h("span", null, ruleLink(calc, rule)),
    }),
  );
  if (unresolved > 0) {
    const share = { percent: percent(unresolved) };
    notes.push(later("{percent} is unresolved: the dice were still being rolled when the count stopped.", share));
  }
  return notes.map((note) => h("p.calc-note", null, parts(pinned ? later("Pinned: {note}", { note }) : note)));
}
