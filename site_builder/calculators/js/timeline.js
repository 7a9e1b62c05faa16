/** The live twin of the timeline that pictures/timeline.py draws for an example. A test holds the two alike. */

import { fold, ruleAnchor } from "./controls.js";
import { h } from "./dom.js";
import { dieName } from "./words.js";
import { rolled } from "./working.js";

/** @import { Calculator, Replay, TraceStep } from "./types.js" */

/** While a run waits, what came before its last choice is folded away. @param {Calculator} calc @param {Replay} run */
export function timeline(calc, { trace, waiting }) {
  /** @type {{step: TraceStep, level: number}[]} */
  const found = [];
  /** @type {number[]} */
  let fired = [];
  let window = null;
  for (const [at, step] of trace.entries()) {
    fired = fired.filter((depth) => depth < step.depth);
    const moment = { step, level: fired.length };
    if (step.kind === "window") window = moment;
    else if (step.kind === "trigger" && hasEffect(trace, at)) {
      found.push(...(window && window.step.depth < step.depth ? [window] : []), moment);
      window = null;
      fired.push(step.depth);
    } else if (isTold(step)) found.push(moment);
  }
  const count = (/** @type {string} */ kind) => found.filter(({ step }) => step.kind === kind).length;
  if (count("event") + count("choose") === 0 && count("trigger") <= 1) return null;
  const items = found.map(({ step, level }, at) => {
    const cites = step.rule !== found[at - 1]?.step.rule;
    return h("li", { class: `timeline__${step.kind}`, style: `--level:${level}` }, told(calc, step, cites));
  });
  const list = (/** @type {typeof items} */ some) =>
    h("ol.timeline", { "aria-label": "What happens, in order" }, some);
  const recent = waiting
    ? Math.max(
        found.findLastIndex(({ step }) => step.kind === "choose"),
        0,
      )
    : 0;
  return [
    recent > 0 && fold(calc, "earlier", "Earlier", () => list(items.slice(0, recent))),
    list(items.slice(recent)),
  ];
}

/** @param {TraceStep[]} trace @param {number} trigger */
function hasEffect(trace, trigger) {
  for (let at = trigger + 1; trace[at]?.depth > trace[trigger].depth; at++) {
    if (isTold(trace[at]) || ["choose", "set", "move", "stop"].includes(trace[at].kind)) return true;
  }
  return false;
}

/** @param {TraceStep} step */
function isTold({ kind, dice, name }) {
  return (
    kind === "event" ||
    kind === "open" ||
    (kind === "roll" && dice.length > 0) ||
    (kind === "choose" && name !== null)
  );
}

/** @param {Calculator} calc @param {TraceStep} step @param {boolean} cites Whether its rule is news. */
function told(calc, step, cites) {
  const rule = step.rule && ruleAnchor(calc, step.rule);
  const cited = rule && cites && [" ", h("span.timeline__rule", null, rule)];
  switch (step.kind) {
    case "trigger":
      return [rule, " triggers"];
    case "window":
      return step.title;
    case "choose":
      return [
        h("span.timeline__asked", null, step.title),
        " ",
        h("b", null, step.offers.find(({ name }) => name === step.name)?.label),
        cited,
      ];
    case "roll":
      return [`Roll ${step.dice.length} ${dieName(step.title)}: `, rolled(step), cited];
    case "open":
      return ["The rules give no answer from here.", cited];
    default:
      return [step.title || step.name, cited];
  }
}
