/** The situation on screen as a YAML example that `ruleproof check` passes. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { simpleOutputs, compareOdds } from "../odds/comparison.js";
import { playOut } from "../play/play.js";
import { defaultValue, same } from "../inputs/schema.js";
import { isWhole, likeliest } from "../odds/summary.js";
import { decimal } from "../words.js";
import { block } from "./yaml.js";

/** @import { Calculator, Input, Json, Replay } from "../types.js" */

const LONGEST_FRACTION = 40;

/** Empty if the run cannot be finished. @param {Calculator} calc Whose run has begun. @param {string} view The open tab. */
export function example(calc, view) {
  const { run } = calc.attempt;
  const given = calc.valid ?? {};
  const showsOdds = run?.dice.length ? view !== "play" : run?.waiting;
  const odds = showsOdds && oddsClaims(calc);
  const played = odds ? undefined : playOut(calc.program, { ...calc.state, ...calc.used }).run;
  const claims = odds || runClaims(calc, played);
  if (!claims) return "";
  // An example runs in every edition unless it is told otherwise, and this is known of one.
  const { editions } = calc.sheet;
  const at = editions.indexOf(calc.edition);
  const body = {
    ...(at > 0 && { since: calc.edition }),
    ...(at < editions.length - 1 && { removed: editions[at + 1] }),
    run: calc.description.id,
    ...(calc.shape.fields.length > 0 && { given: written(calc.shape, given, true) }),
    ...claims,
  };
  const id = `${calc.description.id}-${fingerprint(JSON.stringify(body))}`;
  const remark = played && run?.waiting ? `    # ${_("The calculator made up the rest of this run.")}\n` : "";
  return `${block([{ id, ...body }], "  ")}\n${remark}`;
}

/** Null where the odds on screen are not ones that an example could state. @param {Calculator} calc */
function oddsClaims(calc) {
  if (calc.description.decisions || simpleOutputs(calc).length === 0) return null;
  const { output, spread, busy } = compareOdds(calc).lead;
  if (busy || !spread || !isWhole(spread)) return null;
  const { value, exact, p } = likeliest(spread);
  if (spread.chances.length === 1) return { expect: { [output.name]: value } };
  const stated = exact.length <= LONGEST_FRACTION ? exact : `${(p * 100).toFixed(4)}%`;
  if (output.type === "bool") return { odds: { [value ? output.name : `not ${output.name}`]: stated } };
  if (output.type === "int" || output.type === "number")
    return { odds: { [`${output.name} == ${value}`]: stated } };
  return /^[\w -]+$/.test(value) && typeof value === "string"
    ? { odds: { [`${output.name} == '${value}'`]: stated } }
    : null;
}

/** @param {Calculator} calc @param {Replay | undefined} run */
function runClaims(calc, run) {
  if (!run || run.waiting) return null;
  const script = {
    ...(run.dice.length > 0 && { dice: run.dice }),
    ...(run.choices.length > 0 && { choices: run.choices }),
  };
  if (run.open) return { ...script, open: run.open };
  // An output that only repeats an input proves nothing.
  const workedOut = simpleOutputs(calc).filter(({ name }) => !same(run.outputs[name], calc.valid?.[name]));
  const expect = Object.fromEntries(workedOut.map(({ name }) => [name, run.outputs[name]]));
  return workedOut.length > 0
    ? { ...script, expect }
    : run.applied.length > 0
      ? { ...script, applies: run.applied }
      : null;
}

/** As an editor would write it, with no field of a record that only repeats its default. @param {Input} input @param {Json} value @returns {Json} */
function written(input, value, whole = false) {
  const { items } = input;
  if (items) return value.map((/** @type {Json} */ item) => written(items, item));
  if (input.type === "number") return decimal(value);
  if (input.fields.length === 0) return whole ? {} : value;
  const needed = input.fields.filter(
    (field) => whole || field.default === null || !same(value[field.name], defaultValue(field)),
  );
  return Object.fromEntries(needed.map((field) => [field.name, written(field, value[field.name])]));
}

/** @param {string} text */
function fingerprint(text) {
  return [...text]
    .reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 7)
    .toString(36);
}
