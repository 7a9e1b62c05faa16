/** Lengths and coordinates, to draw and to read. */

import { _, number } from "../../messages.js";
import { toFloat } from "../../numbers.js";

/** @import { Json } from "../types.js" */

/** A number that may still be half typed, near enough to draw or step from. @param {Json} value */
export function approximate(value) {
  const near = /^-?\d+\/[1-9]\d*$/.test(value) ? toFloat(value) : parseFloat(value);
  return Number.isFinite(near) ? near : 0;
}

/** To the 0.001 that the engine measures to, with no trailing zeros. @param {number} length */
export const thousandths = (length) => number(Number(length.toFixed(3)), false);

/** @param {Json} length */
export const inches = (length) => _("{length}″", { length: thousandths(Math.abs(toFloat(length))) });
