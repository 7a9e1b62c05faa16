/** Below the board: the selected piece's fields, the pieces that can be added, and other layouts. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { button, chip, chipRow, sentence } from "../controls.js";
import { h } from "../dom.js";
import { field, fields } from "../inputs/fields.js";
import { conform, inputAt, same, valueAt } from "../inputs/schema.js";
import { addModelToUnit, addTerrain, addUnit, remove, rename } from "./edits.js";

/** @import { Calculator, Input, Json, Path } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** Dragging sets these, and few readers need to. */
const ADVANCED_FIELDS = ["x", "y", "on_board", "corners"];

/** @param {Stage} stage */
export function inspector(stage) {
  showFault(stage);
  const { panel, selected, calc } = stage;
  const editing =
    selected && valueAt(calc.state.given, selected)
      ? () => editor(stage, selected)
      : () => h("p.calc-note", null, _("Pick a piece on the board."));
  const contents = panel === "add" ? [additions(stage), layouts(stage)] : panel === "edit" && editing();
  return contents && h("div.calc-inspector", { key: panel, tabindex: -1 }, contents);
}

/** Opens the piece that is wrong, unless the reader is at work on one: of two that overlap, either will do. @param {Stage} stage */
function showFault(stage) {
  const { faults, description } = stage.calc;
  const fault = faults.find(({ path }) => path[0] === description.board && path.length > 2);
  if (!fault || (stage.panel === "edit" && stage.selected)) return;
  const [board, list, at, inner, model] = fault.path;
  stage.selected =
    list === "terrain"
      ? [board, list, at]
      : [board, list, at, "models", inner === "models" ? (model ?? 0) : 0];
  stage.panel = "edit";
}

/** @param {Stage} stage @param {Path} path */
function editor(stage, path) {
  const { calc } = stage;
  /** @param {Path} gone */
  const removing = (gone) => () => {
    stage.selected = null;
    remove(calc, gone);
  };
  if (path[1] === "terrain") {
    return [
      roles(calc, { terrain: path }),
      pieceFields(calc, "terrain", path),
      h("div.calc-buttons", null, button(_("Remove"), removing(path))),
    ];
  }
  const unit = path.slice(0, 3);
  const several = valueAt(calc.state.given, unit).models.length > 1;
  const buttons = [
    button(_("Add one to its unit"), () => stage.select(addModelToUnit(calc, path))),
    button(_("Remove"), removing(path)),
    several && button(_("Remove its unit"), removing(unit)),
  ];
  return [
    roles(calc, { model: path, unit }),
    h("div.calc-buttons", null, buttons),
    pieceFields(calc, "model", path),
    h(
      "div.calc-record",
      { role: "group", "aria-label": _("Its unit") },
      h("p.calc-subhead", null, _("Its unit")),
      pieceFields(calc, "unit", unit),
    ),
  ];
}

/** A chip for each input that could name this piece. @param {Calculator} calc @param {Record<string, Path>} paths By kind. */
function roles(calc, paths) {
  const chips = calc.shape.fields
    .filter(({ type }) => type in paths)
    .map(({ name, type, label }) => {
      const { id } = valueAt(calc.state.given, paths[type]);
      return chip(label, calc.state.given[name] === id, () => calc.give([name], id));
    });
  return chipRow(_("Its part"), chips);
}

/** @param {Calculator} calc @param {Input["type"]} kind @param {Path} path */
function pieceFields(calc, kind, path) {
  const all = /** @type {Input} */ (inputAt(calc.shape, path)).fields;
  const others = all.filter(({ name }) => name !== "id" && !(kind === "unit" && name === "models"));
  const id = [...path, "id"];
  const fault = calc.faults.find((each) => same(each.path, path));
  return [
    fault && h("p.calc-fault", null, sentence(fault.message)),
    field(calc, /** @type {Input} */ (inputAt(calc.shape, id)), id, _("Name"), (name) =>
      rename(calc, kind, id, name),
    ),
    fields(
      calc,
      others.map((input) => (ADVANCED_FIELDS.includes(input.name) ? { ...input, advanced: true } : input)),
      path,
    ),
  ];
}

/** @param {Stage} stage */
function additions(stage) {
  const { calc } = stage;
  const { model = [], unit = [], terrain = [] } = calc.sheet.parts;
  const units = /** @type {Json[]} */ (calc.state.given[calc.description.board ?? ""].units);
  const sideInput = inputAt(calc.shape, [calc.description.board ?? "", "units", 0, "side"]);
  const known = sideInput?.of.length ? sideInput.of : [...new Set(units.map((each) => String(each.side)))];
  const sides = known.length > 1 ? known : [...new Set([...known, "red", "blue"])].slice(0, 2);
  const side = stage.side !== null && sides.includes(stage.side) ? stage.side : sides[sides.length - 1];
  /** @param {string} title @param {() => Path} add */
  const adding = (title, add) =>
    button(`+ ${title}`, () => stage.select(add()), { "aria-label": _("Add {piece}", { piece: title }) });
  const near = () => stage.frame?.centre ?? [0, 0];
  const choose = (/** @type {string} */ each) => () => {
    stage.side = each;
    calc.draw();
  };
  return [
    chipRow(_("Side to add to"), [
      h("span.calc-subhead", null, _("Side")),
      sides.map((each) => chip(each || _("none"), each === side, choose(each))),
    ]),
    h(
      "div.calc-buttons",
      null,
      model.map(({ id, title, given }) =>
        adding(title, () => addUnit(calc, id, { side, models: [{ ...given, id: "" }] }, near())),
      ),
      unit.map(({ id, title, given }) => adding(title, () => addUnit(calc, id, { ...given, side }, near()))),
      terrain.map(({ id, title, given }) => adding(title, () => addTerrain(calc, id, given, near()))),
      adding(_("Model"), () => addUnit(calc, "model", { side }, near())),
      adding(_("Terrain"), () => addTerrain(calc, "terrain", {}, near())),
    ),
  ];
}

/** @param {Stage} stage */
function layouts(stage) {
  const { calc } = stage;
  const name = calc.description.board ?? "";
  const chips = (calc.sheet.parts.board ?? []).map(({ title, given }) => {
    const board = conform(/** @type {Input} */ (inputAt(calc.shape, [name])), given);
    const lit = calc.faults.length === 0 && same(board, calc.valid?.[name]);
    return chip(title, lit, () => calc.replace({ given: { ...calc.state.given, [name]: board }, dice: [], choices: [] }));
  });
  return chips.length > 0 && [h("p.calc-subhead", null, _("Layouts")), chipRow(_("Layouts"), chips)];
}
