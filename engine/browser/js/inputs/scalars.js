/** Single values as people type them: `2.4`, `12/5`, `3"`, `32mm`, `yes`. */

/** @import { Exact, Input, Json } from "../types.js" */

import { _, current, later, nlater, text } from "../messages.js";
import { diceIn, diceText, fits } from "../dice.js";
import { DICE_BONUS, DIE_FACES, NUMBER_DIGITS, TEXT_LENGTH } from "../limits.js";
import { divide, held, isWhole, multiply, ratio } from "../numbers.js";
import { compare } from "../order.js";
import { formatValue } from "../json-values.js";
import { EvaluationError } from "../refusal.js";
import { suggestion } from "./suggestion.js";

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?\s*([^\d/.]*)$/;
const FRACTION = /^([+-]?\d+)\/(0*[1-9]\d*)\s*([^\d/.]*)$/;
const YES = ["true", "yes", "on"];
const NO = ["false", "no", "off"];
const INCH = ratio(254n, 10n);
const MILLIMETRES = new Map([
  ["mm", 1],
  ["cm", 10],
]);
const INCH_SIGNS = ['"', "”", "″", "''", "in", "inch", "inches"];

/** @param {Json} given */
const brief = (given) => (typeof given === "object" ? JSON.stringify(given) : String(given)).slice(0, 60);

/** For each type that a value should have had: what to say if nothing was written, and if something else was. */
const MISMATCHES = {
  int: [later("{field} must be a whole number."), later("{field} must be a whole number, not `{given}`.")],
  number: [later("{field} must be a number."), later("{field} must be a number, not `{given}`.")],
  bool: [later("{field} must be yes or no."), later("{field} must be yes or no, not `{given}`.")],
  text: [later("{field} must be text."), later("{field} must be text, not `{given}`.")],
  dice: [later("{field} must be dice, like 3, D6 or 2D3+1."), later("{field} must be dice, like 3, D6 or 2D3+1, not `{given}`.")],
  list: [later("{field} must be a list."), later("{field} must be a list, not `{given}`.")],
};

/** @param {Input} input @param {Json} given @param {keyof typeof MISMATCHES} wanted */
export function mismatch({ label }, given, wanted) {
  const message = { ...MISMATCHES[wanted][given === "" ? 0 : 1], args: { field: label, given: brief(given) } };
  return new EvaluationError("bad-value", text(message));
}

/**
 * A decimal is read as written, so that 0.1 is exactly a tenth.
 * @param {string} written
 */
function parseNumber(written) {
  const fraction = FRACTION.exec(written);
  if (fraction) return { number: held(BigInt(fraction[1]), BigInt(fraction[2])), suffix: fraction[3] };
  const decimal = DECIMAL.exec(written);
  if (!decimal) return null;
  const [, sign, whole, decimals = "", exponent = "0", suffix] = decimal;
  const [digits, power] = [BigInt(sign + whole + decimals), BigInt(exponent) - BigInt(decimals.length)];
  return { number: power < 0n ? held(digits, 10n ** -power) : held(digits * 10n ** power), suffix };
}

/**
 * With no `unit`, only inches are understood.
 * @param {Json} given
 * @param {string | null} unit
 * @returns {Exact | null}
 */
function parsed(given, unit) {
  if (Number.isSafeInteger(given)) return given + 0;
  if (typeof given !== "number" && typeof given !== "string") return null;
  const written = String(given).trim().toLowerCase().replace("−", "-");
  if (written.length > 3 * NUMBER_DIGITS) {
    const message = _("A number is past the limit of {limit} digits.", { limit: NUMBER_DIGITS });
    throw new EvaluationError("limit", message);
  }
  const found = parseNumber(written);
  if (!found) return null;
  const { number, suffix } = found;
  if (!suffix) return number;
  const millimetres = INCH_SIGNS.includes(suffix) ? INCH : unit && MILLIMETRES.get(suffix);
  return millimetres ? divide(multiply(number, millimetres), MILLIMETRES.get(unit ?? "") ?? INCH) : null;
}

/**
 * Holds a number, or a list's length, to the input's `min` and `max`.
 * @param {Input} input
 * @param {Exact} number
 */
export function holdInRange(input, number) {
  const [min, max] = [parsed(input.min, null), parsed(input.max, null)];
  if ((min === null || compare(number, min) >= 0) && (max === null || compare(number, max) <= 0)) return;
  const [least, most, given] = [min, max, number].map((each) => formatValue(each).replace(".", current().decimal));
  const args = { field: input.label, min: least, max: most, given };
  const [atMost, atLeast, between] =
    input.type === "list" || input.type === "set"
      ? [
          nlater(
            "{field} must have at most {max} item, not {given}.",
            "{field} must have at most {max} items, not {given}.",
            Number(max),
            args,
          ),
          nlater(
            "{field} must have at least {min} item, not {given}.",
            "{field} must have at least {min} items, not {given}.",
            Number(min),
            args,
          ),
          later("{field} must have from {min} to {max} items, not {given}.", args),
        ]
      : [
          later("{field} must be at most {max}, not {given}.", args),
          later("{field} must be at least {min}, not {given}.", args),
          later("{field} must be from {min} to {max}, not {given}.", args),
        ];
  throw new EvaluationError("out-of-range", text(min === null ? atMost : max === null ? atLeast : between));
}

/** @param {Input} input @param {Json} given */
export function readNumber(input, given) {
  const number = parsed(given, input.unit);
  if (number === null || (input.type === "int" && !isWhole(number))) {
    throw mismatch(input, given, input.type === "int" ? "int" : "number");
  }
  holdInRange(input, number);
  return number;
}

/** @param {Input} input @param {Json} given */
export function readBool(input, given) {
  const word = typeof given === "object" ? "" : String(given).trim().toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw mismatch(input, given, "bool");
  return YES.includes(word);
}

/** @param {Input} input @param {Json} given */
export function readText(input, given) {
  if (typeof given !== "string" && typeof given !== "number") throw mismatch(input, given, "text");
  if (String(given).length <= TEXT_LENGTH) return String(given);
  const message = _("{field} is past the limit of {limit} characters.", { field: input.label, limit: TEXT_LENGTH });
  throw new EvaluationError("limit", message);
}

/** @param {Input} input @param {Json} given */
export function readOption(input, given) {
  const option = readText(input, given);
  if (input.of.includes(option)) return option;
  const message = _("{field} has no option `{option}`.", { field: input.label, option: brief(option) });
  throw new EvaluationError("not-an-option", message + suggestion(option, input.of));
}

/** @param {Input} input @param {Json} given */
export function readDice(input, given) {
  const dice = typeof given === "object" ? null : diceIn(String(given));
  if (!dice) throw mismatch(input, given, "dice");
  if (fits(dice)) return diceText(dice);
  const args = { field: input.label, faces: DIE_FACES, bonus: DICE_BONUS };
  const message = _("{field} is past the limit of {faces} faces on all its dice together, with {bonus} added.", args);
  throw new EvaluationError("limit", message);
}
