/** Why the calculator's run came out as it did. */

import { explain } from "../../../../engine/browser/js/explaining/index.js";

/** @import { Explanation } from "../../../../engine/browser/js/explaining/index.js" */
/** @import { Calculator, Replay } from "../types.js" */

/** @type {WeakMap<Replay, Explanation>} */
const known = new WeakMap();

/** @param {Calculator} calc @param {Replay} run Of the inputs as they stand. */
export function explanationOf(calc, run) {
  const explanation =
    known.get(run) ?? explain(calc.program, calc.state.given, { dice: run.dice, choices: run.choices, ask: true });
  known.set(run, explanation);
  return explanation;
}
