/** A board as a value, and the operations that read and change one. */

/** @import { Run } from "./run-state.js" */
/** @import { Data, Type } from "./types.js" */
/** @typedef {Record<string, Data>} Piece */

import { _ } from "./messages.js";
import { BOARD_INCHES } from "./limits.js";
import { toFloat } from "./numbers.js";
import { EvaluationError } from "./refusal.js";

/** Empty until `load` meets a program with a board, so that no other page fetches the geometry. */
export const geometry = /** @type {typeof import("./geometry/index.js")} */ ({});

/** @param {string} kind @param {string} id */
export function noSuchPiece(kind, id) {
  if (kind === "model") return _("The board has no model `{id}`.", { id });
  if (kind === "unit") return _("The board has no unit `{id}`.", { id });
  return _("The board has no terrain `{id}`.", { id });
}

/** `pieces[kind]` maps ids to fields, as in `engine/language/boards/board.py`. It never changes. */
export class Board {
  /**
   * @param {Record<string, Map<string, Piece>>} pieces
   * @param {Record<string, Map<string, Type>>} types Needed only to write the board out again.
   */
  constructor(pieces, types) {
    this.pieces = pieces;
    this.types = types;
  }

  /** @param {string} kind @param {string} id */
  piece(kind, id) {
    const found = this.pieces[kind].get(id);
    if (found) return found;
    throw new EvaluationError("no-such-piece", noSuchPiece(kind, id));
  }

  /** @param {string} kind @param {string} id @param {Piece} fields */
  changed(kind, id, fields) {
    const others = new Map(this.pieces[kind]).set(id, { ...this.piece(kind, id), ...fields });
    return new Board({ ...this.pieces, [kind]: others }, this.types);
  }
}

/** @param {Board} board @param {string} kind @param {string} id @returns {string} */
export const piece = (board, kind, id) => board.piece(kind, id).id;

/** @param {Board} board @param {string} kind @param {string} id @param {string} field @returns {Data} */
export function get(board, kind, id, field) {
  const value = board.piece(kind, id)[field];
  if (field === "base" && kind === "model" && typeof value === "string") return geometry.sizeOf(value);
  if (kind !== "unit" || field !== "models") return value;
  return value.filter((/** @type {string} */ model) => board.piece("model", model).on_board);
}

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {string} id
 * @param {string} field
 * @param {Data} value
 */
export function put(run, board, kind, id, field, value) {
  run.spend(2 + (board.pieces[kind].size >> 4));
  if (kind === "model" && (field === "x" || field === "y") && Math.abs(toFloat(value)) > BOARD_INCHES) {
    const message = _('A model would stand past the limit of {limit}".', { limit: BOARD_INCHES });
    throw new EvaluationError("limit", message);
  }
  return board.changed(kind, id, { [field]: value });
}

/** @param {Run} run @param {Board} board @param {string} kind */
export function pieces(run, board, kind) {
  const ids = [...board.pieces[kind].keys()];
  run.spend(ids.length >> 1);
  if (kind === "model") return ids.filter((id) => board.piece(kind, id).on_board);
  return kind === "unit" ? ids.filter((id) => get(board, kind, id, "models").length) : ids;
}
