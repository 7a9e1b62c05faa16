/** What a run has done so far and why, and why the choices that it refuses are not allowed. */

import { _, later, ngettext, parts } from "../../../../engine/browser/js/messages.js";
import { summarise } from "../../../../engine/browser/js/views/summary.js";
import { moments, timeline } from "../../../../engine/browser/js/views/timeline.js";
import { working } from "../../../../engine/browser/js/views/working.js";
import { printExpression } from "../../../../engine/browser/js/wording.js";
import { bullets, button, fold, ruleLinks, viewContext } from "../controls.js";
import { h } from "../dom.js";
import { simpleOutputs } from "../odds/comparison.js";
import { displayValue } from "../words.js";

/** @import { Offer } from "../../../../engine/browser/js/types.js" */
/** @import { Calculator, Replay } from "../types.js" */

const MOST_REASONS_OPEN = 4;
const STEPS_AT_FIRST = 60;
const MOST_STEPS = 2000;

/** @param {Calculator} calc @param {Replay} run */
export function account(calc, run) {
  const story = timelineOf(calc, run);
  const folded = story || calc.description.board;
  const steps = () => everyStep(calc, run);
  return [
    story,
    folded && results(calc, run),
    folded && !run.waiting && reasons(calc, run),
    run.trace.length > 0 && (folded ? fold(calc, "working", _("Every step"), steps) : steps()),
  ];
}

/** While a run waits, what came before its last choice is folded away. @param {Calculator} calc @param {Replay} run */
function timelineOf(calc, { trace, waiting }) {
  const [context, all] = [viewContext(calc), moments(trace)];
  const lastChoice = all.findLastIndex(({ step }) => step.kind === "choose");
  const recent = waiting ? Math.max(lastChoice, 0) : 0;
  const earlier = recent > 0 && fold(calc, "earlier", _("Earlier"), () => timeline(context, all.slice(0, recent)));
  return all.length > 0 && [earlier, timeline(context, all.slice(recent))];
}

/** @param {Calculator} calc @param {Replay} run */
function everyStep(calc, { trace }) {
  const [context, summary] = [viewContext(calc), summarise(trace)];
  if (calc.switches.get("all steps")) return working(context, summary, MOST_STEPS);
  return working(context, summary, STEPS_AT_FIRST, (count) =>
    button(ngettext("Show {n} more step", "Show {n} more steps", count), () => calc.flip("all steps", true)),
  );
}

/** @param {Calculator} calc @param {Offer[]} offers */
export function refusedOffers(calc, offers) {
  /** @type {Map<string, Offer[]>} */
  const byReason = new Map();
  for (const offer of offers.filter((each) => !each.legal)) {
    const reason = offer.by.join(" ") || `${offer.unmet}`;
    byReason.set(reason, [...(byReason.get(reason) ?? []), offer]);
  }
  const refusals = () =>
    [...byReason.values()].map((alike) => {
      const [{ by, unmet }] = alike;
      const why =
        by.length > 0
          ? parts(later("Not allowed by {rules}", { rules: h("span", null, ruleLinks(calc, by)) }))
          : _("Only if {condition}", { condition: printExpression(unmet ?? "", calc.description.wording) });
      return h("div.calc-refused", null, h("p", null, why), bullets(alike.map(({ label }) => label)));
    });
  const count = offers.filter((each) => !each.legal).length;
  const summary = [_("Not allowed, and why"), h("span.calc-count", null, count)];
  return count > 0 && fold(calc, "refusals", summary, refusals, count <= MOST_REASONS_OPEN);
}

/** Every output, where the steps that end with them are folded away. @param {Calculator} calc @param {Replay} run */
function results(calc, run) {
  const rows = simpleOutputs(calc).map(({ name, label }) =>
    h("div", null, h("dt", null, label), h("dd", null, displayValue(run.outputs[name]))),
  );
  return !run.waiting && !run.open && h("dl.calc-outputs", null, rows);
}

/** The rules behind a result, each with its status, where the steps are folded away. @param {Calculator} calc @param {Replay} run */
function reasons(calc, run) {
  const rules = h("span", null, ruleLinks(calc, run.applied));
  return run.applied.length > 0 && h("p.calc-note", null, parts(later("Rules applied: {rules}", { rules })));
}
