/**
 * A procedure's inputs as one record, in which a board is only records and lists. One walk then
 * serves to fill in defaults, read an old link, find a field and rename a piece.
 */

import { _, text } from "../../../../engine/browser/js/messages.js";
import { toFloat } from "../../../../engine/browser/js/index.js";

/** @import { Input, Json, Path } from "../types.js" */
/** @typedef {(kind: "missing" | "unknown" | "invalid", path: Path, value?: Json) => void} Report */

export const PIECES = ["model", "unit", "terrain"];

/** @param {string} name @param {string} label @param {Partial<Input>} rest @returns {Input} */
function makeInput(name, label, rest) {
  const nothing = { help: null, default: null, min: null, max: null, unit: null, items: null, record: null };
  return {
    name,
    label,
    type: "record",
    advanced: false,
    of: [],
    labels: {},
    fields: [],
    ...nothing,
    ...rest,
  };
}

/** @param {Input[]} inputs */
export function shapeOf(inputs) {
  return makeInput("", "", {
    fields: inputs.map((input) => (input.type === "board" ? boardShape(input) : input)),
  });
}

/** @param {Input} board @returns {Input} */
function boardShape(board) {
  /** @param {string} name @param {string} label @param {string} kind @param {string} itemLabel @param {Input[]} more */
  const listOf = (name, label, kind, itemLabel, ...more) => {
    const fields = [...(partOf(board, kind)?.fields ?? []), ...more];
    const items = makeInput(kind, itemLabel, { fields });
    return makeInput(name, label, { type: "list", default: [], items });
  };
  const models = listOf("models", _("models"), "model", _("Model"));
  const units = listOf("units", _("units"), "unit", _("Unit"), models);
  return { ...board, fields: [units, listOf("terrain", _("terrain"), "terrain", _("Terrain"))] };
}

/** @param {Input | undefined} input @param {string | number} key */
function partOf(input, key) {
  return typeof key === "number"
    ? (input?.items ?? undefined)
    : input?.fields.find((field) => field.name === key);
}

/** @param {Input} shape @param {Path} path @returns {Input | undefined} */
export function inputAt(shape, path) {
  return path.reduce(partOf, shape);
}

/** @param {Json} whole @param {Path} path @returns {Json} */
export function valueAt(whole, path) {
  return path.reduce((value, key) => value?.[key], whole);
}

/** A copy with one part replaced. @param {Json} whole @param {Path} path @param {Json} value @returns {Json} */
export function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = withValue(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), part) : { ...whole, [key]: part };
}

/** The path that the runtime writes as `board.units[0].id`. @param {string} text @returns {Path} */
export function parsePath(text) {
  return [...text.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([name, index]) => (index ? Number(index) : name));
}

/** A path in a player's words: "captain, Wounds". @param {Input} shape @param {Json} given @param {Path} path */
export function nameAt(shape, given, path) {
  const names = path.map((key, at) => {
    const here = path.slice(0, at + 1);
    if (typeof key === "number") return String(valueAt(given, here)?.id ?? _("item {number}", { number: key + 1 }));
    return inputAt(shape, here)?.label ?? key;
  });
  const piece = path.findLastIndex(
    (key, at) => typeof key === "number" && valueAt(given, path.slice(0, at + 1))?.id,
  );
  return text(names.slice(Math.max(piece, 0)));
}

/** @param {Json} a @param {Json} b */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** An input's default, or failing that the plainest value of its type. @param {Input} input @returns {Json} */
export function defaultValue(input) {
  if (input.default != null) return conform(input, input.default);
  if (input.fields.length > 0) return conform(input, {});
  if (input.items)
    return Array.from({ length: Number(input.min ?? 0) }, () => defaultValue(/** @type {Input} */ (input.items)));
  if (input.type === "int" || input.type === "number") {
    return (
      [input.min, input.max].find((bound, at) => bound != null && (at ? -1 : 1) * toFloat(bound) > 0) ?? 0
    );
  }
  if (input.type === "dice") return "D6";
  return input.type === "bool" ? false : input.type === "set" ? [] : (input.of[0] ?? "");
}

/**
 * The value with every field that the input has, in order, and nothing else. Whatever had to be
 * added or dropped is reported. Whether a single value is allowed is for the runtime to say.
 * @param {Input} input @param {Json} value @param {Report} [report] @param {Path} [path]
 * @returns {Json}
 */
export function conform(input, value, report = () => {}, path = []) {
  if (input.type === "point" && Array.isArray(value)) value = { x: value[0], y: value[1] };
  const wanted =
    input.fields.length > 0 || input.type === "record"
      ? "record"
      : input.items || input.type === "set"
        ? "list"
        : "single";
  const found = Array.isArray(value) ? "list" : typeof value === "object" ? "record" : "single";
  if (value == null || found !== wanted) {
    report(value == null ? "missing" : "invalid", path, value);
    return defaultValue(input);
  }
  if (wanted === "record") return conformFields(input, value, report, path);
  if (wanted === "single") return value;
  const { items } = input;
  if (items)
    return value.map((/** @type {Json} */ item, /** @type {number} */ at) =>
      conform(items, item, report, [...path, at]),
    );
  const chosen = value.map((/** @type {Json} */ option) =>
    typeof option === "number" ? String(option) : option,
  );
  for (const option of chosen) if (!input.of.includes(option)) report("invalid", path, option);
  return input.of.filter((option) => chosen.includes(option));
}

/** @param {Input} input @param {Json} value @param {Report} report @param {Path} path */
function conformFields(input, value, report, path) {
  for (const name of Object.keys(value))
    if (!partOf(input, name)) report("unknown", [...path, name], value[name]);
  return Object.fromEntries(
    input.fields.map((field) => {
      const part = Object.hasOwn(value, field.name) ? value[field.name] : null;
      return [field.name, conform(field, part, report, [...path, field.name])];
    }),
  );
}

/**
 * Every single value and set, however deep.
 * @param {Input} input @param {Json} value @param {Path} [path]
 * @returns {Generator<{input: Input, value: Json, path: Path}>}
 */
export function* leaves(input, value, path = []) {
  if (input.items) for (const [at, item] of value.entries()) yield* leaves(input.items, item, [...path, at]);
  else if (input.fields.length === 0) yield { input, value, path };
  for (const field of input.fields) yield* leaves(field, value[field.name], [...path, field.name]);
}
