/** @import { Place } from "./types.js" */

import { _ } from "./messages.js";

/** The one error that the runtime throws. `path` names the field, if what was given is at fault. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Place | null} [place]
   * @param {string | null} [path]
   */
  constructor(code, message, place = null, path = null) {
    super(message);
    this.name = "Refusal";
    this.code = code;
    this.place = place;
    this.path = path;
  }

  toJSON() {
    return { code: this.code, message: this.message, place: this.place, path: this.path };
  }
}

/** A refusal from below the level that knows its place. */
export class EvaluationError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * What to throw on from a formula: a fault is placed there, and anything else passes.
 * @param {unknown} thrown
 * @param {{text: string, place: Place}} formula
 */
export function within(thrown, { text, place }) {
  return thrown instanceof EvaluationError
    ? new Refusal(thrown.code, _("In `{formula}`: {problem}", { formula: text, problem: thrown.message }), place)
    : thrown;
}

/**
 * Likewise, from a step.
 * @param {unknown} thrown
 * @param {Place} place
 */
export function at(thrown, place) {
  return thrown instanceof EvaluationError ? new Refusal(thrown.code, thrown.message, place) : thrown;
}
