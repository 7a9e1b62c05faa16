/** A base on a straight move: what it meets, and where it ends. Its centre runs along the x axis from 0. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Exact } from "../types.js" */
/** @import { Edge, Outline } from "./plane.js" */
/** @typedef {[number, number]} Stretch */

import { toFloat } from "../numbers.js";
import { compare } from "../order.js";
import {
  ascending,
  distance,
  encloses,
  Frame,
  nearestOn,
  NOISE,
  ORIGIN,
  partsIn,
  rounded,
  TOUCH,
} from "./plane.js";
import { base, note, outline, spot } from "./shapes.js";

const POSITION_PARTS = 1_000_000;

/** @param {Run} run @param {Board} board @param {string} mover @param {Exact[]} towards @param {Exact} inches */
export function modelsMet(run, board, mover, towards, inches) {
  const { radius, frame, going } = settingOut(run, board, mover, towards, inches);
  /** @type {[string, Stretch][]} */
  const found = [];
  for (const [id, model] of board.pieces.model) {
    run.spend(3);
    if (id === mover || !model.on_board) continue;
    const other = base(run, model);
    const centre = frame.local(other.centre);
    const stretch = against([centre, centre], radius + other.radius, going);
    if (stretch) found.push([id, stretch]);
  }
  return within(found, inches);
}

/** @param {Run} run @param {Board} board @param {string} mover @param {Exact[]} towards @param {Exact} inches */
export function terrainMet(run, board, mover, towards, inches) {
  const { radius, frame, going } = settingOut(run, board, mover, towards, inches);
  /** @type {[string, Stretch][]} */
  const found = [];
  for (const [id, terrain] of board.pieces.terrain) {
    const edges = frame.outline(outline(run, terrain));
    run.spend(6 * edges.length);
    for (const stretch of through(run, edges, radius, going)) found.push([id, stretch]);
  }
  return within(found, inches);
}

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} mover
 * @param {Exact[]} towards
 * @param {Exact} inches
 * @returns {Exact[]}
 */
export function along(run, board, mover, towards, inches) {
  const { frame, going } = settingOut(run, board, mover, towards, inches);
  const { x, y } = board.piece("model", mover);
  if (!going || !inches) return [x, y];
  const end = frame.world(Math.abs(toFloat(inches)), 0).map((number) => rounded(number, POSITION_PARTS));
  spot(end);
  return end;
}

/** @param {Run} run @param {Board} board @param {string} mover @param {Exact[]} towards @param {Exact} inches */
export function moved(run, board, mover, towards, inches) {
  const [x, y] = along(run, board, mover, towards, inches);
  const model = board.piece("model", mover);
  const [start, end] = [spot([model.x, model.y]), spot([x, y])];
  note(run, "move", [mover], [start, end], rounded(distance(start, end)));
  run.spend(Math.floor(board.pieces.model.size / 10));
  return board.changed("model", mover, { x, y });
}

/**
 * The mover's radius, its view, and whether there is any direction to go in.
 * @param {Run} run
 * @param {Board} board
 * @param {string} mover
 * @param {Exact[]} towards
 * @param {Exact} inches
 */
function settingOut(run, board, mover, towards, inches) {
  run.spend(5);
  const { centre, radius } = base(run, board.piece("model", mover));
  const target = spot(towards);
  if (distance(centre, target) <= NOISE) return { radius, frame: new Frame(centre, 1, 0), going: false };
  const frame = Frame.facing(centre, target);
  return {
    radius,
    frame: toFloat(inches) < 0 ? new Frame(centre, -frame.cos, -frame.sin) : frame,
    going: true,
  };
}

/** @param {[string, Stretch][]} found @param {Exact} inches */
function within(found, inches) {
  const length = partsIn(Math.abs(toFloat(inches)));
  return found
    .filter(([, [enters]]) => partsIn(enters) <= length)
    .map(([id, [enters, leaves]]) => [id, rounded(enters), rounded(leaves)])
    .sort((a, b) => compare(a[1], b[1]) || compare(a[0], b[0]));
}

/**
 * Joins the stretches against each edge with those between them that lie inside.
 * @param {Run} run
 * @param {Outline} edges
 * @param {number} radius
 * @param {boolean} going
 */
function through(run, edges, radius, going) {
  /** @type {Stretch[]} */
  const stretches = encloses(edges, ORIGIN) ? [[0, 0]] : [];
  const touched = edges.map((edge) => against(edge, radius, going)).filter((stretch) => stretch !== null);
  for (const [enters, leaves] of touched.sort(ascending)) {
    const last = stretches.at(-1);
    if (last) run.spend(edges.length >> 2);
    if (last && (enters <= last[1] + NOISE || encloses(edges, [(last[1] + enters) / 2, 0]))) {
      last[1] = Math.max(last[1], leaves);
    } else {
      stretches.push([enters, leaves]);
    }
  }
  return stretches;
}

/**
 * Where the centre is within reach of the edge, unless from here on it does no more than touch.
 * @param {Edge} edge
 * @param {number} reach
 * @param {boolean} going
 * @returns {Stretch | null}
 */
function against(edge, reach, going) {
  const deep = Math.max(reach - TOUCH, reach / 2);
  if (going && Math.max(...crossings(edge, deep)) <= 0) return null;
  const apart = distance(ORIGIN, nearestOn(edge, ORIGIN));
  if (!going) return apart < deep ? [0, 0] : null;
  const found = crossings(edge, reach);
  return [partsIn(apart - reach) > 0 ? Math.min(...found) : 0, Math.max(...found)];
}

/**
 * Where the x axis crosses the circles around the edge's ends, and the two sides that join them.
 * @param {Edge} edge
 * @param {number} reach
 */
function crossings(edge, reach) {
  const found = [];
  for (const [x, y] of edge) {
    if (Math.abs(y) >= reach) continue;
    const half = Math.sqrt(reach * reach - y * y);
    found.push(x - half, x + half);
  }
  const length = distance(...edge);
  const [[ax, ay], [bx, by]] = edge;
  for (const side of length ? [reach / length, -reach / length] : []) {
    const [start, end] = [ay + (bx - ax) * side, by + (bx - ax) * side];
    if (start > 0 !== end > 0) found.push(ax - (by - ay) * side + (bx - ax) * (start / (start - end)));
  }
  return found;
}
