/** Exact odds: follows the plan that Python made, with BigInt weights. */

/** @import { Json, Program } from "../types.js" */
/** @import { Odds, State, Step } from "./types.js" */

import { _ } from "../messages.js";
import { readGiven } from "../inputs/given.js";
import { WORK } from "../limits.js";
import { at, Refusal } from "../refusal.js";
import { Run } from "../run-state.js";
import { deepening } from "../tails.js";
import { ACTIONS } from "./actions.js";
import { chances } from "./chances.js";
import { Context } from "./context.js";
import { States } from "./states.js";

/**
 * @param {Program} program
 * @param {Record<string, Json>} given
 * @param {string} question The name of an output.
 * @param {{everyChoice?: boolean, work?: number}} [options] With `everyChoice`, all legal choices are equally likely.
 * @returns {Odds}
 */
export function odds(program, given, question, { everyChoice = false, work = WORK } = {}) {
  const asked = program.questions.get(question);
  if (!asked) throw new Refusal("unknown-output", _("There is no output `{question}`.", { question }), program.place);
  const inputs = readGiven(program, given);
  const state = new Map();
  for (const [name, variable] of program.variables) {
    state.set(variable, inputs.get(name)).set(`before:${variable}`, inputs.get(name));
  }
  const { context, states } = followed(asked.plan, state, new Run(work), everyChoice);
  try {
    return chances(context.run, states, context.lost, asked.type);
  } catch (thrown) {
    throw at(thrown, context.lastRoll ?? program.place);
  }
}

/** @param {Step[]} steps @param {State} state @param {Run} run @param {boolean} everyChoice */
function followed(steps, state, run, everyChoice) {
  return deepening(run, () => {
    const context = new Context(run, ACTIONS, everyChoice);
    return { context, states: context.follow(steps, new States(new Map(state), [1n])) };
  });
}
