/** The views as `engine/views` calls them from Python: JSON in, and HTML or lines of text out. */

import { explainExample } from "../explaining/examples.js";
import { unreadInputs } from "../inputs/given.js";
import * as geometry from "../geometry/index.js";
import * as operations from "../operations.js";
import { figure } from "./board/figure.js";
import { readScene } from "./board/scene.js";
import { flatten, toHtml } from "./markup.js";
import { pieceNamer } from "./piece-names.js";
import { reasons } from "./reasons.js";
import { summarise } from "./summary.js";
import { traceLines } from "./text.js";
import { moments, timeline } from "./timeline.js";
import { working } from "./working.js";

/** @import { Description, Program, Replay } from "../types.js" */
/** @import { Claims } from "../explaining/examples.js" */
/** @import { Child, Context, Json, TraceStep } from "./types.js" */

const MOST_STEPS = 300;

Object.assign(operations.geometry, geometry);

/** @param {(op: typeof operations) => Program} emitted */
export const instantiate = (emitted) => emitted(operations);

/**
 * @param {{description: Description, given: Json, run: Replay | null, claims: Claims}} example
 * @param {Context["rule"]} rule @param {Program | null} program With none, the run is not explained.
 */
export function exampleHtml({ description, given, run, claims }, rule, program) {
  const context = { ...description, rule };
  const explanation = program && explainExample(program, given, run && { dice: run.dice, choices: run.choices }, claims);
  const trace = explanation?.trace ?? run?.trace ?? [];
  const summary = summarise(trace);
  const named = pieceNamer(description.board && given[description.board]);
  const html = (/** @type {Child} */ view) => toHtml(flatten([view]).map(named));
  return {
    board: html(description.board && figure(readScene(description, given, run && { ...run, trace }))),
    reasons: html(explanation && reasons(context, explanation)),
    timeline: html(timeline(context, moments(trace, explanation?.reasons))),
    steps: html(summary.steps.length > 0 && working(context, summary, MOST_STEPS)),
    rules: explanation?.rules ?? [],
    unread: program ? unreadInputs(program, given) : [],
  };
}

/** @param {{board: Json, inputs: Description["inputs"]}} still A board on which nothing has been run, and its input. */
export function boardHtml({ board, inputs }) {
  const name = inputs[0]?.name ?? "board";
  return toHtml(pieceNamer(board)(figure(readScene({ board: name, inputs }, { [name]: board }))));
}

/** @param {{trace: TraceStep[], wording: Context["wording"]}} run */
export function traceText({ trace, wording }) {
  return traceLines({ rule: () => null, outputs: [], wording }, trace);
}
