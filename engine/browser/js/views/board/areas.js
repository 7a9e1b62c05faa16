/** Circles, cones, lines, arcs and auras: those that a reader places, and those that a run went by. */

import { placed as placedBase } from "../../geometry/bases.js";
import { rim } from "../../geometry/convex.js";
import { h } from "../markup.js";
import { px } from "./frame.js";
import { approximate } from "./lengths.js";

/** @import { Input } from "../../types.js" */
/** @import { Json, Measurement, Path, Point, TraceStep } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/**
 * @typedef {object} Area
 * @property {Path | null} path Null if the run made it.
 * @property {string} id
 * @property {string} shape
 * @property {Point} start
 * @property {number} facing
 * @property {number} length A circle's radius. An arc has no end, and so 0.
 * @property {Point[]} [bounds] What a picture must take in.
 * @property {number} spread Its diameter, angle, width or range.
 * @property {string} [owner] The model that an aura spreads from.
 * @property {string | number} [footprint] That model's base.
 */

export const AREAS = ["circle", "cone", "line", "arc", "aura"];
/** A run that looks at more than these is searching, so only those that it speaks of are drawn. */
const MOST_UNSPOKEN = 4;
const RADIANS = Math.PI / 180;

/** @param {Measurement} line @returns {Area} */
export function areaOf({ kind, start: [x, y], end, result, between: [owner] }) {
  const [facing, length] = [Math.atan2(end[1] - y, end[0] - x) / RADIANS, Math.hypot(end[0] - x, end[1] - y)];
  return { path: null, id: "", shape: kind, start: [x, y], facing, length: kind === "arc" ? 0 : length, spread: approximate(result), owner };
}

/** @param {Input} input @param {Json} value @param {Path} path @param {string} id @returns {Area[]} */
function given({ area, record, items }, value, path, id) {
  if (items?.area) return /** @type {Json[]} */ (value).flatMap((each, at) => given(items, each, [...path, at], `${id} ${at + 1}`));
  if (!area || !record) return [];
  const [x, y, facing, length, spread] = [value.x, value.y, value.facing, value.length, value.diameter ?? value.angle ?? value.width].map(approximate);
  return [{ path, id, shape: record, start: [x, y], facing, length: record === "circle" ? spread / 2 : length, spread }];
}

/** The point that far out, in a direction that far round from its facing. @param {Area} area @param {number} length @returns {Point} */
function outAt({ start: [x, y], facing }, length, degrees = 0) {
  const angle = (facing + degrees) * RADIANS;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** @param {Area} a @param {Area} b */
function alike(a, b) {
  const [ours, theirs] = [a, b].map((each) => [...each.start, ...outAt(each, each.length || 1), each.spread]);
  return a.shape === b.shape && ours.every((each, at) => Math.abs(each - theirs[at]) < 0.005);
}

/** @param {Area[]} areas */
const distinct = (areas) => areas.filter((area, at) => area.path || areas.findIndex((each) => alike(each, area)) === at);

/** @param {Input[]} inputs @param {Record<string, Json>} values @param {TraceStep[]} trace @param {(model?: string) => Area["footprint"]} baseOf */
export function readAreas(inputs, values, trace, baseOf) {
  const placed = inputs.flatMap((input) => given(input, values[input.name], [input.name], input.label));
  const used = trace.flatMap((step) => step.measurements).filter(({ kind }) => AREAS.includes(kind));
  const [every, spoken] = [used, used.filter(({ shown }) => shown)].map((some) => distinct([...placed, ...some.map(areaOf)]));
  return (every.length - placed.length > MOST_UNSPOKEN ? spoken : every)
    .map((area) => ({ ...area, footprint: baseOf(area.owner) }))
    .map((area) => ({ ...area, bounds: edgeOf(area) }));
}

/** Its corners, with one every few degrees along a curve. @param {Area} area @param {number} [far] Where to end an arc. */
function edgeOf(area, far = 1) {
  const { shape, start, length, spread } = area;
  if (shape === "aura") {
    const whole = placedBase(area.footprint ?? 0, start, area.facing, spread);
    return Array.from({ length: 72 }, (_, at) => rim(whole, outAt({ ...area, start: [0, 0] }, 1, 5 * at + 2.5)));
  }
  if (shape === "line") {
    const end = { ...area, start: outAt(area, length) };
    return [outAt(area, spread / 2, 90), outAt(area, spread / 2, -90), outAt(end, spread / 2, -90), outAt(end, spread / 2, 90)];
  }
  const angle = shape === "circle" ? 360 : Math.min(Math.abs(spread), 360);
  const steps = Math.ceil(angle / 5) || 1;
  const curve = Array.from({ length: steps + 1 }, (_, at) => outAt(area, shape === "arc" ? far : length, angle * (at / steps - 0.5)));
  return angle < 360 ? [start, ...curve] : curve;
}

/**
 * Its floor, and its edge. The edge goes over the bases, to show which part of each is inside.
 * @param {Area} area @param {Frame} frame @param {(area: Area) => Record<string, any>} [grip]
 */
export function drawArea(area, frame, grip) {
  const far = Math.hypot(area.start[0] - frame.centre[0], area.start[1] - frame.centre[1]) + 500 / frame.scale;
  const points = px(...edgeOf(area, far).flatMap((corner) => frame.pixel(corner)));
  const sort = area.path ? "placed" : "used";
  return {
    floor: h(`polygon.board-area.board-area--${sort}`, { points, ...(area.path && grip?.(area)) }),
    edge: h(`polygon.board-area-edge.board-area-edge--${sort}`, { points }),
  };
}
