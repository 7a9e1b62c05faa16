/** Values that must be of a certain kind for the run to go on. */

/** @import { Exact } from "./types.js" */

import { isWhole, toFloat } from "./numbers.js";
import { compare } from "./order.js";
import { formatValue } from "./json-values.js";
import { EvaluationError, grouped } from "./refusal.js";

/**
 * As a double, which is exact for any count or position that a list could have.
 * @param {Exact} number
 * @param {string} what
 */
export function integer(number, what) {
  if (isWhole(number)) return toFloat(number);
  throw new EvaluationError("not-whole", `${what} is ${formatValue(number)}, not a whole number. Use \`floor\` or \`ceil\`.`);
}

/**
 * A number of dice or rounds.
 * @param {Exact} number
 * @param {string} what Starts the message: "The number of dice".
 * @param {number} most
 */
export function counted(number, what, most) {
  const count = integer(number, what);
  if (count < 0) {
    throw new EvaluationError("negative-count", `${what} is ${number}. Use \`max(0, ...)\` if it should stop at none.`);
  }
  if (count > most)
    throw new EvaluationError("limit", `${what} is ${grouped(number)}, past the limit of ${grouped(most)}.`);
  return count;
}

/**
 * @param {Exact} number
 * @param {Exact | null} least
 * @param {Exact | null} most
 * @param {boolean} mustBeWhole
 * @param {string} what
 */
export function inRange(number, least, most, mustBeWhole, what) {
  const outside = (/** @type {string} */ bound) =>
    new EvaluationError("out-of-range", `${what} would be ${formatValue(number)}, but must be ${bound}.`);
  if (least !== null && compare(number, least) < 0) throw outside(`at least ${formatValue(least)}`);
  if (most !== null && compare(number, most) > 0) throw outside(`at most ${formatValue(most)}`);
  if (mustBeWhole) integer(number, what);
  return number;
}

/** @param {string} option @param {string[]} options @param {string} what */
export function among(option, options, what) {
  if (options.includes(option)) return option;
  throw new EvaluationError("not-an-option", `${what} would be \`${option}\`, but must be one of ${formatValue(options)}.`);
}
