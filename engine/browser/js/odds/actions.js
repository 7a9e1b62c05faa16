/** What each step of a plan does to a distribution of states. */

/** @import { Context } from "./context.js" */
/** @import { States } from "./states.js" */
/** @import { Assign, Forget, Fork, Open, Step } from "./types.js" */

import { check } from "./counts.js";
import { decide } from "./decisions.js";
import * as formulas from "./formulas.js";
import { catching, forEach, procedure, repeat, stop, whileHeld } from "./loops.js";
import { remember } from "./memos.js";
import { joined } from "./states.js";

/** @param {Context} context @param {Assign} step @param {States} states */
function assign(context, step, states) {
  formulas.assign(context, states, step.variable, step.value);
  if (step.counts || step.most !== undefined) check(context, step, new Set(states.column(step.variable)));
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

/** @type {{[S in Step as S["step"]]: (context: Context, step: S, states: States) => States}} */
export const ACTIONS = {
  Assign: assign,
  Forget: forget,
  Fork: fork,
  Open: open,
  Pool: remember,
  Memo: remember,
  Decide: decide,
  Stop: stop,
  Procedure: catching("procedure", procedure),
  Repeat: catching("loop", repeat),
  While: catching("loop", whileHeld),
  For: catching("loop", forEach),
};
