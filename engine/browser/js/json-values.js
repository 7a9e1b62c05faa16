/** Values as they leave the runtime: as JSON for programs, and as words for readers. */

/** @import { Data, Input, Json, Type } from "./types.js" */

import { Board } from "./board.js";
import { Ratio } from "./numbers.js";

const DECIMALS = 6;
const SCALE = 10n ** BigInt(DECIMALS);

/** @type {Record<string, string[]>} */
const DERIVED = { model: ["unit", "side"], unit: ["models"], terrain: [] };

/**
 * A fraction, or a whole number too large for a double, becomes text.
 * @param {Data} value
 * @param {Type} [type]
 * @returns {Json}
 */
export function plain(value, type = null) {
  if (value instanceof Board) return plainBoard(value);
  if (value instanceof Ratio) return String(value);
  if (!type || !Array.isArray(value)) return value;
  if ("item" in type) return value.map((item) => plain(item, type.item));
  if ("cell" in type)
    return Object.fromEntries(value.map(([key, cell]) => [formatValue(key), plain(cell, type.cell)]));
  const parts = type.fields.map(([key, of], at) => [key, plain(value[at], of)]);
  return type.name ? Object.fromEntries(parts) : parts.map(([, part]) => part);
}

/** @param {Input[]} fields @returns {[string, Type][]} */
export const fieldTypes = (fields) => fields.map((field) => [field.name, typeOf(field)]);

/** @param {Input} input @returns {Type} */
function typeOf({ type, record, items, fields }) {
  if (record) return { name: record, fields: fieldTypes(fields) };
  return type === "list" || type === "set" ? { item: items && typeOf(items) } : null;
}

/** @param {Board} board */
function plainBoard(board) {
  /** @param {string} kind @param {string} id */
  function written(kind, id) {
    const fields = Object.entries(board.piece(kind, id)).filter(
      ([key, value]) => !DERIVED[kind].includes(key) && (board.types[kind].has(key) || value !== 0),
    );
    return Object.fromEntries(fields.map(([key, value]) => [key, plain(value, board.types[kind].get(key))]));
  }
  const units = [...board.pieces.unit].map(([id, { models }]) => ({
    ...written("unit", id),
    models: models.map((/** @type {string} */ model) => written("model", model)),
  }));
  return { units, terrain: [...board.pieces.terrain.keys()].map((id) => written("terrain", id)) };
}

/**
 * A value in a reader's words: `yes`, `2.4`, `1/3`, `6, 5, 2`.
 * @param {Data} value
 * @returns {string}
 */
export function formatValue(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) {
    const parts = value.map((each) => (Array.isArray(each) ? `(${formatValue(each)})` : formatValue(each)));
    return value.length ? parts.join(", ") : "none";
  }
  if (value instanceof Ratio && value.d !== 1n && SCALE % value.d === 0n) {
    const scaled = (value.n < 0n ? -value.n : value.n) * (SCALE / value.d);
    const decimals = String(scaled % SCALE).padStart(DECIMALS, "0");
    return `${value.n < 0n ? "-" : ""}${scaled / SCALE}.${decimals.replace(/0+$/, "")}`;
  }
  if (value instanceof Board) return "the board";
  return value === null ? "unknown" : String(value);
}

/** A face or a card as a script writes it: `6`, `hit+surge`, `none`. @param {Data} face @returns {string} */
export function spelling(face) {
  return Array.isArray(face) ? face.map(spelling).join("+") || "none" : formatValue(face);
}
