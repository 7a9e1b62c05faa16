/** How often a loop visits each of its states on average, found by eliminating one state at a time. */

/** @import { Run } from "../run-state.js" */

import { gcd } from "../numbers.js";
import { addWeight, bitsOf, products, sum } from "./weights.js";

/** @typedef {Map<number, bigint>[]} Moves For each numbered state, the weight of a move to each state. */

const START = -1;

/** The states from which no run ever leaves. @param {Moves} moves @param {bigint} total */
export function trapped(moves, total) {
  /** @type {number[][]} */
  const sources = moves.map(() => []);
  moves.forEach((targets, at) => targets.forEach((_, to) => sources[to].push(at)));
  const free = new Set([...moves.keys()].filter((at) => sum(moves[at].values()) < total));
  for (const at of free) for (const source of sources[at]) free.add(source);
  return new Set([...moves.keys()].filter((at) => !free.has(at)));
}

/**
 * The visits to each state times a scale. Null if less work than `floor` would be left.
 * @param {Run} run
 * @param {Moves} moves
 * @param {bigint} total
 * @param {bigint[]} starts The weights of the first few states.
 * @param {number} floor
 */
export function visits(run, moves, total, starts, floor) {
  // For each state: its pivot times its visits is the sum of its terms, each a weight times other visits.
  const pivots = moves.map(() => total);
  /** @type {Moves} */
  const terms = moves.map(() => new Map());
  const users = moves.map((targets) => new Set(targets.keys()));
  starts.forEach((weight, at) => terms[at].set(START, weight * total));
  moves.forEach((targets, at) => targets.forEach((weight, to) => terms[to].set(at, weight)));
  for (const [at, own] of terms.entries()) {
    pivots[at] -= taken(own, at);
    const shared = [...own.values()].reduce(gcd, pivots[at]);
    const pivot = (pivots[at] /= shared);
    own.forEach((weight, source) => own.set(source, weight / shared));
    for (const user of users[at]) {
      if (user <= at) continue;
      const theirs = terms[user];
      run.spend(2 + products(own.size + theirs.size, bitsOf(pivots[user]), bitsOf(pivot)));
      const factor = taken(theirs, at);
      const common = gcd(factor, pivot);
      theirs.forEach((weight, source) => theirs.set(source, weight * (pivot / common)));
      pivots[user] *= pivot / common;
      for (const [source, weight] of own) {
        addWeight(theirs, source, (factor / common) * weight);
        users[source]?.add(user);
      }
    }
    if (run.left < floor) return null;
  }
  let [weights, scale] = [moves.map(() => 0n), 1n];
  for (let at = moves.length - 1; at >= 0; at--) {
    const weight = sum([...terms[at]].map(([source, factor]) => factor * (weights[source] ?? scale)));
    const common = gcd(weight, pivots[at]);
    const more = pivots[at] / common;
    const count = terms[at].size + (more > 1n ? moves.length - at : 0);
    run.spend(2 + products(count, bitsOf(scale), bitsOf(pivots[at])));
    if (more > 1n) [weights, scale] = [weights.map((each) => each * more), scale * more];
    weights[at] = weight / common;
  }
  return { weights, scale };
}

/** @param {Map<number, bigint>} terms @param {number} source */
function taken(terms, source) {
  const weight = terms.get(source) ?? 0n;
  terms.delete(source);
  return weight;
}
