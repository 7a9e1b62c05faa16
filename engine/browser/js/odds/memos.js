/** Works out a pool or a memo apart from the rest of the state, once for each thing that it reads. */

/** @import { Data } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { Memo, Outcome, Pool, State } from "./types.js" */

import { gcd } from "../numbers.js";
import { Refusal } from "../refusal.js";
import { repeated } from "./pool.js";
import { rowKey, Rows } from "./rows.js";
import { poolOutcome } from "./sources.js";
import { keysOf, outcomesOf, spread } from "./spread.js";
import { States } from "./states.js";
import { NEGLIGIBLE, sizeOf } from "./weights.js";

const FEW = 16;
const SHARING = 4;

/** @param {Context} context @param {Pool | Memo} step @param {States} states */
export function remember(context, step, states) {
  context.lastRoll = step.place;
  const keys = keysOf(context, states, step.reads);
  const isPool = step.step === "Pool";
  if (!isPool && !step.count && sharesLittle(context, step, keys)) return context.follow(step.body, states);
  const outcomes = outcomesOf(context, step, keys, (state) =>
    isPool ? poolOutcome(context.run, step, state) : outcome(context, step, state),
  );
  return spread(context, states, outcomes, step.gives, step.drops);
}

/** @param {Context} context @param {Memo} memo @param {State} state */
export function outcomeOf(context, memo, state) {
  const key = memo.reads.map((name) => state.get(name) ?? null);
  context.run.spend(1 + (sizeOf(key) >> 3));
  return outcomesOf(context, memo, [key], (read) => outcome(context, memo, read))[0];
}

/**
 * Whether so many states read something new that a run apiece would cost more than one for all.
 * @param {Context} context
 * @param {Memo} memo
 * @param {Data[][]} keys
 */
function sharesLittle(context, memo, keys) {
  const met = context.met.get(memo) ?? new Set();
  context.met.set(memo, met);
  const known = met.size;
  for (const key of keys) met.add(rowKey(key));
  const fresh = met.size - known;
  return fresh > (memo.waits ? 0 : FEW) && fresh * SHARING > keys.length;
}

/** @param {Context} context @param {Memo} memo @param {State} state */
function outcome(context, memo, state) {
  const count = memo.count && state.get(memo.count);
  if (memo.count && typeof count === "number" && count > 1) {
    // If one is refused, only the steps in their written order can say what comes of them all.
    try {
      const one = alone(context, memo, new Map(state).set(memo.count, 1));
      if (count <= one.room && multiplies(one, count)) return repeated(context.run, one, count);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
    }
  }
  return alone(context, memo, state);
}

/**
 * Whether the runs with no answer follow from one: all end alike, and a negligible share stays so.
 * @param {Outcome} one
 * @param {number} count
 */
function multiplies({ rows, lost }, count) {
  const { weight, total } = lost.get(null) ?? { weight: 0n, total: 1n };
  const grows = weight * NEGLIGIBLE < total && total <= weight * NEGLIGIBLE * BigInt(count);
  return rows.values.length > 0 && lost.size < 2 && !grows;
}

/** @param {Context} context @param {Memo} memo @param {State} state */
function alone(context, memo, state) {
  const outer = { lost: context.lost, room: context.room };
  Object.assign(context, { lost: new Map(), room: Infinity });
  try {
    const states = context.follow(memo.body, new States(state, [1n]));
    const rows = Rows.of(states.size ? states.rows(context.run, memo.gives) : [], states.weights);
    const common = rows.weights.reduce(gcd, states.total);
    rows.weights = rows.weights.map((weight) => weight / common);
    return { rows, total: states.total / common, lost: context.lost, room: context.room };
  } finally {
    Object.assign(context, outer);
  }
}
