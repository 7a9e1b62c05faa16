/** Every step of a trace as lines of text, with the ids and names that an editor needs to mend a rule. */

import { displayValue } from "../wording.js";
import { describeMeasurement } from "./board/description.js";
import { rollWithDice } from "./dice.js";
import { toText } from "./markup.js";
import { refusalSentence, stepHeading } from "./sentences.js";
import { gathered, isNews } from "./summary.js";
import { changeItems, labelOf, readingLabel } from "./working.js";

/** @import { Context, Reading, TraceStep } from "./types.js" */

/** Each line, after whether it is a step itself rather than the working under one. @param {Context} context @param {TraceStep[]} trace */
export function traceLines(context, trace) {
  const news = isNews();
  return trace.flatMap((step) => {
    const indent = "  ".repeat(step.depth);
    const onlyWords = ["event", "verdict", "choose"].includes(step.kind);
    const details = [
      ...gathered(onlyWords ? [] : step.readings.filter(news)).map((reading) => readingLine(context, reading)),
      ...step.offers.filter(({ legal }) => !legal).map((offer) => toText(refusalSentence(context, offer))),
      ...step.measurements.filter((line) => line.shown).map(describeMeasurement),
    ];
    return [[true, indent + stepLine(context, step)], ...details.map((line) => [false, `${indent}    ${line}`])];
  });
}

/** @param {Context} context @param {TraceStep} step */
function stepLine(context, step) {
  const heading = toText(step.kind === "roll" ? rollWithDice(step) : stepHeading(context, step)).trim();
  const values = Object.entries(step.kind === "event" ? {} : step.values)
    .map(([name, value]) => `${labelOf(context, name)} = ${displayValue(value)}`)
    .join("; ");
  const about = step.kind === "event" ? step.values.about : [];
  const name = step.name && step.kind !== "roll" && `(${[step.kind, step.name, ...about].join(" ")})`;
  const words = [heading, values].filter(Boolean).join(" -> ") || step.kind;
  return [words, name, step.rule && `[${step.rule}]`].filter(Boolean).join("  ");
}

/** @param {Context} context @param {Reading} reading */
function readingLine(context, reading) {
  const result = `${readingLabel(context, reading)} = ${displayValue(reading.result)} [${reading.rule}]`;
  return [result, ...changeItems(context, reading).map(toText)].join("; ");
}
