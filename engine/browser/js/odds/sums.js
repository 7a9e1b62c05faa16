/** The sum of many copies of one die, as a power of its polynomial. */

/** @import { Run } from "../run-state.js" */
/** @import { Exact } from "../types.js" */

import { denominator, gcd, held, numerator } from "../numbers.js";
import { bitsOf, lcm, products, sum } from "./weights.js";

/** @param {bigint} a @param {bigint} b */
export const smaller = (a, b) => (a < b ? a : b);

/** @param {bigint} a @param {bigint} b */
export const larger = (a, b) => (a > b ? a : b);

/** Writes each row of numbers as one whole number, such that adding up to `most` of them adds the rows. */
export class Packing {
  /** @param {Exact[][]} rows @param {number} most */
  constructor(rows, most) {
    this.packed = rows.map(() => 0n);
    let unit = 1n;
    /** One of a die's numbers is `(least + step * digit) / scale`. */
    this.digits = rows[0].map((_, which) => {
      const column = rows.map((row) => row[which]);
      const scale = numerator(held(column.map(denominator).reduce(lcm)));
      const scaled = column.map((number) => numerator(number) * (scale / denominator(number)));
      const least = scaled.reduce(smaller);
      const step = scaled.reduce((common, number) => gcd(common, number - least), 0n) || 1n;
      scaled.forEach((number, at) => (this.packed[at] += ((number - least) / step) * unit));
      const radix = ((scaled.reduce(larger) - least) / step) * BigInt(most) + 1n;
      unit *= radix;
      return { least, step, scale, radix };
    });
  }

  /** For rows of one number: the greatest packed sum of `count` within a ceiling. @param {Exact} ceiling @param {number} count */
  most(ceiling, count) {
    const [{ least, step, scale }] = this.digits;
    const room = (numerator(ceiling) * scale) / denominator(ceiling) - least * BigInt(count);
    return room < 0n ? -1n : room / step;
  }

  /**
   * The numbers that these sums of `count` rows stand for.
   * @param {Run} run
   * @param {bigint[]} sums
   * @param {number} count
   */
  columns(run, sums, count) {
    return this.digits.map(({ least, step, scale, radix }) => {
      run.spend(scale === 1n ? sums.length >> 2 : sums.length * 3);
      const base = least * BigInt(count);
      const column = sums.map((each) => held(base + (each % radix) * step, scale));
      sums = sums.map((each) => each / radix);
      return column;
    });
  }
}

/**
 * The weight of each sum of `count` dice, up to `most`. `die` gives the weight of each face.
 *
 * If Q is P to the n, then P Q' = n P' Q, which gives each term of Q from those below it.
 * @param {Run} run
 * @param {Map<bigint, bigint>} die
 * @param {number} count
 * @param {bigint} [most]
 * @returns {Map<bigint, bigint>}
 */
export function power(run, die, count, most) {
  const n = BigInt(count);
  const [[least, first], ...others] = [...die].sort(([a], [b]) => (a < b ? -1 : 1));
  const rest = others.map(([face, share]) => ({ face: face - least, share, next: 0 }));
  const highest = (rest.at(-1)?.face ?? 0n) * n;
  const top = most === undefined ? highest : smaller(highest, most - least * n);
  if (top < 0n) return new Map();
  const each = 1 + products(rest.length + 3, count * bitsOf(sum(die.values()) - 1n), 60);
  const foreseen = most === undefined ? rest.length * count + 1 : 0;
  run.spend(foreseen * each);
  const terms = [{ at: 0n, weight: first ** n }];
  // Each face points at the lowest term to which it has not yet been added.
  for (;;) {
    let at = top + 1n;
    for (const { face, next } of rest) if (next < terms.length) at = smaller(at, terms[next].at + face);
    if (at > top) return new Map(terms.map((term) => [term.at + least * n, term.weight]));
    let owed = 0n;
    for (const side of rest) {
      const term = terms[side.next];
      if (!term || term.at + side.face !== at) continue;
      owed += (n * side.face - term.at) * side.share * term.weight;
      side.next++;
    }
    if (owed) terms.push({ at, weight: owed / (at * first) });
    if (!owed || terms.length > foreseen) run.spend(owed ? each : 1 + (rest.length >> 4));
  }
}
