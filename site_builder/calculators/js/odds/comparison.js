/** The odds of the inputs as they stand, beside those that are pinned. */

import { varies } from "./summary.js";

/** @import { Calculator, Output } from "../types.js" */

/** Odds can be asked of any output but a whole board or table. @param {Calculator} calc */
export function simpleOutputs(calc) {
  return calc.description.outputs.filter(({ type }) => type !== "board" && type !== "table");
}

/**
 * Unless the reader has picked an output, the first that depends on the dice leads.
 * @param {Calculator} calc Whose inputs have no fault, and which has a simple output.
 */
export function compareOdds(calc) {
  const { oddsClient, state, valid } = calc;
  /** @param {Output} output */
  const ask = (output) => ({ output, ...oddsClient.ask(valid ?? {}, output.name, "now") });
  const [picked] = simpleOutputs(calc)
    .filter(({ name }) => name === state.show)
    .map(ask);
  const all = simpleOutputs(calc).map(ask);
  const lead = picked ?? all.find(({ spread }) => !spread || varies(spread)) ?? all[all.length - 1];
  return { lead, all, pinned: state.pin && oddsClient.ask(state.pin.given, lead.output.name, "pin") };
}
