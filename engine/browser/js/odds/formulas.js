/** Works out a formula in every state at once. States in which it opens are taken out. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Formula } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Priced, State } from "./types.js" */

import { OpenRuling } from "../run-state.js";
import { rowKey } from "./rows.js";
import { addWeight, lookups } from "./weights.js";

const TEST = "#test";

/** @param {Run} run @param {Formula} formula @param {State} state @param {Data[]} locals */
export function value(run, formula, state, ...locals) {
  return formula.of(run, ...locals, ...formula.reads.map((name) => state.get(name)));
}

/**
 * What some work gives, or the `OpenRuling` that it throws.
 * @template T
 * @param {() => T} work
 */
export function orOpened(work) {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof OpenRuling) return thrown;
    throw thrown;
  }
}

/** @param {Context} context @param {States} states @param {string} variable @param {Priced} priced */
export function assign(context, states, variable, priced) {
  const varies = () => priced.formula.reads.some((name) => states.columns.has(name));
  if (varies()) states.merge(context.run);
  if (varies()) {
    states.put(variable, answered(context, states, column(context, states, priced)));
    return;
  }
  const result = orOpened(() => value(context.run, priced.formula, states.fixed));
  if (result instanceof OpenRuling) context.end(states, result.rule);
  else states.fix(variable, result);
}

/**
 * The states in which a test holds, and those in which it does not.
 * @param {Context} context
 * @param {States} states
 * @param {Priced} test
 */
export function split(context, states, test) {
  assign(context, states, TEST, test);
  const held = states.columns.get(TEST) ?? [states.fixed.get(TEST) ?? false];
  states.columns.delete(TEST);
  states.fixed.delete(TEST);
  context.run.spend(Math.floor((held.length * (2 + states.columns.size)) / 16));
  return states.split(held);
}

/** @param {Context} context @param {States} states @param {Priced} priced */
function column(context, states, { formula, costly, eighths }) {
  const { run } = context;
  const columns = formula.reads.map((name) => states.column(name));
  run.spend(costly ? lookups(states.size, columns) : Math.floor((states.size * eighths) / 8));
  const known = context.known(formula);
  return states.weights.map((_, at) => {
    const row = columns.map((each) => each[at]);
    const workOut = () => orOpened(() => formula.of(run, ...row));
    if (!costly) return workOut();
    const key = rowKey(row);
    if (!known.has(key)) known.set(key, workOut());
    return known.get(key);
  });
}

/** @param {Context} context @param {States} states @param {Data[]} values */
function answered(context, states, values) {
  const mask = values.map((each) => !(each instanceof OpenRuling));
  if (!mask.includes(false)) return values;
  context.run.spend(2 * states.size);
  /** @type {Map<string, bigint>} */
  const opened = new Map();
  values.forEach((each, at) => mask[at] || addWeight(opened, each.rule, states.weights[at]));
  for (const [rule, weight] of opened) context.lose(rule, weight, states.total);
  const { columns, weights } = states.where(mask);
  Object.assign(states, { columns, weights });
  return values.filter((_, at) => mask[at]);
}
