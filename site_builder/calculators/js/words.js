/** Values and chances as a player reads them. */

import { _, number } from "../../../engine/browser/js/messages.js";

export { approximate } from "../../../engine/browser/js/views/board/lengths.js";
export { faceName } from "../../../engine/browser/js/names.js";
export { decimal, dieName, displayValue, humanize, outputWords, shortened } from "../../../engine/browser/js/wording.js";

/** @param {number} value */
export function rounded(value, places = 2) {
  return number(Number(value.toFixed(places)), false);
}

/** Only what cannot happen is 0%, and only what must is 100%. @param {number} p */
export function percent(p) {
  const say = (/** @type {number} */ share) => _("{number}%", { number: rounded(share, 1) });
  if (p > 0 && p < 0.0005) return `<${say(0.1)}`;
  if (p < 1 && p >= 0.9995) return `>${say(99.9)}`;
  return say(p * 100 + 1e-9);
}
