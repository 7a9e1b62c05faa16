/**
 * Exact arithmetic. A number is a safe integer where it can be, and otherwise a `Ratio`, so each
 * has one form and everyday sums never touch a BigInt. No result is ever a float or -0.
 */

/** @import { Exact } from "./types.js" */

import { _ } from "./messages.js";
import { NUMBER_DIGITS } from "./limits.js";
import { EvaluationError } from "./refusal.js";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const LARGEST = 10n ** BigInt(NUMBER_DIGITS);
const { isSafeInteger } = Number;

/** In lowest terms, with `d` above 0. Make one with `ratio`. */
export class Ratio {
  /** @param {bigint} n @param {bigint} d */
  constructor(n, d) {
    this.n = n;
    this.d = d;
  }

  toString() {
    return this.d === 1n ? `${this.n}` : `${this.n}/${this.d}`;
  }
}

/** @param {bigint} a @param {bigint} b */
export function gcd(a, b) {
  while (b) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0n ? -a : a;
}

/**
 * @param {bigint} n
 * @param {bigint} [d] Not 0.
 * @returns {Exact}
 */
export function ratio(n, d = 1n) {
  if (d !== 1n) {
    const common = d < 0n ? -gcd(n, d) : gcd(n, d);
    n /= common;
    d /= common;
  }
  return d === 1n && -SAFE <= n && n <= SAFE ? Number(n) : new Ratio(n, d);
}

/** @param {Exact} number */
export const numerator = (number) => (number instanceof Ratio ? number.n : BigInt(number));

/** @param {Exact} number */
export const denominator = (number) => (number instanceof Ratio ? number.d : 1n);

/** @param {Exact} number */
export const isWhole = (number) => !(number instanceof Ratio) || number.d === 1n;

/**
 * A result of arithmetic, held to the limit above and below the line.
 * @param {bigint} n
 * @param {bigint} [d]
 */
export function held(n, d) {
  const result = ratio(n, d);
  if (result instanceof Ratio && (result.n >= LARGEST || result.n <= -LARGEST || result.d >= LARGEST)) {
    const message = _("A number grew past the limit of {limit} digits.", { limit: NUMBER_DIGITS });
    throw new EvaluationError("limit", message);
  }
  return result;
}

/** @param {Exact} a @param {Exact} b @returns {Exact} */
export function add(a, b) {
  if (typeof a === "number" && typeof b === "number" && isSafeInteger(a + b)) return a + b;
  return held(numerator(a) * denominator(b) + numerator(b) * denominator(a), denominator(a) * denominator(b));
}

/** @param {Exact} number @returns {Exact} */
export const negate = (number) => (number instanceof Ratio ? new Ratio(-number.n, number.d) : 0 - number);

/** @param {Exact} a @param {Exact} b */
export const subtract = (a, b) => add(a, negate(b));

/** @param {Exact} a @param {Exact} b @returns {Exact} */
export function multiply(a, b) {
  if (typeof a === "number" && typeof b === "number" && isSafeInteger(a * b)) return a * b + 0;
  return held(numerator(a) * numerator(b), denominator(a) * denominator(b));
}

/** @param {Exact} number */
function divisor(number) {
  if (number) return numerator(number);
  const message = _("This divides by zero. Test for 0 first: `a / b if b > 0 else 0`.");
  throw new EvaluationError("division-by-zero", message);
}

/** @param {Exact} a @param {Exact} b @returns {Exact} */
export function divide(a, b) {
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b + 0;
  return held(numerator(a) * denominator(b), denominator(a) * divisor(b));
}

/** @param {bigint} n @param {bigint} d */
const floored = (n, d) => (n % d !== 0n && n < 0n !== d < 0n ? n / d - 1n : n / d);

/** @param {Exact} a @param {Exact} b @returns {Exact} */
export function floorDivide(a, b) {
  if (typeof a === "number" && typeof b === "number" && b) return Math.floor(a / b) + 0;
  return held(floored(numerator(a) * denominator(b), denominator(a) * divisor(b)));
}

/**
 * With the sign of the divisor.
 * @param {Exact} a
 * @param {Exact} b
 * @returns {Exact}
 */
export function modulo(a, b) {
  if (typeof a === "number" && typeof b === "number" && b) {
    const rest = a % b;
    return rest && rest < 0 !== b < 0 ? rest + b : rest + 0;
  }
  const [n, d] = [numerator(a) * denominator(b), denominator(a) * divisor(b)];
  return held(n - d * floored(n, d), denominator(a) * denominator(b));
}

/** @param {Exact} number */
export const abs = (number) => (numerator(number) < 0n ? negate(number) : number);

/** @param {Exact} number */
export const floor = (number) => (number instanceof Ratio ? ratio(floored(number.n, number.d)) : number);

/** @param {Exact} number */
export const ceil = (number) => negate(floor(negate(number)));

/** @param {Iterable<Exact>} numbers */
export function total(numbers) {
  /** @type {Exact} */
  let sum = 0;
  for (const number of numbers) sum = add(sum, number);
  return sum;
}

/**
 * The nearest double, to draw or measure with. It also reads plain JSON, such as "7/2".
 * @param {Exact | string} number
 * @returns {number}
 */
export function toFloat(number) {
  if (typeof number === "string") {
    const [n, d = "1"] = number.split("/");
    return number.includes("/") ? toFloat(new Ratio(BigInt(n), BigInt(d))) : Number(n);
  }
  if (!(number instanceof Ratio)) return Number(number);
  let { n, d } = number;
  // The odds of a large pool have more digits than a double can hold.
  while (!Number.isFinite(Number(n) + Number(d))) [n, d] = [n >> 512n, d >> 512n];
  return Number(n) / Number(d);
}
