/** Takes a program's steps one at a time, as a player would. */

/** @import { Recorder } from "./run-recorder.js" */
/** @import * as p from "../types.js" */
/** @typedef {"loop" | "procedure" | void} Stopped What a `stop` is leaving, if one ran. */

import { _, later } from "../messages.js";
import { cancelledBy, supposing } from "../cancels.js";
import { decide } from "./decisions.js";
import { counted } from "../guards.js";
import { LOOP_ROUNDS } from "../limits.js";
import { bounded } from "../lists.js";
import { plain, formatValue } from "../json-values.js";
import { shortName, STEP_UNITS } from "./run-recorder.js";
import { at, Refusal } from "../refusal.js";
import { rollPool } from "./rolls.js";
import { OpenRuling } from "../run-state.js";

/** @param {Recorder} recorder @param {Pick<p.Procedure, "body" | "finish">} procedure */
export function playProcedure(recorder, { body, finish }) {
  play(recorder, body);
  play(recorder, [finish]);
}

/** @param {Recorder} recorder @param {p.Step[]} steps @returns {Stopped} */
function play(recorder, steps) {
  for (const step of steps) {
    try {
      recorder.run.spend(STEP_UNITS);
      if (step.step !== "Branch") recorder.apply(step.rule);
      const stopped = recorder.take(step, () => STEPS[step.step](recorder, /** @type {never} */ (step)));
      if (stopped) return stopped;
    } catch (thrown) {
      throw at(thrown, step.place);
    }
  }
}

/** @param {Recorder} recorder @param {p.Step[]} steps */
const playNested = (recorder, steps) => recorder.nested(() => play(recorder, steps));

/**
 * @param {Recorder} recorder
 * @param {p.Repeat | p.While | p.For} loop
 * @param {(done: number) => Record<string, p.Json> | null} next The next round's values, if there is one.
 * @returns {Stopped}
 */
function playRounds(recorder, loop, next) {
  for (let done = 0, values; (values = next(done)); done++) {
    recorder.run.spend(STEP_UNITS);
    recorder.note("round", loop.rule, String(done + 1), { values });
    const stopped = playNested(recorder, loop.body);
    if (stopped) return stopped === "loop" ? undefined : stopped;
  }
}

/** @param {Recorder} recorder @param {p.Trigger} trigger */
function fires(recorder, { rule, when, cancels }) {
  const evaluate = (/** @type {p.Formula} */ formula) => recorder.value(formula);
  const { by: cancellers, deciders } = cancelledBy(recorder.run, cancels, evaluate);
  const held = !cancellers.length && (!when || evaluate(when));
  const by = cancellers.length && supposing(recorder.run, when, evaluate) !== false ? cancellers : [];
  if (held || by.length) for (const decider of deciders) recorder.apply(decider);
  if (held) recorder.apply(rule);
  recorder.note("trigger", rule, when ? when.text : "", { held, by });
  return held;
}

/** @type {{[S in p.Step as S["step"]]: (recorder: Recorder, step: S) => Stopped}} */
const STEPS = {
  Set(recorder, { kind, rule, assignments }) {
    recorder.note(kind, rule, "", { values: recorder.assign(assignments) });
  },

  Roll: rollPool,

  Branch(recorder, { rule, test, then, otherwise }) {
    const held = recorder.value(test);
    recorder.note("test", rule, test.text, { held });
    if (held || otherwise.length) recorder.apply(rule);
    return play(recorder, held ? then : otherwise);
  },

  Repeat(recorder, loop) {
    const rounds = counted(recorder.value(loop.count), later("The number of rounds"), LOOP_ROUNDS);
    recorder.note("loop", loop.rule, loop.count.text);
    return playRounds(recorder, loop, (done) => {
      if (loop.left) recorder.state.set(loop.left, rounds - done - 1);
      return done < rounds ? {} : null;
    });
  },

  While(recorder, loop) {
    const { rule, test, limit, place } = loop;
    recorder.note("loop", rule, test.text);
    return playRounds(recorder, loop, (done) => {
      if (!recorder.value(test)) {
        recorder.note("test", rule, test.text, { held: false });
        return null;
      }
      if (done < limit) return {};
      const message = _("`{formula}` still holds after {limit} rounds. Raise `limit`, or make the loop end.", {
        formula: test.text,
        limit: String(limit),
      });
      throw new Refusal("unresolved", message, place);
    });
  },

  For(recorder, loop) {
    const items = bounded(recorder.run, recorder.value(loop.items));
    recorder.note("loop", loop.rule, loop.items.text);
    const written = plain(items, loop.items.type);
    return playRounds(recorder, loop, (done) => {
      if (done === items.length) return null;
      recorder.state.set(loop.variable, items[done]);
      if (loop.left) recorder.state.set(loop.left, items.slice(done + 1));
      return { [shortName(loop.variable)]: written[done] };
    });
  },

  Call(recorder, { rule, procedure, enter, leave }) {
    recorder.note("call", rule, procedure.title, { values: recorder.assign(enter) });
    recorder.nested(() => playProcedure(recorder, procedure));
    recorder.assign(leave);
  },

  Window(recorder, { rule, label, name, triggers }) {
    recorder.note("window", rule, label, { name });
    return recorder.nested(() => {
      for (const trigger of triggers) {
        const stopped = fires(recorder, trigger) && playNested(recorder, trigger.body);
        if (stopped) return stopped;
      }
    });
  },

  Open(_, step) {
    throw new OpenRuling(step.at);
  },

  Stop(recorder, { rule, what }) {
    recorder.note("stop", rule, what);
    return what;
  },

  Event(recorder, event) {
    const about = event.about.map((each) => formatValue(recorder.words(each)));
    const said = event.say ? recorder.words(event.say) : "";
    for (const each of event.show) recorder.words(each);
    recorder.note("event", event.rule, said, { name: event.name, values: { about } });
  },

  Choose: (recorder, decision) => playNested(recorder, decide(recorder, decision).body),
};
