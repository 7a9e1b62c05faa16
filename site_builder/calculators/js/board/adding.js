/** The pieces that can be added, and other layouts. */

import { BOARD_MODELS } from "../../../../engine/browser/js/limits.js";
import { _, ngettext } from "../../../../engine/browser/js/messages.js";
import { Frame, WIDTH } from "../../../../engine/browser/js/views/board/frame.js";
import { coloursOf } from "../../../../engine/browser/js/views/board/scene.js";
import { h } from "../../../assets/dom.js";
import { button, chip, chipRow, menu, sentence } from "../controls.js";
import { conform, inputAt, same, valueAt } from "../inputs/schema.js";
import { displayValue, rounded } from "../words.js";
import { addTerrain, addUnit, change, regroup, sortOf } from "./edits.js";
import { modelsOn } from "./moving.js";
import { middleOf } from "./placing.js";

/** @import { Input, Json, Path, Point } from "../types.js" */
/** @import { Stage } from "./stage.js" */

const LARGEST_UNIT = 30;
/** How many pixels a new piece keeps from the picture's edge. */
const EDGE = 12;

/** @param {number} width @param {number} height */
const block = (width, height) => ({ corners: [[0, 0], [width, 0], [width, height], [0, height]] });

/** The sides as a choice: those declared, or else two at least, and any that has been on the board. @param {Stage} stage @returns {Input} */
export function sideInput({ calc, name, sides }) {
  const input = /** @type {Input} */ (inputAt(calc.shape, [name, "units", 0, "side"]));
  const units = [...(sides.size + input.of.length > 0 ? [] : calc.startingState().given[name].units), ...calc.state.given[name].units];
  const byColour = [...coloursOf(units.map(({ side }) => String(side)))].sort((a, b) => a[1] - b[1]);
  for (const side of [...input.of, ...byColour.map(([each]) => each)]) sides.add(side);
  for (const side of input.of.length > 0 ? [] : ["red", "blue"]) if (sides.size < 2) sides.add(side);
  return { ...input, type: "choice", of: [...sides] };
}

/** @param {Stage} stage @param {boolean} isPicked Whether a piece is. */
export function additions(stage, isPicked) {
  const { calc, name, count } = stage;
  const { model = [], unit = [], terrain = [] } = calc.sheet.parts;
  const [board, sides] = [calc.state.given[name], sideInput(stage)];
  const side = (stage.side ??= sides.of[1] ?? sides.of[0]);
  /** A side's first piece goes to its own end of the table. @param {number} share Of the picture's width. @returns {Point} */
  const across = (share) => stage.frame?.inch([WIDTH * share, stage.frame.height / 2]) ?? [0, 0];
  const friends = modelsOn({ units: board.units.filter((/** @type {Json} */ each) => each.side === side) });
  const near = () => (friends.length > 0 && !stage.zoomed ? middleOf(friends) : across([0.2, 0.75][sides.of.indexOf(side)] ?? 0.5));
  const remark = sharedRemark(model.map(({ title }) => title));

  /** @param {string} title @param {() => Path} add @param {number} many */
  function adding(title, add, many = 1) {
    const piece = many > 1 ? _("{count} × {piece}", { count: many, piece: title }) : title;
    const disabled = modelsOn(board).length + many > BOARD_MODELS;
    return button(`+\u00a0${title.replace(remark, "")}`, () => added(stage, add()), { "aria-label": _("Add {piece}", { piece }), disabled });
  }
  const models = [...model, { id: "model", title: _("Model"), given: {} }].map(({ id, title, given }) =>
    adding(title, () => addUnit(stage, count > 1 ? `${id}-unit` : id, { side, models: [{ ...given, id: "" }] }, near(), count), count),
  );
  const usual = [
    { id: "wall", title: _("Wall"), given: { ...block(0.5, 4), blocks_sight: true } },
    { id: "terrain", title: _("Terrain"), given: { blocks_sight: true } },
  ].filter(({ title }) => !terrain.some((preset) => preset.title === title));
  const buttons = [
    unit.map(({ id, title, given }) => adding(title, () => addUnit(stage, id, { ...given, side }, near()))),
    models,
    [...terrain, ...usual].map(({ id, title, given }) =>
      adding(title, () => addTerrain(stage, id, { ...block(3, 2), ...given }, across(0.5))),
    ),
    isPicked && clearer(stage),
  ];
  return [options(stage, sides), h("div.calc-buttons", null, buttons), layouts(stage)];
}

/** Brackets that end every title tell none from another, and a small button has no room for them. @param {string[]} titles */
function sharedRemark(titles) {
  const remarks = new Set(titles.map((title) => / \([^()]*\)$/.exec(title)?.[0] ?? ""));
  return titles.length > 1 && remarks.size === 1 ? [...remarks][0] : "";
}

/** @param {Stage} stage @param {Input} sides */
function options(stage, sides) {
  /** @param {Partial<Stage>} choice */
  const choose = (choice) => Object.assign(stage, choice).calc.draw();
  const colours = coloursOf(sides.of);
  const chips = sides.of.map((side) =>
    h(`span.calc-side.board-side-${colours.get(side)}`, null, chip(displayValue(side, sides) || _("none"), side === stage.side, () => choose({ side }))),
  );
  const counts = Array.from({ length: LARGEST_UNIT }, (_each, at) => ({ name: `${at + 1}`, label: rounded(at + 1) }));
  const size = menu(counts, `${stage.count}`, (count) => choose({ count: Number(count) }));
  return h("div.calc-adding", null, chipRow(_("Side to add to"), chips), h("label", null, _("Unit size"), size));
}

/** A new squad is dragged as one. @param {Stage} stage @param {Path} path */
function added(stage, path) {
  if (valueAt(stage.calc.state.given, path.slice(0, 3)).models?.length > 1) stage.together = true;
  Object.assign(stage, { count: 1, selected: path });
  const { calc, frame, scene, zoomed } = stage;
  if (frame && scene && !zoomed && !frame.holds(scene, EDGE)) stage.frame = Frame.around(scene, frame.height);
  if (kin(stage)) calc.notice ??= sentence(_("`{model}` is a unit by itself.", { model: valueAt(calc.state.given, path).id }));
  calc.draw();
  stage.reveal(stage.elementOf(path));
}

/** The unit that the selected model, if it is alone, may have been meant for. @param {Stage} stage @returns {Json} */
function kin({ calc, name, selected }) {
  const own = selected?.[1] === "units" && valueAt(calc.state.given, selected.slice(0, 3));
  const earlier = own?.models?.length === 1 ? calc.state.given[name].units.slice(0, selected?.[2]) : [];
  return earlier.findLast((/** @type {Json} */ unit) => sortOf(unit) === sortOf(own));
}

/** For a reader who adds a squad one model at a time: all that were added in a row join at once. @param {Stage} stage */
export function joiner(stage) {
  const [unit, { calc, name, selected }] = [kin(stage), stage];
  if (!unit) return null;
  const [units, last] = [/** @type {Json[]} */ (calc.state.given[name].units), Number(selected?.[2])];
  const first = units.findLastIndex((each, at) => at < last && (each.models.length > 1 || sortOf(each) !== sortOf(unit))) + 1;
  const count = last - first + 1;
  /** @param {number} at @param {Json} joined */
  const join = (at, joined) => regroup(stage, [name, "units", at, "models", 0], joined.id);
  const [words, onclick] =
    count > 2
      ? [ngettext("Make a unit of {n}", "Make a unit of {n}", count), () => units.slice(first, last).forEach(() => join(first + 1, units[first]))]
      : [sentence(_("Join `{unit}`", { unit: unit.id })), () => join(last, unit)];
  return h("button.calc-chip", { type: "button", onclick }, words);
}

/** It comes first, where a phone shows it, until a piece is picked and needs that row. @param {Stage} stage */
export function clearer(stage) {
  const clear = () => {
    stage.selected = null;
    change(stage, [stage.name], { ...stage.calc.state.given[stage.name], units: [], terrain: [] });
    stage.reveal();
  };
  return button(_("Clear the board"), clear, { class: "calc-clear" });
}

/** @param {Stage} stage */
function layouts(stage) {
  const { calc, name } = stage;
  const chips = (calc.sheet.parts.board ?? []).map(({ title, given }) => {
    const board = conform(/** @type {Input} */ (inputAt(calc.shape, [name])), given);
    const lit = calc.faults.length === 0 && same(board, calc.valid?.[name]);
    return chip(title, lit, () => {
      calc.replace({ given: { ...calc.state.given, [name]: board }, dice: [], choices: [] });
      stage.reveal();
    });
  });
  return chips.length > 0 && [h("p.calc-subhead", null, _("Layouts")), chipRow(_("Layouts"), chips)];
}
