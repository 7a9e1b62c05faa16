/** Rolls a pool face by face, best first, asking how many dice show each. Rolls that agree so far merge. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */

import { greatest, least } from "../lists.js";
import { keyOf } from "../order.js";
import { addWeight, bitsOf, comb, products, sum } from "./weights.js";

/**
 * @typedef {object} Face A kept die adds `score` and `lists`. Every die, kept or not, adds `mark`.
 * @property {bigint} score
 * @property {bigint} mark
 * @property {Data[][]} lists
 * @property {bigint} weight
 *
 * @typedef {object} Walk
 * @property {Face[]} faces In the order in which dice are kept.
 * @property {number} count
 * @property {number} keep
 * @property {string[]} folds
 * @property {boolean} [lowestFirst]
 * @property {bigint} [top] Sums over this are left out.
 *
 * @typedef {{lists: Data[][], sums: Map<bigint, bigint>}} Listed The weight of each packed sum, with these lists.
 * @typedef {Map<string, Listed>} Layer
 */

/** @param {Run} run @param {Walk} walk @returns {Listed[]} */
export function walked(run, walk) {
  const { faces, count, keep, folds, top } = walk;
  // Once enough dice are kept, the rest matter only if they leave marks.
  const goal = faces.some((face) => face.mark) ? count : Math.max(keep, 1);
  let rest = sum(faces.map((face) => face.weight));
  const half = (count * bitsOf(rest - 1n)) >> 1;
  foresee(run, walk, goal, half);
  const listing = 1 + folds.length + (folds.includes("join") ? keep >> 4 : 0);
  /** @type {Layer[]} */
  const layers = Array.from({ length: goal + 1 }, () => new Map());
  layers[0].set("", { lists: folds.map(() => []), sums: new Map([[0n, 1n]]) });
  for (const face of faces) {
    rest -= face.weight;
    for (let placed = goal - 1; placed >= 0; placed--) {
      const source = [...layers[placed].values()];
      if (!source.length) continue;
      const size = source.reduce((all, { sums }) => all + sums.size, 0);
      const units = products(size, half, half) + source.length * listing;
      run.spend((1 + units) * (rest ? goal - placed : 1));
      for (const [dice, ways] of waysToShow(count - placed, goal - placed, face.weight, rest)) {
        const kept = Math.max(0, Math.min(dice, keep - placed));
        const gain = face.score * BigInt(kept) + face.mark * BigInt(dice);
        for (const { lists, sums } of source) {
          const known = sumsWith(layers[placed + dice], kept ? folded(walk, lists, face.lists, kept) : lists);
          for (const [score, weight] of sums) {
            if (top === undefined || score + gain <= top) addWeight(known, score + gain, weight * ways);
          }
        }
      }
    }
  }
  return [...layers[goal].values()];
}

/**
 * Refuses at once if the least that the walk could take is too much.
 * @param {Run} run
 * @param {Walk} walk
 * @param {number} goal
 * @param {number} half
 */
function foresee(run, { faces, keep, folds }, goal, half) {
  let units = products((Math.max(0, faces.length - 2) * goal * goal) / 2, half, half);
  if (folds.includes("join")) {
    const lists = faces.map((face) => face.lists[folds.indexOf("join")]);
    const kinds = new Set(lists.filter((list) => list.length === 1).map(keyOf)).size;
    units = Math.max(units, kinds && 2 * Number(comb(keep + kinds - 1, keep)));
  }
  if (units > run.left) run.spend(units);
}

/** @param {Layer} layer @param {Data[][]} lists */
function sumsWith(layer, lists) {
  const key = keyOf(lists);
  const listed = layer.get(key) ?? { lists, sums: new Map() };
  layer.set(key, listed);
  return listed.sums;
}

/** @param {Walk} walk @param {Data[][]} before @param {Data[][]} lists @param {number} dice */
function folded({ folds, lowestFirst }, before, lists, dice) {
  return folds.map((fold, at) => {
    const [old, items] = [before[at], lists[at]];
    if (!items.length) return old;
    if (fold !== "join") return [(fold === "greatest" ? greatest : least)([...old, ...items])];
    const more = Array.from({ length: items.length * dice }, (_, which) => items[which % items.length]);
    return lowestFirst ? more.concat(old) : old.concat(more);
  });
}

/**
 * The ways for 1, 2, ... of the dice that are left to show a face. `rest` weighs the later faces.
 * The last is for `need` or more, and so counts every way for the other dice to fall as well.
 * @param {number} left
 * @param {number} need
 * @param {bigint} weight
 * @param {bigint} rest
 * @returns {Generator<[number, bigint]>}
 */
function* waysToShow(left, need, weight, rest) {
  const all = BigInt(left);
  const spare = rest > 0n && need < left;
  let [ways, fewer] = [1n, spare ? rest ** all : 0n];
  for (let dice = 1; rest && dice < need; dice++) {
    ways = (ways * BigInt(left - dice + 1) * weight) / BigInt(dice);
    yield [dice, ways];
    if (spare) fewer += ways * rest ** BigInt(left - dice);
  }
  yield [need, spare ? (weight + rest) ** all - fewer : weight ** all];
}
