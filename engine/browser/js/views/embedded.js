/** The views as `engine/views` calls them from Python: JSON in, and HTML or lines of text out. */

import { figure } from "./board/figure.js";
import { readScene } from "./board/scene.js";
import { toHtml } from "./markup.js";
import { summarise } from "./summary.js";
import { traceLines } from "./text.js";
import { moments, timeline } from "./timeline.js";
import { working } from "./working.js";

/** @import { Description, Replay } from "../types.js" */
/** @import { Context, Json, TraceStep } from "./types.js" */

const MOST_STEPS = 300;

/** @param {{description: Description, given: Json, run: Replay | null}} example @param {Context["rule"]} rule */
export function exampleHtml({ description, given, run }, rule) {
  const [context, trace] = [{ ...description, rule }, run?.trace ?? []];
  const summary = summarise(trace);
  return {
    board: toHtml(description.board && figure(readScene(description, given, run))),
    timeline: toHtml(timeline(context, moments(trace))),
    steps: toHtml(summary.steps.length > 0 && working(context, summary, MOST_STEPS)),
    long: summary.long,
  };
}

/** @param {Json} board One on which nothing has been run. */
export function boardHtml(board) {
  return toHtml(figure(readScene({ board: "board", inputs: [] }, { board })));
}

/** @param {{trace: TraceStep[], wording: Context["wording"]}} run */
export function traceText({ trace, wording }) {
  return traceLines({ rule: () => null, outputs: [], wording }, trace);
}
