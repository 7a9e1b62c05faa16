/** The outcome of one pool: what each face scores, what re-rolls do to its weight, and the sum over dice. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { Lost, Outcome, Pool, State, Tally } from "./types.js" */
/** @import { Face, Listed, Walk } from "./walk.js" */

import { add, gcd } from "../numbers.js";
import { compare, equal, keyOf } from "../order.js";
import { OpenRuling } from "../run-state.js";
import { TAIL } from "../tails.js";
import { exploded } from "./explosions.js";
import { orOpened, value } from "./formulas.js";
import { Rerolls } from "./rerolls.js";
import { Rows, zipped } from "./rows.js";
import { larger, Packing, power, smaller } from "./sums.js";
import { walked } from "./walk.js";
import { addShare, bitsOf, comb, products, sum } from "./weights.js";

/** @typedef {[number, string]} Opening The first tally that a face opens, and the rule at which it does. */

/** The sum of `count` independent outcomes. @param {Run} run @param {Outcome} one @param {number} count */
export function repeated(run, one, count) {
  const packing = new Packing(one.rows.values, count);
  const faces = packing.packed.map((score, at) => ({ score, mark: 0n, lists: [], weight: one.rows.weights[at] }));
  const [{ sums }] = sumsOf(run, { faces, count, keep: count, folds: [] });
  const rows = zipped(packing.columns(run, [...sums.keys()], count), sums.size);
  const total = one.total ** BigInt(count);
  run.spend(products(4 * one.lost.size, bitsOf(total), bitsOf(total)));
  const lost = new Map([...one.lost.keys()].map((rule) => [rule, { weight: total - sum(sums.values()), total }]));
  return { rows: Rows.of(rows, [...sums.values()]), total, lost };
}

/**
 * A power is quicker unless the sums are so spread out that few rolls share one.
 * @param {Run} run
 * @param {Walk} walk
 * @returns {Listed[]}
 */
function sumsOf(run, walk) {
  const { faces, count, keep, folds, top } = walk;
  if (keep === count && !folds.length) {
    const die = new Map(faces.map(({ score, mark, weight }) => [score + mark, weight]));
    if (top !== undefined) return [{ lists: [], sums: power(run, die, count, top) }];
    if (count === 1) return [{ lists: [], sums: die }];
    const most = ([...die.keys()].reduce(larger) - [...die.keys()].reduce(smaller)) * BigInt(count) + 1n;
    if (die.size <= count || most < comb(count + die.size - 1, count)) {
      return [{ lists: [], sums: power(run, die, count) }];
    }
  }
  return walked(run, walk);
}

/** @param {Tally} tally */
const isList = ({ fold }) => fold !== "sum" && fold !== "none";

/** @param {Run} run @param {Pool} pool @param {State} state @returns {Outcome} */
export function rolled(run, pool, state) {
  const { tallies, reroll } = pool;
  const count = state.get(pool.count);
  const [again, keep] = [pool.rerolls, pool.kept].map((name) =>
    name && compare(state.get(name), count) < 0 ? state.get(name) : count,
  );
  const blank = tallies.map(({ fold }) => (fold === "sum" ? 0 : []));
  if (!count) {
    const row = blank.filter((_, at) => tallies[at].fold !== "none");
    return { rows: Rows.of([row], [1n]), total: 1n, lost: new Map() };
  }
  run.spend(20 + pool.faces.length * (3 + tallies.length));
  const verdicts = pool.faces.map(([face]) => (reroll ? orOpened(() => value(run, reroll, state, face)) : false));
  const rerolls = new Rerolls(pool.faces.map(([, weight]) => BigInt(weight)), verdicts, count, again);
  const lost = rerolls.lost(run);
  const first = pool.faces.map(([face], at) => ({ face, weight: rerolls.weights[at], mark: rerolls.marks[at] }));
  const { throws, scale, ceiling } = exploded(run, pool, state, first.filter(({ weight }) => weight), count, keep);
  if (!throws.length) return withTheRest(run, pool, { rows: new Rows(), total: 1n, lost }, false);

  // A face that opens is counted like any other, since it matters only if its die is kept.
  const scores = throws.map(({ face }) => (keep ? scoresOf(run, pool, state, face) : {}));
  const openings = scores.flatMap(({ opening }) => (opening ? [opening] : []));
  const opens = [...new Map(openings.map((opening) => [keyOf(opening), opening])).values()].sort(compare);
  const numbers = scores.map(({ values = blank, opening }) => [
    ...opens.map((each) => Number(keyOf(each) === keyOf(opening))),
    ...values.filter((_, at) => tallies[at].fold === "sum"),
  ]);
  const packing = new Packing(numbers, keep);
  const faces = throws.map(({ weight, mark }, which) => ({
    score: packing.packed[which] * rerolls.radix,
    mark,
    lists: (scores[which].values ?? blank).filter((_, tally) => isList(tallies[tally])),
    weight,
  }));
  const { walk, sides } = walkOf(pool, faces, count, keep, rerolls.sides * scale);
  // The ceiling bounds only the dice's plain total.
  const isPlain = () =>
    !rerolls.limited && !lost.size && scores.every(({ values }, at) => equal(values, [throws[at].face]));
  const top = ceiling !== undefined && tallies[0]?.fold === "sum" && isPlain() ? packing.most(ceiling, keep) : undefined;
  const listed = sumsOf(run, { ...walk, top }).map(({ lists, sums }) => ({ lists, sums: rerolls.applied(run, sums) }));
  const total = rerolls.total(sides);
  const { rows, opened } = unpacked(run, pool, listed, packing, keep, opens.length);
  run.spend(products(opened.values.length * opens.length * 8, bitsOf(total), bitsOf(total)));
  opened.values.forEach((dice, at) => lose(lost, opens, dice, opened.weights[at], total));
  return withTheRest(run, pool, { rows, total, lost }, top !== undefined);
}

/**
 * Exploding dice leave some rolls out. Those are totals from the cap up, or else unresolved.
 * @param {Run} run @param {Pool} pool @param {Outcome} outcome @param {boolean} hasCeiling
 */
function withTheRest(run, pool, outcome, hasCeiling) {
  const { rows, total, lost } = outcome;
  const rest = pool.explode ? total - sum(rows.weights) : 0n;
  if (rest && pool.capped && run.cap && hasCeiling) {
    rows.add([add(TAIL, run.cap)], rest);
  } else if (rest) {
    for (const share of [...lost.values()]) addShare(lost, null, -share.weight, share.total);
    addShare(lost, null, rest, total);
    if (!lost.get(null)?.weight) lost.delete(null);
  }
  return outcome;
}

/**
 * @param {Run} run
 * @param {Pool} pool
 * @param {State} state
 * @param {Data} face
 * @returns {{values?: Data[], opening?: Opening}}
 */
export function scoresOf(run, pool, state, face) {
  const values = [];
  for (const { formula } of pool.tallies) {
    const result = orOpened(() => value(run, formula, state, face));
    if (result instanceof OpenRuling) return { opening: [values.length, result.rule] };
    values.push(result);
  }
  return { values };
}

/**
 * Merges faces that score alike, and gives the smallest die with the same odds.
 * @param {Pool} pool
 * @param {Face[]} faces
 * @param {number} count
 * @param {number} keep
 * @param {bigint} sides
 */
function walkOf({ tallies, keepLowest }, faces, count, keep, sides) {
  const folds = tallies.filter(isList).map(({ fold }) => fold);
  const ordered = keep < count || folds.includes("join");
  /** @type {Face[]} */
  const merged = [];
  /** @type {Map<string, Face>} */
  const alike = new Map();
  for (const face of keepLowest ? [...faces].reverse() : faces) {
    const key = keyOf([face.score, face.mark, face.lists]);
    const known = alike.get(key);
    if (known && (!ordered || known === merged.at(-1))) {
      known.weight += face.weight;
    } else {
      merged.push(face);
      alike.set(key, face);
    }
  }
  const common = merged.reduce((all, { weight }) => gcd(all, weight), sides);
  for (const face of merged) face.weight /= common;
  return { walk: { faces: merged, count, keep, folds, lowestFirst: keepLowest }, sides: sides / common };
}

/**
 * The rows of the rolls that gave an answer, and for the others how many dice opened in each way.
 * @param {Run} run
 * @param {Pool} pool
 * @param {Listed[]} listed
 * @param {Packing} packing
 * @param {number} keep
 * @param {number} opens
 */
function unpacked(run, { tallies }, listed, packing, keep, opens) {
  const packed = listed.flatMap(({ sums }) => [...sums.keys()]);
  run.spend(packed.length >> 1);
  const columns = packing.columns(run, packed, keep);
  const given = tallies.filter(({ fold }) => fold !== "none");
  const [rows, opened] = [new Rows(), new Rows()];
  let at = 0;
  for (const { lists, sums } of listed) {
    for (const weight of sums.values()) {
      const dice = columns.slice(0, opens).map((column) => column[at]);
      let [number, list] = [opens, 0];
      if (dice.some(Boolean)) opened.add(dice, weight);
      else rows.add(given.map((tally) => (isList(tally) ? lists[list++] : columns[number++][at])), weight);
      at++;
    }
  }
  return { rows, opened };
}

/**
 * The first tally to open does so on whichever of its dice comes first, each as likely as another.
 * @param {Lost} lost
 * @param {Opening[]} opens
 * @param {number[]} dice
 * @param {bigint} weight
 * @param {bigint} total
 */
export function lose(lost, opens, dice, weight, total) {
  const [first] = opens[dice.findIndex(Boolean)];
  const rivals = [...opens.keys()].filter((at) => dice[at] && opens[at][0] === first);
  const all = BigInt(rivals.reduce((count, at) => count + dice[at], 0));
  for (const at of rivals) addShare(lost, opens[at][1], weight * BigInt(dice[at]), total * all);
}
