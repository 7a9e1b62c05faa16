/** What a player wants to know of some odds: the mean, the chance of at least so many, and no long tails. */

import { _, ngettext } from "../../../../engine/browser/js/messages.js";
import { toFloat } from "../../../../engine/browser/js/index.js";
import { percent, rounded, outputWords } from "../words.js";

/** @import { Json, Output, Spread } from "../types.js" */

/**
 * @typedef {object} Row One result or several, with a figure for each of the odds being compared.
 * @property {string} label
 * @property {string} [tick] Where a range starts, to label an axis.
 * @property {number[]} exactly
 * @property {number[] | null} atLeast
 * @property {string | null} exact The first odds' fraction.
 */

const ALMOST = 1 - Number.EPSILON;
/** A tail is folded into one row while it would all round to 0%. */
const TAIL = 0.0005;
const USUAL_ROWS = 24;
const MOST_ROWS = 1000;

/** @param {Output} output */
export function isNumeric(output) {
  return output.type === "int" || output.type === "number";
}

/** @param {Spread} spread */
export function isWhole(spread) {
  return spread.unresolved === 0 && spread.open.length === 0;
}

/** @param {Spread} spread */
export function varies(spread) {
  return spread.chances.length !== 1 || !isWhole(spread) || Boolean(spread.runs);
}

/** Over the rolls that have an answer. @param {Spread} spread */
export function mean({ chances }) {
  return total(chances.map(({ value, p }) => toFloat(value) * p)) / total(chances.map(({ p }) => p));
}

/**
 * How far an estimate's one figure may be out, 19 times in 20.
 * @param {Output} output @param {Spread} spread @param {boolean} [ofChance] Whether it is a chance, whatever the output.
 */
export function margin(output, spread, ofChance = !isNumeric(output)) {
  const errors = 1.96 / Math.sqrt(spread.runs ?? Infinity);
  if (ofChance) return percent(errors / 2);
  const middle = mean(spread);
  return rounded(errors * Math.sqrt(total(spread.chances.map(({ value, p }) => p * (toFloat(value) - middle) ** 2))));
}

/** @param {Spread} spread */
export function likeliest({ chances }) {
  return chances.reduce((best, chance) => (chance.p > best.p ? chance : best));
}

/**
 * The odds in one figure. `brief` is its `note` where room is short, `size` is for drawing it, and `full` is the most that it could be.
 * @param {Output} output @param {Spread} spread
 * @returns {{figure: string, note: string, brief?: string, size: number, full?: number, isMean?: boolean}}
 */
export function summarise(output, spread) {
  const summary = inOneFigure(output, spread);
  return spread.runs && spread.chances.length ? { ...summary, figure: `≈${summary.figure}` } : summary;
}

/** @param {Output} output @param {Spread} spread @returns {ReturnType<typeof summarise>} */
function inOneFigure(output, spread) {
  if (spread.chances.length === 0)
    return { figure: spread.open.length ? _("Open") : _("Unresolved"), note: "", size: 0 };
  if (output.type === "bool") {
    const p = spread.chances.find(({ value }) => value)?.p ?? 0;
    return { figure: percent(p), note: "", size: p, full: 1 };
  }
  const { value, p } = likeliest(spread);
  if (!varies(spread))
    return { figure: outputWords(output, value), note: "", size: isNumeric(output) ? toFloat(value) : 0 };
  if (isNumeric(output)) {
    const size = mean(spread);
    return { figure: rounded(size), note: _("on average"), brief: _("avg"), size, isMean: true };
  }
  return {
    figure: outputWords(output, value),
    note: _("most likely, {percent}", { percent: percent(p) }),
    brief: `(${percent(p)})`,
    size: p,
    full: 1,
  };
}

/** @param {number[]} numbers */
function total(numbers) {
  return numbers.reduce((sum, each) => sum + each, 0);
}

/**
 * @param {Output} output @param {Spread[]} spreads @param {boolean} everything Whether to leave the tails unfolded.
 * @returns {{rows: Row[], folded: boolean}}
 */
export function tabulate(output, spreads, everything) {
  const rows = separateRows(output, spreads);
  const kept = isNumeric(output)
    ? foldTails(rows, everything)
    : foldRare(rows, everything ? MOST_ROWS : USUAL_ROWS);
  return { rows: kept, folded: kept.length < rows.length };
}

/** @param {Output} output @param {Spread[]} spreads @returns {Row[]} */
function separateRows(output, spreads) {
  /** @type {Map<string, Row & {value: Json}>} */
  const byValue = new Map();
  spreads.forEach(({ chances }, at) => {
    for (const { value, p, exact } of chances) {
      // Values that a player has the same words for, such as all that are automatic, share a row.
      const label = outputWords(output, value);
      const key = output.words.length > 0 ? label : JSON.stringify(value);
      const row = byValue.get(key) ?? {
        value,
        label,
        exactly: spreads.map(() => 0),
        atLeast: null,
        exact: at ? null : exact,
      };
      if (row.exactly[at] > 0 && at === 0) row.exact = null;
      row.exactly[at] += p;
      byValue.set(key, row);
    }
  });
  const rows = [...byValue.values()];
  if (output.type === "bool") return rows.sort((a, b) => b.value - a.value);
  if (!isNumeric(output)) return rows;
  rows.sort((a, b) => toFloat(a.value) - toFloat(b.value));
  const least = spreads.map((spread, at) =>
    isWhole(spread) && !spread.runs ? rows.findIndex((row) => row.exactly[at] > 0) : -1,
  );
  let above = spreads.map(() => 0);
  for (const [index, row] of [...rows.entries()].reverse()) {
    row.atLeast = above = above.map((p, at) =>
      index <= least[at] ? 1 : Math.min(p + row.exactly[at], ALMOST),
    );
  }
  return rows;
}

/** @param {Row[]} rows @param {string} label @returns {Row} */
export function merged(rows, label) {
  const exactly = rows[0].exactly.map((_, at) => Math.min(total(rows.map((row) => row.exactly[at])), ALMOST));
  return rows.length === 1 ? rows[0] : { label, exactly, atLeast: rows[0].atLeast, exact: null };
}

/** Neighbouring rows joined until there are no more than `most`. @param {Row[]} rows @param {number} most */
export function binned(rows, most) {
  const size = Math.ceil(rows.length / most);
  return Array.from({ length: Math.ceil(rows.length / size) }, (_empty, at) => {
    const bin = rows.slice(at * size, (at + 1) * size);
    const label = _("{least} to {most}", { least: bin[0].label, most: bin[bin.length - 1].label });
    return { ...merged(bin, label), tick: bin[0].tick ?? bin[0].label };
  });
}

/** @param {Row[]} rows @param {boolean} everything */
function foldTails(rows, everything) {
  if (rows.length <= USUAL_ROWS / 2) return rows;
  if (everything) return binned(rows, MOST_ROWS);
  /** @param {Row[]} ordered */
  const tail = (ordered) => {
    let sum = 0;
    return Math.max(
      ordered.findIndex((row) => (sum += Math.max(...row.exactly)) >= TAIL),
      1,
    );
  };
  const [low, high] = [tail(rows), rows.length - tail(rows.toReversed())];
  return [
    merged(rows.slice(0, low), `≤${rows[low - 1].label}`),
    ...(high > low ? binned(rows.slice(low, high), MOST_ROWS / 4) : []),
    merged(rows.slice(high), `≥${rows[high].label}`),
  ];
}

/** @param {Row[]} rows @param {number} most */
function foldRare(rows, most) {
  if (rows.length <= most) return rows;
  const common = rows.toSorted((a, b) => Math.max(...b.exactly) - Math.max(...a.exactly));
  const rare = common.splice(most - 1);
  return [...common, merged(rare, ngettext("{n} other", "{n} others", rare.length))];
}
