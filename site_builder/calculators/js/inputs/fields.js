/** A control for each type of input, with its label, its help and what is wrong with it. */

import { _, ngettext, pgettext } from "../../../../engine/browser/js/messages.js";
import { toFloat } from "../../../../engine/browser/js/index.js";
import { h } from "../../../assets/dom.js";
import { diceWords, plainDice } from "../../../../engine/browser/js/names.js";
import { plainNumber, shownNumber } from "../../../assets/typed-numbers.js";
import { button, chip, chipRow, fold, iconButton, menu, sentence } from "../controls.js";
import { deck } from "./deck.js";
import { CARD_ID, cardField, cardFiles, cardTitle } from "./card.js";
import { conform, defaultValue, inputAt, same, valueAt } from "./schema.js";
import { approximate, decimal, displayValue } from "../words.js";

/** @import { Calculator, Child, Input, Json, Path } from "../types.js" */

/**
 * @typedef {object} Field
 * @property {Calculator} calc
 * @property {Input} input
 * @property {Path} path
 * @property {Json} value
 * @property {(value: Json) => void} give
 * @property {Record<string, any>} aria Ties the control to its label, help and fault.
 */

/** The letters that fit side by side on a phone. */
const SEGMENT_LETTERS = 30;

/**
 * A record that is a card shows its name, and folds away its values.
 * @param {Calculator} calc @param {Input[]} inputs @param {Path} path Their record's. @returns {Child}
 */
export function fields(calc, inputs, path) {
  const owner = inputAt(calc.shape, path);
  if (!cardFiles(calc, owner)) return ownFields(calc, inputs, path);
  const values = () => ownFields(calc, inputs.filter(({ name }) => name !== CARD_ID), path);
  if (calc.faults.some((fault) => leadsTo(path, fault.path))) calc.switches.set(`values ${path}`, true);
  const isCard = Boolean(valueAt(calc.state.given, [...path, CARD_ID]));
  // A piece's values change as it is played.
  return [cardField(calc, path), owner?.record ? fold(calc, `values ${path}`, _("Values"), values, !isCard) : values()];
}

/** The common fields, then the rest folded. @param {Calculator} calc @param {Input[]} inputs @param {Path} path */
function ownFields(calc, inputs, path) {
  // One that is not offered keeps its place, so that the others stay the same elements.
  const draw = (/** @type {Input[]} */ some) =>
    some.map((input) => calc.offers([...path, input.name]) && field(calc, input, [...path, input.name]));
  const rest = inputs.filter((input) => input.advanced);
  const offered = rest.filter((input) => calc.offers([...path, input.name]));
  const changed = offered.filter(
    (input) =>
      input.default !== null && !same(valueAt(calc.state.given, [...path, input.name]), defaultValue(input)),
  );
  const summary = [
    _("More options"),
    changed.length > 0 && h("span.calc-count", null, ngettext("{n} changed", "{n} changed", changed.length)),
  ];
  const name = `more ${path.filter((key) => typeof key === "string")}`;
  if (calc.faults.some((fault) => rest.some((input) => leadsTo([...path, input.name], fault.path))))
    calc.switches.set(name, true);
  return [
    draw(inputs.filter((input) => !input.advanced)),
    offered.length > 0 && fold(calc, name, summary, () => draw(rest)),
  ];
}

/** @param {Path} start @param {Path} path */
function leadsTo(start, path) {
  return start.every((key, at) => key === path[at]);
}

/** @param {Calculator} calc @param {Input} input @param {Path} path @returns {Child} */
export function field(
  calc,
  input,
  path,
  label = input.label,
  give = (/** @type {Json} */ value) => calc.give(path, value),
  value = valueAt(calc.state.given, path),
) {
  const id = `${calc.id}.${path.join(".")}`;
  const whole = input.fields.length === 0 && (!input.items || Boolean(input.cards?.length));
  const fault = calc.faults.find((each) => (whole ? leadsTo(path, each.path) : same(path, each.path)));
  const described = [input.help && `${id}-help`, fault && `${id}-fault`].filter(Boolean).join(" ");
  const aria = {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": described || null,
    "aria-invalid": fault ? true : null,
  };
  const control = CONTROLS[input.type]({ calc, input, path, value, give, aria });
  const grouped = control.props.role !== undefined;
  return h(
    "div.calc-field",
    { key: id, class: `calc-field--${input.type}` },
    h(grouped ? "span.calc-label" : "label.calc-label", { id: `${id}-label`, for: !grouped && id }, label),
    control,
    input.help && h("small.calc-help", { id: `${id}-help` }, input.help),
    fault && h("p.calc-fault", { id: `${id}-fault` }, sentence(fault.message)),
  );
}

/** A choice's options, or the ids of the pieces that an input could name. @param {Calculator} calc @param {Input} input @returns {string[]} */
export function optionsOf(calc, input) {
  if (input.type === "choice") return input.of;
  const { units, terrain } = calc.state.given[calc.description.board ?? ""];
  const pieces =
    input.type === "model"
      ? units.flatMap((/** @type {Json} */ unit) => unit.models)
      : input.type === "unit"
        ? units
        : terrain;
  return pieces.map((/** @type {Json} */ piece) => String(piece.id));
}

/** @type {Record<Input["type"], (field: Field) => ReturnType<typeof h>>} */
const CONTROLS = {
  int: stepper,
  number: stepper,
  bool: toggle,
  text: textBox,
  dice: (parts) => textBox({ ...parts, value: diceWords(String(parts.value)), give: (typed) => parts.give(plainDice(typed)) }),
  choice: oneOf,
  set: severalOf,
  list: (parts) => (parts.input.cards?.length ? deck(parts, stepper) : list(parts)),
  record,
  point: record,
  board: record,
  model: oneOf,
  unit: oneOf,
  terrain: oneOf,
};

/** @param {Field["aria"]} aria */
const group = (aria) => ({ ...aria, role: "group", "aria-invalid": null });

/** @param {Field} parts */
function stepper({ input, value, give, aria }) {
  const [least, most] = [toFloat(input.min ?? -Infinity), toFloat(input.max ?? Infinity)];
  const now = approximate(value);
  const size =
    input.type === "int" || input.unit === "mm" || (most - least > 200 && !input.unit)
      ? 1
      : most - least < 4
        ? 0.1
        : 0.5;
  /** @param {number} sign */
  function step(sign) {
    const next = Number((now + sign * size).toFixed(input.type === "int" ? 0 : 6));
    give(next < least ? input.min : next > most ? input.max : next);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    step(sign);
  }
  /** @param {Event} _ @param {HTMLInputElement} box */
  function oninput(_, box) {
    const typed = plainNumber(box.value);
    give(/^-?\d{1,15}$/.test(typed) ? Number(typed) : typed);
  }
  /** @param {number} sign @param {string} mark @param {string} words @param {boolean} stopped */
  const key = (sign, mark, words, stopped) =>
    h(
      "button",
      {
        type: "button",
        tabindex: -1,
        "aria-label": words,
        "aria-disabled": stopped,
        onclick: () => step(sign),
      },
      mark,
    );
  // Keypads have no minus sign, so a number that can be negative gets the whole keyboard.
  const inputmode = least < 0 ? "text" : input.type === "int" ? "numeric" : "decimal";
  const onfocus = (/** @type {Event} */ _, /** @type {HTMLInputElement} */ box) => box.select();
  const box = h("input", {
    ...aria,
    value: shownNumber(decimal(value)),
    inputmode,
    autocomplete: "off",
    oninput,
    onkeydown,
    onfocus,
  });
  const after = input.unit ? (input.unit === "mm" ? _("mm") : pgettext("inches", "in")) : input.suffix;
  const unit = after && h("span.calc-unit", null, value === input.none ? _("none") : after);
  return h(
    "div.calc-stepper",
    null,
    key(-1, "−", _("Less: {field}", { field: input.label }), now <= least),
    box,
    unit,
    key(1, "+", _("More: {field}", { field: input.label }), now >= most),
  );
}

/** @param {Field} parts */
function toggle({ value, give, aria }) {
  return h("input.calc-switch", {
    ...aria,
    type: "checkbox",
    checked: value === true,
    onchange: () => give(value !== true),
  });
}

/** @param {Field} parts */
function textBox({ input, value, give, aria }) {
  const onedit = (/** @type {Event} */ _, /** @type {HTMLInputElement} */ box) => give(box.value);
  // Half-typed, one piece's id could be another's.
  return h("input.calc-text", {
    ...aria,
    value,
    autocomplete: "off",
    [input.name === "id" ? "onchange" : "oninput"]: onedit,
  });
}

/** @param {Field} parts */
function oneOf({ calc, input, value, give, aria }) {
  const options = optionsOf(calc, input).map((name) => ({ name, label: displayValue(name, input) }));
  const chosen = String(value);
  const letters = options.reduce((sum, { label }) => sum + label.length + 3, 0);
  if (input.type !== "choice" || letters > SEGMENT_LETTERS) {
    const known = options.some(({ name }) => name === chosen);
    return menu(known ? options : [{ name: chosen, label: _("Choose…") }, ...options], chosen, give, aria);
  }
  const radios = options.map(({ name, label }) => {
    const radio = { type: "radio", name: aria.id, checked: name === chosen, onchange: () => give(name) };
    return h("label", null, h("input", radio), h("span", null, label));
  });
  return h("div.calc-segments", { ...aria, role: "radiogroup" }, radios);
}

/** @param {Field} parts */
function severalOf({ input, value, give, aria }) {
  const chips = input.of.map((option) =>
    chip(displayValue(option, input), value.includes(option), () =>
      give(input.of.filter((each) => value.includes(each) !== (each === option))),
    ),
  );
  return h("div.calc-chips", group(aria), chips);
}

/** @param {Calculator} calc @param {string | null} kind */
const partPresets = ({ sheet }, kind) =>
  kind && Object.hasOwn(sheet.parts, kind) ? sheet.parts[kind].filter(({ id, given }) => given[CARD_ID] !== id) : [];

/** @param {Field} parts */
function record({ calc, input, path, value, give, aria }) {
  const presets = partPresets(calc, input.record).map((preset) => {
    const filled = conform(input, preset.given);
    return chip(preset.title, same(filled, value), () => give(filled));
  });
  return h("div.calc-record", group(aria), chipRow(_("Presets"), presets), fields(calc, input.fields, path));
}

/** @param {Field} parts */
function list({ calc, input, path, value, give, aria }) {
  const item = /** @type {Input} */ (input.items);
  const rows = value.map((/** @type {Json} */ each, /** @type {number} */ at) => {
    const [here, name] = [[...path, at], _("{list} {number}", { list: input.label, number: at + 1 })];
    const drop = () => give(value.toSpliced(at, 1));
    const remove = value.length > Number(input.min ?? 0) && iconButton("×", _("Remove {name}", { name }), drop);
    if (item.type !== "record") return h("div.calc-item", null, field(calc, item, here, name), remove);
    if (calc.faults.some((fault) => leadsTo(here, fault.path))) calc.switches.set(`${here}`, true);
    const card = item.fields[0].type !== "text" && cardTitle(calc, item, each);
    const summary = card || displayValue(Object.values(each)[0], item.fields[0]) || name;
    return h(
      "div.calc-item",
      null,
      fold(calc, `${here}`, summary, () => field(calc, item, here, name)),
      remove,
    );
  });
  function add() {
    calc.switches.set(`${[...path, value.length]}`, true);
    give([
      ...value,
      item.type === "point" && value.length > 1 ? halfway(value[0], value.at(-1)) : defaultValue(item),
    ]);
  }
  const more =
    value.length < Number(input.max ?? Infinity) &&
    button(_("Add"), add, { "aria-label": _("Add to {list}", { list: input.label }) });
  return h("div.calc-list", { ...group(aria), tabindex: -1 }, h("div", null, rows), more);
}

/** Where a new corner leaves an outline as it was. @param {Json} first @param {Json} last */
function halfway(first, last) {
  const [x, y] = ["x", "y"].map((axis) =>
    Number(((approximate(first[axis]) + approximate(last[axis])) / 2).toFixed(3)),
  );
  return { x, y };
}
