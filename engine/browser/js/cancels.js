/** Which cancels are in force, for a change or a trigger. */

/** @import { Run } from "./run-state.js" */
/** @import { Cancel, Data, Formula } from "./types.js" */
/** @typedef {(formula: Formula) => Data} Evaluate */

import { Refusal } from "./refusal.js";
import { OpenRuling } from "./run-state.js";

const NOT_CANCELLED = { by: [], deciders: [] };

/**
 * What a cancelled or replaced formula would have given: true if there is none, null if it gives nothing.
 * @param {Run} run
 * @param {Formula | null} formula
 * @param {Evaluate} evaluate
 */
export function supposing(run, formula, evaluate) {
  if (!formula) return true;
  const { applied, readings, measurements } = run;
  run.applied = run.readings = run.measurements = null;
  try {
    return evaluate(formula);
  } catch (thrown) {
    // It is switched off, so its failure is no failure of the run.
    if (thrown instanceof Refusal || thrown instanceof OpenRuling) return null;
    throw thrown;
  } finally {
    Object.assign(run, { applied, readings, measurements });
  }
}

/**
 * The rules whose cancels are in force, and every rule that made a difference to that.
 * @param {Run} run
 * @param {Cancel[]} cancels
 * @param {Evaluate} evaluate
 * @returns {{by: string[], deciders: string[]}}
 */
export function cancelledBy(run, cancels, evaluate) {
  if (cancels.length === 0) return NOT_CANCELLED;
  /** @type {string[][]} */
  const [by, upheld, lifted] = [[], [], []];
  for (const cancel of cancels) {
    const { by: lifters, deciders } = cancelledBy(run, cancel.cancels, evaluate);
    if (lifters.length) {
      if (run.applied && supposing(run, cancel.when, evaluate) !== false) lifted.push(...deciders);
    } else if (!cancel.when || evaluate(cancel.when)) {
      if (!by.includes(cancel.rule)) by.push(cancel.rule);
      upheld.push(cancel.rule, ...deciders);
    }
  }
  return { by, deciders: by.length ? upheld : lifted };
}
