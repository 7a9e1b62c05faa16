/** Values and chances as a player reads them. */

export { approximate } from "../../../engine/browser/js/views/board/lengths.js";
export { decimal, dieName, displayValue, humanize, shortened } from "../../../engine/browser/js/wording.js";

/** @param {number} number */
export function rounded(number, places = 2) {
  return String(Number(number.toFixed(places)));
}

/** Only what cannot happen is 0%, and only what must is 100%. @param {number} p */
export function percent(p) {
  if (p > 0 && p < 0.0005) return "<0.1%";
  if (p < 1 && p >= 0.9995) return ">99.9%";
  return `${rounded(p * 100 + 1e-9, 1)}%`;
}
