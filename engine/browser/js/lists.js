/** Operations on lists, tables and text, with Python's meaning and within limits. */

/** @import { Run } from "./run-state.js" */
/** @import { Data, Exact } from "./types.js" */

import { _, later } from "./messages.js";
import { integer } from "./guards.js";
import { LIST_ITEMS, TEXT_LENGTH } from "./limits.js";
import { numerator, ratio } from "./numbers.js";
import { compare, equal } from "./order.js";
import { formatValue } from "./json-values.js";
import { EvaluationError } from "./refusal.js";
import { OpenRuling } from "./run-state.js";

const tooLong = () => new EvaluationError("limit", _("A list grew past the limit of {limit} items.", { limit: LIST_ITEMS }));

/** @param {Data[]} items @returns {number} */
function sizeOf(items) {
  let size = items.length;
  for (const item of items) {
    if (Array.isArray(item)) size += sizeOf(item);
    if (size > LIST_ITEMS) break;
  }
  return size;
}

/**
 * Pays for going through a list, and holds it to the limit.
 * @param {Run} run
 * @param {Data[]} items
 */
export function bounded(run, items) {
  const size = sizeOf(items);
  if (size > LIST_ITEMS) throw tooLong();
  run.spend(size >> 2);
  return items;
}

/**
 * Pays for a comprehension before it starts.
 * @param {Run} run
 * @param {Data[]} items
 * @param {number} eighths
 */
export function each(run, items, eighths) {
  run.spend(Math.floor((items.length * eighths) / 8));
  return items;
}

/**
 * A comprehension's items. Each is tested just before it is worked out, as the trace shows.
 * @param {Data[]} source
 * @param {(item: Data) => boolean} where
 * @param {(item: Data) => Data} item
 */
export function collect(source, where, item) {
  const items = [];
  for (const one of source) if (where(one)) items.push(item(one));
  return items;
}

/**
 * @param {Run} run
 * @param {Data[]} source
 * @param {(item: Data) => boolean} where
 * @param {(item: Data) => Data[]} item
 */
export function concat(run, source, where, item) {
  const items = [];
  for (const one of source) {
    if (where(one) && items.push(...item(one)) > LIST_ITEMS) throw tooLong();
  }
  return bounded(run, items);
}

/** @param {Data[]} items @param {Exact} at */
function position(items, at) {
  const found = integer(at, later("The position"));
  if (-items.length <= found && found < items.length) return found < 0 ? found + items.length : found;
  const args = { length: String(items.length), position: String(at) };
  const message = _("A list of {length} has no item {position}. The first item is 0.", args);
  throw new EvaluationError("no-such-item", message);
}

/** @param {Data[]} items @param {Exact} at */
export const index = (items, at) => items[position(items, at)];

/** @param {Data[]} items @param {Exact} at @param {Data} value */
export function withIndex(items, at, value) {
  const changed = [...items];
  changed[position(items, at)] = value;
  return changed;
}

/** @param {Exact | null} step */
function stride(step) {
  if (step === 0) throw new EvaluationError("zero-step", _("The step is 0. Write a step above or below 0."));
  return step === null ? 1 : integer(step, later("The step"));
}

/** @param {Data[]} items @param {Exact | null} start @param {Exact | null} stop @param {Exact | null} step */
export function slice(items, start, stop, step) {
  const [first, last] = [start, stop].map((end) => (end === null ? null : integer(end, later("The position"))));
  const by = stride(step);
  const [low, high] = by > 0 ? [0, items.length] : [-1, items.length - 1];
  /** @param {number | null} end @param {number} otherwise */
  const clamped = (end, otherwise) =>
    end === null ? otherwise : Math.max(low, Math.min(high, end < 0 ? end + items.length : end));
  const [from, to] = [clamped(first, by > 0 ? low : high), clamped(last, by > 0 ? high : low)];
  const taken = [];
  for (let at = from; by > 0 ? at < to : at > to; at += by) taken.push(items[at]);
  return taken;
}

/** @param {Run} run @param {Exact} start @param {Exact} stop @param {Exact} step */
export function range(run, start, stop, step) {
  integer(start, later("The start"));
  integer(stop, later("The end"));
  const rising = stride(step) > 0;
  const [end, by] = [numerator(stop), numerator(step)];
  const numbers = [];
  for (let at = numerator(start); (rising ? at < end : at > end) && numbers.length <= LIST_ITEMS; at += by) {
    numbers.push(ratio(at));
  }
  return bounded(run, numbers);
}

/** @param {Data[]} items @param {Data} otherwise */
function filled(items, otherwise) {
  if (items.length) return items;
  if (otherwise !== undefined) return [otherwise];
  throw new EvaluationError("empty-list", _("The list is empty. Say what that gives: `max(items, default=0)`."));
}

/** @param {Data[]} items @param {Data} [otherwise] */
export const least = (items, otherwise) =>
  filled(items, otherwise).reduce((a, b) => (compare(b, a) < 0 ? b : a));

/** @param {Data[]} items @param {Data} [otherwise] */
export const greatest = (items, otherwise) =>
  filled(items, otherwise).reduce((a, b) => (compare(b, a) > 0 ? b : a));

/** @param {Data} item @param {Data[]} items */
export const isIn = (item, items) => items.some((each) => equal(each, item));

/** @param {Data[]} items */
export const sorted = (items) => [...items].sort(compare);

/** @param {Data[][]} lists */
export function zip(...lists) {
  const length = Math.min(...lists.map((list) => list.length));
  return Array.from({ length }, (_, at) => lists.map((list) => list[at]));
}

/** @param {Run} run @param {[Data, Data][]} table @param {Data} key @param {string} rule */
export function cell(run, table, key, rule) {
  run.spend(table.length >> 4);
  for (const [known, value] of table) {
    if (!equal(known, key)) continue;
    if (value === null) throw new OpenRuling(rule);
    return value;
  }
  throw new EvaluationError(
    "no-such-cell",
    _("The table has no `{key}`. Add it in rule `{rule}`, as `unknown` if the rules do not say.", { key: formatValue(key), rule }),
  );
}

/** @param {Data[]} values */
export function text(...values) {
  const joined = values.map(formatValue).join("");
  if (joined.length > TEXT_LENGTH && [...joined].length > TEXT_LENGTH) {
    const message = _("A text grew past the limit of {limit} characters.", { limit: TEXT_LENGTH });
    throw new EvaluationError("limit", message);
  }
  return joined;
}
