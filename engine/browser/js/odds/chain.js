/**
 * A shortcut for a `repeat` whose states keep coming round: numbers them, and plays rounds on the numbers.
 * States that differ only in their counters share one outcome. It gives up on anything unusual.
 */

/** @import { Data } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Memo, Outcome } from "./types.js" */

import { add } from "../numbers.js";
import { outcomeOf } from "./memos.js";
import { rowKey, Rows } from "./rows.js";
import { bitsOf, lcm, lookups, products } from "./weights.js";

const ROUNDS = 6;
const FEW = 64;
const SHARING = 4;

/**
 * Plays every round on the states, or gives false and leaves them as they are.
 * @param {Context} context
 * @param {Memo} round
 * @param {States} states
 * @param {number[][]} joining The positions of the states that have each number of rounds to play.
 */
export function byChain(context, round, states, joining) {
  if (joining.length <= ROUNDS) return false;
  const chain = new Chain(context, round, states);
  const starts = states.rows(context.run, chain.names).map((row) => chain.states.add(row, 0n));
  /** @type {bigint[]} By the number of each state, with holes for those that no run is in. */
  let weights = [];
  let [scale, visits] = [1n, 0];
  for (let left = joining.length - 1; ; left--) {
    for (const at of joining[left] ?? []) weights[starts[at]] = (weights[starts[at]] ?? 0n) + states.weights[at] * scale;
    if (!left) break;
    const numbers = Object.keys(weights).map(Number);
    visits += numbers.length;
    if (!chain.learn(numbers.filter((number) => !chain.moves[number]), Math.max(FEW, visits / SHARING))) return false;
    const bits = bitsOf(states.total) + bitsOf(scale);
    context.run.spend(2 + products(numbers.length * chain.widest, bits, bitsOf(chain.total)));
    weights = chain.played(numbers, weights);
    scale *= chain.total;
  }
  states.total *= scale;
  states.become(chain.names, { values: chain.states.values.filter((_, at) => at in weights), weights: Object.values(weights) });
  return true;
}

class Chain {
  /** @param {Context} context @param {Memo} round @param {States} states */
  constructor(context, round, states) {
    this.context = context;
    this.round = round;
    this.fixed = states.fixed;
    this.carried = [...states.columns.keys()].filter((name) => !round.gives.includes(name));
    this.names = [...this.carried, ...round.gives];
    this.counts = this.names.map((name) => round.counters?.includes(name));
    /** @type {Map<unknown, Outcome>} */
    this.outcomes = new Map();
    this.states = new Rows();
    /** @type {{to: number, ways: bigint}[][]} What follows each numbered state, with its weight out of `total`. */
    this.moves = [];
    this.total = 1n;
    this.widest = 1;
  }

  /**
   * False if a round can end a run, or if it would have more than `most` outcomes to hold.
   * @param {number[]} numbers
   * @param {number} most
   */
  learn(numbers, most) {
    const { context, counts, outcomes } = this;
    const starts = numbers.map((number) => this.states.values[number].map((value, at) => (counts[at] ? 0 : value)));
    const keys = starts.map(rowKey);
    if (outcomes.size + new Set(keys.filter((key) => !outcomes.has(key))).size > most) return false;
    return numbers.every((number, which) => {
      const row = this.states.values[number];
      const outcome = outcomes.get(keys[which]) ?? this.outcome(starts[which]);
      outcomes.set(keys[which], outcome);
      if (outcome.lost.size) return false;
      const { values, weights } = outcome.rows;
      context.run.spend(4 * lookups(values.length, [[row]]));
      if (this.total % outcome.total) this.rescale(lcm(this.total, outcome.total));
      const [carried, scale] = [row.slice(0, this.carried.length), this.total / outcome.total];
      this.moves[number] = values.map((end, way) => {
        const after = carried.concat(end).map((value, at) => (counts[at] ? add(row[at], value) : value));
        return { to: this.states.add(after, 0n), ways: weights[way] * scale };
      });
      this.widest = Math.max(this.widest, values.length);
      return true;
    });
  }

  /** @param {Data[]} row */
  outcome(row) {
    const state = new Map(this.fixed);
    this.names.forEach((name, at) => state.set(name, row[at]));
    return outcomeOf(this.context, this.round, state);
  }

  /** @param {bigint} total */
  rescale(total) {
    this.context.run.spend(products(this.moves.length * this.widest, bitsOf(total), bitsOf(total)));
    const scale = total / this.total;
    this.total = total;
    for (const move of this.moves.flat()) move.ways *= scale;
  }

  /** @param {number[]} numbers @param {bigint[]} weights */
  played(numbers, weights) {
    /** @type {bigint[]} */
    const later = [];
    for (const number of numbers) {
      for (const { to, ways } of this.moves[number]) {
        const weight = weights[number] * ways;
        later[to] = later[to] === undefined ? weight : later[to] + weight;
      }
    }
    return later;
  }
}
