/** What each die did: which of a roll's tallies counted it, or what came of the total that it was part of. */

/** @import { Facts } from "./facts.js" */
/** @import { History, Write } from "./history.js" */
/** @import { ExplainedStep } from "../views/types.js" */

import { plain } from "../json-values.js";

/** Each yes or no that is first to read a roll's total, and the position of that roll in the trace. @param {History} history */
export function judgements(history) {
  /** @type {Map<number, Write>} */
  const first = new Map();
  for (const write of [...history.writes.values()].flat().sort((a, b) => a.time - b.time)) {
    if (typeof write.value !== "boolean" || write.from?.formula.term.term !== "Op") continue;
    for (const variable of write.from.formula.reads) {
      const roll = history.lastWrite(variable, write.time);
      const tallies = roll?.frame && "tallies" in roll.frame.step ? roll.frame.step.tallies : [];
      const isTotal = tallies.length === 1 && tallies[0].formula.term.term === "Local";
      if (roll && isTotal && !first.has(roll.at)) first.set(roll.at, write);
    }
  }
  return new Map([...first].map(([at, write]) => [write, at]));
}

/** An output is declared as the variable that it reports. @param {import("../types.js").Step} step @param {Facts} facts */
function fieldsOf(step, { labels }) {
  const made = "assignments" in step ? step.assignments : "enter" in step ? step.enter : "tallies" in step ? step.tallies : [];
  return Object.fromEntries(made.flatMap(({ label, variable }) => (label ? [[label, labels.get(variable.replace(".=", "."))]] : [])));
}

/** @param {History} history @param {Map<Write, number>} judged @param {Facts} facts @returns {ExplainedStep[]} */
export function withMarks(history, judged, facts) {
  const judges = new Map([...judged].map(([write, at]) => [at, write]));
  return history.noted.map(({ step: bare, frame, evaluations }, at) => {
    const step = frame && Object.keys(bare.values).length > 0 ? { ...bare, fields: fieldsOf(frame.step, facts) } : bare;
    if (step.dice.length === 0 || !frame || !("tallies" in frame.step)) return step;
    const judge = judges.get(at);
    if (judge)
      return { ...step, tallies: [{ label: facts.label(judge.variable), counted: step.dice.map(() => judge.value) }] };
    const tallies = frame.step.tallies
      .filter(({ formula }) => formula.term.term !== "Local")
      .map(({ variable, formula }) => {
        const counting = evaluations.filter((each) => each.formula === formula && each.result);
        const faces = new Set(counting.map(({ locals }) => JSON.stringify(plain(locals[0]))));
        return { label: facts.label(variable), counted: step.dice.map(({ face }) => faces.has(JSON.stringify(face))) };
      });
    return { ...step, tallies };
  });
}
