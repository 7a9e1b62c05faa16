/** What can be wrong with where things stand on a board, as in `engine/language/boards/layout_checks.py`. */

/** @import { Board, Piece } from "../board.js" */
/** @import { Disc, Outline } from "./plane.js" */
/** @typedef {{kind: string, id: string, code: string, message: string}} LayoutProblem */

import { BOARD_CORNERS, BOARD_INCHES, BOARD_MODELS } from "../limits.js";
import { toFloat } from "../numbers.js";
import { formatValue } from "../json-values.js";
import { baseOf, bridge, distance, NOISE, outlineOf, rounded, TOUCH, turn } from "./plane.js";

const OVERLAP = TOUCH + 2e-6;

/** @param {Board} board @returns {LayoutProblem[]} */
export function faults(board) {
  const excess = [...excesses(board)];
  if (excess.length) return excess;
  const found = [...overlaps(board)];
  for (const [id, terrain] of board.pieces.terrain) {
    const flaw = flawOf(outlineOf(terrain));
    if (flaw)
      found.push({ kind: "terrain", id, code: "broken-polygon", message: `The terrain \`${id}\` ${flaw}` });
  }
  return found;
}

/** @param {string} kind @param {Piece} piece */
export function outOfBounds(kind, piece) {
  /** @type {number[]} */
  const numbers = (kind === "terrain" ? piece.corners.flat() : [piece.x, piece.y]).map(toFloat);
  if (numbers.some((number) => Math.abs(number) > BOARD_INCHES)) {
    return `The ${kind} \`${piece.id}\` is past the limit of ${BOARD_INCHES}" from x: 0, y: 0.`;
  }
  if (kind === "model" && !(toFloat(piece.base) > 0 && toFloat(piece.base) <= BOARD_INCHES)) {
    return `The base of \`${piece.id}\` must be more than 0 mm and within the limit of ${BOARD_INCHES} mm.`;
  }
  return null;
}

/** @param {Board} board @returns {Generator<LayoutProblem>} */
function* excesses({ pieces }) {
  const code = "limit";
  if (pieces.model.size > BOARD_MODELS) {
    const message = `The board has more models than the limit of ${BOARD_MODELS}.`;
    yield { kind: "model", id: [...pieces.model.keys()][BOARD_MODELS], code, message };
  }
  let corners = 0;
  for (const [id, terrain] of pieces.terrain) {
    corners += terrain.corners.length;
    if (corners > BOARD_CORNERS) {
      const message = `The board's terrain has more corners than the limit of ${BOARD_CORNERS}.`;
      yield { kind: "terrain", id, code, message };
      break;
    }
  }
  for (const kind of ["model", "terrain"]) {
    for (const [id, piece] of pieces[kind]) {
      const message = outOfBounds(kind, piece);
      if (message) yield { kind, id, code, message };
    }
  }
}

/** @param {Board} board @returns {Generator<LayoutProblem>} */
function* overlaps(board) {
  /** @type {(Disc & {id: string})[]} */
  const placed = [];
  for (const [id, model] of board.pieces.model) {
    if (!model.on_board) continue;
    const { centre, radius } = baseOf(model);
    const other = placed.find((each) => radius + each.radius - distance(centre, each.centre) > OVERLAP);
    if (other) {
      const message =
        `The bases of \`${id}\` and \`${other.id}\` overlap. ` +
        `Put their centres at least ${formatValue(rounded(radius + other.radius))}" apart.`;
      yield { kind: "model", id, code: "overlapping-bases", message };
    }
    placed.push({ id, centre, radius });
  }
}

/** @param {Outline} outline */
function flawOf(outline) {
  if (outline.length < 3) return "has too few corners. Write at least three different ones.";
  if (outline.every((edge) => Math.abs(turn(outline[0][0], ...edge)) <= NOISE)) {
    return "has no area: its corners are all in one line. Give it some width.";
  }
  const crosses = outline.some((edge, at) =>
    outline.slice(at + 2, at ? undefined : -1).some((other) => distance(...bridge(edge, other)) <= NOISE),
  );
  return crosses ? "crosses or touches itself. Write its corners in order, going once around it." : null;
}
