/** Replaces each state by its outcomes, worked out once for each distinct thing that a step reads. */

/** @import { Data } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Outcome, State } from "./types.js" */

import { rowKey, Rows } from "./rows.js";
import { bitsOf, commonTotal, lookups, products } from "./weights.js";

/** @param {Context} context @param {States} states @param {string[]} reads */
export function keysOf(context, states, reads) {
  states.merge(context.run);
  return states.rows(context.run, reads);
}

/**
 * @param {Context} context
 * @param {{reads: string[]}} step
 * @param {Data[][]} keys
 * @param {(state: State) => Outcome} workOut
 * @returns {Outcome[]}
 */
export function outcomesOf(context, step, keys, workOut) {
  const known = context.known(step);
  return keys.map((row) => {
    const key = rowKey(row);
    if (!known.has(key)) known.set(key, workOut(new Map(step.reads.map((name, at) => [name, row[at]]))));
    return known.get(key);
  });
}

/**
 * @param {Context} context
 * @param {States} states
 * @param {Outcome[]} outcomes One for each state.
 * @param {string[]} gives The variables in their rows.
 * @param {string[]} drops
 */
export function spread(context, states, outcomes, gives, drops = []) {
  const { run } = context;
  const total = commonTotal(run, outcomes.map((outcome) => outcome.total));
  const size = outcomes.reduce((count, outcome) => count + outcome.rows.values.length, 0);
  states.forget([...drops, ...gives]);
  const carried = [...states.columns.keys()];
  run.spend(products(size, bitsOf(states.total), bitsOf(total)));
  if (carried.length) run.spend(lookups(size, states.columns.values()));
  const rows = new Rows();
  states.rows(run, carried).forEach((start, at) => {
    const [weight, outcome] = [states.weights[at], outcomes[at]];
    for (const [rule, share] of outcome.lost) context.lose(rule, weight * share.weight, states.total * share.total);
    const scaled = weight * (total / outcome.total);
    const { values, weights } = outcome.rows;
    values.forEach((end, which) => rows.add(start.length ? [...start, ...end] : end, scaled * weights[which]));
  });
  states.total *= total;
  states.become([...carried, ...gives], rows);
  return states;
}
