/** The outcome of a pool whose faces are known only in a state: dice such as `2D3+1`, or a deck. */

/** @import { Run } from "../run-state.js" */
/** @import { Outcome, Pool, State } from "./types.js" */

import { asDice } from "../dice.js";
import { counted } from "../guards.js";
import { POOL_DICE } from "../limits.js";
import { later } from "../messages.js";
import { drawn } from "./draws.js";
import { value } from "./formulas.js";
import { rolled } from "./pool.js";
import { power } from "./sums.js";

/** @param {Run} run @param {Pool} pool @param {State} state @returns {Outcome} */
export function poolOutcome(run, pool, state) {
  if (pool.deck) return drawn(run, pool, value(run, pool.deck, state), state);
  if (!pool.dice) return rolled(run, pool, state);
  const { number, sides, bonus } = asDice(value(run, pool.dice, state));
  counted(state.get(pool.count) * number, later("The number of dice"), POOL_DICE);
  const totals = power(run, new Map(Array.from({ length: sides }, (_, at) => [BigInt(at + 1), 1n])), number);
  /** @type {Pool["faces"]} */
  const faces = [...totals].map(([total, weight]) => [Number(total) + bonus, weight]);
  return rolled(run, { ...pool, faces: faces.sort(([a], [b]) => b - a) }, state);
}
