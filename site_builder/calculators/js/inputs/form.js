/** A procedure's presets and inputs. A board has a view of its own. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { chip, chipRow } from "../controls.js";
import { h } from "../dom.js";
import { fields } from "./fields.js";
import { conform, same } from "./schema.js";

/** @import { Calculator, Preset } from "../types.js" */

/** @param {Calculator} calc */
export function presets(calc) {
  const chips = calc.sheet.presets.map((preset) =>
    chip(preset.title, isInUse(calc, preset), () => use(calc, preset)),
  );
  return chips.length > 0 && h("div.calc-presets", null, chipRow(_("Presets"), chips));
}

/** @param {Calculator} calc */
export function form(calc) {
  const inputs = calc.shape.fields.filter(({ type }) => type !== "board");
  return inputs.length > 0 && h("div.calc-form", null, fields(calc, inputs, []));
}

/** @param {Calculator} calc @param {Preset} preset */
function isInUse(calc, preset) {
  const inputs = calc.shape.fields.filter(({ name }) => Object.hasOwn(preset.given, name));
  return inputs.every((input) => same(conform(input, preset.given[input.name]), calc.valid?.[input.name]));
}

/**
 * Presets of different inputs combine, as a weapon does with a target. One that is a rival of this
 * is taken off whole, so that none of the last weapon's rules stay behind.
 * @param {Calculator} calc @param {Preset} preset
 */
function use(calc, preset) {
  const overlaps = (/** @type {Preset} */ other) =>
    Object.keys(other.given).some((name) => Object.hasOwn(preset.given, name));
  const rivals = calc.sheet.presets.filter((other) => overlaps(other) && isInUse(calc, other));
  const start = calc.startingState().given;
  const cleared = Object.fromEntries(
    rivals.flatMap((rival) => Object.keys(rival.given)).map((name) => [name, start[name]]),
  );
  if (Object.hasOwn({ ...cleared, ...preset.given }, calc.description.board ?? "")) calc.board?.forget();
  calc.set({ given: conform(calc.shape, { ...calc.state.given, ...cleared, ...preset.given }) });
}
