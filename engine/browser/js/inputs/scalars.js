/** Single values as people type them: `2.4`, `12/5`, `3"`, `32mm`, `yes`. */

/** @import { Data, Exact, Input, Json } from "../types.js" */

import { NUMBER_DIGITS, TEXT_LENGTH } from "../limits.js";
import { divide, held, isWhole, multiply, ratio } from "../numbers.js";
import { compare } from "../order.js";
import { formatValue } from "../json-values.js";
import { EvaluationError, grouped } from "../refusal.js";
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
const quoted = (given) =>
  `\`${(typeof given === "object" ? JSON.stringify(given) : String(given)).slice(0, 60)}\``;

/** @param {Input} input @param {Json} given @param {string} wanted */
export function mismatch({ label }, given, wanted) {
  const instead = given === "" ? "" : `, not ${quoted(given)}`;
  return new EvaluationError("bad-value", `${label} must be ${wanted}${instead}.`);
}

/**
 * A decimal is read as written, so that 0.1 is exactly a tenth.
 * @param {string} text
 */
function spelt(text) {
  const fraction = FRACTION.exec(text);
  if (fraction) return { number: held(BigInt(fraction[1]), BigInt(fraction[2])), suffix: fraction[3] };
  const decimal = DECIMAL.exec(text);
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
  const text = String(given).trim().toLowerCase().replace("−", "-");
  if (text.length > 3 * NUMBER_DIGITS)
    throw new EvaluationError("limit", `A number is past the limit of ${NUMBER_DIGITS} digits.`);
  const found = spelt(text);
  if (!found) return null;
  const { number, suffix } = found;
  if (!suffix) return number;
  const written = INCH_SIGNS.includes(suffix) ? INCH : unit && MILLIMETRES.get(suffix);
  return written ? divide(multiply(number, written), MILLIMETRES.get(unit ?? "") ?? INCH) : null;
}

/**
 * Holds a number, or a list's length, to the input's `min` and `max`.
 * @param {Input} input
 * @param {Exact} number
 * @param {(range: string) => string} claim
 */
export function holdInRange(input, number, claim) {
  const [min, max] = [parsed(input.min, null), parsed(input.max, null)];
  if ((min === null || compare(number, min) >= 0) && (max === null || compare(number, max) <= 0)) return;
  const bounds = min === null ? `at most ${formatValue(max)}` : `at least ${formatValue(min)}`;
  const range = min !== null && max !== null ? `from ${formatValue(min)} to ${formatValue(max)}` : bounds;
  throw new EvaluationError("out-of-range", `${input.label} must ${claim(range)}, not ${formatValue(number)}.`);
}

/** @param {Input} input @param {Json} given */
function readNumber(input, given) {
  const number = parsed(given, input.unit);
  if (number === null || (input.type === "int" && !isWhole(number))) {
    throw mismatch(input, given, input.type === "int" ? "a whole number" : "a number");
  }
  holdInRange(input, number, (range) => `be ${range}`);
  return number;
}

/** @param {Input} input @param {Json} given */
function readBool(input, given) {
  const word = typeof given === "object" ? "" : String(given).trim().toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw mismatch(input, given, "yes or no");
  return YES.includes(word);
}

/** @param {Input} input @param {Json} given */
export function readText(input, given) {
  if (typeof given !== "string" && typeof given !== "number") throw mismatch(input, given, "text");
  if (String(given).length <= TEXT_LENGTH) return String(given);
  throw new EvaluationError("limit", `${input.label} is past the limit of ${grouped(TEXT_LENGTH)} characters.`);
}

/** @param {Input} input @param {Json} given */
export function readOption(input, given) {
  const option = readText(input, given);
  if (input.of.includes(option)) return option;
  throw new EvaluationError(
    "not-an-option",
    `${input.label} has no option ${quoted(option)}.${suggestion(option, input.of)}`,
  );
}

/** @type {Record<string, (input: Input, given: Json) => Data>} */
export const SINGLE = {
  int: readNumber,
  number: readNumber,
  bool: readBool,
  text: readText,
  choice: readOption,
};
