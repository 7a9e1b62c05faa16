/** One roll or draw of a replay: the pool, its re-rolls and explosions, what is kept and what is counted. */

/** @import { Recorder } from "./run-recorder.js" */
/** @import { Data, Die, Formula, Roll } from "../types.js" */

import { _, later } from "../messages.js";
import { asDice } from "../dice.js";
import { counted } from "../guards.js";
import { EXPLOSIONS, POOL_DICE } from "../limits.js";
import { least } from "../lists.js";
import { total } from "../numbers.js";
import { compare, keyOf } from "../order.js";
import { plain } from "../json-values.js";
import { EvaluationError } from "../refusal.js";
import { shortName } from "./run-recorder.js";

/** @param {Recorder} recorder @param {Roll} roll */
export function rollPool(recorder, roll) {
  const count = counted(recorder.value(roll.count), later("The number of dice"), POOL_DICE);
  /** @param {Formula | null} formula @param {string | import("../messages.js").Message} what */
  const ofThem = (formula, what) =>
    formula ? Math.min(count, counted(least([recorder.value(formula), POOL_DICE]), what, POOL_DICE)) : count;
  const again = ofThem(roll.rerollLimit, "`reroll_limit`");
  const keep = ofThem(roll.keep, later("The number to keep"));
  const source = roll.source && recorder.value(roll.source);
  recorder.run.spend(count * (2 + roll.tallies.length + (roll.ranking.length >> 4)));

  const left = roll.deck ? ranked(source, roll.ranking) : [];
  const thrown = thrower(recorder, roll, source, left, count);
  const pool = thrown(count);
  if (roll.reroll) {
    const qualifies = byFace(recorder, roll.reroll);
    const rerolled = pool.filter(({ face }) => qualifies(face)).slice(0, again);
    thrown(rerolled.length).forEach((die, at) => Object.assign(rerolled[at], die, { first: rerolled[at].face }));
  }
  if (roll.explode) explode(recorder, roll, pool, byFace(recorder, roll.explode));

  const ranks = new Map(ranked(pool.map((die) => die.face), roll.ranking).map((face, at) => [keyOf(face), at]));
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
  const shown = (/** @type {Data} */ face) => plain(face, roll.faceType);
  if (roll.deck) recorder.state.set(roll.deck, left);
  if (roll.listed) {
    recorder.state.set(roll.listed, kept.sort(highestFirst));
    if (!shortName(roll.listed).startsWith("=")) values.push([shortName(roll.listed), kept.map(shown)]);
  }
  const dice = pool.map((die) => ({
    face: shown(die.face),
    first: shown(die.first),
    kept: die.kept,
    parts: die.parts && die.parts.map(shown),
  }));
  const name = roll.deck ? "draw" : roll.source && "dice";
  recorder.note("roll", roll.rule, name === "dice" ? source : roll.die, { name, dice, values: Object.fromEntries(values) });
}

/**
 * Highest first: in the order of `ranking` where it has them all, and else by value.
 * @param {Data[]} faces
 * @param {Data[]} ranking
 */
export function ranked(faces, ranking) {
  const ranks = new Map(ranking.map((face, at) => [keyOf(face), at]));
  if (!ranks.size || !faces.every((face) => ranks.has(keyOf(face)))) return [...faces].sort((a, b) => compare(b, a));
  return [...faces].sort((a, b) => Number(ranks.get(keyOf(a))) - Number(ranks.get(keyOf(b))));
}

/**
 * Gives so many more dice, or takes so many cards out of those `left`.
 * @param {Recorder} recorder
 * @param {Roll} roll
 * @param {Data} source
 * @param {Data[]} left
 * @param {number} count
 * @returns {(count: number) => Die[]}
 */
function thrower({ run, script }, roll, source, left, count) {
  /** @param {Data} face @param {Data[] | null} parts @returns {Die} */
  const die = (face, parts = null) => ({ face, first: null, kept: false, parts });
  if (roll.deck) {
    run.spend(((1 + count) * left.length) >> 4);
    return (wanted) => script.cards(roll, left, wanted).map((card) => die(card));
  }
  if (!roll.source) return (wanted) => script.faces(roll, wanted).map((face) => die(face));
  const { number, sides, bonus } = asDice(source);
  run.spend(counted(count * number, later("The number of dice"), POOL_DICE));
  const faces = Array.from({ length: sides }, (_, at) => at + 1);
  return (wanted) => {
    const all = script.faces({ ...roll, die: `d${sides}`, faces, ranking: faces }, wanted * number);
    const each = Array.from({ length: wanted }, (_, at) => all.slice(at * number, (at + 1) * number));
    return each.map((parts) => die(total([...parts, bonus]), parts));
  };
}

/** @param {Recorder} recorder @param {Roll} roll @param {Die[]} pool @param {(face: Data) => boolean} explodes */
function explode({ run, script }, roll, pool, explodes) {
  let live = pool.filter(({ face }) => explodes(face));
  for (let rounds = 1; live.length; rounds++) {
    if (rounds > EXPLOSIONS) {
      const message = _("A die explodes past the limit of {limit} times. Leave a face that stops it.", { limit: EXPLOSIONS });
      throw new EvaluationError("limit", message);
    }
    run.spend(live.length * (2 + (rounds >> 4)));
    const faces = script.faces(roll, live.length);
    live.forEach((die, at) => {
      die.parts = [...(die.parts ?? [die.face]), faces[at]];
      die.face = total([die.face, faces[at]]);
    });
    live = live.filter((_, at) => explodes(faces[at]));
  }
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
