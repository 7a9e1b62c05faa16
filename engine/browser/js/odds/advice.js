/** What each choice is worth, at the decision where a run is waiting. */

/** @import { Json, Program } from "../types.js" */
/**
 * @typedef {object} Advice
 * @property {string} aim The expression that the player aims at.
 * @property {boolean} least Whether they want it low.
 * @property {boolean} isChance Whether it is a yes or no, so that a worth is a chance.
 * @property {{name: string, worth: string, mean: number}[]} worths Of each legal choice, exactly and as a double.
 * @property {string | null} best Null if the runs that follow have no mean.
 * @property {string | null} open The rule at which they are then open, if any.
 */

import { WORK } from "../limits.js";
import { gcd, Ratio, toFloat } from "../numbers.js";
import { at } from "../refusal.js";
import { Recorder } from "../replay/run-recorder.js";
import { replay } from "../replay/runner.js";
import { Run } from "../run-state.js";
import { deepening } from "../tails.js";
import { ACTIONS } from "./actions.js";
import { bestOf, Unknown } from "./best-play.js";
import { Context } from "./context.js";
import { solverFor } from "./decisions.js";
import { value } from "./formulas.js";

/**
 * Null unless the script stops at a decision with a goal.
 * @param {Program} program
 * @param {Record<string, Json>} given
 * @param {{dice?: Json[], choices?: string[], work?: number}} script
 * @returns {Advice | null}
 */
export function advice(program, given, { dice = [], choices = [], work = WORK }) {
  /** @type {Recorder | undefined} */
  let recorder;
  const { waiting } = replay(program, given, { dice, choices, ask: true }, (...args) => (recorder = new Recorder(...args)));
  const goal = recorder?.script.deciding?.goal;
  if (!recorder || !goal || waiting?.kind !== "choice") return null;
  const found = program.bestPlay.find((each) => each.procedure === goal.procedure && each.number === goal.number);
  const about = { aim: found.aim, isChance: found.isChance, least: goal.least };
  const run = new Run(work);
  try {
    const position = value(run, found.knows, recorder.state);
    const { worths, turn } = deepening(run, () => {
      const solver = solverFor(new Context(run, ACTIONS, false), found.policy);
      return { worths: solver.weigh(position), turn: solver.turn(position) };
    });
    if (worths instanceof Unknown) return { ...about, worths: [], best: null, open: worths.rule };
    const names = waiting.offers.filter((offer) => offer.legal).map((offer) => offer.name);
    const means = worths.map(({ sums: { [turn.aim]: sum }, total }, which) => {
      const factor = gcd(sum < 0n ? -sum : sum, total);
      const mean = new Ratio(sum / factor, total / factor);
      return { name: names[which], worth: String(mean), mean: toFloat(mean) };
    });
    return { ...about, worths: means, best: names[bestOf(turn, worths)], open: null };
  } catch (thrown) {
    throw at(thrown, found.knows.place);
  }
}
