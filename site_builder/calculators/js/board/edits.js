/** Adding, removing and renaming pieces. */

import { pointOf, radiusOf } from "../../../../engine/browser/js/views/board/scene.js";
import { optionsOf } from "../inputs/fields.js";
import { PIECES, conform, inputAt, leaves, valueAt, withValue } from "../inputs/schema.js";
import { collision, modelsOn, shifted } from "./moving.js";

/** @import { Calculator, Given, Input, Json, Path, Point } from "../types.js" */

const USUAL_BASE = 32;
const SQUARE = [
  [-1.5, -1],
  [1.5, -1],
  [1.5, 1],
  [-1.5, 1],
];

/** @param {Calculator} calc @param {Path} path Of a list of pieces. @param {Given} written */
function piece(calc, path, written) {
  return conform(/** @type {Input} */ (inputAt(calc.shape, [...path, 0])), written);
}

/** @param {Calculator} calc @param {Input["type"]} type */
function idsOf(calc, type) {
  return optionsOf(calc, { ...calc.shape, type });
}

/** `squad-4` after `squad-3`. @param {string} wish @param {string[]} taken */
function unused(wish, taken) {
  let id = wish;
  for (let number = 2; taken.includes(id); number++) id = `${wish.replace(/-\d+$/, "")}-${number}`;
  return id;
}

/** Models kept in formation, as near to a point as there is room. @param {Json[]} models @param {Point} near @param {Json[]} others */
function placed(models, near, others) {
  const [x, y] = pointOf(models[0]);
  for (let turn = 0; ; turn++) {
    const away = Math.sqrt(turn) * Math.max(radiusOf(models[0]), 0.5);
    const spot = [near[0] + Math.cos(turn * 2.4) * away, near[1] + Math.sin(turn * 2.4) * away].map(
      (at) => Math.round(at * 10) / 10,
    );
    const there = models.map((model) => shifted(model, [spot[0] - x, spot[1] - y]));
    if (!there.some((model) => collision({ ...model, base: radiusOf(model) * 50.8 + 8 }, others)))
      return there;
  }
}

/** @param {Calculator} calc @param {Json[]} written @param {Point} near @param {string} name For those that have no id. */
function newModels(calc, written, near, name) {
  const board = calc.description.board ?? "";
  const path = [board, "units", 0, "models"];
  const base = inputAt(calc.shape, [...path, 0, "base"])?.default ?? USUAL_BASE;
  const taken = idsOf(calc, "model");
  const models = written.map((model) => {
    taken.push(unused(model.id || name, taken));
    return piece(calc, path, { base, x: 0, y: 0, ...model, id: taken.at(-1) });
  });
  return placed(models, near, modelsOn(calc.state.given[board]));
}

/** @param {Calculator} calc @param {Path} list @param {Json} item @returns {Path} */
function append(calc, list, item) {
  const items = valueAt(calc.state.given, list);
  calc.give(list, [...items, item]);
  return [...list, items.length];
}

/**
 * Each gives the path of what it added.
 * @param {Calculator} calc @param {string} name @param {Given} written A unit's fields and `models`. @param {Point} near
 */
export function addUnit(calc, name, written, near) {
  const list = [calc.description.board ?? "", "units"];
  const id = unused(name, [...idsOf(calc, "unit"), ...idsOf(calc, "model")]);
  const models = newModels(calc, written.models?.length ? written.models : [{}], near, id);
  const path = append(calc, list, piece(calc, list, { ...written, id, models }));
  assignRoles(calc);
  return [...path, "models", 0];
}

/** @param {Calculator} calc @param {Path} path Of the model to copy into its own unit. */
export function addModelToUnit(calc, path) {
  const model = valueAt(calc.state.given, path);
  return append(calc, path.slice(0, -1), newModels(calc, [model], pointOf(model), "")[0]);
}

/** @param {Calculator} calc @param {string} name @param {Given} written @param {Point} near */
export function addTerrain(calc, name, written, near) {
  const list = [calc.description.board ?? "", "terrain"];
  const made = piece(calc, list, { corners: SQUARE, ...written, id: unused(name, idsOf(calc, "terrain")) });
  const corners = /** @type {Json[]} */ (made.corners);
  const by = [0, 1].map((axis) =>
    Math.round(near[axis] - corners.reduce((sum, corner) => sum + pointOf(corner)[axis], 0) / corners.length),
  );
  const path = append(calc, list, {
    ...made,
    corners: corners.map((corner) => shifted(corner, [by[0], by[1]])),
  });
  assignRoles(calc);
  return path;
}

/** A unit goes with its last model. @param {Calculator} calc @param {Path} path */
export function remove(calc, path) {
  const list = path.slice(0, -1);
  const items = valueAt(calc.state.given, list);
  if (list.at(-1) === "models" && items.length === 1) return remove(calc, list.slice(0, -1));
  calc.give(list, items.toSpliced(Number(path.at(-1)), 1));
}

/** Whatever named the piece names it still. @param {Calculator} calc @param {Input["type"]} kind @param {Path} path Of its id. @param {string} id */
export function rename(calc, kind, path, id) {
  const old = valueAt(calc.state.given, path);
  let given = withValue(calc.state.given, path, id);
  const unique =
    idsOf(calc, kind).filter((each) => each === old).length === 1 && !idsOf(calc, kind).includes(id);
  for (const leaf of unique ? leaves(calc.shape, given) : []) {
    if (leaf.input.type === kind && leaf.value === old) given = withValue(given, leaf.path, id);
  }
  calc.set({ given });
}

/** Gives each input whose piece is not on the board one that has no part yet, if there is one. @param {Calculator} calc */
export function assignRoles(calc) {
  const roles = calc.shape.fields.filter(({ type }) => PIECES.includes(type));
  for (const input of roles) {
    const { given } = calc.state;
    const options = optionsOf(calc, input);
    const cast = roles.map(({ name }) => given[name]);
    const busy = /** @type {Json[]} */ (given[calc.description.board ?? ""].units)
      .map((unit) => [unit.id, ...unit.models.map((/** @type {Json} */ model) => model.id)])
      .filter((ids) => ids.some((id) => cast.includes(id)));
    const spare = options.find((id) => !cast.includes(id) && !busy.flat().includes(id));
    if (!options.includes(given[input.name]) && spare) calc.give([input.name], spare);
  }
}
