/** Whether any straight line joins two bases past the terrain. `sight.py` explains the method. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Disc, Edge, Outline, Point } from "./plane.js" */
/** @typedef {{near: number, far: number, apart: number}} Corridor Two bases, on the x axis from 0. */
/** @typedef {{outline: Outline, left: number, bottom: number, right: number, top: number}} Wall */

import { rims } from "./gaps.js";
import { ascending, between, distance, encloses, foot, Frame, NOISE, ORIGIN, TOUCH } from "./plane.js";
import { bases, note, outline } from "./shapes.js";

const HAIR = 1e-6;

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {string} id
 * @param {string} otherKind
 * @param {string} otherId
 */
export function inSight(run, board, kind, id, otherKind, otherId) {
  const [ours, theirs] = [bases(run, board, kind, id), bases(run, board, otherKind, otherId)];
  if (!ours.length || !theirs.length) return false;
  const terrain = [...board.pieces.terrain.values()];
  run.spend(5 + terrain.length + 3 * ours.length * theirs.length);
  const walls = terrain.filter((each) => each.blocks_sight).map((each) => wallAround(outline(run, each)));
  const pairs = ours
    .flatMap((one) => theirs.map((other) => ({ one, other, gap: distance(...rims(one, other)) })))
    .sort((a, b) => a.gap - b.gap);
  let clear = null;
  for (const { one, other } of pairs) clear ??= clearLine(run, one, other, walls);
  note(run, "sight", [id, otherId], clear ?? rims(pairs[0].one, pairs[0].other), clear !== null);
  return clear !== null;
}

/** @param {Outline} edges @returns {Wall} */
function wallAround(edges) {
  const [xs, ys] = [0, 1].map((axis) => edges.map(([corner]) => corner[axis]));
  return {
    outline: edges,
    left: Math.min(...xs),
    bottom: Math.min(...ys),
    right: Math.max(...xs),
    top: Math.max(...ys),
  };
}

/** @param {Wall} wall @param {Disc} one @param {Disc} other */
function isNear(wall, one, other) {
  const [ax, ay] = one.centre;
  const [bx, by] = other.centre;
  const wide = Math.max(one.radius, other.radius) + TOUCH;
  const level = Math.min(ay, by) - wide <= wall.top && Math.max(ay, by) + wide >= wall.bottom;
  return level && Math.min(ax, bx) - wide <= wall.right && Math.max(ax, bx) + wide >= wall.left;
}

/** @param {Run} run @param {Disc} one @param {Disc} other @param {Wall[]} walls @returns {Edge | null} */
function clearLine(run, one, other, walls) {
  const apart = distance(one.centre, other.centre);
  if (apart - one.radius - other.radius <= TOUCH) return rims(one, other);
  const near = walls.filter((wall) => isNear(wall, one, other)).map((wall) => wall.outline);
  const corners = near.reduce((count, wall) => count + wall.length, 0);
  run.spend(20 + walls.length + 2 * corners);
  const frame = Frame.facing(one.centre, other.centre);
  const corridor = { near: one.radius + HAIR, far: other.radius + HAIR, apart };
  const outlines = near.map((wall) => frame.outline(wall));
  const edges = outlines
    .flatMap((wall) => wall.filter((edge) => !misses(corridor, edge)))
    .flatMap((edge) => outside(edge, ORIGIN, corridor.near))
    .flatMap((edge) => outside(edge, [apart, 0], corridor.far));
  for (const sin of directions(run, corridor, edges)) {
    run.spend(5 + 2 * edges.length);
    for (const [start, end] of lines(corridor, edges, sin)) {
      run.spend(corners >> 2);
      const middle = between(start, end, 0.5);
      if (!outlines.some((wall) => encloses(wall, middle)))
        return [frame.world(...start), frame.world(...end)];
    }
  }
  return null;
}

/**
 * How far across a direction the lines lie that pass through both bases.
 * @param {Corridor} corridor
 * @param {number} sin
 */
function band({ near, far, apart }, sin) {
  const shift = -apart * sin;
  return [Math.max(-near, shift - far), Math.min(near, shift + far)];
}

/** @param {Corridor} corridor @param {Edge} edge */
function misses({ near, far, apart }, [[ax, ay], [bx, by]]) {
  const wide = Math.max(near, far);
  const beside = Math.min(ay, by) > wide || Math.max(ay, by) < -wide;
  return beside || Math.max(ax, bx) < -near || Math.min(ax, bx) > apart + far;
}

/**
 * The parts of an edge that are not under a base.
 * @param {Edge} edge
 * @param {Point} centre
 * @param {number} radius
 */
function outside(edge, centre, radius) {
  const [a, b] = edge;
  const middle = foot(edge, centre);
  const [off, length] = [distance(centre, between(a, b, middle)), distance(a, b)];
  if (off >= radius || !length) return [edge];
  const half = Math.sqrt(radius * radius - off * off) / length;
  /** @type {Edge[]} */
  const parts = [];
  if (middle - half > 0) parts.push([a, middle - half < 1 ? between(a, b, middle - half) : b]);
  if (middle + half < 1) parts.push([middle + half > 0 ? between(a, b, middle + half) : a, b]);
  return parts;
}

/**
 * The sines of the directions to look in, straightest first.
 * @param {Run} run
 * @param {Corridor} corridor
 * @param {Edge[]} edges
 */
function* directions(run, corridor, edges) {
  yield 0;
  const { near, far, apart } = corridor;
  const ends = edges.flat().filter((end) => !misses(corridor, [end, end]));
  /** @type {Disc[]} */
  const marks = [
    ...[near, -near].map((radius) => ({ centre: ORIGIN, radius })),
    ...[far, -far].map((radius) => ({ centre: /** @type {Point} */ ([apart, 0]), radius })),
    ...new Map(ends.map((centre) => [String(centre), { centre, radius: 0 }])).values(),
  ];
  run.spend(2 * marks.length * marks.length);
  const steepest = (near + far) / apart;
  const turning = new Set([-steepest, steepest]);
  marks.forEach((one, at) => {
    for (const [sin, across] of marks.slice(at + 1).flatMap((other) => alignments(one, other))) {
      const [low, high] = band(corridor, sin);
      if (Math.abs(sin) < steepest && low - HAIR <= across && across <= high + HAIR) turning.add(sin);
    }
  });
  const sines = [...turning].sort((a, b) => a - b);
  const middles = sines.slice(1).map((sin, at) => (sines[at] + sin) / 2);
  yield* middles.sort((a, b) => Math.abs(a) - Math.abs(b));
}

/**
 * The lines that touch both, as a sine and a distance across. A radius's sign picks the side.
 * @param {Disc} one
 * @param {Disc} other
 */
function alignments(one, other) {
  const [x, y] = one.centre;
  const [along, across, step] = [other.centre[0] - x, other.centre[1] - y, one.radius - other.radius];
  const square = along * along + across * across;
  if (!square || square < step * step - NOISE) return [];
  const length = Math.sqrt(Math.max(0, square - step * step));
  return [length, -length].flatMap((signed) => {
    const sin = (signed * across - step * along) / square;
    const cos = (step * across + signed * along) / square;
    return cos > 0 ? [[sin, y * cos - x * sin + one.radius]] : [];
  });
}

/**
 * From rim to rim, a line in each part of the band that no edge shades.
 * @param {Corridor} corridor
 * @param {Edge[]} edges
 * @param {number} sin
 * @returns {Generator<Edge>}
 */
function* lines(corridor, edges, sin) {
  const view = new Frame(ORIGIN, Math.sqrt(1 - sin * sin), sin);
  const [farAlong, farAcross] = view.local([corridor.apart, 0]);
  const [low, high] = band(corridor, sin);
  const shades = [];
  for (const [[ax, ay], [bx, by]] of view.outline(edges)) {
    const [start, end] = [Math.max(low, Math.min(ay, by)), Math.min(high, Math.max(ay, by))];
    const along = ax + (bx - ax) * (((start + end) / 2 - ay) / (by - ay));
    if (start < end && along > 0 && along < farAlong) shades.push([start, end]);
  }
  let shadedTo = low;
  for (const [start, end] of [...shades.sort(ascending), [high, high]]) {
    if (start - shadedTo > NOISE) {
      const across = (shadedTo + start) / 2;
      yield [
        view.world(halfChord(corridor.near, across), across),
        view.world(farAlong - halfChord(corridor.far, across - farAcross), across),
      ];
    }
    shadedTo = Math.max(shadedTo, end);
  }
}

/** @param {number} radius @param {number} across */
const halfChord = (radius, across) => Math.sqrt(Math.max(0, radius * radius - across * across));
