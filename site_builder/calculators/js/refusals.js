/** Why there is no answer, for a player. The engine's own messages are for editors, and quote their files. */

import { _, later, text } from "../../../engine/browser/js/messages.js";

/** @import { Message } from "../../../engine/browser/js/messages.js" */
/** @import { Refused } from "./types.js" */

const OUT_OF_RANGE = later("These inputs lead to a number that the rules do not allow for. Try others.");
const NOT_THIS_RUN = later("These dice and choices do not fit this situation.");

/** @type {Record<string, Message>} */
const REASONS = {
  limit: later("This is more than the calculator can work out. Try fewer dice, rounds or models."),
  conflict: later("Two rules disagree here, and neither says which wins."),
  unresolved: later("The rules would go on repeating here, with no end."),
  "no-legal-choice": later("The rules leave no legal choice here."),
  "no-such-cell": later("A table in the rules has no entry for this case."),
  "no-such-piece": later("The rules need a piece that is not on the board."),
  "no-such-face": later("That is not a face of this die."),
  "too-many-dice": later("That is more dice than this needs."),
  "choice-refused": later("The rules do not allow that choice here."),
  "no-such-choice": NOT_THIS_RUN,
  "too-few-choices": NOT_THIS_RUN,
  "too-few-dice": NOT_THIS_RUN,
  "too-many-choices": NOT_THIS_RUN,
  "division-by-zero": OUT_OF_RANGE,
  "negative-count": OUT_OF_RANGE,
  "not-whole": OUT_OF_RANGE,
  "out-of-range": OUT_OF_RANGE,
};

/** @param {Refused} refused */
export function refusalWords({ code, message }) {
  if (code === "unavailable") return message;
  return Object.hasOwn(REASONS, code) ? text(REASONS[code]) : _("The rules, as they are written here, do not cover this case.");
}
