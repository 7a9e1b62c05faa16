/** The small parts that every view is built from. */

import { _, parts, pgettext } from "../../../engine/browser/js/messages.js";
import { link } from "../../../engine/browser/js/views/sentences.js";
import { h } from "../../assets/dom.js";

/** @import { Context } from "../../../engine/browser/js/views/types.js" */
/** @import { Calculator, Child } from "./types.js" */

/** @param {Child} words @param {() => void} onclick @param {Record<string, any>} [props] */
export function button(words, onclick, props) {
  return h("button.rp-button", { type: "button", onclick, ...props }, words);
}

/** @param {string} mark @param {string} label @param {() => void} onclick */
export function iconButton(mark, label, onclick) {
  return h("button.calc-icon", { type: "button", "aria-label": label, onclick }, mark);
}

/** @param {Child[]} items */
export const bullets = (items) => h("ul", null, ...items.map((item) => h("li", null, item)));

/** A button that is on or off. @param {string} words @param {boolean} pressed @param {() => void} onclick */
export function chip(words, pressed, onclick) {
  return h("button.calc-chip", { type: "button", "aria-pressed": pressed, onclick }, words);
}

/** @param {string} label @param {Child[]} chips */
export function chipRow(label, chips) {
  return chips.length > 0 && h("div.calc-chips", { role: "group", "aria-label": label }, chips);
}

/**
 * @param {{name: string, label: string}[]} options
 * @param {string} value
 * @param {(value: string) => void} choose
 * @param {Record<string, any>} [props]
 */
export function menu(options, value, choose, props) {
  const onchange = (/** @type {Event} */ _, /** @type {HTMLSelectElement} */ select) => choose(select.value);
  const items = options.map(({ name, label }) => h("option", { value: name }, label));
  return h("select.calc-select", { ...props, value, onchange }, items);
}

/** @param {string} label @param {{name: string, label: string}[]} options @param {string} value @param {(name: string) => void} choose */
export function labelledMenu(label, options, value, choose) {
  return h("label.calc-inline", null, label, menu(options, value, choose));
}

/**
 * A fold whose contents cost nothing while it is shut.
 * @param {Calculator} calc
 * @param {string} name Under which the calculator remembers whether it is open.
 * @param {Child} summary
 * @param {() => Child} contents
 */
export function fold(calc, name, summary, contents, openAtFirst = false) {
  const open = calc.switches.get(name) ?? openAtFirst;
  const ontoggle = (/** @type {Event} */ _, /** @type {HTMLDetailsElement} */ details) => {
    if (details.open !== open) calc.flip(name, details.open);
  };
  return h(
    "details.rp-fold.calc-fold",
    { key: name, open, ontoggle },
    h("summary", null, summary),
    open && h("div", null, contents()),
  );
}

/** @param {string} label @param {Child[]} headings @param {Child} rows */
export function table(label, headings, rows) {
  const head = h("tr", null, ...headings.map((words) => words && h("th", { scope: "col" }, words)));
  const whole = h("table.calc-table", null, h("thead", null, head), h("tbody", null, rows));
  return h("div.calc-scroll", { tabindex: 0, role: "group", "aria-label": label }, whole);
}

/** What the views that are shared with pages need to know of a calculator. @param {Calculator} calc @returns {Context} */
export function viewContext(calc) {
  /** @param {string} id */
  function rule(id) {
    if (!Object.hasOwn(calc.sheet.rules, id)) return null;
    const { title, heading = title, status, url } = calc.sheet.rules[id];
    return { title, heading, url: calc.addressOf(url), badge: status === "official" ? null : badge(status) };
  }
  return { ...calc.description, rule };
}

/** With its status, unless it is official. @param {Calculator} calc @param {string} id */
export const ruleLink = (calc, id) => link(viewContext(calc), id);

/** @type {Record<string, () => [label: string, meaning: string]>} */
const STATUSES = {
  ruling: () => [pgettext("status of a rule", "ruling"), _("An official judge’s answer.")],
  interpretation: () => [pgettext("status of a rule", "interpretation"), _("A commentator’s reading of the rules.")],
  inferred: () => [pgettext("status of a rule", "inferred"), _("Worked out from the source, but not stated there.")],
  house: () => [pgettext("status of a rule", "house"), _("Not part of the published game.")],
  open: () => [pgettext("status of a rule", "open"), _("Nobody has answered this.")],
};

/** @param {string} status Any but `official`. */
export function badge(status) {
  const [label, title] = STATUSES[status]();
  return h("span.rp-badge", { class: `rp-badge--${status}`, title }, label);
}

/** @param {Calculator} calc @param {string[]} ids */
export function ruleLinks(calc, ids) {
  return parts(ids.map((id) => ruleLink(calc, id)));
}

/** The engine's messages set names in backticks, which a reader meets as quotation marks. @param {string} message */
export function sentence(message) {
  return message.replace(/`([^`]*)`/g, (_quoted, text) => _("“{text}”", { text }));
}
