/** Runs a program once, with a trace. */

/** @import { Json, Program, Replay, ReplayOptions } from "../types.js" */

import { readGiven } from "../inputs/given.js";
import { compare } from "../order.js";
import { plain } from "../json-values.js";
import { Recorder } from "./run-recorder.js";
import { at } from "../refusal.js";
import { OpenRuling } from "../run-state.js";
import { Asking, Script, token } from "./script.js";
import { playProcedure } from "./interpreter.js";

const BOARD_VARIABLE = "board";

/**
 * Gives what Python's `Replay.as_json` does. With `ask`, an unfinished run also has `waiting`.
 * @param {Program} program
 * @param {Record<string, Json>} [given]
 * @param {ReplayOptions} [options]
 * @param {(state: Map<string, Json>, script: Script) => Recorder} [record]
 * @returns {Replay}
 */
export function replay(program, given = {}, options = {}, record = (state, script) => new Recorder(state, script)) {
  const inputs = readGiven(program, given);
  const state = new Map([...program.variables].map(([name, variable]) => [variable, inputs.get(name)]));
  const recorder = record(state, new Script(options));
  let ending;
  try {
    ending = playToTheEnd(recorder, program);
    recorder.script.finish(program.place);
  } catch (thrown) {
    if (!(thrown instanceof Asking)) throw at(thrown, program.place);
    ending = { waiting: thrown.waiting };
  }
  return {
    outputs: {},
    open: null,
    verdict: null,
    dice: recorder.script.rolled.map(token),
    choices: recorder.script.chosen,
    applied: [...recorder.applied].sort(compare),
    board: plain(state.get(BOARD_VARIABLE) ?? null),
    trace: recorder.trace,
    ...ending,
  };
}

/** @param {Recorder} recorder @param {Program} program @returns {Partial<Replay>} */
function playToTheEnd(recorder, program) {
  try {
    playProcedure(recorder, program);
  } catch (thrown) {
    if (!(thrown instanceof OpenRuling)) throw thrown;
    recorder.apply(thrown.rule);
    recorder.note("open", thrown.rule);
    return { open: thrown.rule };
  }
  const outputs = program.outputs.map(({ name, variable, type }) => [
    name,
    plain(recorder.state.get(variable), type),
  ]);
  return { outputs: Object.fromEntries(outputs), verdict: verdict(recorder, program) };
}

/** @param {Recorder} recorder @param {Program} program @returns {string | null} */
function verdict(recorder, program) {
  const saying = program.verdict.find(({ when }) => !when || recorder.words(when));
  if (!saying) return null;
  recorder.run.measurements = []; // What only picked the words decided nothing.
  const said = recorder.words(saying.say);
  for (const each of saying.show) recorder.words(each);
  recorder.note("verdict", null, said);
  return said;
}
