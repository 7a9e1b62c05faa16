/** Runs emitted programs in a page or a worker. Odds have an entry of their own, `odds/index.js`, to keep pages light. */

/** @import { Program } from "./types.js" */

import * as operations from "./operations.js";

export { checkGiven, plainGiven, unreadInputs } from "./inputs/given.js";
export { toFloat } from "./numbers.js";
export { Refusal } from "./refusal.js";
export { replay } from "./replay/runner.js";

/**
 * @param {string | URL} address The emitted module's, in full: a relative one would start from here.
 * @returns {Promise<Program>}
 */
export async function load(address) {
  const emitted = await import(String(address));
  const program = emitted.default(operations);
  if (program.description?.board) Object.assign(operations.geometry, await import("./geometry/index.js"));
  return program;
}
