/** One decision of a replay: what is on offer, why the rest is not, and what is chosen. */

/** @import { Recorder } from "./run-recorder.js" */
/** @import { Choose, Data, Formula, Offer, Option } from "../types.js" */

import { _ } from "../messages.js";
import { STEP_UNITS } from "./run-recorder.js";
import { Refusal } from "../refusal.js";

/** @param {Choose} decision */
export function noLegalChoice({ name, place }) {
  const message = _("No choice is legal at the decision `{name}`. Add an option that always is.", { name });
  return new Refusal("no-legal-choice", message, place);
}

/**
 * Makes the choice, sets its variables, and gives its option.
 * @param {Recorder} recorder
 * @param {Choose} decision
 */
export function decide(recorder, decision) {
  const label = recorder.words(decision.label);
  const choices = [];
  for (const option of decision.options) {
    for (const items of combinations(recorder, option.over)) {
      choices.push({ offer: offerOf(recorder, option), option, items });
    }
  }
  const offers = choices.map((choice) => choice.offer);
  if (!offers.some((offer) => offer.legal)) throw noLegalChoice(decision);
  let made;
  try {
    made = choices[recorder.script.choice(decision, label, offers)];
  } finally {
    recorder.note("choose", decision.rule, label, { name: made?.offer.name ?? null, offers });
  }
  for (const [variable, item] of made.items) recorder.state.set(variable, item);
  recorder.apply(made.option.rule);
  return made.option;
}

/**
 * Sets the variables to each combination in turn, since later lists may read earlier ones.
 * @param {Recorder} recorder
 * @param {[string, Formula][]} over
 * @returns {Generator<[string, Data][]>}
 */
function* combinations(recorder, over) {
  if (!over.length) {
    yield [];
    return;
  }
  const [[variable, items], ...rest] = over;
  for (const item of recorder.value(items)) {
    recorder.run.spend(STEP_UNITS);
    recorder.state.set(variable, item);
    for (const later of combinations(recorder, rest)) yield [[variable, item], ...later];
  }
}

/** @param {Recorder} recorder @param {Option} option @returns {Offer} */
function offerOf(recorder, option) {
  const [name, label] = [recorder.words(option.name), recorder.words(option.label)];
  const unmet = option.needs.find((need) => !recorder.value(need));
  if (!unmet) return { name, label, legal: true, unmet: null, by: [] };
  const by = unmet.isReading ? recorder.run.refusers : [option.rule].filter((rule) => rule !== null);
  return { name, label, legal: false, unmet: unmet.text, by };
}
