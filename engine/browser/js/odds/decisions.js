/** Decisions: the best choice, the first legal one, or an even share for each. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Formula } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Decide, Outcome, Policy, State } from "./types.js" */

import { noLegalChoice } from "../replay/decisions.js";
import { OpenRuling } from "../run-state.js";
import { bestOf, Solver, Unknown } from "./best-play.js";
import { orOpened, value } from "./formulas.js";
import { Rows } from "./rows.js";
import { keysOf, outcomesOf, spread } from "./spread.js";
import { joined } from "./states.js";
import { STEP_UNITS } from "./weights.js";

const OPTION = "#option";
const ITEMS = "#items";

/** @param {Context} context @param {Decide} step @param {States} states */
export function decide(context, step, states) {
  const keys = keysOf(context, states, step.reads);
  const outcomes = outcomesOf(context, step, keys, (state) => choices(context, step, state));
  let rest = spread(context, states, outcomes, [OPTION, ITEMS]);
  const parts = [];
  for (const [at, { over, body }] of step.options.entries()) {
    const [taking, others] = rest.split(rest.column(OPTION).map((option) => option === at));
    rest = others;
    if (!taking.size) continue;
    const chosen = taking.column(ITEMS);
    over.forEach(([variable], which) => taking.put(variable, chosen.map((items) => items[which])));
    taking.forget([OPTION, ITEMS]);
    taking.distinct &&= !over.length; // Merging fixes what does not vary.
    parts.push(context.follow(body, taking));
  }
  return joined(context.run, parts);
}

/** @param {Context} context @param {Decide} step @param {State} state @returns {Outcome} */
function choices(context, step, state) {
  const position = step.knows && value(context.run, step.knows, state);
  const legal = orOpened(() => legalChoices(context.run, step, state));
  if (legal instanceof OpenRuling) return unanswered(legal.rule);
  let taken = context.everyChoice ? legal : legal.slice(0, 1);
  if (step.policy && taken.length < legal.length) {
    const solver = solverFor(context, step.policy);
    const worths = solver.weigh(position);
    if (worths instanceof Unknown) return unanswered(worths.rule);
    taken = [legal[bestOf(solver.turn(position), worths)]];
  }
  return { rows: Rows.of(taken, taken.map(() => 1n)), total: BigInt(taken.length), lost: new Map() };
}

/** @param {string | null} rule @returns {Outcome} */
const unanswered = (rule) => ({ rows: new Rows(), total: 1n, lost: new Map([[rule, { weight: 1n, total: 1n }]]) });

/** @param {Context} context @param {Policy} policy @returns {Solver} */
export function solverFor(context, policy) {
  const known = context.known(policy);
  if (!known.size) known.set(policy, new Solver(context, policy, legalChoices));
  return known.get(policy);
}

/**
 * Every choice is tested, as in a replay, so that the same faults come to light.
 * @param {Run} run @param {Decide} step @param {State} state
 */
function legalChoices(run, step, state) {
  run.spend(STEP_UNITS * step.options.length);
  const legal = [];
  for (const [at, { over, needs }] of step.options.entries()) {
    for (const items of combinations(run, over, state)) {
      if (needs.every((need) => value(run, need, state))) legal.push([at, items]);
    }
  }
  if (!legal.length) throw noLegalChoice(/** @type {Data} */ (step));
  return legal;
}

/** @param {Run} run @param {[string, Formula][]} over @param {State} state @returns {Generator<Data[]>} */
function* combinations(run, over, state) {
  if (!over.length) {
    yield [];
    return;
  }
  const [[variable, items], ...later] = over;
  for (const item of value(run, items, state)) {
    run.spend(STEP_UNITS);
    state.set(variable, item);
    for (const rest of combinations(run, later, state)) yield [item, ...rest];
  }
}
