/** Sorts and filters the table of one kind of card. docs/reference/cards.md lists what the address holds. */

import { _, ngettext } from "../../engine/browser/js/messages.js";
import { element } from "./dom.js";
import { holdsAll, folded } from "./folding.js";
import { plainNumber, shownNumber } from "./typed-numbers.js";

/** @typedef {{name: string, type: string, label: string, at: number, head: HTMLElement}} Column */
/** @typedef {{tr: HTMLTableRowElement, words: string, keys: string[][]}} Row */

const PAGE = 100;
const NUMERIC = ["int", "number", "dice"];
const MOST_OPTIONS = 300;

const page = /** @type {HTMLElement} */ (document.querySelector(".rp-cards"));
const table = /** @type {HTMLTableElement} */ (page.querySelector("table"));
const [body] = table.tBodies;
const collator = new Intl.Collator(document.documentElement.lang || undefined, { numeric: true });

/** @type {Column[]} */
const columns = [...table.rows[0].cells].flatMap((head, at) => {
  const { field: name, type = "" } = head.dataset;
  return name ? [{ name, type, label: head.textContent ?? "", at, head }] : [];
});
/** @type {Row[]} */
const rows = [...body.rows]
  .filter((tr) => !tr.hidden)
  .map((tr) => {
    const cells = [...tr.cells];
    const words = folded([...cells.map((cell) => cell.textContent), cells[0].dataset.also].join(" "));
    const keys = cells.map((cell) => cell.dataset.keys?.split("|").filter(Boolean) ?? [cell.textContent ?? ""]);
    return { tr, words, keys };
  });

/** Keypads have no minus sign. */
const negatives = rows.some(({ keys }) => keys.some(([key]) => Number(key) < 0));

const state = new URLSearchParams(location.search);
const form = element("form.rp-filters.rp-noprint");
const count = element("span", { role: "status" });
const clear = button(_("Clear"), () => {
  for (const control of controls()) control.value = "";
  update();
});
const more = button(_("Show more"), () => draw(body.rows.length + 5 * PAGE));

/** @param {string} words @param {() => void} onclick */
function button(words, onclick) {
  return element("button.rp-button.rp-noprint", { type: "button", onclick }, words);
}

function controls() {
  return /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (form.querySelectorAll("[name]"));
}

/**
 * A number is typed as text, since a browser's own box for one follows the device's language and not the page's.
 * @param {string} name @param {"search" | "number"} type @param {string} label @param {string} placeholder
 */
function box(name, type, label, placeholder) {
  const value = state.get(name) ?? "";
  const own = type === "number" ? { value: shownNumber(value), dir: "ltr", inputmode: negatives ? "text" : "decimal" } : { type, value };
  return element("input", { name, ...own, placeholder, autocomplete: "off", "aria-label": label });
}

/** Each option that some card has, in the words that its cell has for it. @param {Column} column */
function optionsOf({ at }) {
  const found = new Map();
  for (const { tr, keys } of rows) {
    if (keys[at].every((key) => found.has(key))) continue;
    const text = tr.cells[at].textContent ?? "";
    const words = keys[at].length > 1 ? text.split(", ") : [text];
    keys[at].forEach((key, place) => found.set(key, words.length === keys[at].length ? words[place] : key));
  }
  return [...found].sort((a, b) => collator.compare(a[1], b[1]));
}

/** Text with more values than a menu can hold is left to the search box. @param {Column} column */
function filterFor(column) {
  const { name, type, label } = column;
  if (NUMERIC.includes(type)) {
    const least = box(`min.${name}`, "number", _("{field}, at least", { field: label }), _("from"));
    const most = box(`max.${name}`, "number", _("{field}, at most", { field: label }), _("to"));
    return element("div", null, label, element("div.rp-filters__range", null, least, most));
  }
  const [options, chosen] = [optionsOf(column), state.get(`is.${name}`) ?? ""];
  if (!chosen && (options.length > MOST_OPTIONS || (type === "text" && options.length > rows.length / 2))) return "";
  // An option that no card has any longer stays in view, as the reason why none is shown.
  if (chosen && !options.some(([key]) => key === chosen)) options.push([chosen, chosen]);
  const menu = element("select", null, new Option(_("Any"), ""), ...options.map(([key, words]) => new Option(words, key)));
  return element("label", null, label, Object.assign(menu, { name: `is.${name}`, value: chosen }));
}

/** @returns {((row: Row) => boolean)[]} */
function tests() {
  const words = state.get("q") ?? "";
  const matches = holdsAll(words);
  const found = words.trim() ? [(/** @type {Row} */ row) => matches(row.words)] : [];
  for (const { name, at } of columns) {
    const option = state.get(`is.${name}`);
    const [least, most] = ["min", "max"].map((end) => parseFloat(state.get(`${end}.${name}`) ?? ""));
    if (option) found.push(({ keys }) => keys[at].includes(option));
    if (!isNaN(least)) found.push(({ keys }) => Number(keys[at][0]) >= least);
    if (!isNaN(most)) found.push(({ keys }) => Number(keys[at][0]) <= most);
  }
  return found;
}

/** Sorts `rows` in place, so that a filter never has to. A card without the field comes last, either way. */
function sort() {
  const wanted = state.get("sort") ?? "";
  const column = columns.find(({ name }) => name === wanted.replace(/^-/, "")) ?? columns[0];
  const [{ at, type }, sign] = [column, wanted === `-${column.name}` ? -1 : 1];
  /** @type {(a: string, b: string) => number} */
  const compare = NUMERIC.includes(type) ? (a, b) => Number(a) - Number(b) : collator.compare;
  rows.sort(({ keys: a }, { keys: b }) => {
    const [x, y] = [a[at][0], b[at][0]];
    const order = x === undefined || y === undefined ? b[at].length - a[at].length : sign * compare(x, y);
    return order || collator.compare(a[0][0], b[0][0]);
  });
  for (const { head } of columns) head.removeAttribute("aria-sort");
  column.head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
}

function draw(most = PAGE) {
  const all = tests();
  const found = rows.filter((row) => all.every((test) => test(row)));
  body.replaceChildren(...found.slice(0, most).map(({ tr }) => tr));
  count.textContent = ngettext("{found} of {n} card", "{found} of {n} cards", rows.length, { found: found.length });
  more.style.display = found.length > most ? "" : "none";
  clear.style.display = all.length > 0 ? "" : "none";
}

function update() {
  for (const { name, value } of controls()) {
    if (value) state.set(name, /^m(in|ax)\./.test(name) ? plainNumber(value) : value);
    else state.delete(name);
  }
  draw();
  const address = new URL(location.href);
  address.search = String(state);
  history.replaceState(history.state, "", address);
}

for (const { head, name } of columns) {
  const onclick = () => {
    state.set("sort", head.getAttribute("aria-sort") === "ascending" ? `-${name}` : name);
    sort();
    update();
  };
  head.replaceChildren(element("button", { type: "button", onclick }, ...head.childNodes));
}
const filters = columns.slice(1).map(filterFor).filter(Boolean);
const fold = element("details.rp-fold", null, element("summary", null, _("Filters")), element("div", null, ...filters));
fold.open = innerWidth > 700 || [...state.keys()].some((key) => key.includes("."));
form.append(box("q", "search", _("Filter by name or text"), _("Filter by name or text")), filters.length > 0 ? fold : "");
form.append(element("p", null, count, clear));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", update);
addEventListener("beforeprint", () => draw(Infinity));
sort();
draw();
table.parentElement?.before(form);
table.parentElement?.after(more);
page.classList.add("rp-cards--ready");
