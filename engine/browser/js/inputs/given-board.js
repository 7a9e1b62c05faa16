/** Reads a board as it is written under `given`. */

/** @import { Piece } from "../board.js" */
/** @import { Reader } from "./given.js" */
/** @import { Message } from "../messages.js" */
/** @import { Input, Json } from "../types.js" */

import { _, later, text } from "../messages.js";
import { Board, geometry } from "../board.js";
import { fieldTypes } from "../json-values.js";

/** @type {Record<string, Message[]>} For each kind of piece: what it is, that it has no id, and that its id is taken. */
const MESSAGES = {
  model: [later("A model"), later("This model needs a name."), later("Another model is already called `{id}`.")],
  unit: [later("A unit"), later("This unit needs a name."), later("Another unit is already called `{id}`.")],
  terrain: [later("A terrain"), later("This terrain needs a name."), later("Another terrain is already called `{id}`.")],
};

/**
 * Gives null if any piece could not be read, since then the rest cannot be judged.
 * @param {Reader} reader
 * @param {Input} input
 * @param {Json} given
 * @param {string} path
 */
export function readBoard(reader, input, given, path) {
  const kinds = Object.fromEntries(input.fields.map((kind) => [kind.name, kind]));
  /** @type {Record<string, Map<string, Piece>>} */
  const pieces = { model: new Map(), unit: new Map(), terrain: new Map() };
  /** @type {Map<string, string>} */
  const paths = new Map();
  const complaints = reader.complaints.length;

  /** @param {Json} parent @param {string} key @param {string} at @returns {[Json, string][]} */
  function under(parent, key, at) {
    const items = parent?.[key] ?? [];
    if (Array.isArray(items)) return items.map((item, number) => [item, `${at}.${key}[${number}]`]);
    reader.complain(`${at}.${key}`, "bad-value", _("`{key}` must be a list.", { key }));
    return [];
  }

  /** @param {string} kind @param {Json} written @param {string} at @param {Piece} derived @param {string[]} others */
  function add(kind, written, at, derived, others = []) {
    // A link from before its game declared its sides may name others, and must give the answer that it gave.
    const fields = kinds[kind].fields
      .filter((field) => !Object.hasOwn(derived, field.name))
      .map((field) => (field.name === "side" ? { ...field, type: /** @type {const} */ ("text") } : field));
    const [label, unnamed, taken] = MESSAGES[kind];
    const piece = {
      ...Object.fromEntries(reader.fields(label, fields, written, at, others)),
      ...derived,
    };
    if (piece.id?.trim() === "") reader.complain(`${at}.id`, "missing-input", text(unnamed));
    else if (piece.id && pieces[kind].has(piece.id)) {
      reader.complain(`${at}.id`, "duplicate-piece", text({ ...taken, args: { id: piece.id } }));
    }
    pieces[kind].set(piece.id, piece);
    paths.set(`${kind} ${piece.id}`, at);
    return piece;
  }

  reader.fields(input.label, [], given, path, ["units", "models", "terrain"]);
  for (const [written, at] of under(given, "units", path)) {
    const unit = add("unit", written, at, { models: [] }, ["models"]);
    for (const [model, modelAt] of under(written, "models", at)) {
      unit.models.push(add("model", model, modelAt, { unit: unit.id, side: unit.side }).id);
    }
    if (unit.id && !unit.models.length)
      reader.complain(at, "missing-input", _("Unit `{id}` has no models.", { id: unit.id }));
  }
  // A model that is a unit by itself carries its unit's fields too.
  const [ofModel, ofUnit] = ["model", "unit"].map((kind) => kinds[kind].fields.map(({ name }) => name));
  const borrowed = ofUnit.filter((name) => !ofModel.includes(name));
  for (const [written, at] of under(given, "models", path)) {
    const model = add("model", written, at, {}, borrowed);
    if (!model.id) continue;
    const own = Object.fromEntries(Object.entries(written).filter(([key]) => borrowed.includes(key)));
    const unit = add("unit", own, at, { id: model.id, models: [model.id] });
    Object.assign(model, { unit: unit.id, side: unit.side });
  }
  for (const [written, at] of under(given, "terrain", path)) add("terrain", written, at, {});
  if (reader.complaints.length > complaints) return null;

  const types = input.fields.map(({ name, fields }) => [name, new Map(fieldTypes(fields.filter(({ sparse }) => !sparse)))]);
  const board = new Board(pieces, Object.fromEntries(types));
  for (const { kind, id, code, message } of geometry.layoutProblems(board)) {
    reader.complain(paths.get(`${kind} ${id}`) ?? path, code, message);
  }
  return board;
}
