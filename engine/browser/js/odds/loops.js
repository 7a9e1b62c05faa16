/** Loops and stops. All states play each round together, so that they merge between rounds. */

/** @import { Context } from "./context.js" */
/** @import { For, Procedure, Repeat, Stop, While } from "./types.js" */

import { byChain } from "./chain.js";
import { split } from "./formulas.js";
import { Recurrence } from "./solving.js";
import { joined, States } from "./states.js";
import { bitsOf, NEGLIGIBLE, products, STEP_UNITS, sum } from "./weights.js";

/** A loop whose share is negligible gets this many times as long to end exactly, unless its states multiply. */
const PATIENCE = 3;
const FEW = 64;

/** @param {Context} context @param {Stop} step @param {States} states */
export function stop(context, step, states) {
  context.stopped[step.what].push(states);
  return new States();
}

/**
 * Joins the states that `play` yields, which end a loop or a procedure, with those that stop it.
 * @template S
 * @param {string} what
 * @param {(context: Context, step: S, states: States) => Iterable<States>} play
 * @returns {(context: Context, step: S, states: States) => States}
 */
export function catching(what, play) {
  return (context, step, states) => {
    const outer = context.stopped;
    context.stopped = { ...outer, [what]: [] };
    try {
      return joined(context.run, [...play(context, step, states), ...context.stopped[what]]);
    } finally {
      context.stopped = outer;
    }
  };
}

/** @param {Context} context @param {Procedure} step @param {States} states */
export const procedure = (context, step, states) => [context.follow(step.body, states)];

/**
 * States with fewer rounds to play join later, so that all end together and none needs a counter.
 * @param {Context} context
 * @param {Repeat} loop
 * @param {States} states
 */
export function repeat(context, loop, states) {
  /** @type {number[][]} */
  const positions = [];
  states.column(loop.count).forEach((count, at) => (positions[count] ??= []).push(at));
  states.forget([loop.count]);
  const [round] = loop.body;
  const isRemembered = loop.body.length === 1 && round.step === "Memo" && round.waits;
  if (isRemembered && byChain(context, round, states, positions)) return [states];
  let playing = new States();
  for (let left = positions.length - 1; left >= 0; left--) {
    context.run.spend(1);
    if (positions[left]) playing = joined(context.run, [playing, states.at(positions[left])]);
    if (left) playing = context.follow(loop.body, playing);
  }
  return [playing];
}

/** @param {Context} context @param {While} loop @param {States} states */
export function* whileHeld(context, loop, states) {
  let [entered, outOf] = [0n, 1n];
  let [last, most] = [loop.limit, 0];
  let recurrence = null;
  for (let played = 0; states.size; played++) {
    context.run.spend(STEP_UNITS);
    const [playing, ended] = split(context, states, loop.test);
    yield ended;
    if (!playing.size) return;
    if (!played && loop.carries && !loop.sure) recurrence = new Recurrence(context, loop, playing);
    if (recurrence && (most || !(played & (played - 1))) && recurrence.isClosed(playing)) {
      const solved = recurrence.solve(playing);
      if (solved) {
        yield solved;
        return;
      }
      recurrence = null;
    }
    if (!played) {
      [entered, outOf] = [sum(playing.weights), playing.total];
    } else if (most) {
      playing.merge(context.run);
      if (playing.size > most) last = played;
    } else if (!loop.sure) {
      context.run.spend(products(2, bitsOf(outOf), bitsOf(playing.total)));
      if (sum(playing.weights) * NEGLIGIBLE * outOf < entered * playing.total) {
        playing.merge(context.run);
        [last, most] = [Math.min(last, PATIENCE * played), Math.max(FEW, playing.size)];
      }
    }
    if (played === last) context.end(playing, null);
    states = context.follow(loop.body, playing);
  }
}

/** @param {Context} context @param {For} loop @param {States} states */
export function* forEach(context, loop, states) {
  while (states.size) {
    states.merge(context.run);
    const [playing, ended] = states.split(states.column(loop.items).map((items) => items.length > 0));
    yield ended;
    if (!playing.size) return;
    const lists = playing.column(loop.items);
    context.run.spend(STEP_UNITS + (lists.length >> 2));
    if (playing.fixed.has(loop.items)) {
      context.run.spend(lists[0].length >> 7);
      playing.fix(loop.variable, lists[0][0]);
      playing.fix(loop.items, lists[0].slice(1));
    } else {
      playing.put(loop.variable, lists.map((items) => items[0]));
      playing.put(loop.items, lists.map((items) => items.slice(1)));
    }
    states = context.follow(loop.body, playing);
  }
}
