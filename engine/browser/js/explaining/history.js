/** A replay that also remembers where each variable's value came from, and why each step ran. */

/** @import { Data, Formula, Step, TraceKind, TraceStep } from "../types.js" */

import { Recorder } from "../replay/run-recorder.js";

/**
 * @typedef {{formula: Formula, locals: Data[], result: Data, time: number}} Evaluation
 *   `time` counts the writes and the steps of the trace before it.
 * @typedef {object} Noted What lies behind one step of the trace.
 * @property {TraceStep} step
 * @property {Evaluation[]} evaluations Those since the step before.
 * @property {Frame | null} frame
 * @property {number} time
 * @typedef {{step: Step, guard: Noted | null, parent: Frame | null}} Frame
 *   A step being taken. `guard` is the test, trigger or choice that let it run.
 * @typedef {{variable: string, value: Data, time: number, frame: Frame | null, from: Evaluation | null, at: number}} Write
 *   `at` is the position in the trace of the step that made it.
 */

/** Among the effects of steps that may end a loop or a procedure. */
export const STOP = "#stop";

const GUARDS = ["test", "trigger", "choose"];

export class History extends Recorder {
  /** @param {ConstructorParameters<typeof Recorder>} args */
  constructor(...args) {
    super(...args);
    this.inputs = new Map(this.state);
    /** @type {Map<string, Write[]>} */
    this.writes = new Map();
    /** @type {Noted[]} */
    this.noted = [];
    /** @type {Evaluation[]} */
    this.pending = [];
    /** @type {Frame | null} */
    this.frame = null;
    this.time = 0;
    const set = this.state.set.bind(this.state);
    this.state.set = (variable, value) => {
      this.#written(variable, value);
      return set(variable, value);
    };
  }

  /** @param {string} variable @param {Data} value */
  #written(variable, value) {
    const { frame, pending, writes } = this;
    const assigns = frame?.step.step === "Set" || frame?.step.step === "Call";
    const from = assigns ? pending[pending.length - 1] : null;
    if (!writes.has(variable)) writes.set(variable, []);
    writes.get(variable)?.push({ variable, value, time: this.time++, frame, from, at: this.trace.length });
  }

  /** @param {Formula} formula @param {Data[]} locals */
  value(formula, ...locals) {
    const result = super.value(formula, ...locals);
    this.pending.push({ formula, locals, result, time: this.time });
    return result;
  }

  /** @template T @param {Step} step @param {() => T} action */
  take(step, action) {
    const parent = this.frame;
    this.frame = { step, parent, guard: parent && (this.guards.get(parent) ?? null) };
    try {
      return action();
    } catch (thrown) {
      this.endedIn ??= this.frame;
      throw thrown;
    } finally {
      this.frame = parent;
    }
  }

  /** @type {Map<Frame, Noted>} The latest guard within each step. */
  guards = new Map();
  /** @type {Frame | null} The step at which the run ended early. */
  endedIn = null;

  /** @param {TraceKind} kind @param {string | null} rule @param {string} [title] @param {Partial<TraceStep>} [more] */
  note(kind, rule, title, more) {
    super.note(kind, rule, title, more);
    const frame = this.frame ?? this.endedIn;
    const noted = { step: this.trace[this.trace.length - 1], evaluations: this.pending, frame, time: this.time++ };
    this.noted.push(noted);
    this.pending = [];
    if (frame && GUARDS.includes(kind)) this.guards.set(frame, noted);
  }

  /** Nothing, for an input that still stands as it was given. @param {string} variable @param {number} time */
  lastWrite(variable, time) {
    return this.writes.get(variable)?.findLast((write) => write.time < time);
  }

  /** @param {string} variable @param {number} time */
  valueAt(variable, time) {
    const write = this.lastWrite(variable, time);
    return write ? write.value : this.inputs.get(variable);
  }
}

/** The conditions of one offer at a decision, of which only the last can have failed. @param {Noted} decision @param {number} offer */
export function needsOf({ frame, evaluations }, offer) {
  const options = frame?.step.step === "Choose" ? frame.step.options : [];
  let at = -1;
  return evaluations.filter(({ formula }) => {
    if (options.some(({ name }) => name === formula)) at++;
    return at === offer && options.some(({ needs }) => needs.includes(formula));
  });
}

/** What let a guard's steps run, or kept them from it. @param {Noted} guard */
export function conditionsOf(guard) {
  const { step, evaluations, frame } = guard;
  if (step.kind === "choose")
    return needsOf(
      guard,
      step.offers.findIndex(({ name, legal }) => legal && name === step.name),
    );
  const own = frame?.step.step === "Window" ? frame.step.triggers.map(({ when }) => when) : null;
  return own ? evaluations.filter(({ formula }) => own.includes(formula)) : evaluations.slice(-1);
}

/** The steps that a failed test or trigger left out. @param {Noted} guard @returns {Step[]} */
export function skippedBy({ step, frame }) {
  if (step.held !== false) return [];
  if (frame?.step.step === "Branch") return frame.step.then;
  const triggers = frame?.step.step === "Window" ? frame.step.triggers : [];
  return triggers.find(({ rule, when }) => rule === step.rule && (when?.text ?? "") === step.title)?.body ?? [];
}

/** @type {WeakMap<object, Set<string>>} */
const effects = new WeakMap();

/** The variables that steps may set and the events that they may note, however deep. @param {any} part @returns {Set<string>} */
export function effectsOf(part) {
  if (!part || typeof part !== "object" || "of" in part) return new Set();
  if (!effects.has(part)) {
    const own = [part.variable, part.step === "Event" && part.name, part.step === "Stop" && STOP].filter(Boolean);
    effects.set(part, new Set([...own, ...Object.values(part).flatMap((each) => [...effectsOf(each)])]));
  }
  return /** @type {Set<string>} */ (effects.get(part));
}
