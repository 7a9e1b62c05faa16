/** Picks from a trace what a reader needs. The engine's has everything, thousands of times over. */

/** @import { Change, Reading, TraceStep } from "./types.js" */

/**
 * @typedef {object} Summary
 * @property {TraceStep[]} steps
 * @property {boolean} long Whether the steps keep only the exceptions that acted.
 * @property {string[]} idle The exceptions that were considered and never acted, and that the steps leave out.
 */

/** A run of at most this many steps keeps each exception whose condition failed, where it did. */
const SHORT = 12;

/** @param {Change} change */
const acted = ({ outcome }) => outcome !== "no-effect" && outcome !== "not-met";

/** @param {Change} change */
const matters = ({ outcome }) => outcome !== "no-effect";

const never = () => false;

/**
 * Whether a step with no readings says nothing. It is `empty` if no kept step lies inside it.
 * @type {Record<TraceStep["kind"], (step: TraceStep, empty: boolean) => boolean>}
 */
const BOOKKEEPING = {
  test: ({ held, rule }) => !(held && rule),
  set: ({ values }) => Object.keys(values).length === 0,
  loop: () => true,
  round: (_step, empty) => empty,
  window: (_step, empty) => empty,
  move: never,
  outputs: never,
  roll: never,
  call: never,
  trigger: never,
  choose: never,
  event: never,
  open: never,
  stop: never,
  verdict: never,
};

/** @param {TraceStep[]} trace @returns {Summary} */
export function summarise(trace) {
  const steps = withoutBookkeeping(withReadings(trace, addsSomething()));
  if (steps.length <= SHORT) {
    const trimmed = steps.map((step) => ({ ...step, readings: keepChanges(step.readings, matters) }));
    return { steps: trimmed, long: false, idle: idleRules(steps, matters) };
  }
  const triggers = trace.filter(({ kind }) => kind === "trigger");
  const isStory = trace.some(({ kind }) => kind === "event");
  return { steps: isStory ? asStory(onlyWhatActed(steps)) : onlyWhatActed(steps), long: true, idle: idleRules(trace, acted, triggers) };
}

/** Gives a test of whether a reading differs from the last of that value. A table never does. */
export function isNews() {
  /** @type {Map<string, string>} */
  const last = new Map();
  return (/** @type {Reading} */ reading) => {
    const [key, whole] = [reading.value + JSON.stringify(reading.args), JSON.stringify(reading)];
    if (reading.result === null || last.get(key) === whole) return false;
    last.set(key, whole);
    return true;
  };
}

/** A value with arguments is read for each die or model, and is kept only where that adds something. */
function addsSomething() {
  const [news, named] = [isNews(), new Set()];
  return (/** @type {Reading} */ reading) => {
    const { args, changes } = reading;
    if (!news(reading)) return false;
    if (args.length > 0 && !changes.some((change) => acted(change) || !named.has(change.rule))) return false;
    for (const { rule } of changes) named.add(rule);
    return true;
  };
}

/** @param {TraceStep[]} steps @param {(reading: Reading) => boolean} wanted */
function withReadings(steps, wanted) {
  return steps.map((step) => (step.readings.length > 0 ? { ...step, readings: step.readings.filter(wanted) } : step));
}

/** @param {Reading[]} readings @param {(change: Change) => boolean} wanted */
function keepChanges(readings, wanted) {
  return readings.map((reading) => ({ ...reading, changes: reading.changes.filter(wanted) }));
}

/** Readings of one value that differ only in what they were asked about, such as each face, as one. @param {Reading[]} readings */
export function gathered(readings) {
  /** @type {Map<string, Reading>} */
  const alike = new Map();
  for (const reading of readings) {
    const key = JSON.stringify(reading.args.length === 1 ? { ...reading, args: null } : reading);
    const earlier = reading.args.length === 1 ? (alike.get(key)?.args ?? []) : [];
    alike.set(key, { ...reading, args: [...earlier, ...reading.args] });
  }
  return [...alike.values()];
}

/** Where events tell the story, rounds are not counted, and values are not listed as they are handed on. @param {TraceStep[]} steps */
function asStory(steps) {
  /** @type {TraceStep[]} */
  let calls = [];
  return steps.flatMap((step) => {
    const { kind, depth, values, readings } = step;
    const isPlumbing = kind === "outputs" ? depth > 0 : ["round", "stop"].includes(kind) && !Object.keys(values).length;
    calls = calls.filter((call) => call.depth < depth);
    if (isPlumbing && readings.length === 0) return [];
    if (kind !== "call" && kind !== "move") return [step];
    const known = kind === "call" ? calls.at(-1)?.values : null;
    if (kind === "call") calls.push(step);
    const news = Object.entries(values).filter(
      ([name, value]) =>
        name === "distance" || (value && value.length !== 0 && JSON.stringify(value) !== JSON.stringify(known?.[name])),
    );
    return [{ ...step, values: Object.fromEntries(news) }];
  });
}

/** @param {TraceStep[]} steps */
function onlyWhatActed(steps) {
  const kept = steps.flatMap((step) => {
    const readings = keepChanges(step.readings, acted).filter(({ changes }) => changes.length > 0);
    const idle = step.kind === "test" || (step.kind === "trigger" && !fired(step));
    return readings.length > 0 || !idle ? [{ ...step, readings }] : [];
  });
  return withoutBookkeeping(kept);
}

/** Or would have, had it not been cancelled. @param {TraceStep} trigger */
const fired = ({ held, by }) => held || by.length > 0;

/**
 * @param {TraceStep[]} steps @param {(change: Change) => boolean} named Whether the summary names its rule.
 * @param {TraceStep[]} triggers
 */
function idleRules(steps, named, triggers = []) {
  /** @type {Map<string, boolean>} */
  const rules = new Map();
  for (const { readings } of steps)
    for (const { changes } of readings)
      for (const change of changes) rules.set(change.rule, rules.get(change.rule) || named(change));
  for (const step of triggers) if (step.rule) rules.set(step.rule, rules.get(step.rule) || fired(step));
  return [...rules.keys()].filter((rule) => !rules.get(rule));
}

/** @param {TraceStep[]} steps */
function withoutBookkeeping(steps) {
  /** @type {TraceStep[]} */
  const kept = [];
  for (const step of [...steps].reverse()) {
    const empty = !(kept[kept.length - 1]?.depth > step.depth);
    if (step.readings.length > 0 || !BOOKKEEPING[step.kind](step, empty)) kept.push(step);
  }
  return kept.reverse();
}
