/** A run that the reader takes forward a die or a choice at a time. All of it is replayed at each step. */

import { Refusal, replay } from "../../../../engine/browser/js/index.js";

/** @import { Program, Refused, Replay, Situation, TraceStep } from "../types.js" */
/** @typedef {{run?: Replay, refused?: Refused}} Attempt */

/**
 * Runs as far as the situation says. With `random`, it rolls on until a decision or the end.
 * @param {Program} program @param {Situation} situation @param {(() => number) | null} [random]
 * @returns {Attempt}
 */
export function attempt(program, { given, dice, choices }, random = null) {
  try {
    return { run: replay(program, given, { dice, choices, random, ask: true }) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error };
    throw error;
  }
}

/**
 * As much of a script as still fits once the inputs have changed, so that the same dice can be
 * tried with cover and without.
 * @param {Program} program @param {Situation} situation
 */
export function carryOver(program, { given, dice, choices }) {
  const run =
    longest(choices, (some) => attempt(program, { given, dice, choices: some }).run) ??
    longest(dice, (some) => attempt(program, { given, dice: some, choices: [] }).run);
  return { dice: run?.dice ?? [], choices: run?.choices ?? [] };
}

/**
 * The run of the longest beginning of a script that has one.
 * @template T @param {T[]} script @param {(beginning: T[]) => Replay | undefined} play
 */
function longest(script, play) {
  let [fits, fails, best] = [-1, script.length + 1, /** @type {Replay | undefined} */ (undefined)];
  while (fails - fits > 1) {
    const length = Math.floor((fits + fails) / 2);
    const run = play(script.slice(0, length));
    if (run) [fits, best] = [length, run];
    else fails = length;
  }
  return best;
}

/** Plays to the end with random dice and the first legal choices. @param {Program} program @param {Situation} situation */
export function playOut(program, situation) {
  let result = attempt(program, situation, Math.random);
  while (result.run?.waiting?.kind === "choice") {
    const { dice, choices, waiting } = result.run;
    const first = waiting.offers.find((offer) => offer.legal);
    if (!first) break;
    result = attempt(program, { ...situation, dice, choices: [...choices, first.name] }, Math.random);
  }
  return result;
}

/** The script as it stood before its last choice, or with `oneDie` before its last die. @param {Replay} run @param {boolean} oneDie */
export function undone({ dice, choices, trace }, oneDie) {
  const last = trace.findLastIndex((step) => step.kind === "choose" && step.name !== null);
  const before = trace.slice(0, Math.max(last, 0)).reduce((sum, step) => sum + diceUsed(step), 0);
  if (oneDie && dice.length > before) return { dice: dice.slice(0, -1), choices };
  return { dice: dice.slice(0, before), choices: choices.slice(0, -1) };
}

/** @param {TraceStep} step */
function diceUsed(step) {
  return step.dice.length + step.dice.filter((die) => die.first !== null).length;
}

/** Whether a run is the only one that its inputs can have. @param {Replay | undefined} run */
export function isCertain(run) {
  return run !== undefined && !run.waiting && run.dice.length === 0 && run.choices.length === 0;
}
