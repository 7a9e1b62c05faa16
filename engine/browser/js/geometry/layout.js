/** What can be wrong with where things stand on a board, as in `engine/language/boards/layout_checks.py`. */

/** @import { Board, Piece } from "../board.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Outline } from "./plane.js" */
/** @typedef {{kind: string, id: string, code: string, message: string}} LayoutProblem */

import { _ } from "../messages.js";
import { BOARD_CORNERS, BOARD_INCHES, BOARD_MODELS } from "../limits.js";
import { toFloat } from "../numbers.js";
import { formatValue } from "../json-values.js";
import { baseOf } from "./bases.js";
import { overlap } from "./convex.js";
import { bridge, distance, NOISE, outlineOf, rounded, TOUCH, turn } from "./plane.js";

const OVERLAP = TOUCH + 2e-6;

/** @param {Board} board @returns {LayoutProblem[]} */
export function layoutProblems(board) {
  const excess = [...excesses(board)];
  if (excess.length) return excess;
  const found = [...overlaps(board)];
  for (const [id, terrain] of board.pieces.terrain) {
    const message = outlineProblem(id, outlineOf(terrain));
    if (message) found.push({ kind: "terrain", id, code: "broken-polygon", message });
  }
  return found;
}

/** @param {string} kind @param {Piece} piece */
export function outOfBounds(kind, piece) {
  /** @type {number[]} */
  const numbers = (kind === "terrain" ? piece.corners.flat() : [piece.x, piece.y]).map(toFloat);
  const args = { id: piece.id, limit: String(BOARD_INCHES) };
  if (numbers.some((number) => Math.abs(number) > BOARD_INCHES)) {
    return kind === "terrain"
      ? _('The terrain `{id}` is past the limit of {limit}" from x: 0, y: 0.', args)
      : _('The model `{id}` is past the limit of {limit}" from x: 0, y: 0.', args);
  }
  if (kind === "model" && typeof piece.base !== "string" && !(toFloat(piece.base) > 0 && toFloat(piece.base) <= BOARD_INCHES)) {
    return _("The base of `{id}` must be more than 0 mm and within the limit of {limit} mm.", args);
  }
  return null;
}

/** @param {Board} board @returns {Generator<LayoutProblem>} */
function* excesses({ pieces }) {
  const code = "limit";
  if (pieces.model.size > BOARD_MODELS) {
    const message = _("The board has more models than the limit of {limit}.", { limit: BOARD_MODELS });
    yield { kind: "model", id: [...pieces.model.keys()][BOARD_MODELS], code, message };
  }
  let corners = 0;
  for (const [id, terrain] of pieces.terrain) {
    corners += terrain.corners.length;
    if (corners > BOARD_CORNERS) {
      const message = _("The board's terrain has more corners than the limit of {limit}.", { limit: BOARD_CORNERS });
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
  /** @type {{id: string, base: Convex}[]} */
  const placed = [];
  for (const [id, model] of board.pieces.model) {
    if (!model.on_board) continue;
    const base = baseOf(model);
    const other = placed.find((each) => overlap(base, each.base, OVERLAP));
    if (other) {
      const args = { id, other: other.id, distance: formatValue(rounded(base.radius + other.base.radius)) };
      const message =
        base.extent || other.base.extent
          ? _("The bases of `{id}` and `{other}` overlap. Move or turn one of them.", args)
          : _('The bases of `{id}` and `{other}` overlap. Put their centres at least {distance}" apart.', args);
      yield { kind: "model", id, code: "overlapping-bases", message };
    }
    placed.push({ id, base });
  }
}

/** @param {string} id @param {Outline} outline */
function outlineProblem(id, outline) {
  if (outline.length < 3) 
    return _("The terrain `{id}` has too few corners. Write at least three different ones.", { id });
  if (outline.every((edge) => Math.abs(turn(outline[0][0], ...edge)) <= NOISE)) {
    return _("The terrain `{id}` has no area: its corners are all in one line. Give it some width.", { id });
  }
  const crosses = outline.some((edge, at) =>
    outline.slice(at + 2, at ? undefined : -1).some((other) => distance(...bridge(edge, other)) <= NOISE),
  );
  if (!crosses) return null;
  return _("The terrain `{id}` crosses or touches itself. Write its corners in order, going once around it.", { id });
}
