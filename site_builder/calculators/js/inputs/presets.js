/**
 * A procedure's presets. Each stands for the calculator as it starts, with the preset's inputs put in.
 * Presets that share no input combine, as a weapon does with a target.
 */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { chip, chipRow } from "../controls.js";
import { conform, same } from "./schema.js";

/** @import { Calculator, Preset } from "../types.js" */

/** @param {Calculator} calc */
export function presets(calc) {
  const lit = litPresets(calc);
  const chips = calc.sheet.presets.map((preset) => chip(preset.title, lit.includes(preset), () => use(calc, preset, lit)));
  return chips.length > 0 && h("div.calc-presets", null, chipRow(_("Presets"), chips));
}

/** Those that account for every input between them. @param {Calculator} calc */
function litPresets(calc) {
  const { faults, shape, sheet, valid } = calc;
  if (faults.length > 0) return [];
  /** @param {Preset} preset */
  const agrees = ({ given }) =>
    shape.fields.every((input) => !Object.hasOwn(given, input.name) || same(conform(input, given[input.name]), valid?.[input.name]));
  const agreeing = sheet.presets.filter(agrees);
  return agreeing.filter((preset) => same(combined(calc, preset, agreeing), valid));
}

/** @param {Calculator} calc @param {Preset} preset @param {Preset[]} others */
function combined(calc, preset, others) {
  const partners = others.filter(({ given }) => Object.keys(given).every((name) => !Object.hasOwn(preset.given, name)));
  return conform(calc.shape, Object.assign({}, calc.sheet.start, ...partners.map(({ given }) => given), preset.given));
}

/** One that is lit already is shown by itself. @param {Calculator} calc @param {Preset} preset @param {Preset[]} lit */
function use(calc, preset, lit) {
  const given = combined(calc, preset, lit.includes(preset) ? [] : lit);
  calc.replace({ given, dice: [], choices: [] }, lit.length > 0);
}
