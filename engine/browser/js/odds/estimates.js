/** Seeded estimates, for questions whose exact odds are past the limit. */

/** @import { Json, Program } from "../types.js" */

import { FEWEST_SAMPLES, SAMPLES, WORK } from "../limits.js";
import { Refusal } from "../refusal.js";
import { Recorder } from "../replay/run-recorder.js";
import { replay } from "../replay/runner.js";

const RUN_WORK = WORK / 50;

/** Mulberry32, which is in the public domain. @param {number} seed */
function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * How many runs gave each value of an output, ended at each open rule, or were unresolved.
 * Null if a run is refused, or meets a decision whose best play is not known.
 * @param {Program} program @param {Record<string, Json>} given @param {string} output
 */
export function estimate(program, given, output, seed = 1) {
  const random = generator(seed);
  /** @type {Map<string, number>} By the value's JSON. */
  const answers = new Map();
  /** @type {Map<string, number>} */
  const open = new Map();
  let [runs, unresolved, left] = [0, 0, WORK];
  for (; runs < FEWEST_SAMPLES || (left > 0 && runs < SAMPLES); runs++) {
    let [run, guessed] = [{ left: RUN_WORK }, false];
    try {
      const played = replay(program, given, { random }, (state, script) => {
        const [recorder, choice] = [new Recorder(state, script), script.choice.bind(script)];
        script.choice = (decision, ...more) => {
          guessed ||= Boolean(decision.goal);
          return choice(decision, ...more);
        };
        run = Object.assign(recorder.run, run);
        return recorder;
      });
      const [counts, key] = played.open ? [open, played.open] : [answers, JSON.stringify(played.outputs[output])];
      counts.set(key, (counts.get(key) ?? 0) + 1);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      if (thrown.code !== "unresolved") return null;
      unresolved++;
    }
    if (guessed) return null;
    left -= RUN_WORK - run.left;
  }
  return { runs, answers, open, unresolved };
}
