/** Works out a value under the rules that change it, and notes which of them made a difference. */

/** @import { Evaluate } from "./cancels.js" */
/** @import { Change, Data, Measurement, Reading, Value } from "./types.js" */
/** @import { Attempt } from "./verbs.js" */

import { cancelledBy, supposing } from "./cancels.js";
import { bounded } from "./lists.js";
import { equal, keyOf } from "./order.js";
import { plain } from "./json-values.js";
import { Run } from "./run-state.js";
import { adjust, permit, replace, VERBS } from "./verbs.js";

/**
 * @param {Run} run
 * @param {Value} value
 * @param {Data[]} given Its arguments, then the variables that it reads.
 */
export function read(run, value, ...given) {
  return run.once ? run.once(value, given, () => workOut(run, value, given)) : workOut(run, value, given);
}

/** @param {Run} run @param {Value} value @param {Data[]} given */
function workOut(run, value, given) {
  run.spend(value.units);
  if (!value.changes.length && !run.applied) return value.base.of(run, ...given);
  const { dropSearches, measurements } = run;
  const earlier = measurements?.length ?? 0;
  run.dropSearches = false;
  try {
    const result = resolve(run, value, given, (formula) => formula.of(run, ...given));
    if (dropSearches && measurements) measurements.push(...withoutSearches(measurements.splice(earlier)));
    return result;
  } finally {
    run.dropSearches = dropSearches;
  }
}

/** @param {Measurement} measurement */
const isLine = ({ kind }) => ["gap", "sight", "move"].includes(kind);

/** A value's only line and its only area. Several of either are a search. @param {Measurement[]} made */
function withoutSearches(made) {
  const lines = made.filter(isLine);
  const areas = new Map(made.filter((each) => !isLine(each)).map((each) => [JSON.stringify(each), each]));
  return [[...areas.values()], lines].filter(({ length }) => length === 1).flat();
}

/**
 * What came of each change to a value. Nothing is noted of the values that it reads in turn.
 * @param {Run} plainRun @param {Value} value @param {Data[]} given @returns {Reading}
 */
export function readingOf(plainRun, value, given) {
  const run = Object.assign(new Run(), { applied: new Set(), readings: new Map() });
  resolve(run, value, given, (formula) => formula.of(plainRun, ...given));
  return [...run.readings.values()][0];
}

/** @param {Run} run @param {Value} value @param {Data[]} given @param {Evaluate} evaluate */
function resolve(run, value, given, evaluate) {
  const attempts = value.changes.map((change) => attempt(run, change, evaluate));
  const live = attempts.filter(isLive);
  // A definition that is replaced is not needed, so an unknown cell in it leaves nothing open.
  const replaced = live[0]?.change.verb === "to";
  const base = replaced ? run.applied && supposing(run, value.base, evaluate) : evaluate(value.base);
  const result = combine(run, value, base, live, evaluate);
  if (run.applied) {
    run.applied.add(value.rule);
    for (const each of attempts)
      for (const rule of credited(run, each, result, evaluate)) run.applied.add(rule);
    if (result === false) run.refusers = refusers(value, base, attempts);
  }
  if (run.readings) {
    const args = given.slice(0, value.parameters.length);
    const whole = isTable(value);
    let key = value.name;
    for (const each of whole ? args : [...args, result]) {
      if (!whole && Array.isArray(each)) bounded(run, each);
      key += ` ${keyOf(each)}`;
    }
    if (!run.readings.has(key)) run.readings.set(key, reading(value, args, base, result, attempts));
  }
  return result;
}

/** @param {Attempt} attempt */
const isLive = ({ outcome }) => outcome === "applied" || outcome === "no-effect";

/** @param {Value} value */
const isTable = ({ type }) => type !== null && "cell" in type;

/** @param {Run} run @param {Change} change @param {Evaluate} evaluate @returns {Attempt} */
function attempt(run, change, evaluate) {
  const { by, deciders } = cancelledBy(run, change.cancels, evaluate);
  if (by.length) return { change, outcome: "cancelled", by, deciders, operand: null };
  if (change.when && !evaluate(change.when))
    return { change, outcome: "not-met", by, deciders, operand: null };
  const operand = change.verb === "to" ? null : evaluate(change.operand);
  return { change, outcome: "no-effect", by, deciders, operand };
}

/**
 * @param {Run} run
 * @param {Value} value
 * @param {Data} base
 * @param {Attempt[]} live In the order that their verbs act.
 * @param {Evaluate} evaluate
 */
function combine(run, value, base, live, evaluate) {
  if (live.length === 0) return base;
  let result = base;
  for (const verb of new Set(live.map(({ change }) => change.verb))) {
    if (verb === "allow" || verb === "forbid") return permit(run, value, result, live);
    const group = live.filter(({ change }) => change.verb === verb);
    result = verb === "to" ? replace(run, value, result, group, evaluate) : adjust(value, result, group);
  }
  return result;
}

/**
 * The rules to thank for what came of a change. A cancel made a difference only if its target would
 * have, and a cancelled change whose own condition fails is put down as not met.
 * @param {Run} run
 * @param {Attempt} each
 * @param {Data} result
 * @param {Evaluate} evaluate
 */
function credited(run, each, result, evaluate) {
  const { change, outcome, deciders } = each;
  if (outcome === "applied") return [change.rule, ...deciders];
  if (outcome !== "cancelled") return [];
  if (supposing(run, change.when, evaluate) === false) {
    Object.assign(each, { outcome: "not-met", by: [] });
    return [];
  }
  const operand = supposing(run, change.operand, evaluate);
  return operand === null || !equal(VERBS[change.verb](result, operand), result) ? deciders : [];
}

/**
 * The rules for which a yes/no value came out as no.
 * @param {Value} value
 * @param {Data} base
 * @param {Attempt[]} attempts
 */
function refusers(value, base, attempts) {
  const noes = attempts
    .filter(isLive)
    .filter(({ change, operand }) => change.verb !== "allow" && operand === (change.verb === "forbid"))
    .map(({ change }) => change.rule);
  const raised = attempts.some(({ change, operand }) => operand === true && change.verb !== "forbid");
  return [...new Set(noes.length && (base || raised) ? noes : [...noes, value.rule])];
}

/**
 * @param {Value} value
 * @param {Data[]} args
 * @param {Data} base
 * @param {Data} result
 * @param {Attempt[]} attempts
 * @returns {Reading}
 */
function reading(value, args, base, result, attempts) {
  // The rule's page prints a table.
  const written = (/** @type {Data} */ data) => (isTable(value) ? null : plain(data, value.type));
  return {
    value: value.name,
    rule: value.rule,
    args: args.map((arg, at) => plain(arg, value.parameters[at])),
    base: written(base),
    result: written(result),
    changes: attempts.map(({ change, outcome, operand, by }) => ({
      rule: change.rule,
      verb: change.verb,
      outcome,
      operand: plain(operand, change.operand.type),
      when: change.when && change.when.text,
      by,
    })),
  };
}
