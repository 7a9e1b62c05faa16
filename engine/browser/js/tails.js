/** Numbers of which only a bound is known. `engine/runtime/tails.py` says how they are written. */

/** @import { Run } from "./run-state.js" */
/** @import { Exact } from "./types.js" */

import { abs, add, floor, floorDivide, multiply, ratio, subtract, toFloat } from "./numbers.js";
import { compare } from "./order.js";

export const TAIL = ratio(10n ** 60n);
const HALF = floorDivide(TAIL, 2);

/** A bound was `short` of settling a comparison, so the question must be asked again with a higher cap. */
export class TooShallow {
  /** @param {number} short */
  constructor(short) {
    this.short = short;
  }
}

/** 1 for "at least", -1 for "at most" or 0 for "exactly"; and the bound. @param {Exact} number */
function parts(number) {
  const tails = typeof number === "number" ? 0 : floorDivide(add(number, HALF), TAIL);
  return { side: Math.sign(toFloat(tails)), bound: tails ? subtract(number, multiply(tails, TAIL)) : number };
}

/** @param {Exact} number */
export function signed(number) {
  const { side, bound } = parts(number);
  if (side && side * compare(bound, 0) <= 0) throw new TooShallow(1 + toFloat(floor(abs(bound))));
  return number;
}

/** @param {Exact} number @param {Exact} divisor */
export function quotient(number, divisor) {
  const { side, bound } = parts(number);
  return add(multiply(side, TAIL), floorDivide(bound, divisor));
}

/** @param {Run} run @param {Exact} number */
export function capped({ cap }, number) {
  const { side, bound } = parts(number);
  if (cap === null) return number;
  return compare(bound, cap) >= 0 ? add(TAIL, cap) : side ? add(TAIL, bound) : number;
}

/** A question that needs more is left with a tail. */
const HIGHEST_CAP = 1000;

/**
 * Starts the work again whenever the cap on endless totals proves too low.
 * @template T @param {Run} run @param {() => T} work
 */
export function deepening(run, work) {
  for (let cap = 1; ; ) {
    run.cap = cap <= HIGHEST_CAP ? cap : null;
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof TooShallow)) throw thrown;
      cap += Math.max(thrown.short, cap >> 1);
    }
  }
}
