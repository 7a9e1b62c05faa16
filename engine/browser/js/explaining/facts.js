/** The sentences that any game gets from its logic and labels alone. */

/** @import { Message } from "../messages.js" */
/** @import { Node } from "./terms.js" */
/** @import { Considered, Program } from "../types.js" */

import { plain } from "../json-values.js";
import { _, later, listed } from "../messages.js";
import { briefValue, displayValue, humanize, outputWords, shortened } from "../wording.js";

/** Operations that only check or convert one argument, by its position. @type {Record<string, number>} */
const CONVERSIONS = { int: 0, within: 0, among: 0, sorted: 0, piece: 2 };
/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** The words if it holds, and if it does not. @type {Record<string, Message[]>} */
const ORDERS = {
  "<": [later("{a} is less than {b}."), later("{a} is at least {b}.")],
  ">": [later("{a} is more than {b}."), later("{a} is at most {b}.")],
  ">=": [later("{a} is at least {b}."), later("{a} is less than {b}.")],
  "<=": [later("{a} is at most {b}."), later("{a} is more than {b}.")],
};
const LONGEST_SUM = 60;

/** @param {Node} node */
export const operationOf = ({ term }) => (term.term === "Op" ? term.name : "");

/** What a node stands for, past parameters and conversions. @param {Node} node @returns {Node} */
export function bare(node) {
  const inner = node.bound ?? node.parts[CONVERSIONS[operationOf(node)]];
  return inner ? bare(inner) : node;
}

/** Whether its arguments are what a sentence about it would speak of, and not just where to look. @param {Node} node */
export function isArithmetic(node) {
  const name = operationOf(node);
  return (
    name in SIGNS || name in ORDERS || name in CONVERSIONS || ["not", "==", "!=", "min", "max", "len"].includes(name)
  );
}

export class Facts {
  /** @param {Program["labels"]} labels */
  constructor(labels) {
    this.labels = labels;
  }

  /** @param {string} name A variable, a value, or a record's name and field. */
  label(name) {
    const short = name.replace(/^.*\.=?/, "");
    return (this.labels.get(name) ?? this.labels.get(short))?.label ?? humanize(short);
  }

  /** The key under which a node may have a label. @param {Node} node */
  #key(node) {
    const { term, parts } = node;
    if (term.term === "Var") return term.name;
    if (term.term === "Read") return term.value.name;
    if (operationOf(node) === "get") return `${parts[1].value}.${parts[3].value}`;
    const record = operationOf(node) === "field" && parts[0].term.type;
    return record && "fields" in record && record.name ? `${record.name}.${record.fields[parts[1].value][0]}` : null;
  }

  /** A player's words for it, if it has any but its value. @param {Node} whole @returns {Message | string | null} */
  #name(whole) {
    const node = bare(whole);
    const [key, operation, { parts }] = [this.#key(node), operationOf(node), node];
    if (operation === "gap" && parts[1].value !== "point" && parts[3].value !== "point")
      return { ...(parts[5] ? later("the gap from {a} to {b} inside the arc") : later("the gap from {a} to {b}")), args: { a: parts[2].value, b: parts[4].value } };
    if (operation === "len" && this.#name(parts[0])) return later("the number of {a}", { a: this.#name(parts[0]) });
    if (key === null) return null;
    const [field, owner] = [this.label(key), parts[operation === "get" ? 2 : 0]];
    if (node.term.term === "Read" && owner) return this.valueName(key, parts);
    const named = owner && !(operation === "field" && operationOf(bare(owner)) === "cell");
    return named ? later("{owner}’s {field}", { owner: this.shown(owner), field }) : field;
  }

  /** @param {string} name @param {Node[]} args */
  valueName(name, args) {
    const given = args.map((arg) => this.shown(arg));
    return given.length > 0
      ? later("{name} for {given}", { name: this.label(name), given: listed(given) })
      : this.label(name);
  }

  /** @param {Node} node @param {Node} [like] Lends its options' labels and its unit. @returns {string} */
  shown(node, like = node) {
    const [value, source] = [plain(node.value, node.term.type), bare(like)];
    if (operationOf(source) === "gap") return _("{length}″", { length: displayValue(value) });
    const label = this.labels.get(this.#key(source) ?? "");
    if (like === node && label?.words?.length) return outputWords(label, value);
    const isPlain = label?.labels && label.type !== "record" && label.type !== "list";
    return shortened(isPlain ? displayValue(value, label) : briefValue(value), 80);
  }

  /** @param {Node} node @param {Node} other What it is compared with. */
  #withValue(node, other) {
    const name = this.#name(node);
    return name ? later("{name} ({value})", { name, value: this.shown(node) }) : this.shown(node, other);
  }

  /** @param {Message | string} name @param {string} value */
  #is(name, value) {
    return later("{name}: {value}.", { name, value });
  }

  /** What a yes or no rests on, if it is a single fact. @param {Node} node @returns {Message | null} */
  condition(node) {
    const [operation, [a, b], holds] = [operationOf(node), node.parts, node.value];
    if (operation in ORDERS)
      return { ...ORDERS[operation][holds ? 0 : 1], args: { a: this.#withValue(a, b), b: this.#withValue(b, a) } };
    if (operation === "==" || operation === "!=") return this.#equality(a, b, holds === (operation === "=="));
    if (operation === "in") return this.#membership(a, b, holds);
    if (operation === "in_area") {
      const [, , thing, kind, area, test] = node.parts;
      const args = { a: this.shown(thing), b: kind.value === "terrain" ? area.value : (this.#name(area) ?? this.#area(kind.value, area)) };
      return { ...IN_AREA[test.value][holds ? 0 : 1], args };
    }
    if (operation === "in_sight") {
      const args = { a: node.parts[2].value, b: node.parts[4].value };
      return holds ? later("{a} can see {b}.", args) : later("{a} cannot see {b}.", args);
    }
    return this.state(node);
  }

  /** An area that has no name, by whose it is if that can be told. @param {string} kind @param {Node} node @returns {Message} */
  #area(kind, node) {
    if (kind === "aura") return later("the {b}″ aura of {a}", { a: briefValue(node.value[0]), b: displayValue(plain(node.value[1])) });
    const [x, , middle] = bare(node).parts;
    const isOwned = kind === "arc" && x && operationOf(x) === "get" && middle && operationOf(middle) === "+";
    const side = isOwned && ARCS[middle.parts[1].value];
    return side ? { ...side, args: { a: this.shown(x.parts[2]) } } : AREAS[kind];
  }

  /** Its name and its value. @param {Node} node */
  state(node) {
    const name = this.#name(node);
    return name ? this.#is(name, this.shown(node)) : null;
  }

  /** @param {Node} a @param {Node} b @param {boolean} equal @returns {Message | null} */
  #equality(a, b, equal) {
    if (!this.#name(a)) return this.#name(b) ? this.#equality(b, a, equal) : null;
    if (equal || Array.isArray(a.value)) return this.state(a);
    return later("{name}: {value}, not {other}.", {
      name: this.#name(a),
      value: this.shown(a),
      other: this.#withValue(b, a),
    });
  }

  /** @param {Node} item @param {Node} items @param {boolean} holds */
  #membership(item, items, holds) {
    const args = { item: this.shown(item, items), items: this.#name(items) };
    if (!args.items) return this.state(item);
    return holds ? later("{item} is among {items}.", args) : later("{item} is not among {items}.", args);
  }

  /** That no item of a list would do, since it has none. @param {Node} source */
  nothingIn(source) {
    return source.value.length === 0 ? this.state(source) : null;
  }

  /** How a number was come by. @param {Message | string} name @param {Node} node */
  amount(name, node) {
    const [sum, value] = [this.#sum(node), this.shown(node)];
    if (sum === value || sum.length > LONGEST_SUM) return this.#is(name, value);
    return later("{name}: {sum} = {value}.", { name, sum, value });
  }

  /** @param {Node} node @returns {string} */
  #sum(node, within = "") {
    if (node.term.term === "If") return this.#sum(node.parts[1], within);
    const sign = SIGNS[operationOf(node)];
    if (!sign) return this.shown(node);
    const sum = `${this.#sum(node.parts[0], sign)} ${sign} ${this.#sum(node.parts[1], "right")}`;
    return within === "" || within === sign || within === "+" || within === "−" ? sum : `(${sum})`;
  }
}

/** @type {Record<string, Message[]>} The words if it holds, and if it does not. */
const IN_AREA = {
  touches: [later("{a} touches {b}."), later("{a} does not touch {b}.")],
  wholly_within: [later("{a} is wholly within {b}."), later("{a} is not wholly within {b}.")],
  centre_in: [later("The centre of {a} is in {b}."), later("The centre of {a} is not in {b}.")],
};
/** @type {Record<string, Message>} */
const AREAS = { circle: later("the circle"), cone: later("the cone"), line: later("the line"), arc: later("the arc") };

/** @type {Record<number, Message>} By how far each is turned from its model's facing. */
const ARCS = {
  0: later("the front arc of {a}"),
  90: later("the left arc of {a}"),
  180: later("the rear arc of {a}"),
  270: later("the right arc of {a}"),
};

/** @type {Record<Considered["verb"], (change: Considered) => Message>} */
const EFFECTS = {
  to: () => later("{rule} sets {name} to {amount}."),
  allow: () => later("{name}: yes, because of {rule}."),
  forbid: () => later("{name}: no, because of {rule}."),
  multiply: () => later("{rule} multiplies {name} by {amount}."),
  add: ({ operand }) =>
    String(operand).startsWith("-")
      ? later("{rule} takes {amount} off {name}.")
      : later("{rule} adds {amount} to {name}."),
  round: ({ operand }) => (operand ? later("{rule} rounds {name} up.") : later("{rule} rounds {name} down.")),
  at_least: () => later("{rule} raises {name} to {amount}."),
  at_most: () => later("{rule} caps {name} at {amount}."),
};

/** The view fills in `{rule}`. @param {Considered} change @param {Message | string} name */
export function effect(change, name) {
  const amount = shortened(briefValue(change.operand), 60);
  return {
    ...EFFECTS[change.verb](change),
    args: { name, amount: change.verb === "add" ? amount.replace(/^-/, "") : amount },
  };
}
