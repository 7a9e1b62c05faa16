/** Values that must be of a certain kind for the run to go on. */

/** @import { Args, Message } from "./messages.js" */
/** @import { Exact } from "./types.js" */

import { _ } from "./messages.js";
import { isWhole, toFloat } from "./numbers.js";
import { compare } from "./order.js";
import { formatValue } from "./json-values.js";
import { EvaluationError } from "./refusal.js";

/**
 * As a double, which is exact for any count or position that a list could have.
 * @param {Exact} number
 * @param {string | Message} what
 */
export function integer(number, what) {
  if (isWhole(number)) return toFloat(number);
  const message = _("{what} is {number}, not a whole number. Use `floor` or `ceil`.", { what, number: formatValue(number) });
  throw new EvaluationError("not-whole", message);
}

/**
 * A number of dice or rounds.
 * @param {Exact} number
 * @param {string | Message} what Starts the message: "The number of dice".
 * @param {number} most
 */
export function counted(number, what, most) {
  const count = integer(number, what);
  if (count < 0) {
    const args = { what, number: String(number) };
    const message = _("{what} is {number}. Use `max(0, ...)` if it should stop at none.", args);
    throw new EvaluationError("negative-count", message);
  }
  if (count > most) {
    const args = { what, number: BigInt(String(number)), limit: most };
    throw new EvaluationError("limit", _("{what} is {number}, past the limit of {limit}.", args));
  }
  return count;
}

/**
 * @param {Exact} number
 * @param {Exact | null} least
 * @param {Exact | null} most
 * @param {boolean} mustBeWhole
 * @param {string | Message} what
 */
export function inRange(number, least, most, mustBeWhole, what) {
  const outside = (/** @type {(args: Args) => string} */ say, /** @type {Exact} */ bound) =>
    new EvaluationError("out-of-range", say({ what, number: formatValue(number), bound: formatValue(bound) }));
  if (least !== null && compare(number, least) < 0)
    throw outside((args) => _("{what} would be {number}, but must be at least {bound}.", args), least);
  if (most !== null && compare(number, most) > 0)
    throw outside((args) => _("{what} would be {number}, but must be at most {bound}.", args), most);
  if (mustBeWhole) integer(number, what);
  return number;
}

/** @param {string} option @param {string[]} options @param {string | Message} what */
export function among(option, options, what) {
  if (options.includes(option)) return option;
  const message = _("{what} would be `{option}`, but must be one of {options}.", { what, option, options: formatValue(options) });
  throw new EvaluationError("not-an-option", message);
}
