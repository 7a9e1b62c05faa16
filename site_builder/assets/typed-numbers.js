/** Numbers in a box that a reader types in, between their language's marks and the engine's. */

import { current } from "../../engine/browser/js/messages.js";

const GROUPED = /^-?[1-9]\d{0,2}(\D)\d{3}(\1\d{3})*(?!\d)/;

/**
 * A phone's keypad may offer the other decimal mark, which is taken as one unless it could group thousands.
 * @param {string} typed
 */
export function plainNumber(typed) {
  const { decimal, group } = current();
  const plain = typed.normalize("NFKC").trim().replace("−", "-").replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  // An English reader's `1,125` may as well be a decimal, so it is left to be refused.
  const groups = group === "," ? [" "] : [" ", group];
  const ungrouped = plain.replace(GROUPED, (whole, mark) => (groups.includes(mark) ? whole.replaceAll(mark, "") : whole));
  return ungrouped.replace(decimal, ".").replace("٫", ".").replace(/^(-?\d*),(\d{1,2})$/, "$1.$2");
}

/** What is not a decimal stays as it was typed. @param {string} plain */
export const shownNumber = (plain) => plain.replace(/^(-?\d*)\.(?=\d+$)/, `$1${current().decimal}`);
