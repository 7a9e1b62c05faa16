/** What each step of a plan does to a distribution of states. */

/** @import { Action, Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Assign, Forget, Fork, Open, Pool, Step } from "./types.js" */

import { counted } from "../guards.js";
import { LOOP_ROUNDS, POOL_DICE } from "../limits.js";
import { greatest, least } from "../lists.js";
import { floorDivide, toFloat } from "../numbers.js";
import { compare } from "../order.js";
import { decide } from "./decisions.js";
import * as formulas from "./formulas.js";
import { catching, forEach, procedure, repeat, stop, whileHeld } from "./loops.js";
import { remember } from "./memos.js";
import { rolled } from "./pool.js";
import { keysOf, outcomesOf, spread } from "./spread.js";
import { joined } from "./states.js";

const COUNTS = {
  dice: { what: "The number of dice", limit: POOL_DICE },
  rerolls: { what: "`reroll_limit`", limit: POOL_DICE },
  kept: { what: "The number to keep", limit: POOL_DICE },
  rounds: { what: "The number of rounds", limit: LOOP_ROUNDS },
};

/** @param {Context} context @param {Assign} step @param {States} states */
function assign(context, { variable, value, counts, most }, states) {
  formulas.assign(context, states, variable, value);
  if (counts) {
    const { what, limit } = COUNTS[counts];
    for (const count of new Set(states.column(variable))) {
      counted(counts === "rerolls" || counts === "kept" ? least([count, limit]) : count, what, limit);
    }
  }
  if (most !== undefined && states.size) {
    const largest = greatest(states.column(variable));
    if (compare(largest, 0) > 0) context.room = Math.min(context.room, toFloat(floorDivide(most, largest)));
  }
  return states;
}

/** @param {Context} _ @param {Forget} step @param {States} states */
function forget(_, step, states) {
  states.forget(step.names);
  return states;
}

/** @param {Context} context @param {Fork} step @param {States} states */
function fork(context, step, states) {
  const [yes, no] = formulas.split(context, states, step.test);
  return joined(context.run, [context.follow(step.then, yes), context.follow(step.otherwise, no)]);
}

/** @param {Context} context @param {Open} step @param {States} states */
function open(context, step, states) {
  context.end(states, step.rule);
  return states;
}

/** @param {Context} context @param {Pool} step @param {States} states */
function pool(context, step, states) {
  const keys = keysOf(context, states, step.reads);
  const outcomes = outcomesOf(context, step, keys, (state) => rolled(context.run, step, state));
  const gives = step.tallies.filter(({ fold }) => fold !== "none").map(({ variable }) => variable);
  return spread(context, states, outcomes, gives, step.drops);
}

/** @type {Record<Step["step"], Action>} */
export const ACTIONS = {
  Assign: assign,
  Forget: forget,
  Fork: fork,
  Open: open,
  Pool: pool,
  Memo: remember,
  Decide: decide,
  Stop: stop,
  Procedure: catching("procedure", procedure),
  Repeat: catching("loop", repeat),
  While: catching("loop", whileHeld),
  For: catching("loop", forEach),
};
