/** A die that explodes, as a die with a face for each total up to some ceiling. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Exact, Formula } from "../types.js" */
/** @import { Pool, State } from "./types.js" */

import { _ } from "../messages.js";
import { greatest, least } from "../lists.js";
import { add, multiply } from "../numbers.js";
import { compare, equal } from "../order.js";
import { EvaluationError } from "../refusal.js";
import { OpenRuling } from "../run-state.js";
import { TAIL } from "../tails.js";
import { orOpened, value } from "./formulas.js";
import { Rows } from "./rows.js";
import { bitsOf, comb, NEGLIGIBLE, products, sum } from "./weights.js";

/** So many rolls may each leave a tail, and together still leave a negligible share. */
const ROLLS = 100n;

/**
 * @typedef {{face: Data, weight: bigint, mark: bigint}} Throw `mark` is what its first face leaves for `Rerolls`.
 * @typedef {{throws: Throw[], scale: bigint, ceiling?: Exact}} Exploded
 */

/** The faces that explode. @param {Run} run @param {Pool} pool @param {Formula} explode @param {State} state */
function exploding(run, pool, explode, state) {
  const verdicts = pool.faces.map(([face]) => orOpened(() => value(run, explode, state, face)));
  const again = pool.faces.filter((_, at) => verdicts[at]);
  if (verdicts.some((each) => each instanceof OpenRuling) || again.some(([face]) => compare(face, 0) <= 0)) {
    const message = _("For exact odds, the rules must settle which faces explode, and those must be above 0.");
    throw new EvaluationError("limit", message);
  }
  return again;
}

/**
 * With a cap, totals from it up become one face. With none, the last traces are left out.
 * @param {Run} run
 * @param {Pool} pool
 * @param {State} state
 * @param {Throw[]} first
 * @param {number} count
 * @param {number} keep
 * @returns {Exploded}
 */
export function exploded(run, pool, state, first, count, keep) {
  const again = pool.explode ? exploding(run, pool, pool.explode, state) : [];
  if (!again.length || again.length === pool.faces.length) return { throws: again.length ? [] : first, scale: 1n };
  /** @param {Data} face */
  const explodes = (face) => again.some(([each]) => equal(each, face));
  const [ways, sides] = [again, pool.faces].map((some) => sum(some.map(([, weight]) => BigInt(weight))));
  const [starts, outOf] = [first.filter(({ face }) => explodes(face)), first].map((some) =>
    sum(some.map(({ weight }) => weight)),
  );
  const cap = pool.capped ? run.cap : null;
  const likelier = starts * sides > ways * outOf;
  const depth = cap ? 0 : depthOf(run, likelier ? starts : ways, likelier ? outOf : sides, count);
  const faces = pool.faces.map(([face]) => face);
  const lowest = least([0, ...faces]);
  const done = new Rows();
  let going = new Rows();
  /** @param {Exact} before @param {Exact} face @param {Data} mark @param {bigint} weight */
  const land = (before, face, mark, weight) => {
    const [total, more] = [add(before, face), explodes(face)];
    if (cap && compare(add(total, more ? lowest : 0), cap) >= 0) done.add([add(TAIL, cap), mark], weight);
    else (more ? going : done).add([total, mark], weight);
  };
  for (const { face, weight, mark } of first) land(0, face, Number(mark), weight);
  let scale = 1n;
  for (let rounds = 1; going.values.length && rounds !== depth; rounds++) {
    const { values, weights } = going;
    run.spend(products(done.values.length + values.length * faces.length, bitsOf(scale)));
    [scale, going, done.weights] = [scale * sides, new Rows(), done.weights.map((weight) => weight * sides)];
    values.forEach(([before, mark], at) => {
      for (const [face, each] of pool.faces) land(before, face, mark, weights[at] * BigInt(each));
    });
  }
  const throws = done.values.map(([face, mark], at) => ({ face, mark: BigInt(mark), weight: done.weights[at] }));
  const furthest = add(multiply(depth - 1, greatest(again.map(([face]) => face))), multiply(keep, greatest(faces)));
  throws.sort((a, b) => compare(b.face, a.face));
  return { throws, scale, ceiling: lowest ? undefined : cap ? cap - 1 : furthest };
}

/**
 * A number of explosions that the whole pool reaches only in a negligible share of rolls.
 * @param {Run} run
 * @param {bigint} ways
 * @param {bigint} sides
 * @param {number} count
 */
function depthOf(run, ways, sides, count) {
  let depth = 1;
  while (comb(count + depth - 1, depth) * ways ** BigInt(depth) * NEGLIGIBLE * ROLLS >= sides ** BigInt(depth)) {
    depth++;
    run.spend(products(4, depth * bitsOf(sides), depth * bitsOf(sides)));
  }
  return depth;
}
