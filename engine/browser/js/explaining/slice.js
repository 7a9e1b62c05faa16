/** Follows a result back through a run, to the rules, dice and facts that decided it. */

/** @import { Message } from "../messages.js" */
/** @import { Evaluation, Frame, History, Noted, Write } from "./history.js" */
/** @import { Node } from "./terms.js" */
/** @import { Change, Considered, Data, Formula, Program, Value } from "../types.js" */

import { geometry } from "../board.js";
import { later } from "../messages.js";
import { Ratio, toFloat } from "../numbers.js";
import { equal, keyOf } from "../order.js";
import { Facts, bare, effect, isArithmetic, operationOf } from "./facts.js";
import { conditionsOf, effectsOf, skippedBy } from "./history.js";
import { Memo } from "./memo.js";
import { hindrances } from "./moves.js";
import { MaySpeak } from "./speakers.js";
import { Evaluator, constant } from "./terms.js";

/**
 * @typedef {object} Finding A rule that played a part, and perhaps a sentence.
 * @property {string | null} rule
 * @property {"editor" | "exception" | "fact"} [kind] Whose sentence it is.
 * @property {Message | string} [words]
 * @property {string[]} [by] The rules that set this one aside.
 * @property {number} [roll] The position in the trace of the dice that it tells of.
 *
 * @typedef {object} Mode
 * @property {"full" | "brief" | "aside"} voice `full` states each fact. `brief` gives only editors' words and
 *   exceptions. `aside` is for what might have decided and did not, and credits no rule unless it has such words.
 * @property {number} since What was written before this time is the situation, and is not followed.
 */

const MOST_ITEMS = 3;
const ON_THE_BOARD = ["get", "gap", "in_sight", "in_area", "pieces"];

/** @param {Finding} finding */
export const isSaid = ({ words, roll }) => Boolean(words) || roll !== undefined;

/** @param {Mode} mode @returns {Mode} */
const brief = (mode) => (mode.voice === "full" ? { ...mode, voice: "brief" } : mode);
/** @param {Mode} mode @param {Mode["voice"]} voice @returns {Mode} */
const voiced = (mode, voice) => ({ ...mode, voice });
/** @param {Mode} mode @param {() => Message | null} say @returns {Finding[]} */
function fact(mode, say) {
  const words = mode.voice === "full" && say();
  return words ? [{ rule: null, kind: "fact", words }] : [];
}
/** @param {Node} node */
const isGiven = (node) => node.term.term === "Const";

export class Slicer {
  /** @type {Map<Value | string, Program["explanations"]>} By what they speak of. */
  #explanations = new Map();

  /** @param {Program} program @param {History} history @param {Map<Write, number>} judged The roll that each yes or no judges. */
  constructor(program, history, judged) {
    this.program = program;
    this.history = history;
    this.judged = judged;
    this.judgedRolls = new Set(judged.values());
    this.memo = new Memo();
    this.maySpeak = new MaySpeak(program, history);
    this.evaluator = new Evaluator(history);
    this.facts = new Facts(program.labels);
    this.failed = history.noted.filter(({ step }) => step.held === false);
    /** @type {Map<string, Noted[]>} The failed guards that might have set each variable, or noted each event. */
    this.missed = new Map();
    for (const guard of this.failed)
      for (const name of effectsOf(skippedBy(guard)))
        (this.missed.get(name) ?? this.missed.set(name, []).get(name))?.push(guard);
    for (const line of program.explanations)
      this.#explanations.set(line.subject, [...(this.#explanations.get(line.subject) ?? []), line]);
    this.choices = history.noted.filter(({ step }) => step.kind === "choose");
  }

  /** Leaves out all that led up to the last choice before this time. @param {Mode["voice"]} voice @param {number} time @returns {Mode} */
  recent(voice, time) {
    return { voice, since: this.choices.findLast((choice) => choice.time < time)?.time ?? 0 };
  }

  /** @param {Formula | null} formula @param {Node[]} args @param {number} time @param {Mode} mode */
  formula(formula, args, time, mode) {
    if (mode.voice === "aside" && formula && !this.maySpeak.term(formula.term)) return [];
    return (formula && this.memo.tried(() => this.#node(this.evaluator.formula(formula, args, time), mode))) || [];
  }

  /** @param {Evaluation[]} evaluations @param {Mode} mode */
  evaluations(evaluations, mode) {
    return evaluations.flatMap(({ formula, locals, time }) =>
      this.formula(
        formula,
        locals.map((local) => constant(local)),
        time,
        mode,
      ),
    );
  }

  /** @param {Node} node @param {Mode} mode @returns {Finding[]} */
  #node(node, mode) {
    const { term, parts, value } = node;
    switch (term.term) {
      case "Const":
        return [];
      case "Local":
        return typeof value === "boolean" && node.bound ? this.#node(node.bound, mode) : [];
      case "Var": {
        const found = this.variable(term.name, node.time, mode);
        const isCopy = this.history.lastWrite(term.name, node.time)?.from?.formula.term.term === "Read";
        return typeof value === "boolean" && !isCopy && !found.some(isSaid)
          ? [...found, ...fact(mode, () => this.facts.state(node))]
          : found;
      }
      case "If":
        return this.#either(node, mode);
      case "Read":
        return [...parts.flatMap((arg) => this.#node(arg, brief(mode))), ...this.value(term.value, node, mode)];
      case "Each":
        return this.#comprehension(node, mode);
      case "Op": {
        const inner = mode.voice === "full" && isArithmetic(node) ? mode : brief(mode);
        const found = parts.flatMap((part) => this.#node(part, inner)).concat(this.#board(node, mode));
        if (mode.voice !== "full") return found;
        const hasOwnWords = parts.some((part) => Array.isArray(part.value)) && found.some(({ kind }) => kind === "editor");
        const states = typeof value === "boolean" && term.name !== "not" && !hasOwnWords;
        return states ? [...found, ...fact(mode, () => this.facts.condition(node))] : found;
      }
    }
  }

  /** A false `and` rests on the side that failed, and a true `or` on the side that held. @param {Node} node @param {Mode} mode */
  #either({ term, parts: [test, side], value }, mode) {
    const other = term.term === "If" && (test.value ? term.otherwise : term.then);
    const sameAnyway = other && other.term === "Const" && other.value === value;
    const testMode = sameAnyway
      ? voiced(mode, "aside")
      : typeof value === "boolean" || isGiven(side)
        ? mode
        : brief(mode);
    return [...this.#node(test, testMode), ...this.#node(side, mode)];
  }

  /** One item settles `any` and `all`. Otherwise each counts, and so may one that was left out. @param {Node} node @param {Mode} mode */
  #comprehension({ term, value, parts: [source], rounds = [] }, mode) {
    const fold = term.term === "Each" && term.fold;
    const settled = (fold === "any" && value) || (fold === "all" && !value);
    const foundNone = mode.voice === "full" && (value === false || value.length === 0);
    const found = (settled ? rounds.slice(-1) : foundNone ? this.#nearestFirst(rounds) : rounds).flatMap(({ where, item }, at) => {
      const own = at < MOST_ITEMS ? mode : brief(mode);
      if (item) return [...(where ? this.#node(where, brief(mode)) : []), ...this.#node(item, own)];
      const isNearMiss = where?.term.term === "If" ? where.parts[0].value : true;
      return where
        ? this.#node(where, isNearMiss && value.length === 0 && mode.voice === "full" ? own : voiced(mode, "aside"))
        : [];
    });
    const from = this.#node(source, settled || rounds.length > 0 ? brief(mode) : mode);
    return [...from, ...found, ...(from.some(isSaid) ? [] : fact(mode, () => this.facts.nothingIn(source)))];
  }

  /** Those that came nearest to an area are the ones in dispute. Others keep their order. @param {NonNullable<Node["rounds"]>} rounds */
  #nearestFirst(rounds) {
    const { run } = this.evaluator;
    /** @param {Node | null} node @returns {number} */
    const miss = (node) => {
      if (!node || operationOf(node) !== "in_area") return Math.min(...(node?.parts ?? []).map(miss));
      const [board, kind, id, where, area] = node.parts.map(({ value }) => value);
      if (kind === "point" || node.value) return Infinity;
      if (where === "aura") return toFloat(geometry.gap(run, board, kind, id, "model", area[0])) - toFloat(area[1]);
      return toFloat((where === "terrain" ? geometry.gap : geometry.missedBy)(run, board, kind, id, where, area));
    };
    const ranked = rounds.map((round) => ({ ...round, by: this.memo.tried(() => Math.min(miss(round.where), miss(round.item))) ?? Infinity }));
    return ranked.sort((a, b) => a.by - b.by || 0);
  }

  /** The steps that changed what an operation reads of the board. @param {Node} node @param {Mode} mode */
  #board(node, mode) {
    const { term, parts, time } = node;
    if (mode.voice === "aside" || term.term !== "Op" || !ON_THE_BOARD.includes(term.name)) return [];
    const changes = (this.history.writes.get("board") ?? []).filter(
      (write) =>
        write.time < time &&
        write.time >= mode.since &&
        (term.name === "get" || term.name === "pieces" || this.history.trace[write.at]?.kind === "move"),
    );
    const at = (/** @type {number} */ then) =>
      this.memo.tried(() =>
        term.of(this.evaluator.run, this.history.valueAt("board", then), ...parts.slice(1).map((part) => part.value)),
      );
    const last = changes.findLast((write) => !equal(at(write.time), node.value));
    return last ? this.write(last, brief(mode)) : [];
  }

  /** @param {string} variable @param {number} time @param {Mode} mode @returns {Finding[]} */
  variable(variable, time, mode) {
    const write = this.history.lastWrite(variable, time);
    if (variable === "board" || (write && write.time < mode.since)) return [];
    const from = Math.max(write ? write.time + 1 : 0, mode.since);
    const missed = (this.missed.get(variable) ?? []).filter((guard) => guard.time >= from && guard.time < time);
    const isDefault = write?.from?.formula.term.term === "Const";
    return [
      ...(write ? this.write(write, mode) : []),
      ...missed.slice(-MOST_ITEMS).flatMap((guard) => this.guard(guard, isDefault ? mode : voiced(mode, "aside"))),
    ];
  }

  /** @param {Write} write @param {Mode} mode @returns {Finding[]} */
  write(write, mode) {
    return this.memo.once(write, "", mode, () => {
      const { variable, value, time, frame, from, at } = write;
      const rule = frame?.step.rule ?? null;
      const words = this.#words(rule, variable, [value], time + 1);
      const inner = words === undefined ? mode : brief(mode);
      const isFixed = from?.formula.term.term === "Const";
      if (isFixed && !frame?.guard) return [];
      const [guards, roll] = [this.guards(frame, inner, isFixed), this.judged.get(write)];
      /** @type {Finding} */
      const own = { rule, kind: words ? "editor" : "fact", words };
      if (!from) {
        const { dice } = this.history.trace[at] ?? {};
        if (!frame || !("tallies" in frame.step) || !dice) return [];
        const isTold = dice.length > 0 && !this.judgedRolls.has(at);
        return [...guards, ...this.#roll(write, inner), { ...own, roll: isTold ? at : undefined }];
      }
      const node = this.evaluator.formula(from.formula, [], from.time);
      const found = [...guards, ...this.#node(node, inner), ...this.#move(write, mode)];
      const label = this.facts.label(variable);
      if (words === undefined && roll !== undefined) own.words = this.facts.amount(label, node);
      const isOwn = !variable.includes(".=") && frame?.step.step === "Set";
      return [...found, ...(isOwn ? this.#amount(label, node, inner) : []), { ...own, roll }];
    });
  }

  /** What held a move back, unless its rule has words of its own for it. @param {Write} write @param {Mode} mode @returns {Finding[]} */
  #move({ variable, frame, time }, mode) {
    if (mode.voice === "aside" || variable.includes(".=") || frame?.step.step !== "Set" || frame.step.kind !== "move") return [];
    const { rule, assignments } = frame.step;
    if (assignments.some((each) => this.#lines(rule, each.variable).length > 0)) return [];
    return hindrances(this.history, assignments, time).map((words) => ({ rule, kind: "fact", words }));
  }

  /** The size of a pool, its re-rolls, and a face for each way that a die could count. @param {Write} write @param {Mode} mode */
  #roll({ variable, frame, at }, mode) {
    const { evaluations, step } = this.history.noted[at];
    const tallies = frame && "tallies" in frame.step ? frame.step.tallies : [];
    const own = tallies.find((tally) => tally.variable === variable)?.formula;
    const rerolled = step.dice.some(({ first }) => first !== null);
    const faces = evaluations.filter(({ formula }) => formula === own);
    const others = evaluations.filter(
      ({ formula, locals, result }) =>
        !tallies.some((tally) => tally.formula === formula) && (locals.length === 0 || (rerolled && result)),
    );
    return [
      ...this.evaluations(others, brief(mode)),
      ...faces.flatMap((face, n) =>
        this.evaluations(
          [face],
          faces.findIndex(({ result }) => equal(result, face.result)) === n ? mode : brief(mode),
        ),
      ),
    ];
  }

  /** A sum or a look-up, but not a mere copy. @param {Message | string} name @param {Node} node @param {Mode} mode @returns {Finding[]} */
  #amount(name, node, mode) {
    if (node.term.term === "If" && !isGiven(node.parts[1])) return this.#amount(name, node.parts[1], mode);
    const isWorked = node.term.term === "If" || operationOf(bare(node)) !== "" || node.term.term === "Each";
    const isPlain =
      typeof node.value === "string"
        ? node.term.term === "If"
        : typeof node.value === "number" || node.value instanceof Ratio;
    return isWorked && isPlain ? fact(mode, () => this.facts.amount(name, node)) : [];
  }

  /**
   * Why a step ran, back to the trigger or choice that set it going.
   * @param {Frame | null} frame @param {Mode} mode @param {boolean} decisive Whether the nearest is its whole reason.
   * @returns {Finding[]}
   */
  guards(frame, mode, decisive = false) {
    if (!frame) return [];
    const { guard, parent } = frame;
    if (!guard) return this.guards(parent, mode, decisive);
    if (guard.time < mode.since) return [];
    const own = decisive && guard.step.kind !== "choose" ? mode : guard.step.held ? brief(mode) : voiced(mode, "aside");
    const goesOn = guard.step.kind === "test" || parent?.guard?.step.kind === "trigger";
    return [...(goesOn ? this.guards(parent, mode) : []), ...this.guard(guard, own)];
  }

  /** @param {Noted} guard @param {Mode} mode @returns {Finding[]} */
  guard(guard, mode) {
    const { rule, by } = guard.step;
    if (by.length > 0) return this.#setAside(rule, by, later("{rule} is cancelled by {rules}."));
    return this.memo.once(guard, "", mode, () => [
      ...this.evaluations(conditionsOf(guard), mode),
      ...(mode.voice === "aside" ? [] : [{ rule }]),
    ]);
  }

  /** How many parts of a failed guard's condition held. @param {Noted} guard */
  progress(guard) {
    /** @param {Node} node @returns {number} */
    const held = ({ value, parts }) => parts.reduce((sum, part) => sum + held(part), Number(value === true));
    const [last] = conditionsOf(guard);
    return (last && this.memo.tried(() => held(this.evaluator.formula(last.formula, [], last.time)))) ?? 0;
  }

  /** @param {string | null} rule @param {string[]} by @param {Message} words @returns {Finding[]} */
  #setAside(rule, by, words) {
    return [{ rule, kind: "exception", words, by }, ...by.map((each) => ({ rule: each }))];
  }

  /** @param {Value} value @param {Pick<Node, "parts" | "time">} node @param {Mode} mode @returns {Finding[]} */
  value(value, { parts: args, time }, mode) {
    if (mode.voice === "aside" && !this.maySpeak.value(value)) return [];
    return this.memo.once(value, `${time} ${keyOf(args.map((arg) => arg.value))}`, mode, () => {
      if (value.changes.length === 0) return this.#definition(value, args, time, mode, false);
      const reading = this.evaluator.reading(value, { parts: args, time });
      const acted = reading.changes.filter(({ outcome }) => outcome === "applied").map(({ verb }) => verb);
      const replaced = acted.some((verb) => verb === "to" || verb === "allow" || verb === "forbid");
      const bounded = acted.some((verb) => verb === "at_least" || verb === "at_most");
      const changes = reading.changes.flatMap((considered, at) => {
        const change = value.changes[at];
        if (considered.outcome === "applied") return this.#change(value, change, considered, args, time, mode);
        if (considered.outcome === "beaten")
          return this.#setAside(change.rule, considered.by, later("{rule} is overruled by {rules}."));
        if (considered.outcome === "cancelled")
          return this.#setAside(change.rule, considered.by, later("{rule} is cancelled by {rules}."));
        const couldTurn = change.verb === (reading.result ? "forbid" : "allow");
        if (typeof reading.result === "boolean" && !couldTurn) return [];
        const idle = considered.outcome === "not-met" ? change.when : change.operand;
        return this.formula(idle, args, time, voiced(mode, "aside"));
      });
      return [
        ...(replaced ? [] : this.#definition(value, args, time, bounded ? brief(mode) : mode, acted.length > 0)),
        ...changes,
      ];
    });
  }

  /** @param {Value} value @param {Node[]} args @param {number} time @param {Mode} mode @param {boolean} changed @returns {Finding[]} */
  #definition(value, args, time, mode, changed) {
    const node = this.memo.tried(() => this.evaluator.formula(value.base, args, time));
    if (!node) return [];
    const { rule } = value;
    // The words of a rule that also changes its value are about the change.
    const isChanger = value.changes.some((change) => change.rule === rule) && this.#lines(rule, value).length > 0;
    const words = isChanger ? "" : this.#words(rule, value, [...args.map((arg) => arg.value), node.value], time);
    const isIdle = mode.voice === "aside" && !changed && !words;
    if (isIdle) return this.#node(node, mode);
    if (words !== undefined) return [...this.#node(node, brief(mode)), { rule, kind: "editor", words }];
    if (isGiven(node) && typeof node.value === "boolean" && node.value) return [];
    const name = this.facts.valueName(value.name, args);
    const found = this.#node(node, mode);
    const stated = this.#amount(name, node, mode);
    const isStart = changed && stated.length === 0 && !found.some(isSaid);
    const own = isStart || (isGiven(node) && node.value === false) ? fact(mode, () => this.facts.amount(name, node)) : stated;
    return [...found, ...own.map((each) => ({ ...each, rule })), { rule }];
  }

  /** @param {Value} value @param {Change} change @param {Considered} considered @param {Node[]} args @param {number} time @param {Mode} mode @returns {Finding[]} */
  #change(value, { rule, when, operand }, considered, args, time, mode) {
    const amount = this.evaluator.formula(operand, args, time);
    const words = this.#words(rule, value, [...args.map((arg) => arg.value), amount.value], time);
    const inner = voiced(mode, words === undefined ? "full" : "brief");
    const isYesOrNo = typeof amount.value === "boolean";
    return [
      ...this.formula(when, args, time, isYesOrNo && !isGiven(amount) ? brief(inner) : inner),
      ...this.#node(amount, isYesOrNo ? inner : brief(inner)),
      words === undefined
        ? { rule, kind: "exception", words: effect(considered, this.facts.valueName(value.name, args)) }
        : { rule, kind: "editor", words },
    ];
  }

  /** @param {string | null} rule @param {Value | string} subject */
  #lines(rule, subject) {
    return this.#explanations.get(subject)?.filter((each) => each.rule === rule) ?? [];
  }

  /**
   * An editor's words: empty if none of their lines holds, and undefined if there are none or they cannot be filled in.
   * @param {string | null} rule @param {Value | string} subject @param {Data[]} locals @param {number} time
   * @returns {string | undefined}
   */
  #words(rule, subject, locals, time) {
    const lines = this.#lines(rule, subject);
    if (lines.length === 0) return undefined;
    return this.memo.tried(() => {
      const line = lines.find(({ when }) => !when || this.evaluator.result(when, locals, time));
      return line ? this.evaluator.result(line.say, locals, time) : "";
    });
  }
}
