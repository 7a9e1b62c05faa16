/** A base on a straight move: what it meets, and where it ends. Its centre runs along the x axis from 0. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Exact } from "../types.js" */
/** @import { Convex, Stretch } from "./convex.js" */
/** @import { Outline } from "./plane.js" */

import { toFloat } from "../numbers.js";
import { compare } from "../order.js";
import { COMPASS, difference, link, onAxis, overlap, seenFrom, segment } from "./convex.js";
import { ascending, distance, encloses, Frame, minus, NOISE, ORIGIN, partsIn, POSITION_PARTS, rounded, wayTo } from "./plane.js";
import { base, note, outline, spot } from "./shapes.js";

/** @param {Run} run @param {Board} board @param {string} mover @param {Exact[]} towards @param {Exact} inches */
export function modelsMet(run, board, mover, towards, inches) {
  const { shape, frame, going } = settingOut(run, board, mover, towards, inches);
  /** @type {[string, Stretch][]} */
  const found = [];
  for (const [id, model] of board.pieces.model) {
    run.spend(3);
    if (id === mover || !model.on_board) continue;
    const other = base(run, model);
    run.spend(4 * (shape.weight * other.weight - 1));
    const stretch = against(shape, seenFrom(frame, other), going);
    if (stretch) found.push([id, stretch]);
  }
  return within(found, inches);
}

/** @param {Run} run @param {Board} board @param {string} mover @param {Exact[]} towards @param {Exact} inches */
export function terrainMet(run, board, mover, towards, inches) {
  const { shape, frame, going } = settingOut(run, board, mover, towards, inches);
  /** @type {[string, Stretch][]} */
  const found = [];
  for (const [id, terrain] of board.pieces.terrain) {
    const edges = frame.outline(outline(run, terrain));
    run.spend(6 * edges.length * shape.weight);
    for (const stretch of through(run, edges, shape, going)) found.push([id, stretch]);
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
 * The mover's base in its own view, that view, and whether there is any direction to go in.
 * @param {Run} run
 * @param {Board} board
 * @param {string} mover
 * @param {Exact[]} towards
 * @param {Exact} inches
 */
function settingOut(run, board, mover, towards, inches) {
  run.spend(5);
  const [shape, target] = [base(run, board.piece("model", mover)), spot(towards)];
  const going = distance(shape.centre, target) > NOISE;
  const way = going ? wayTo(shape.centre, target) : COMPASS[0];
  const frame = new Frame(shape.centre, ...(toFloat(inches) < 0 ? minus(ORIGIN, way) : way));
  return { shape: seenFrom(frame, shape), frame, going };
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
 * @param {Convex} shape
 * @param {boolean} going
 */
function through(run, edges, shape, going) {
  /** @type {Stretch[]} */
  const stretches = encloses(edges, ORIGIN) ? [[0, 0]] : [];
  const touched = edges.map((edge) => against(shape, segment(edge), going)).filter((stretch) => stretch !== null);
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
 * Where the base overlaps the other, unless from here on it does no more than touch.
 * @param {Convex} shape
 * @param {Convex} other
 * @param {boolean} going
 * @returns {Stretch | null}
 */
function against(shape, other, going) {
  if (!going) return overlap(shape, other) ? [0, 0] : null;
  const shifts = difference(shape, other);
  const [enters, leaves] = onAxis(shifts) ?? ORIGIN;
  if (leaves <= 0 || !overlap(segment([ORIGIN, [leaves, 0]]), shifts)) return null;
  return [partsIn(distance(...link(shape, other))) > 0 ? enters : 0, leaves];
}
