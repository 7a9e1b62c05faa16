/** Adding, removing, regrouping and renaming pieces. */

import { pointOf } from "../../../../engine/browser/js/views/board/scene.js";
import { CARD_ID } from "../inputs/card.js";
import { optionsOf } from "../inputs/fields.js";
import { conform, inputAt, leaves, valueAt, withValue } from "../inputs/schema.js";
import { placed, ranks } from "./placing.js";
import { cast, rolesOf } from "./roles.js";

/** @import { Calculator, Given, Input, Json, Path, Point } from "../types.js" */
/** @import { Stage } from "./stage.js" */

const USUAL_BASE = 32;

/** @param {Calculator} calc @param {Path} path Of a list of pieces. @param {Given} written */
function piece(calc, path, written) {
  return conform(/** @type {Input} */ (inputAt(calc.shape, [...path, 0])), written);
}

/** @param {Calculator} calc @param {Input["type"][]} types */
function idsOf(calc, ...types) {
  return types.flatMap((type) => optionsOf(calc, { ...calc.shape, type }));
}

/** `squad-4` after `squad-3`. @param {string} wish @param {string[]} taken */
function unused(wish, taken) {
  let id = wish;
  for (let number = 2; taken.includes(id); number++) id = `${wish.replace(/-\d+$/, "")}-${number}`;
  return id;
}

/** A piece's side and card. Those of a unit are its first model's. @param {Json} unit @param {Json} [model] */
export const sortOf = (unit, model = unit.models[0]) => JSON.stringify([unit.side, model?.[CARD_ID]]);

/** Every piece, with its sort. @param {Json} board @returns {{type: string, id: string, sort: string}[]} */
function census({ units, terrain }) {
  return [
    ...units.flatMap((/** @type {Json} */ unit) => [
      { type: "unit", id: unit.id, sort: sortOf(unit) },
      ...unit.models.map((/** @type {Json} */ model) => ({ type: "model", id: model.id, sort: sortOf(unit, model) })),
    ]),
    ...terrain.map((/** @type {Json} */ { id }) => ({ type: "terrain", id, sort: "" })),
  ];
}

/**
 * An input whose piece goes is left empty. Only a new piece of the same sort takes its part unasked.
 * @param {Stage} stage @param {Path} path Within the board. @param {Json} value
 */
export function change({ calc, name, vacancies }, path, value) {
  const given = withValue(calc.state.given, path, value);
  const [before, after] = [calc.state.given, given].map((each) => census(each[name]));
  /** @param {typeof before} pieces @param {string} type @param {string} id */
  const find = (pieces, type, id) => pieces.find((each) => each.type === type && each.id === id);
  const fresh = after.filter(({ type, id }) => !find(before, type, id));
  /** @type {[Input, string][]} */
  const parts = [];
  for (const role of rolesOf(calc).filter(({ name, type }) => !find(after, type, given[name]))) {
    const gone = find(before, role.type, given[role.name]);
    if (gone) vacancies.set(role.name, gone.sort);
    given[role.name] = "";
    const heir = fresh.findIndex(({ type, sort }) => type === role.type && sort === vacancies.get(role.name));
    if (heir >= 0) parts.push([role, fresh.splice(heir, 1)[0].id]);
  }
  calc.set({ given });
  cast(calc, parts);
}

/** @param {Stage} stage @param {Path} list @param {Json} item @returns {Path} */
function append(stage, list, item) {
  const items = valueAt(stage.calc.state.given, list);
  change(stage, list, [...items, item]);
  return [...list, items.length];
}

/**
 * Each gives the path of what it added.
 * @param {Stage} stage @param {string} wish @param {Given} written A unit's fields and `models`. @param {Point} near
 * @param {number} [count] How many to make of its one model.
 */
export function addUnit(stage, wish, written, near, count = 1) {
  const { calc, name } = stage;
  const [list, path] = [[name, "units"], [name, "units", 0, "models"]];
  const id = unused(wish, idsOf(calc, "unit", "model"));
  const base = inputAt(calc.shape, [...path, 0, "base"])?.default ?? USUAL_BASE;
  const made = /** @type {Json[]} */ (written.models?.length ? written.models : [{}]).map((model) =>
    piece(calc, path, { base, x: 0, y: 0, ...model }),
  );
  const members = made.length > 1 ? made : ranks(made[0], count);
  const taken = idsOf(calc, "model");
  const models = placed(members, near, calc.state.given[name]).map((model, at) => {
    taken.push(unused(model.id || (members.length > 1 ? `${id}-${at + 1}` : id), taken));
    return { ...model, id: taken.at(-1) };
  });
  return [...append(stage, list, piece(calc, list, { ...written, id, models })), "models", 0];
}

/** @param {Stage} stage @param {Path} path Of the model to copy into its own unit. */
export function addModelToUnit(stage, path) {
  const { calc, name } = stage;
  const model = valueAt(calc.state.given, path);
  const [copy] = placed([model], pointOf(model), calc.state.given[name], true);
  return append(stage, path.slice(0, -1), { ...copy, id: unused(model.id, idsOf(calc, "model")) });
}

/** @param {Stage} stage @param {string} wish @param {Given} written @param {Point} near */
export function addTerrain(stage, wish, written, near) {
  const { calc, name } = stage;
  const list = [name, "terrain"];
  const made = piece(calc, list, { ...written, id: unused(wish, idsOf(calc, "terrain")) });
  return append(stage, list, placed([made], near, calc.state.given[name])[0]);
}

/** A unit goes with its last model. @param {Stage} stage @param {Path} path */
export function remove(stage, path) {
  const list = path.slice(0, -1);
  const items = valueAt(stage.calc.state.given, list);
  if (list.at(-1) === "models" && items.length === 1) return remove(stage, list.slice(0, -1));
  stage.selected = null;
  change(stage, list, items.toSpliced(Number(path.at(-1)), 1));
}

/**
 * Takes a model out of its unit, where it stands. Whatever named a unit that is left empty names the one that it joins.
 * @param {Stage} stage @param {Path} path @param {string} joined A unit's id, or none for a unit of its own.
 */
export function regroup(stage, path, joined) {
  const { calc, name } = stage;
  const [model, left] = [path, path.slice(0, 3)].map((each) => valueAt(calc.state.given, each));
  const id = joined || unused(model.id, idsOf(calc, "unit"));
  const units = /** @type {Json[]} */ ([...calc.state.given[name].units, ...(joined ? [] : [{ ...left, id, models: [] }])])
    .map((unit) => ({ ...unit, models: unit.id === id ? [...unit.models, model] : unit.models.filter((/** @type {Json} */ each) => each !== model) }))
    .filter(({ models }) => models.length > 0);
  const at = units.findIndex((unit) => unit.id === id);
  const orphans = rolesOf(calc).filter((role) => role.type === "unit" && left.models.length === 1 && calc.state.given[role.name] === left.id);
  stage.selected = [name, "units", at, "models", units[at].models.length - 1];
  calc.give([name, "units"], units);
  cast(calc, orphans.map((role) => [role, id]));
}

/** Whatever named the piece names it still. A lone model's unit shares its name. @param {Calculator} calc @param {Input["type"]} kind @param {Path} path Of its id. @param {string} id */
export function rename(calc, kind, path, id) {
  const [old, unit] = [path, path.slice(0, 3)].map((each) => valueAt(calc.state.given, each));
  let given = withValue(calc.state.given, path, id);
  const unique =
    idsOf(calc, kind).filter((each) => each === old).length === 1 && !idsOf(calc, kind).includes(id);
  for (const leaf of unique ? leaves(calc.shape, given) : []) {
    if (leaf.input.type === kind && leaf.value === old) given = withValue(given, leaf.path, id);
  }
  calc.set({ given });
  if (kind === "model" && unique && unit.models.length === 1 && unit.id === old && !idsOf(calc, "unit").includes(id))
    rename(calc, "unit", [...path.slice(0, 3), "id"], id);
}
