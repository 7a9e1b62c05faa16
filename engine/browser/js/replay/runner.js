/** Runs a program once, with a trace. */

/** @import { Json, Program, Replay, ReplayOptions } from "../types.js" */

import { readGiven } from "../inputs/given.js";
import { compare } from "../order.js";
import { plain } from "../json-values.js";
import { Player } from "./run-recorder.js";
import { at } from "../refusal.js";
import { Opened } from "../run-state.js";
import { Asking, Script } from "./script.js";
import { playProcedure } from "./interpreter.js";

const BOARD_VARIABLE = "board";

/**
 * Gives what Python's `Replay.as_json` does. With `ask`, an unfinished run also has `waiting`.
 * @param {Program} program
 * @param {Record<string, Json>} [given]
 * @param {ReplayOptions} [options]
 * @returns {Replay}
 */
export function replay(program, given = {}, options = {}) {
  const inputs = readGiven(program, given);
  const state = new Map([...program.variables].map(([name, variable]) => [variable, inputs.get(name)]));
  const player = new Player(state, new Script(options));
  let ending;
  try {
    ending = playToTheEnd(player, program);
    player.script.finish(program.place);
  } catch (thrown) {
    if (!(thrown instanceof Asking)) throw at(thrown, program.place);
    ending = { waiting: thrown.waiting };
  }
  return {
    outputs: {},
    open: null,
    verdict: null,
    dice: player.script.rolled.map((face) => plain(face)),
    choices: player.script.chosen,
    applied: [...player.applied].sort(compare),
    board: plain(state.get(BOARD_VARIABLE) ?? null),
    trace: player.trace,
    ...ending,
  };
}

/** @param {Player} player @param {Program} program @returns {Partial<Replay>} */
function playToTheEnd(player, program) {
  try {
    playProcedure(player, program);
  } catch (thrown) {
    if (!(thrown instanceof Opened)) throw thrown;
    player.apply(thrown.rule);
    player.note("open", thrown.rule);
    return { open: thrown.rule };
  }
  const outputs = program.outputs.map(({ name, variable, type }) => [
    name,
    plain(player.state.get(variable), type),
  ]);
  return { outputs: Object.fromEntries(outputs), verdict: verdict(player, program) };
}

/** @param {Player} player @param {Program} program @returns {string | null} */
function verdict(player, program) {
  const saying = program.verdict.find(({ when }) => !when || player.words(when));
  if (!saying) return null;
  player.run.measurements = []; // What only picked the words decided nothing.
  const said = player.words(saying.say);
  for (const each of saying.show) player.words(each);
  player.note("verdict", null, said);
  return said;
}
