/** Arranges a calculator: the answer on top, where it stays in view, then the inputs and the detail. */

import { _, pgettext } from "../../../engine/browser/js/messages.js";
import { h } from "../../assets/dom.js";
import { answer } from "./answer.js";
import { bullets, button } from "./controls.js";
import { form } from "./inputs/form.js";
import { presets } from "./inputs/presets.js";
import { oddsPanel } from "./odds/panel.js";
import { simpleOutputs } from "./odds/comparison.js";
import { playPanel } from "./play/panel.js";
import { actions } from "./sharing/actions.js";
import { sweepPanel, sweepable } from "./odds/sweep.js";
import { undoByKey } from "./undo.js";

/** @import { Calculator, Child } from "./types.js" */
/** @typedef {{name: string, label: string, panel: (calc: Calculator) => Child}} Tab */

/** The first is open to begin with. @param {Calculator} calc @returns {Tab[]} */
export function tabsOf(calc) {
  const { dice, decisions } = calc.description;
  const asks = simpleOutputs(calc).length > 0;
  const roll = calc.description.only_cards ? pgettext("tab", "Draw") : pgettext("tab", "Roll");
  const label = decisions ? pgettext("tab", "Play") : dice ? roll : pgettext("tab", "Why");
  const play = { name: "play", label, panel: playPanel };
  const odds = dice && asks ? [{ name: "odds", label: _("Odds"), panel: oddsPanel }] : [];
  const across =
    asks && sweepable(calc).length > 0 ? [{ name: "across", label: _("What if"), panel: sweepPanel }] : [];
  return decisions ? [play, ...odds, ...across] : [...odds, play, ...across];
}

/** @param {Calculator} calc */
export function layout(calc) {
  const tabs = tabsOf(calc);
  const tab = tabs.find(({ name }) => name === calc.state.view) ?? tabs[0];
  const [starts, inputs, results] = [presets(calc), form(calc), detail(calc, tabs, tab)];
  const board = calc.board?.view();
  // On a phone the columns stack, and a sequence's choices must come straight after its board.
  // Its presets come last, where none can slide under a finger as the choices change.
  const rest = calc.description.decisions ? [results, inputs, starts] : [starts, inputs, results];
  const columns = board ? [board, rest] : [[starts, inputs], results];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => undoByKey(calc, event);
  return h(
    "section.calc-frame",
    { "aria-label": _("Calculator: {title}", { title: calc.description.title }), tabindex: -1, onkeydown },
    linkWarnings(calc),
    answer(calc, tab.name),
    h("div.calc-columns", null, ...columns.map((column) => h("div.calc-column", null, column))),
    actions(calc, tab.name),
  );
}

/** @param {Calculator} calc */
function linkWarnings(calc) {
  const dismiss = () => {
    calc.lost = [];
    calc.set({});
  };
  const heading = h("b", null, _("Some of this link could not be used"));
  const contents = [heading, bullets(calc.lost), button(_("Dismiss"), dismiss)];
  return calc.lost.length > 0 && h("div.calc-lost", { role: "alert" }, contents);
}

/** @param {Calculator} calc @param {Tab[]} tabs @param {Tab} open */
function detail(calc, tabs, open) {
  const contents =
    calc.faults.length > 0
      ? h("p.calc-note", null, _("There is no answer until the marked field is mended."))
      : open.panel(calc);
  if (tabs.length === 1) return h("div.calc-detail", { tabindex: -1 }, contents);

  /** @param {KeyboardEvent} event @param {HTMLElement} list */
  function onkeydown(event, list) {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = /** @type {HTMLElement} */ (list.children[(tabs.indexOf(open) + step) % tabs.length]);
    next.focus();
    next.click();
  }
  const buttons = tabs.map(({ name, label }) => {
    const selected = name === open.name;
    const aria = {
      role: "tab",
      id: `${calc.id}-tab-${name}`,
      "aria-selected": selected,
      "aria-controls": `${calc.id}-panel`,
    };
    return h(
      "button",
      { type: "button", ...aria, tabindex: selected ? 0 : -1, onclick: () => calc.set({ view: name }) },
      label,
    );
  });
  const panel = {
    role: "tabpanel",
    id: `${calc.id}-panel`,
    "aria-labelledby": `${calc.id}-tab-${open.name}`,
  };
  return h(
    "div.calc-detail",
    null,
    h("div.calc-tabs", { role: "tablist", onkeydown }, buttons),
    h("div", { ...panel, key: open.name, tabindex: -1 }, contents),
  );
}
