/** A run that the reader takes forward a die or a choice at a time. All of it is replayed at each step. */

import { Refusal, replay } from "../../../../engine/browser/js/index.js";
import { _ } from "../../../../engine/browser/js/messages.js";
import { dieName, faceName, shortened } from "../words.js";

/** @import { Json, Program, Refused, Replay, Situation, TraceStep } from "../types.js" */
/** @typedef {{run?: Replay, refused?: Refused, wrongDie?: string}} Attempt `wrongDie` says what is wrong with the next die. */
/** @typedef {Extract<NonNullable<Replay["waiting"]>, {kind: "dice"}>} DiceWanted */

/** For each refusal that only says that a script is too long or has gone astray: which script. @type {Record<string, "dice" | "choices">} */
const MISFITS = {
  "too-many-dice": "dice",
  "no-such-face": "dice",
  "too-many-choices": "choices",
  "no-such-choice": "choices",
  "choice-refused": "choices",
};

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
 * Runs as many of the dice and choices as fit, so that the same dice can be tried with cover and without.
 * @param {Program} program @param {Situation} situation @returns {Attempt}
 */
export function fitted(program, situation) {
  const result = attempt(program, situation);
  const script = MISFITS[result.refused?.code ?? ""];
  if (!script) return result;
  const cut = (/** @type {number} */ length) => ({ ...situation, [script]: situation[script].slice(0, length) });
  let [fits, fails] = [0, situation[script].length];
  while (fails - fits > 1) {
    const length = Math.floor((fits + fails) / 2);
    if (MISFITS[attempt(program, cut(length)).refused?.code ?? ""] === script) fails = length;
    else fits = length;
  }
  const rest = fitted(program, cut(fits));
  const waiting = rest.run?.waiting;
  if (script !== "dice" || waiting?.kind !== "dice") return rest;
  const args = { number: fits + 1, face: shortened(faceName(situation.dice[fits])), die: dieName(waiting.die) };
  if (waiting.left) return { ...rest, wrongDie: _("Card {number} is {face}, but no such card is left.", args) };
  return { ...rest, wrongDie: _("Die {number} is {face}, but a {die} has no such face.", args) };
}

/** The roll that follows these dice, if a roll does. @param {Program} program @param {Situation} situation */
export function diceWanted(program, situation) {
  const waiting = attempt(program, situation).run?.waiting;
  return waiting?.kind === "dice" ? waiting : null;
}

/**
 * Dice as people type them: `3 4 1`, `3, 4, 1`, or `341` where every face of the die is one digit.
 * @param {Program} program @param {Situation} situation @param {string} text
 */
export function typedDice(program, situation, text) {
  /** @type {Json[]} */
  const dice = [];
  /** @type {DiceWanted | null} */
  let roll = null;
  const words = text.normalize("NFKC").split(/[\s,;]+/);
  for (let word; (word = words.shift()) !== undefined; ) {
    const named = /\p{L}/u.test(word) && namedFace(diceWanted(program, { ...situation, dice }), [word, ...words]);
    if (named) {
      dice.push(named.face);
      words.splice(0, named.length - 1);
      continue;
    }
    while (/^\d{2,}$/.test(word)) {
      const next = diceWanted(program, { ...situation, dice });
      roll = next ?? roll ?? diceWanted(program, { ...situation, dice: [] });
      if (!roll?.faces.every((face) => /^\d$/.test(face))) break;
      const count = next?.count ?? word.length;
      dice.push(...[...word.slice(0, count)].map(Number));
      word = word.slice(count);
    }
    if (word) dice.push(/^(0|[1-9]\d{0,8})$/.test(word) ? Number(word) : word);
  }
  return dice;
}

/** The longest face or card that these words start with, in any case, translated or not. @param {DiceWanted | null} roll @param {string[]} words */
function namedFace(roll, words) {
  const typed = words.map((word) => word.toLowerCase());
  return (roll?.faces ?? [])
    .flatMap((face) => [faceName(face), String(face)].map((name) => ({ face, name: name.normalize("NFKC").toLowerCase().split(/[\s,;]+/) })))
    .filter(({ name }) => name.every((word, at) => word === typed[at]))
    .map(({ face, name }) => ({ face, length: name.length }))
    .sort((a, b) => b.length - a.length)[0];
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
export function takenBack({ dice, choices, trace }, oneDie) {
  const last = trace.findLastIndex((step) => step.kind === "choose" && step.name !== null);
  const before = trace.slice(0, Math.max(last, 0)).reduce((sum, step) => sum + diceUsed(step), 0);
  if (oneDie && dice.length > before) return { dice: dice.slice(0, -1), choices };
  return { dice: dice.slice(0, before), choices: choices.slice(0, -1) };
}

/** @param {TraceStep} step */
function diceUsed(step) {
  const used = step.dice.map(({ first, parts }) => {
    const last = parts?.length ?? 1;
    return first === null ? last : last + (step.name === "dice" ? last : 1);
  });
  return used.reduce((sum, each) => sum + each, 0);
}

/** Whether a run is the only one that its inputs can have. @param {Replay | undefined} run */
export function isCertain(run) {
  return run !== undefined && !run.waiting && run.dice.length === 0 && run.choices.length === 0;
}
