/** Takes from a link all that today's procedure still accepts, and names the rest. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { checkGiven } from "../../../../engine/browser/js/index.js";
import { VERSION, readFragment } from "./address.js";
import { attempt } from "../play/play.js";
import { CARD_ID } from "../inputs/card.js";
import { conform, defaultValue, inputAt, nameAt, parsePath, same, valueAt, withValue } from "../inputs/schema.js";
import { sweepable } from "../odds/sweep.js";
import { tabsOf } from "../layout.js";
import { shortened, displayValue } from "../words.js";

/** @import { Calculator, Given, Json, Situation, State } from "../types.js" */
/** @import { Written } from "./address.js" */

/** @param {Json} value */
const brief = (value) => shortened(typeof value === "string" ? value : JSON.stringify(value));
/** @param {Json} script */
const isScript = (script) => Array.isArray(script) && script.every((each) => typeof each !== "object");

/** @param {Calculator} calc @param {URLSearchParams} fragment @returns {Promise<{state: State, lost: string[]}>} */
export async function restore(calc, fragment) {
  const state = calc.startingState();
  if (fragment.get("calc") !== VERSION) {
    const why = _("Everything: it was made by a newer version of this site. Reload the page when you are online.");
    return { state, lost: [why] };
  }
  if (fragment.has("packed") && !("DecompressionStream" in globalThis)) {
    return { state, lost: [_("Everything: this browser is too old to open a compressed link. An iPhone needs iOS 16.4.")] };
  }
  const link = await readFragment(fragment).catch(() => null);
  if (!link) return { state, lost: [_("Everything: it is damaged, or was cut short when it was sent.")] };

  const lost = link.unknown.map((key) => _("“{key}” means nothing here.", { key: brief(key) }));
  if (link.edition !== null && link.edition !== calc.edition) {
    const editions = { wanted: brief(link.edition), used: brief(calc.edition) };
    lost.push(_("Its edition, “{wanted}”, is not on this site. These are the rules of “{used}”.", editions));
  }
  Object.assign(state, restoreSituation(calc, link.situation, (what) => lost.push(what)));
  state.pin = link.pin && restoreSituation(calc, link.pin, (problem) => lost.push(_("(Pinned) {problem}", { problem })));
  if (state.dice.length > 0) state.view = "play";
  state.ownDice = link.ownDice;
  for (const key of /** @type {const} */ (["dice", "choices"])) {
    const [spare, before] = [link.spare[key] ?? [], link.situation[key] ?? []];
    // They follow on from the rest, so they go if it does.
    if (isScript(spare) && state[key].length === before.length) state[key] = [...state[key], ...spare];
  }

  const known = { view: tabsOf(calc), show: calc.description.outputs, across: sweepable(calc) };
  for (const key of /** @type {const} */ (["view", "show", "across"])) {
    const name = link.viewpoint[key];
    if (known[key].some((each) => each.name === name)) state[key] = name;
    else if (name !== undefined)
      lost.push(_("It showed “{name}”, which this calculator no longer has.", { name: brief(name) }));
  }
  return { state, lost: [...new Set(lost)] };
}

/** @param {Calculator} calc @param {Written} written @param {(what: string) => void} warn @returns {Situation} */
function restoreSituation(calc, written, warn) {
  const given = restoreGiven(calc, written.given, warn);
  const { dice = [], choices = [] } = written;
  if (same([dice, choices], [[], []])) return { given, dice, choices };
  const readable = isScript(dice) && isScript(choices);
  const situation = readable ? { given, dice, choices: choices.map(String) } : null;
  if (situation && attempt(calc.program, situation).run) return situation;
  if (!same(dice, [])) warn(_("Its dice, “{dice}”, no longer fit the rules.", { dice: brief(dice) }));
  if (!same(choices, []))
    warn(_("Its choices, “{choices}”, no longer fit the rules.", { choices: brief(choices) }));
  return { given, dice: [], choices: [] };
}

/** @param {Calculator} calc @param {Given} written @param {(what: string) => void} warn @returns {Given} */
function restoreGiven(calc, written, warn) {
  const { shape } = calc;
  const start = calc.startingState().given;
  const missing = new Set(
    shape.fields.filter(({ name }) => !Object.hasOwn(written, name)).map(({ label }) => label),
  );
  const given = conform(shape, { ...start, ...written }, (kind, path, value) => {
    if (kind === "unknown")
      warn(_("“{name}” is no longer asked for. It was “{value}”.", { name: brief(path.at(-1)), value: brief(value) }));
    else if (kind === "invalid")
      warn(_("{field} cannot be “{value}”.", { field: nameAt(shape, written, path), value: brief(value) }));
    // A link from before its record had cards has lost nothing, nor one that leaves out a facing of 0.
    else if (path.at(-1) !== CARD_ID && !inputAt(shape, path)?.sparse) missing.add(inputAt(shape, path)?.label ?? "");
  });
  if (missing.size > 0) warn(_("Not in the link, so left as usual: {fields}.", { fields: [...missing] }));
  // A board is judged as a whole only once each of its fields is sound.
  return resetInvalid(calc, resetInvalid(calc, given, warn), warn);
}

/**
 * A fault that no default mends, such as two bases that overlap or one piece in two parts, is left to show beside its field.
 * @param {Calculator} calc @param {Given} given @param {(what: string) => void} warn @returns {Given}
 */
function resetInvalid(calc, given, warn) {
  const { shape, description } = calc;
  const start = calc.startingState().given;
  for (const fault of checkGiven(calc.program, given)) {
    const path = parsePath(fault.path);
    const [name] = path;
    if (name === description.board && fault.code === "limit") {
      warn(_("Its board is too large. {problem}", { problem: fault.message.replaceAll("`", "") }));
      return { ...given, [name]: start[name] };
    }
    const input = inputAt(shape, path);
    if (!input || (path.length > 1 && input.default == null) || input.type === "board") continue;
    const [was, usual] = [valueAt(given, path), path.length === 1 ? start[name] : defaultValue(input)];
    if (same(was, usual) || (input.other_than && was === given[input.other_than])) continue;
    const change = { field: nameAt(shape, given, path), was: brief(was), now: brief(displayValue(usual, input)) };
    warn(_("{field} cannot be “{was}”, and is now “{now}”.", change));
    given = withValue(given, path, usual);
  }
  return given;
}
