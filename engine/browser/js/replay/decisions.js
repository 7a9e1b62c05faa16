/** One decision of a replay: what is on offer, why the rest is not, and what is chosen. */

/** @import { Player } from "./run-recorder.js" */
/** @import { Choose, Data, Formula, Offer, Option } from "../types.js" */

import { STEP_UNITS } from "./run-recorder.js";
import { Refusal } from "../refusal.js";

/** @param {Choose} decision */
export function noLegalChoice({ name, place }) {
  const message = `No choice is legal at the decision \`${name}\`. Add an option that always is.`;
  return new Refusal("no-legal-choice", message, place);
}

/**
 * Makes the choice, sets its variables, and gives its option.
 * @param {Player} player
 * @param {Choose} decision
 */
export function decide(player, decision) {
  const label = player.words(decision.label);
  const choices = [];
  for (const option of decision.options) {
    for (const items of combinations(player, option.over)) {
      choices.push({ offer: offerOf(player, option), option, items });
    }
  }
  const offers = choices.map((choice) => choice.offer);
  if (!offers.some((offer) => offer.legal)) throw noLegalChoice(decision);
  let made;
  try {
    made = choices[player.script.choice(decision, label, offers)];
  } finally {
    player.note("choose", decision.rule, label, { name: made?.offer.name ?? null, offers });
  }
  for (const [variable, item] of made.items) player.state.set(variable, item);
  player.apply(made.option.rule);
  return made.option;
}

/**
 * Sets the variables to each combination in turn, since later lists may read earlier ones.
 * @param {Player} player
 * @param {[string, Formula][]} over
 * @returns {Generator<[string, Data][]>}
 */
function* combinations(player, over) {
  if (!over.length) {
    yield [];
    return;
  }
  const [[variable, items], ...rest] = over;
  for (const item of player.value(items)) {
    player.run.spend(STEP_UNITS);
    player.state.set(variable, item);
    for (const later of combinations(player, rest)) yield [[variable, item], ...later];
  }
}

/** @param {Player} player @param {Option} option @returns {Offer} */
function offerOf(player, option) {
  const [name, label] = [player.words(option.name), player.words(option.label)];
  const unmet = option.needs.find((need) => !player.value(need));
  if (!unmet) return { name, label, legal: true, unmet: null, by: [] };
  const by = unmet.isReading ? player.run.refusers : [option.rule].filter((rule) => rule !== null);
  return { name, label, legal: false, unmet: unmet.text, by };
}
