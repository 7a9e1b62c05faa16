/** Values and chances as a player reads them. */

import { toFloat } from "../../../engine/browser/js/index.js";

/** @import { Json } from "./types.js" */

export { decimal, dieName, displayValue, humanize, shortened } from "../../../engine/browser/js/wording.js";

/** A number that may still be half typed, near enough to draw or step from. @param {Json} value */
export function approximate(value) {
  const number = /^-?\d+\/[1-9]\d*$/.test(value) ? toFloat(value) : parseFloat(value);
  return Number.isFinite(number) ? number : 0;
}

/** @param {number} number */
export function rounded(number, places = 2) {
  return String(Number(number.toFixed(places)));
}

/** @param {Json} length */
export function inches(length) {
  return `${rounded(Math.abs(toFloat(length)), 3)}″`;
}

/** Only what cannot happen is 0%, and only what must is 100%. @param {number} p */
export function percent(p) {
  if (p > 0 && p < 0.0005) return "<0.1%";
  if (p < 1 && p >= 0.9995) return ">99.9%";
  return `${rounded(p * 100 + 1e-9, 1)}%`;
}
