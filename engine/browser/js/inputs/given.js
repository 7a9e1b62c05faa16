/** Reads what a reader has given, and finds everything that is wrong with it at once. */

/** @import { Message } from "../messages.js" */
/** @import { Complaint, Data, Input, Json, Program } from "../types.js" */

import { _ } from "../messages.js";
import { geometry, noSuchPiece } from "../board.js";
import { readBoard } from "./given-board.js";
import { LIST_ITEMS } from "../limits.js";
import { fieldTypes, plain } from "../json-values.js";
import { EvaluationError, Refusal } from "../refusal.js";
import { Run } from "../run-state.js";
import { suggestion } from "./suggestion.js";
import { holdInRange, mismatch, readBool, readDice, readNumber, readOption, readText } from "./scalars.js";

/**
 * What is wrong, each with the path of its field, such as `board.units[0].models[1].x`.
 * @param {Program} program
 * @param {Record<string, Json>} given
 */
export function checkGiven(program, given) {
  const reader = new Reader();
  reader.inputs(program.description, given);
  return reader.complaints;
}

/**
 * The value of every input, or a refusal for the first thing that is wrong.
 * @param {Program} program
 * @param {Record<string, Json>} given
 */
export function readGiven(program, given) {
  const reader = new Reader();
  const values = reader.inputs(program.description, given);
  const [first] = reader.complaints;
  if (first) throw new Refusal(first.code, first.message, null, first.path);
  return values;
}

/**
 * What was given as the runtime writes it, with defaults filled in and lengths converted.
 * @param {Program} program
 * @param {Record<string, Json>} given
 * @returns {Record<string, Json>}
 */
export function plainGiven(program, given) {
  const values = [...readGiven(program, given).values()];
  return plain(values, { name: "given", fields: fieldTypes(program.description.inputs) });
}

/**
 * The inputs that can have no effect while the switches and menus stand as they do.
 * @param {Program} program
 * @param {Record<string, Json>} given Which has no fault.
 */
export function unreadInputs(program, given) {
  const state = new Map([...program.variables].map(([name, variable]) => [variable, given[name]]));
  const unread = program.conditions.filter(([, condition]) => {
    try {
      return !condition.of(new Run(), ...condition.reads.map((name) => state.get(name)));
    } catch {
      // A run that reaches this test reports what is wrong with it.
      return false;
    }
  });
  return unread.map(([name]) => name);
}

/** Each method notes what is wrong and goes on, so its result means nothing once there is a complaint. */
export class Reader {
  /** @type {Complaint[]} */
  complaints = [];
  /** @type {{kind: string, id: string, path: string}[]} Pieces that were named, to look for on the board. */
  #named = [];

  /**
   * One complaint is enough for a field.
   * @param {string} path
   * @param {string} code
   * @param {string} message
   */
  complain(path, code, message) {
    if (this.complaints.at(-1)?.path !== path) this.complaints.push({ path, code, message });
  }

  /** @param {Program["description"]} description @param {Json} given */
  inputs({ inputs, board: boardInput, title }, given) {
    const values = this.fields(title, inputs, given, "");
    const board = boardInput && values.get(boardInput);
    for (const { kind, id, path } of board ? this.#named : []) {
      if (board.pieces[kind].has(id)) continue;
      const hint = suggestion(id, board.pieces[kind].keys());
      this.complain(path, "no-such-piece", id ? noSuchPiece(kind, id) + hint : _("Pick a piece for this part, or add one."));
    }
    for (const { name, label, other_than: other } of inputs) {
      if (!other || !values.get(name) || values.get(name) !== values.get(other)) continue;
      const args = { field: label, other: inputs.find((each) => each.name === other)?.label };
      this.complain(name, "bad-value", _("`{field}` and `{other}` must be different pieces.", args));
    }
    return values;
  }

  /**
   * @param {string | Message} label What the whole is called.
   * @param {Input[]} fields
   * @param {Json} given
   * @param {string} path
   * @param {string[]} [others] Keys that the caller reads.
   * @returns {Map<string, Data>}
   */
  fields(label, fields, given, path, others = []) {
    if (typeof given !== "object" || given === null || Array.isArray(given)) {
      this.complain(path, "bad-value", _("{field} must be written as names and values.", { field: label }));
      return new Map();
    }
    const within = (/** @type {string} */ name) => (path ? `${path}.${name}` : name);
    const names = [...fields.map((field) => field.name), ...others];
    for (const key of Object.keys(given).filter((each) => !names.includes(each))) {
      const message = _("{field} has no `{key}`.", { field: label, key });
      this.complain(within(key), "unknown-input", message + suggestion(key, names));
    }
    const written = (/** @type {string} */ name) => (Object.hasOwn(given, name) ? given[name] : null);
    return new Map(
      fields.map((field) => [field.name, this.value(field, written(field.name), within(field.name))]),
    );
  }

  /** @param {Input} input @param {Json} given @param {string} path @returns {Data} */
  value(input, given, path) {
    try {
      const written = given ?? input.default;
      if (written === null) throw new EvaluationError("missing-input", _("{field} must be given.", { field: input.label }));
      return this.#read(input, written, path);
    } catch (thrown) {
      if (!(thrown instanceof EvaluationError)) throw thrown;
      this.complain(path, thrown.code, thrown.message);
      return null;
    }
  }

  /** @param {Input} input @param {Json} given @param {string} path @returns {Data} */
  #read(input, given, path) {
    switch (input.type) {
      case "set": {
        const chosen = listed(input, given).map((each) => readOption(input, each));
        if (new Set(chosen).size < chosen.length)
          throw new EvaluationError("bad-value", _("{field} lists an option twice.", { field: input.label }));
        return input.of.filter((option) => chosen.includes(option));
      }
      case "list": {
        const items = /** @type {Input} */ (input.items);
        const written = input.cards?.length && !Array.isArray(given) ? countedOut(input, given) : given;
        return listed(input, written).map((each, at) => this.value(items, each, `${path}[${at}]`));
      }
      case "point":
      case "record": {
        const pair = input.type === "point" && Array.isArray(given) && given.length === 2;
        const named = pair ? { x: given[0], y: given[1] } : given;
        return [...this.fields(input.label, input.fields, named, path).values()];
      }
      case "model":
      case "unit":
      case "terrain": {
        const id = readText(input, given);
        this.#named.push({ kind: input.type, id, path });
        return id;
      }
      case "board":
        return readBoard(this, input, given, path);
      case "int":
      case "number":
        return input.shaped && geometry.isShape(given) ? geometry.readShape(given) : readNumber(input, given);
      case "bool":
        return readBool(input, given);
      case "text":
        return readText(input, given);
      case "dice":
        return readDice(input, given);
      case "choice":
        return readOption(input, given);
      default:
        return /** @satisfies {never} */ (input.type);
    }
  }
}

/** @param {Input} input @param {Json} given @returns {Json[]} */
function listed(input, given) {
  if (!Array.isArray(given)) throw mismatch(input, given, "list");
  if (given.length > LIST_ITEMS) {
    const message = _("{field} is past the limit of {limit} items.", { field: input.label, limit: LIST_ITEMS });
    throw new EvaluationError("limit", message);
  }
  holdInRange(input, given.length);
  return given;
}

/** A deck that is given as a count for each card. @param {Input} input @param {Json} given @returns {Json[]} */
function countedOut(input, given) {
  if (typeof given !== "object") throw mismatch(input, given, "list");
  const card = /** @type {Input} */ (input.items);
  return Object.entries(given).flatMap(([name, written]) => {
    (card.type === "choice" ? readOption : readNumber)({ ...card, label: input.label }, name);
    const count = readNumber({ ...card, type: "int", label: name, min: 0, max: LIST_ITEMS }, written);
    return new Array(Number(count)).fill(name);
  });
}
