/** A value of type `dice`, such as `2D3-1`. A run holds it as text, in this one spelling. */

/** @typedef {{number: number, sides: number, bonus: number}} Dice A flat number has no dice. */

import { _ } from "./messages.js";
import { DICE_BONUS, DIE_FACES } from "./limits.js";
import { EvaluationError } from "./refusal.js";

const WRITTEN = /^(?:(\d{1,9})?d(\d{1,9})([+-]\d{1,9})?|([+-]?\d{1,9}))$/;

/** The dice that the text spells, in any case and spacing. @param {string} text @returns {Dice | null} */
export function diceIn(text) {
  const match = WRITTEN.exec(text.trim().toLowerCase().replace(/[−–]/g, "-").replace(/\s*([d+-])\s*/g, "$1"));
  if (!match) return null;
  if (match[4]) return { number: 0, sides: 1, bonus: Number(match[4]) + 0 };
  const dice = { number: Number(match[1] ?? 1), sides: Number(match[2]), bonus: Number(match[3] ?? 0) + 0 };
  return dice.number && dice.sides ? dice : null;
}

/** @param {string} value */
export const asDice = (value) => /** @type {Dice} */ (diceIn(value));

/** @param {Dice} dice */
export const fits = ({ number, sides, bonus }) => number * sides <= DIE_FACES && Math.abs(bonus) <= DICE_BONUS;

/** @param {Dice} dice */
export function diceText({ number, sides, bonus }) {
  return number ? `${number > 1 ? number : ""}D${sides}${bonus > 0 ? "+" : ""}${bonus || ""}` : String(bonus);
}

/** @param {string} value @param {import("./types.js").Exact} more */
export function addToDice(value, more) {
  const dice = asDice(value);
  dice.bonus += typeof more === "number" ? more : Infinity;
  if (fits(dice)) return diceText(dice);
  throw new EvaluationError("limit", _("What is added to dice is past the limit of {limit}.", { limit: DICE_BONUS }));
}
