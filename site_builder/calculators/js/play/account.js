/** What a run has done so far and why, and why the choices that it refuses are not allowed. */

import { _, later, ngettext, parts } from "../../../../engine/browser/js/messages.js";
import { rolledDice } from "../../../../engine/browser/js/views/dice.js";
import { toText } from "../../../../engine/browser/js/views/markup.js";
import { reason, reasons } from "../../../../engine/browser/js/views/reasons.js";
import { summarise } from "../../../../engine/browser/js/views/summary.js";
import { moments, timeline } from "../../../../engine/browser/js/views/timeline.js";
import { working } from "../../../../engine/browser/js/views/working.js";
import { outputWords } from "../../../../engine/browser/js/wording.js";
import { h } from "../../../assets/dom.js";
import { bullets, button, fold, ruleLinks, viewContext } from "../controls.js";
import { simpleOutputs } from "../odds/comparison.js";
import { explanationOf } from "./explanation.js";

/** @import { Explanation } from "../../../../engine/browser/js/explaining/index.js" */
/** @import { ExplainedStep } from "../../../../engine/browser/js/views/types.js" */
/** @import { Offer } from "../../../../engine/browser/js/types.js" */
/** @import { Calculator, Child, Replay } from "../types.js" */

const MOST_REASONS_OPEN = 4;
const MOST_ROLLS = 6;
const STEPS_AT_FIRST = 60;
const MOST_STEPS = 2000;

/** @param {Calculator} calc @param {Replay} run */
export function account(calc, run) {
  const explanation = explanationOf(calc, run);
  const { trace, rules } = explanation;
  const applied = later("Rules applied: {rules}", { rules: h("span", null, ruleLinks(calc, rules)) });
  return [
    !run.waiting && reasons(viewContext(calc), explanation),
    timelineOf(calc, explanation, Boolean(run.waiting)) || otherDice(explanation),
    results(calc, run),
    !run.waiting && rules.length > 0 && h("p.calc-note", null, parts(applied)),
    (!run.waiting || run.dice.length + run.choices.length > 0) && fold(calc, "working", _("Every step"), () => everyStep(calc, trace)),
  ];
}

/** Whoever rolls wants to see the dice, even those that decided nothing. @param {Explanation} explanation */
function otherDice({ trace, reasons: told }) {
  const rolls = trace.filter(({ dice }, at) => dice.length > 0 && !told.some(({ roll }) => roll === at));
  return rolls.slice(-MOST_ROLLS).map((step) => rolledDice(step));
}

/** While a run waits, what came before its last choice is folded away. @param {Calculator} calc @param {Explanation} explanation @param {boolean} waiting */
function timelineOf(calc, { trace, reasons: told }, waiting) {
  const [context, all] = [viewContext(calc), moments(trace, waiting ? [] : told)];
  const lastChoice = all.findLastIndex(({ step }) => step.kind === "choose");
  const recent = waiting ? Math.max(lastChoice, 0) : 0;
  const earlier = recent > 0 && fold(calc, "earlier", _("Earlier"), () => timeline(context, all.slice(0, recent)));
  return all.length > 0 && [earlier, timeline(context, all.slice(recent))];
}

/** @param {Calculator} calc @param {ExplainedStep[]} trace */
function everyStep(calc, trace) {
  const [context, summary] = [viewContext(calc), summarise(trace)];
  if (calc.switches.get("all steps")) return working(context, summary, MOST_STEPS);
  return working(context, summary, STEPS_AT_FIRST, (count) =>
    button(ngettext("Show {n} more step", "Show {n} more steps", count), () => calc.flip("all steps", true)),
  );
}

/** @param {Calculator} calc @param {Offer[]} offers */
export function refusedOffers(calc, offers) {
  const refusals = () => {
    const [context, { trace, refusal }] = [viewContext(calc), explanationOf(calc, /** @type {Replay} */ (calc.attempt.run))];
    /** @type {Map<string, {why: Child, labels: string[]}>} */
    const byReason = new Map();
    for (const [at, { legal, label, by }] of offers.entries()) {
      if (legal) continue;
      const found = refusal(trace.length - 1, at);
      const named = by.length > 0 && !found.some(({ kind }) => kind === "exception");
      const why = [
        found.map((finding) => [reason(context, finding, false), " "]),
        named && parts(later("Not allowed by {rules}", { rules: h("span", null, ruleLinks(calc, by)) })),
      ];
      const alike = byReason.get(toText(why)) ?? { why, labels: [] };
      byReason.set(toText(why), { why, labels: [...alike.labels, label] });
    }
    return [...byReason.values()].map(({ why, labels }) => h("div.calc-refused", null, h("p", null, why), bullets(labels)));
  };
  const count = offers.filter((each) => !each.legal).length;
  const summary = [_("Not allowed, and why"), h("span.calc-count", null, count)];
  return count > 0 && fold(calc, "refusals", summary, refusals, count <= MOST_REASONS_OPEN);
}

/** @param {Calculator} calc @param {Replay} run */
function results(calc, run) {
  const rows = simpleOutputs(calc).map((output) =>
    h("div", null, h("dt", null, output.label), h("dd", null, outputWords(output, run.outputs[output.name]))),
  );
  return !run.waiting && !run.open && h("dl.calc-outputs", null, rows);
}
