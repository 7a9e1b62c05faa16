/** Prints what `engine.language.wording` has worded, and mirrors its `display_value` and `output_words`. */

/** @import { Input, Json, Output } from "./types.js" */
/** @typedef {Record<string, import("./messages.js").Message | string>} Wording By each expression's text. */

import { formatValue } from "./json-values.js";
import { _, number, pgettext, text } from "./messages.js";
import { diceWords, humanize, translated } from "./names.js";
import { ratio, toFloat } from "./numbers.js";

export { humanize } from "./names.js";

/** @param {string} expression @param {Wording} wording */
export function printExpression(expression, wording) {
  return Object.hasOwn(wording, expression) ? text(wording[expression]) : humanize(expression);
}

/** `D6`, or a game's own die by its name. @param {string} die */
export function dieName(die) {
  return /^d\d+$/.test(die) ? diceWords(die.toUpperCase()) : humanize(die);
}

/** @param {string} words */
export function shortened(words, length = 40) {
  return words.length > length ? `${words.slice(0, length - 1)}…` : words;
}

/** A fraction in the engine's JSON becomes a decimal if that is exact. @param {Json} value */
export function decimal(value) {
  const [, over, under] = /^(-?\d{1,99})\/([1-9]\d{0,6})$/.exec(value) ?? [];
  const fraction = under && ratio(BigInt(over), BigInt(under));
  return String(fraction) === value ? formatValue(fraction) : String(value);
}

/**
 * A value in the reader's language. `input` lends its labels and unit.
 * @param {Json} value @param {Input | null} [input] @returns {string}
 */
export function displayValue(value, input) {
  if (value == null) return _("unknown");
  if (typeof value === "boolean") return value ? _("yes") : _("no");
  if (Array.isArray(value)) return text(value.map((item) => nested(item, input?.items ?? input))) || _("none");
  if (typeof value === "object") return record(value, input);
  if (input?.type === "choice" || input?.type === "set")
    return Object.hasOwn(input.labels, value) ? input.labels[value] : humanize(String(value));
  const named = typeof value === "string" && translated(value);
  if (named || input?.type === "text") return named || String(value);
  if (value === input?.none) return "–";
  const length = diceWords(decimal(value)).replace(/^-?\d+\.\d+$/, (digits) => number(digits, false)) + (input?.suffix ?? "");
  return input?.unit === "inches" ? _("{length}″", { length }) : input?.unit ? _("{length} mm", { length }) : length;
}

/**
 * A value of an output, in the first of its `words` that is for that value: `6+`, `automatic`.
 * @param {Pick<Output, "words"> | undefined} output @param {Json} value
 */
export function outputWords(output, value) {
  const line = output?.words.find(
    ({ is, min, max }) =>
      value != null &&
      (is === null || is === value) &&
      (min === null || toFloat(value) >= toFloat(min)) &&
      (max === null || toFloat(value) <= toFloat(max)),
  );
  return line ? line.say.join(displayValue(value)) : displayValue(value);
}

/** A value among a run's steps, where an id reads as words and a record with a name stands for that. @param {Json} value @returns {string} */
export function briefValue(value) {
  if (Array.isArray(value)) return text(value.map(briefValue)) || _("none");
  if (typeof value === "string" && /^[a-z]+([_-][a-z]+)+$/.test(value)) return humanize(value);
  const [first] = value && typeof value === "object" ? Object.values(value) : [];
  if (first?.constructor === Object)
    return record(Object.fromEntries(Object.entries(value).map(([name, part]) => [name, briefValue(part)])));
  return typeof first === "string" && /^\p{L}/u.test(first) ? (translated(first) ?? first) : displayValue(value);
}

/** A described record has only the fields that differ from their defaults. @param {Json} value @param {Input | null} [input] */
function record(value, input) {
  if ("units" in value && "terrain" in value) return _("the board");
  const described = input?.type === "record";
  const parts = described
    ? input.fields
        .filter((each) => value[each.name] != null && JSON.stringify(value[each.name]) !== JSON.stringify(each.default))
        .map((each) => ({ name: each.label, value: displayValue(value[each.name], each) }))
    : Object.entries(value).map(([name, part]) => ({ name: humanize(name), value: nested(part) }));
  const between = pgettext("between the fields of a record", "; ");
  return parts.map((part) => _("{name} {value}", part)).join(between) || (described ? _("usual") : _("none"));
}

/** @param {Json} value @param {Input | null} [input] */
function nested(value, input) {
  const words = displayValue(value, input);
  return value && typeof value === "object" && Object.keys(value).length > 1 ? _("({a})", { a: words }) : words;
}
