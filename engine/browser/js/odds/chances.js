/** Turns weights into what a reader is shown. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Type } from "../types.js" */
/** @import { States } from "./states.js" */
/** @import { Chance, Lost, Odds } from "./types.js" */

import { Board } from "../board.js";
import { denominator, gcd, numerator, Ratio, toFloat } from "../numbers.js";
import { compare } from "../order.js";
import { plain, formatValue } from "../json-values.js";
import { Rows } from "./rows.js";
import { addShare, bitsOf, lcm, NEGLIGIBLE, products, sum } from "./weights.js";

const ANSWER = "#answer";

/**
 * Writes shares of a total in lowest terms. A total is made of the few primes in the sides of its
 * dice, so dividing by those is far quicker than Euclid's algorithm on numbers of this size.
 * @param {bigint} total
 * @returns {(weight: bigint) => Chance}
 */
function sharesOf(total) {
  let rough = total;
  const powers = [2n, 3n, 5n, 7n].flatMap((prime) => (total % prime ? [] : [prime ** 64n, prime ** 8n, prime]));
  for (const power of powers) while (rough % power === 0n) rough /= power;
  return (weight) => {
    const common = weight ? gcd(weight, rough) : total;
    let [n, d] = [weight / common, total / common];
    for (const power of powers) while (n % power === 0n && d % power === 0n) [n, d] = [n / power, d / power];
    const share = new Ratio(n, d);
    return { p: String(share), chance: toFloat(share) };
  };
}

/** @param {{weight: bigint, total: bigint}} share */
const chanceOf = ({ weight, total } = { weight: 0n, total: 1n }) => sharesOf(total)(weight);

/** @param {Data} value @returns {boolean} */
const holdsBoard = (value) => value instanceof Board || (Array.isArray(value) && value.some(holdsBoard));

/** @param {Run} run @param {States} states @param {Lost} lost @param {Type} type @returns {Odds} */
export function chances(run, states, lost, type) {
  const rows = Rows.of(states.column(ANSWER).map((value) => [value]), states.weights);
  const answers = rows.values.map(([value], at) => ({ value, weight: rows.weights[at] }));
  const bits = bitsOf(states.total);
  run.spend(products(3 * answers.length, bits, bits));
  if (!answers.some(({ value }) => holdsBoard(value))) answers.sort((a, b) => compare(a.value, b.value));
  const share = sharesOf(states.total);
  let left = sum(rows.weights);
  const odds = answers.map(({ value, weight }) => {
    const atLeast = share(left);
    left -= weight;
    return { value: plain(value, type), text: formatValue(value), ...share(weight), atLeast };
  });
  const rules = [...lost.keys()].filter((rule) => rule !== null).sort(compare);
  /** @type {Lost} */
  const open = new Map();
  for (const [rule, { weight, total }] of lost) if (rule !== null) addShare(open, "", weight, total);
  const unresolved = lost.get(null);
  const settled = !rules.length && (!unresolved || unresolved.weight * NEGLIGIBLE < unresolved.total);
  return {
    odds,
    mean: settled ? mean(answers) : null,
    unresolved: chanceOf(unresolved),
    open: chanceOf(open.get("")),
    openAt: rules.map((rule) => ({ rule, ...chanceOf(lost.get(rule)) })),
  };
}

/** Of the runs that ended. @param {{value: Data, weight: bigint}[]} answers */
function mean(answers) {
  const [{ value }] = answers;
  if (typeof value !== "number" && typeof value !== "boolean" && !(value instanceof Ratio)) return null;
  const scale = answers.map((answer) => denominator(answer.value)).reduce(lcm);
  const terms = answers.map((each) => numerator(each.value) * (scale / denominator(each.value)) * each.weight);
  return chanceOf({ weight: sum(terms), total: sum(answers.map(({ weight }) => weight)) * scale });
}
