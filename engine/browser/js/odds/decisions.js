/** Decisions: the first legal choice, or an even share for each. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Formula } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Decide, Outcome, State } from "./types.js" */

import { noLegalChoice } from "../replay/decisions.js";
import { OpenRuling } from "../run-state.js";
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

/**
 * Every choice is tested, as in a replay, so that the same faults come to light.
 * @param {Context} context
 * @param {Decide} step
 * @param {State} state
 * @returns {Outcome}
 */
function choices({ run, everyChoice }, step, state) {
  run.spend(STEP_UNITS * step.options.length);
  const legal = orOpened(() => [...legalChoices(run, step, state)]);
  if (legal instanceof OpenRuling) {
    return { rows: new Rows(), total: 1n, lost: new Map([[legal.rule, { weight: 1n, total: 1n }]]) };
  }
  if (!legal.length) throw noLegalChoice(/** @type {Data} */ (step));
  const taken = everyChoice ? legal : legal.slice(0, 1);
  return { rows: Rows.of(taken, taken.map(() => 1n)), total: BigInt(taken.length), lost: new Map() };
}

/** @param {Run} run @param {Decide} step @param {State} state */
function* legalChoices(run, step, state) {
  for (const [at, { over, needs }] of step.options.entries()) {
    for (const items of combinations(run, over, state)) {
      if (needs.every((need) => value(run, need, state))) yield [at, items];
    }
  }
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
