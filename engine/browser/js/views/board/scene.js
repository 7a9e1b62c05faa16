/** A board as it was set up, and what a run has done on it so far, in inches. */

import { translated } from "../../names.js";
import { AREAS, readAreas } from "./areas.js";
import { baseOfJson, outlineOf, shapeOf } from "./bases.js";
import { HATCHES } from "./ground.js";
import { approximate } from "./lengths.js";

/** @import { Area } from "./areas.js" */
/** @import { Input } from "../../types.js" */
/** @import { Json, Measurement, Path, Point, TraceStep } from "../types.js" */

/**
 * @typedef {object} Model
 * @property {Path} path
 * @property {string} id
 * @property {string} unit
 * @property {string} side As a reader knows it.
 * @property {number} colour
 * @property {number | string} base A diameter in millimetres, or a shape.
 * @property {Point[] | null} outline
 * @property {number} radius That of a circle which holds it.
 * @property {Point} start
 * @property {Point} end
 * @property {boolean} moved
 * @property {boolean} placed Whether it began on the board.
 * @property {boolean} removed Whether it is off the board, which it left at `end`.
 * @property {[number | null, number | null]} facing At its start and its end.
 * @property {string} mark The number that ends its id, if it is in a unit with others.
 *
 * @typedef {object} Terrain
 * @property {Path} path
 * @property {string} id
 * @property {Point[]} corners
 * @property {boolean} solid
 * @property {string} kind The label of its option in the first choice that the game declares for terrain, if any.
 * @property {number} look The position of that option.
 *
 * @typedef {{name: string, label: string, type: string, id: string}} Role An input that names a piece.
 * @typedef {{models: Model[], terrain: Terrain[], areas: Area[], lines: Measurement[], roles: Role[]}} Scene
 */

export const PIECES = ["model", "unit", "terrain"];
const COLOURS = ["red", "blue", "green", "yellow"];

/** @param {Json} thing @returns {Point} */
export const pointOf = ({ x, y }) => [approximate(x), approximate(y)];

/** @param {Json} model */
export function radiusOf(model) {
  const { extent, radius } = baseOfJson(model);
  return extent + radius;
}

/** Null for a round base that faces no way in particular. @param {Json} model @param {boolean} matters */
function facingOf(model, matters) {
  const degrees = approximate(model.facing);
  return degrees || matters || typeof shapeOf(model) === "string" ? degrees : null;
}

/** @param {Json[]} models Of one unit. */
function marksOf(models) {
  return models.length > 1 ? models.map(({ id }) => /\d{1,3}$/.exec(id)?.[0] ?? "") : [];
}

/** @param {Input | undefined} choice @param {string} option */
const labelOf = (choice, option) => (choice && Object.hasOwn(choice.labels, option) ? choice.labels[option] : option && (translated(String(option)) ?? option));

/**
 * @param {{board: string | null, sight?: boolean, inputs: Input[]}} description
 * @param {Record<string, Json>} given
 * @param {{board: Json, trace: TraceStep[]} | null} [run] With none, the board is as it was given.
 * @returns {Scene}
 */
export function readScene(description, given, run) {
  const name = description.board ?? "";
  const board = given[name];
  const standing = /** @type {Json[]} */ ((run?.board ?? board).units).flatMap((unit) => unit.models);
  const final = new Map(standing.map((model) => [model.id, model]));
  const units = /** @type {Json[]} */ (board.units);
  const marks = units.map((unit) => marksOf(unit.models));
  const kinds = description.inputs.find((input) => input.name === name)?.fields ?? [];
  const choices = (/** @type {string} */ kind) =>
    kinds.find((each) => each.name === kind)?.fields.filter(({ type }) => type === "choice") ?? [];
  const [sides, [sorts]] = [choices("unit").find((field) => field.name === "side"), choices("terrain")];
  const colours = coloursOf([...(sides?.of ?? []), ...units.map((unit) => unit.side)]);
  const areas = readAreas(description.inputs, given, run?.trace ?? [], (id) => final.has(id) ? shapeOf(final.get(id)) : undefined);
  const declared = kinds.find((each) => each.name === "model")?.fields.find((each) => each.name === "facing");
  const faces = (/** @type {Json} */ model) =>
    declared?.sparse ? areas.some(({ shape }) => shape === "arc") : /^-?[\d./]+$/.test(model.facing);
  const models = units.flatMap((unit, u) =>
    /** @type {Json[]} */ (unit.models).map((model, m) => {
      const last = run ? final.get(model.id) : model;
      return /** @type {Model} */ ({
        path: [name, "units", u, "models", m],
        id: String(model.id),
        unit: String(unit.id),
        side: labelOf(sides, unit.side),
        colour: colours.get(unit.side),
        base: shapeOf(model),
        outline: outlineOf(shapeOf(model)),
        radius: radiusOf(model),
        start: pointOf(model),
        end: pointOf(last),
        moved: String(pointOf(model)) !== String(pointOf(last)),
        placed: model.on_board !== false,
        removed: last.on_board === false,
        facing: [model, last].map((each) => facingOf(each, faces(each))),
        mark: marks[u][m] ?? "",
      });
    }),
  );
  const terrain = /** @type {Json[]} */ (board.terrain).map((piece, at) => ({
    path: [name, "terrain", at],
    id: String(piece.id),
    corners: piece.corners.map(pointOf),
    solid: piece.blocks_sight === true,
    kind: sorts ? labelOf(sorts, piece[sorts.name]) : "",
    look: Math.max(sorts?.of.indexOf(piece[sorts.name]) ?? 0, 0) % HATCHES.length,
  }));
  const roles = description.inputs
    .filter(({ type }) => PIECES.includes(type))
    .map(({ name, label, type }) => ({ name, label, type, id: given[name] }));
  return { models, terrain, areas, lines: deciding(run?.trace ?? [], description.sight ?? false), roles };
}

/** A side that is named after a colour has it, and the others share out the rest. @param {string[]} sides */
export function coloursOf(sides) {
  const others = [...new Set(sides)].filter((side) => !COLOURS.includes(side));
  const spare = COLOURS.filter((colour) => !sides.includes(colour));
  const colourOf = (/** @type {string} */ side) =>
    COLOURS.includes(side) ? side : spare[others.indexOf(side) % spare.length];
  return new Map(sides.map((side) => [side, Math.max(COLOURS.indexOf(colourOf(side)), 0)]));
}

/**
 * Each line that the run spoke of, once, whichever end it was measured from. If the rules can go by sight on the
 * board and this run did not, as when the reader overrules it, a line of sight could only mislead.
 * @param {TraceStep[]} trace @param {boolean} goesBySight
 */
function deciding(trace, goesBySight) {
  const all = trace.flatMap((step) => step.measurements);
  const isOverruled = goesBySight && !all.some(({ kind, shown }) => kind === "sight" && !shown);
  const lines = all.filter(({ kind, shown }) => shown && !AREAS.includes(kind) && !(isOverruled && kind === "sight"));
  const keyed = lines.map((line) => {
    const ends = [String(line.start), String(line.end)];
    return /** @type {const} */ ([
      `${line.kind} ${(line.kind === "move" ? ends : ends.sort()).join(" ")}`,
      line,
    ]);
  });
  return [...new Map(keyed).values()].filter(
    ({ kind, start, end }) => kind !== "move" || String(start) !== String(end),
  );
}
