/**
 * Points, edges and outlines in doubles. This folder does each sum in the same order as
 * `engine/language/boards/plane.py` and `engine/runtime/geometry/`, which explain the methods, and uses
 * nothing whose rounding may differ, such as `Math.hypot`. So both get the same bits.
 */

/** @import { Piece } from "../board.js" */
/** @import { Exact } from "../types.js" */
/** @typedef {[number, number]} Point */
/** @typedef {[Point, Point]} Edge */
/** @typedef {Edge[]} Outline */

import { ratio, toFloat } from "../numbers.js";

export const NOISE = 1e-9;
export const TOUCH = 0.001 + NOISE;
export const POSITION_PARTS = 1_000_000;

/** @type {Point} */
export const ORIGIN = [0, 0];

/**
 * How many `1/parts` of an inch it is, to the nearest. A half rounds up.
 * @param {number} length
 */
export const partsIn = (length, parts = 1000) => Math.floor((length + NOISE) * parts + 0.5);

/** @param {number} length */
export const rounded = (length, parts = 1000) => ratio(BigInt(partsIn(length, parts)), BigInt(parts));

/** @param {Exact[]} point @returns {Point} */
export const pointOf = ([x, y]) => [toFloat(x), toFloat(y)];

/** @param {Piece} terrain */
export const outlineOf = (terrain) => edgesOf(terrain.corners.map(pointOf));

/** @param {Point[]} corners @returns {Outline} */
export function edgesOf(corners) {
  /** @type {Outline} */
  const edges = corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);
  return edges.filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1]);
}

/** The cosine and the sine. @param {number} degrees @returns {Point} */
export function heading(degrees) {
  const quarters = Math.floor(degrees / 90 + 0.5);
  const angle = Math.max(-45, Math.min(45, degrees - 90 * quarters)) * (Math.PI / 180);
  let [cos, sin] = [1, 1];
  for (let n = 16; n; n -= 2) [cos, sin] = [1 - (cos * angle * angle) / (n * (n - 1)), 1 - (sin * angle * angle) / (n * (n + 1))];
  sin *= angle;
  return /** @type {Point} */ ([[cos, sin], [-sin, cos], [-cos, -sin], [sin, -cos]].at(quarters % 4));
}

/** The angle that it looks along, from 270 to 630. @param {Frame} frame */
export function degreesOf({ cos, sin }) {
  let degrees = cos >= 0 ? 360 : 540;
  for (let left = 5; left; left--) degrees += turn(ORIGIN, heading(degrees), [cos, sin]) * (180 / Math.PI);
  return degrees;
}

/** @param {Point} a @param {Point} b @returns {Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @param {Point} a @param {Point} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** A direction of length 1. @param {Point} origin @param {Point} target @returns {Point} */
export function wayTo(origin, target) {
  const length = distance(origin, target);
  return [(target[0] - origin[0]) / length, (target[1] - origin[1]) / length];
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  const across = b[0] - a[0];
  const up = b[1] - a[1];
  return Math.sqrt(across * across + up * up);
}

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @param {Point} a @param {Point} b @param {Point} point */
export const turn = (a, b, point) => (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);

/** @param {Edge} edge @param {Point} point */
export function foot([a, b], point) {
  const across = b[0] - a[0];
  const up = b[1] - a[1];
  const square = across * across + up * up;
  return square ? ((point[0] - a[0]) * across + (point[1] - a[1]) * up) / square : 0;
}

/** @param {Edge} edge @param {Point} point */
export const nearestOn = (edge, point) => between(...edge, Math.min(1, Math.max(0, foot(edge, point))));

/** @param {Edge[]} lines */
export const shortest = (lines) =>
  lines.reduce((best, line) => (distance(...line) < distance(...best) ? line : best));

/** @param {number} a @param {number} b */
const opposite = (a, b) => Math.min(a, b) < -NOISE && Math.max(a, b) > NOISE;

/**
 * The shortest line from one edge to the other.
 * @param {Edge} one
 * @param {Edge} other
 * @returns {Edge}
 */
export function bridge(one, other) {
  const [[a, b], [c, d]] = [one, other];
  const [fromA, fromB] = [turn(c, d, a), turn(c, d, b)];
  if (opposite(fromA, fromB) && opposite(turn(a, b, c), turn(a, b, d))) {
    const crossing = between(a, b, fromA / (fromA - fromB));
    return [crossing, crossing];
  }
  return shortest([
    [a, nearestOn(other, a)],
    [b, nearestOn(other, b)],
    [nearestOn(one, c), c],
    [nearestOn(one, d), d],
  ]);
}

/** @param {Outline} outline @param {Point} point */
export function encloses(outline, [x, y]) {
  let inside = false;
  for (const [[ax, ay], [bx, by]] of outline) {
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  }
  return inside;
}

/** The order of pairs of doubles. @param {number[]} a @param {number[]} b */
export const ascending = (a, b) => a[0] - b[0] || a[1] - b[1];

/** Coordinates along and across a line through `origin`. */
export class Frame {
  /** @param {Point} origin @param {number} cos @param {number} sin */
  constructor(origin, cos, sin) {
    this.origin = origin;
    this.cos = cos;
    this.sin = sin;
  }

  /** @param {Point} origin @param {Point} target */
  static facing(origin, target) {
    return new Frame(origin, ...wayTo(origin, target));
  }

  /** @param {Point} point @returns {Point} */
  local(point) {
    const x = point[0] - this.origin[0];
    const y = point[1] - this.origin[1];
    return [x * this.cos + y * this.sin, y * this.cos - x * this.sin];
  }

  /** @param {Outline} outline @returns {Outline} */
  outline(outline) {
    return outline.map(([a, b]) => [this.local(a), this.local(b)]);
  }

  /** @param {number} along @param {number} across @returns {Point} */
  world(along, across) {
    const { origin, cos, sin } = this;
    return [origin[0] + (along * cos - across * sin), origin[1] + (along * sin + across * cos)];
  }
}
