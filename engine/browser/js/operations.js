/** All that an emitted module may call. It is handed this module as `op`, and imports nothing. */

export { geometry, get, piece, pieces, put } from "./board.js";
export { addToDice } from "./dice.js";
export * from "./guards.js";
export * from "./lists.js";
export * from "./numbers.js";
export { compare, equal } from "./order.js";
export { within } from "./refusal.js";
export { read } from "./rule-values.js";
export { capped, quotient, signed } from "./tails.js";
export { addNames, localize } from "./names.js";
