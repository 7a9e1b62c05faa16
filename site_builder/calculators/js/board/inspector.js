/** What opens below the board. It is fetched only once a reader starts to handle the board. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { button, chipRow, iconButton, sentence } from "../controls.js";
import { field, fields } from "../inputs/fields.js";
import { inputAt, same, valueAt } from "../inputs/schema.js";
import { additions, clearer, joiner, sideInput } from "./adding.js";
import { baseField } from "./base-field.js";
import { addModelToUnit, regroup, remove, rename } from "./edits.js";
import { facingAt } from "./moving.js";
import { cast, rolesOf } from "./roles.js";

/** @import { Input, Json, Path } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** Dragging sets these, and few readers need to. */
const ADVANCED_FIELDS = ["x", "y", "facing", "on_board", "corners"];

export const removePiece = remove;

/** @param {Stage} stage */
export function inspector(stage) {
  const { calc, panel, selected } = stage;
  const path = selected && valueAt(calc.state.given, selected) ? selected : null;
  const top = path ? roles(stage, path) : panel === "add" ? clearer(stage) : h("p.calc-note", null, _("Pick a piece on the board."));
  if (path || panel !== "edit") stage.kept = 0;
  const style = stage.kept > 0 && `min-height: ${stage.kept}px`;
  return [h("div.calc-parts", { style }, top), panel === "add" ? additions(stage, !!path) : panel && path && editor(stage, path)];
}

/** @param {Stage} stage @param {string} words @param {Path} path */
function removeButton(stage, words, path) {
  return button(words, () => {
    const [parts, buttons] = [...stage.calc.root.querySelectorAll(".calc-inspector > *")].map((row) => row.getBoundingClientRect());
    stage.kept = buttons.bottom - parts.top;
    remove(stage, path);
  });
}

/** @param {Stage} stage @param {Path} path */
function editor(stage, path) {
  const { calc } = stage;
  const turners = (path[1] === "terrain" || facingAt(calc.shape, path)) && [
    iconButton("↺", _("Turn left"), () => stage.turn(path, 1)),
    iconButton("↻", _("Turn right"), () => stage.turn(path, -1)),
  ];
  const remover = removeButton(stage, _("Remove"), path);
  if (path[0] !== stage.name) return h("div.calc-buttons", null, turners);
  if (path[1] === "terrain") return [h("div.calc-buttons", null, remover, turners), pieceFields(stage, "terrain", path)];
  const unit = path.slice(0, 3);
  const buttons = [
    remover,
    turners,
    button(_("Add one to its unit"), () => stage.select(addModelToUnit(stage, path))),
    valueAt(calc.state.given, unit).models.length > 1 && removeButton(stage, _("Remove its unit"), unit),
  ];
  return [
    h("div.calc-buttons", null, buttons),
    membership(stage, path),
    pieceFields(stage, "model", path),
    h(
      "div.calc-record",
      { role: "group", "aria-label": _("Its unit") },
      h("p.calc-subhead", null, _("Its unit")),
      pieceFields(stage, "unit", unit),
    ),
  ];
}

/** The units of its side that a model can be in. @param {Stage} stage @param {Path} path */
function membership(stage, path) {
  const { calc, name } = stage;
  const own = valueAt(calc.state.given, path.slice(0, 3));
  const isAlone = own.models.length === 1;
  const units = /** @type {Json[]} */ (calc.state.given[name].units).filter((unit) => unit.side === own.side && !(isAlone && unit === own));
  /** @type {Input} */
  const input = { ...calc.shape, type: "choice", fields: [], of: ["", ...units.map(({ id }) => id)], labels: { "": _("A unit by itself") } };
  return field(calc, input, [...path, "unit"], _("Belongs to"), (id) => regroup(stage, path, id), isAlone ? "" : own.id);
}

/** A chip for each input that could name this piece. Two that must differ change places. @param {Stage} stage @param {Path} path */
function roles(stage, path) {
  const { calc } = stage;
  const { given } = calc.state;
  /** @type {Record<string, Path>} */
  const paths = path[1] === "units" ? { model: path, unit: path.slice(0, 3) } : { [path[1]]: path };
  const chips = rolesOf(calc)
    .filter(({ type }) => type in paths)
    .map((role) => {
      const { id } = valueAt(given, paths[role.type]);
      const rivals = rolesOf(calc).filter(
        (other) => given[other.name] === id && (other.other_than === role.name || role.other_than === other.name),
      );
      const onclick = () => {
        calc.give([role.name], id);
        cast(calc, rivals.map((other) => [other, given[role.name]]));
      };
      const look = given[role.name] === "" && "calc-chip--vacant";
      return h("button.calc-chip", { type: "button", "aria-pressed": given[role.name] === id, class: look, onclick }, role.label);
    });
  const all = [stage.panel === "add" && joiner(stage), ...chips].filter(Boolean);
  return chipRow(_("Its part"), all) || h("p.calc-note", null, _("Drag it, or its handles, on the board."));
}

/** @param {Stage} stage @param {Input["type"]} kind @param {Path} path */
function pieceFields(stage, kind, path) {
  const { calc } = stage;
  const own = { model: ["id", "base"], unit: ["id", "models"] }[String(kind)] ?? ["id"];
  const others = /** @type {Input} */ (inputAt(calc.shape, path)).fields
    .filter(({ name }) => !own.includes(name))
    .map((input) => (ADVANCED_FIELDS.includes(input.name) ? { ...input, advanced: true } : input))
    .map((input) => (kind === "unit" && input.name === "side" ? sideInput(stage) : input));
  const id = [...path, "id"];
  const fault = calc.faults.find((each) => same(each.path, path));
  const model = stage.scene?.models.find((each) => same(each.path, path));
  return [
    fault && h("p.calc-fault", null, sentence(fault.message)),
    field(calc, /** @type {Input} */ (inputAt(calc.shape, id)), id, _("Name"), (name) => rename(calc, kind, id, name)),
    model && baseField(calc, path, model.radius * 50.8),
    fields(calc, others, path),
  ];
}
