/** What rolling dice again does to the weight of each roll. */

/** @import { Run } from "../run-state.js" */
/** @import { Lost } from "./types.js" */

import { OpenRuling } from "../run-state.js";
import { addShare, addWeight, bitsOf, comb, products, sum } from "./weights.js";

/**
 * Of `count` dice, the first `limit` that qualify are rolled again.
 *
 * With no limit, re-rolls only change the die's `weights`. With one, the faces that qualify (or open)
 * leave `marks`, below `radix`, by which `applied` corrects the weight of a roll.
 */
export class Rerolls {
  /**
   * @param {bigint[]} weights
   * @param {(boolean | OpenRuling)[]} verdicts Whether each face qualifies.
   * @param {number} count
   * @param {number} limit
   */
  constructor(weights, verdicts, count, limit) {
    this.count = count;
    this.limit = limit;
    this.faces = sum(weights);
    this.opening = verdicts.flatMap((each, at) => (each instanceof OpenRuling ? [{ ...each, weight: weights[at] }] : []));
    this.qualifying = sum(weights.filter((_, at) => verdicts[at] === true));
    this.limited = this.qualifying > 0n && limit < count;
    /** @type {Map<bigint, [bigint, bigint]>} */
    this.factors = new Map();
    if (this.limited) {
      this.weights = weights;
      this.sides = this.faces;
      this.marks = verdicts.map((each) => BigInt(each instanceof OpenRuling ? count + 1 : each));
      this.radix = BigInt(count + 1) ** (this.opening.length ? 2n : 1n);
    } else {
      this.weights = weights.map((weight, at) => weight * (this.qualifying + (verdicts[at] ? 0n : this.faces)));
      this.sides = this.faces ** 2n;
      this.marks = weights.map(() => 0n);
      this.radix = 1n;
    }
  }

  /** The share of rolls in which asking whether to roll a die again ends the run as open. @param {Run} run */
  lost(run) {
    /** @type {Lost} */
    const lost = new Map();
    if (!this.opening.length) return lost;
    const bits = this.count * bitsOf(this.faces);
    run.spend(products(8 * this.opening.length, bits, bits));
    const opening = sum(this.opening.map(({ weight }) => weight));
    const total = this.faces ** BigInt(this.count);
    const share = total - (this.faces - opening) ** BigInt(this.count);
    for (const { rule, weight } of this.opening) addShare(lost, rule, share * weight, total * opening);
    return lost;
  }

  /** The weight of all rolls, once the die is reduced to so many sides. @param {bigint} sides */
  total(sides) {
    return sides ** BigInt(this.count) * this.faces ** BigInt(this.limited ? this.limit : 0);
  }

  /** Takes the marks off some sums, and corrects their weights. @param {Run} run @param {Map<bigint, bigint>} sums */
  applied(run, sums) {
    if (!this.limited) return sums;
    const bits = this.count * bitsOf(this.faces);
    run.spend(2 * products(sums.size, bits, bits));
    /** @type {Map<bigint, bigint>} */
    const corrected = new Map();
    for (const [marked, weight] of sums) {
      const mark = marked % this.radix;
      let factor = this.factors.get(mark);
      if (!factor) {
        run.spend(products(8 * (this.limit + 1), bits, bits));
        factor = this.factor(Math.floor(Number(mark) / (this.count + 1)), Number(mark) % (this.count + 1));
        this.factors.set(mark, factor);
      }
      const [orders, ways] = factor;
      if (ways) addWeight(corrected, marked / this.radix, (weight / orders) * ways);
    }
    return corrected;
  }

  /**
   * The orders in which plain dice can end like this, and the ways in which these dice can.
   * @param {number} opening
   * @param {number} qualifying
   * @returns {[bigint, bigint]}
   */
  factor(opening, qualifying) {
    const { count, limit } = this;
    let ways = 0n;
    for (let first = qualifying; first <= qualifying + limit; first++) {
      const again = Math.min(first, limit);
      if (opening > again) continue;
      const orders = comb(again, opening) * comb(again - opening, qualifying - (first - again));
      ways += comb(count, first) * orders * this.qualifying ** BigInt(again) * this.faces ** BigInt(limit - again);
    }
    return [comb(count, opening) * comb(count - opening, qualifying), ways];
  }
}
