/** The odds of the inputs as they stand, beside those that are pinned. */

/** @import { Calculator, Output } from "../types.js" */

/** Odds can be asked of any output but a whole board or table. @param {Calculator} calc */
export function simpleOutputs(calc) {
  return calc.description.outputs.filter(({ type }) => type !== "board" && type !== "table");
}

/**
 * Unless the reader has picked an output, the first that a roll could affect leads, whatever the inputs.
 * @param {Calculator} calc Whose inputs have no fault, and which has a simple output.
 */
export function compareOdds(calc) {
  const { oddsClient, program, state, valid } = calc;
  /** @param {Output} output */
  const ask = (output) => ({ output, ...oddsClient.ask(valid ?? {}, output.name, "now") });
  const outputs = simpleOutputs(calc);
  const named = (/** @type {string | null} */ wanted) => outputs.find(({ name }) => name === wanted);
  const lead = ask(named(state.show) ?? named(program.lead) ?? outputs[0]);
  const all = outputs.map(ask);
  return { lead, all, pinned: state.pin && oddsClient.ask(state.pin.given, lead.output.name, "pin") };
}
