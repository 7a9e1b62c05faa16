/** Holds the numbers of dice and rounds to the rules that a replay holds them to. */

/** @import { Exact } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { Assign } from "./types.js" */

import { later } from "../messages.js";
import { counted } from "../guards.js";
import { LOOP_ROUNDS, POOL_DICE } from "../limits.js";
import { least } from "../lists.js";
import { floorDivide, toFloat } from "../numbers.js";
import { compare } from "../order.js";

const COUNTS = {
  dice: { what: later("The number of dice"), limit: POOL_DICE },
  rerolls: { what: "`reroll_limit`", limit: POOL_DICE },
  kept: { what: later("The number to keep"), limit: POOL_DICE },
  rounds: { what: later("The number of rounds"), limit: LOOP_ROUNDS },
};

/** @param {Context} context @param {Assign} step @param {Iterable<Exact>} values */
export function check(context, { counts, most }, values) {
  for (const value of values) {
    if (counts) {
      const { what, limit } = COUNTS[counts];
      counted(counts === "rerolls" || counts === "kept" ? least([value, limit]) : value, what, limit);
    }
    if (most !== undefined && compare(value, 0) > 0) {
      context.room = Math.min(context.room, toFloat(floorDivide(most, value)));
    }
  }
}
