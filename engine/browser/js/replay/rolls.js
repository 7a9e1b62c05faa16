/** One roll of a replay: the pool, its re-rolls, what is kept and what is counted. */

/** @import { Recorder } from "./run-recorder.js" */
/** @import { Data, Formula, Roll } from "../types.js" */

import { later } from "../messages.js";
import { counted } from "../guards.js";
import { POOL_DICE } from "../limits.js";
import { least } from "../lists.js";
import { total } from "../numbers.js";
import { keyOf } from "../order.js";
import { plain } from "../json-values.js";
import { shortName } from "./run-recorder.js";

/** @param {Recorder} recorder @param {Roll} roll */
export function rollPool(recorder, roll) {
  const count = counted(recorder.value(roll.count), later("The number of dice"), POOL_DICE);
  /** @param {Formula | null} formula @param {string | import("../messages.js").Message} what */
  const ofThem = (formula, what) =>
    formula ? Math.min(count, counted(least([recorder.value(formula), POOL_DICE]), what, POOL_DICE)) : count;
  const again = ofThem(roll.rerollLimit, "`reroll_limit`");
  const keep = ofThem(roll.keep, later("The number to keep"));
  recorder.run.spend(count * (2 + roll.tallies.length + (roll.ranking.length >> 4)));

  const pool = recorder.script.faces(roll, count).map((face) => ({ face, first: null, kept: false }));
  if (roll.reroll) {
    const qualifies = byFace(recorder, roll.reroll);
    const rerolled = pool.filter(({ face }) => qualifies(face)).slice(0, again);
    const faces = recorder.script.faces(roll, rerolled.length);
    rerolled.forEach((die, at) => Object.assign(die, { first: die.face, face: faces[at] }));
  }

  const ranks = new Map(roll.ranking.map((face, at) => [keyOf(face), at]));
  /** @param {Data} a @param {Data} b */
  const highestFirst = (a, b) => Number(ranks.get(keyOf(a))) - Number(ranks.get(keyOf(b)));
  const best = [...pool].sort((a, b) => highestFirst(a.face, b.face) * (roll.keepLowest ? -1 : 1));
  for (const die of best.slice(0, keep)) die.kept = true;
  const kept = pool.filter((die) => die.kept).map((die) => die.face);

  const sums = roll.tallies.map(({ formula }) => total(kept.map(byFace(recorder, formula))));
  const values = roll.tallies.map(({ variable, label }, at) => {
    recorder.state.set(variable, sums[at]);
    return [label ?? variable, plain(sums[at])];
  });
  if (roll.listed) {
    recorder.state.set(roll.listed, kept.sort(highestFirst));
    values.push([shortName(roll.listed), kept.map((face) => plain(face))]);
  }
  const dice = pool.map((die) => ({ face: plain(die.face), first: plain(die.first), kept: die.kept }));
  recorder.note("roll", roll.rule, roll.die, { dice, values: Object.fromEntries(values) });
}

/**
 * Works a formula out once for each face, however many dice show it.
 * @param {Recorder} recorder
 * @param {Formula} formula
 */
function byFace(recorder, formula) {
  const known = new Map();
  return (/** @type {Data} */ face) => {
    const key = keyOf(face);
    if (!known.has(key)) known.set(key, recorder.value(formula, face));
    return known.get(key);
  };
}
