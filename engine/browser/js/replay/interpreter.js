/** Takes a program's steps one at a time, as a player would. */

/** @import { Player } from "./run-recorder.js" */
/** @import * as p from "../types.js" */
/** @typedef {"loop" | "procedure" | void} Stopped What a `stop` is leaving, if one ran. */

import { cancelledBy, supposing } from "../cancels.js";
import { decide } from "./decisions.js";
import { counted } from "../guards.js";
import { LOOP_ROUNDS } from "../limits.js";
import { bounded } from "../lists.js";
import { plain, shown } from "../json-values.js";
import { shortName, STEP_UNITS } from "./run-recorder.js";
import { at, Refusal } from "../refusal.js";
import { rollPool } from "./rolls.js";
import { Opened } from "../run-state.js";

/** @param {Player} player @param {Pick<p.Procedure, "body" | "finish">} procedure */
export function playProcedure(player, { body, finish }) {
  play(player, body);
  play(player, [finish]);
}

/** @param {Player} player @param {p.Step[]} steps @returns {Stopped} */
function play(player, steps) {
  for (const step of steps) {
    try {
      player.run.spend(STEP_UNITS);
      if (step.step !== "Branch") player.apply(step.rule);
      const stopped = STEPS[step.step](player, /** @type {never} */ (step));
      if (stopped) return stopped;
    } catch (thrown) {
      throw at(thrown, step.place);
    }
  }
}

/** @param {Player} player @param {p.Step[]} steps */
const playNested = (player, steps) => player.nested(() => play(player, steps));

/**
 * @param {Player} player
 * @param {p.Repeat | p.While | p.For} loop
 * @param {(done: number) => Record<string, p.Json> | null} next The next round's values, if there is one.
 * @returns {Stopped}
 */
function playRounds(player, loop, next) {
  for (let done = 0, values; (values = next(done)); done++) {
    player.run.spend(STEP_UNITS);
    player.note("round", loop.rule, String(done + 1), { values });
    const stopped = playNested(player, loop.body);
    if (stopped) return stopped === "loop" ? undefined : stopped;
  }
}

/** @param {Player} player @param {p.Trigger} trigger */
function fires(player, { rule, when, cancels }) {
  const evaluate = (/** @type {p.Formula} */ formula) => player.value(formula);
  const { by: cancellers, deciders } = cancelledBy(player.run, cancels, evaluate);
  const held = !cancellers.length && (!when || evaluate(when));
  const by = cancellers.length && supposing(player.run, when, evaluate) !== false ? cancellers : [];
  if (held || by.length) for (const decider of deciders) player.apply(decider);
  if (held) player.apply(rule);
  player.note("trigger", rule, when ? when.text : "", { held, by });
  return held;
}

/** @type {{[S in p.Step as S["step"]]: (player: Player, step: S) => Stopped}} */
const STEPS = {
  Set(player, { kind, rule, assignments }) {
    player.note(kind, rule, "", { values: player.assign(assignments) });
  },

  Roll: rollPool,

  Branch(player, { rule, test, then, otherwise }) {
    const held = player.value(test);
    player.note("test", rule, test.text, { held });
    if (held || otherwise.length) player.apply(rule);
    return play(player, held ? then : otherwise);
  },

  Repeat(player, loop) {
    const rounds = counted(player.value(loop.count), "The number of rounds", LOOP_ROUNDS);
    player.note("loop", loop.rule, loop.count.text);
    return playRounds(player, loop, (done) => (done < rounds ? {} : null));
  },

  While(player, loop) {
    const { rule, test, limit, place } = loop;
    player.note("loop", rule, test.text);
    return playRounds(player, loop, (done) => {
      if (!player.value(test)) {
        player.note("test", rule, test.text, { held: false });
        return null;
      }
      if (done < limit) return {};
      const message = `\`${test.text}\` still holds after ${limit} rounds. Raise \`limit\`, or make the loop end.`;
      throw new Refusal("unresolved", message, place);
    });
  },

  For(player, loop) {
    const items = bounded(player.run, player.value(loop.items));
    player.note("loop", loop.rule, loop.items.text);
    const written = plain(items, loop.items.type);
    return playRounds(player, loop, (done) => {
      if (done === items.length) return null;
      player.state.set(loop.variable, items[done]);
      return { [shortName(loop.variable)]: written[done] };
    });
  },

  Call(player, { rule, procedure, enter, leave }) {
    player.note("call", rule, procedure.title, { values: player.assign(enter) });
    player.nested(() => playProcedure(player, procedure));
    player.assign(leave);
  },

  Window(player, { rule, label, name, triggers }) {
    player.note("window", rule, label, { name });
    return player.nested(() => {
      for (const trigger of triggers) {
        const stopped = fires(player, trigger) && playNested(player, trigger.body);
        if (stopped) return stopped;
      }
    });
  },

  Open(_, step) {
    throw new Opened(step.at);
  },

  Stop(player, { rule, what }) {
    player.note("stop", rule, what);
    return what;
  },

  Event(player, event) {
    const about = event.about.map((each) => shown(player.words(each)));
    const said = event.say ? player.words(event.say) : "";
    for (const each of event.show) player.words(each);
    player.note("event", event.rule, said, { name: event.name, values: { about } });
  },

  Choose: (player, decision) => playNested(player, decide(player, decision).body),
};
