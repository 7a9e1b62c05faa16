/** A search box over the names of the cards that fit one record. */

import { _, ngettext } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { CARD_ID } from "../inputs/card.js";
import { inputAt, valueAt } from "../inputs/schema.js";
import { failure, fetched, filled, named, shardOf } from "./store.js";

/** @import { Calculator, CardFiles, Input, Path } from "../types.js" */

const MOST_SHOWN = 30;
/** What says where a piece stands, and so stays when it becomes another card. */
const PLACING = ["id", "x", "y", "facing", "on_board", "side", "models", "corners"];

/** What has been typed in each search box, by its id. @type {Map<string, string>} */
const typed = new Map();

/** @param {Calculator} calc @param {string} id @param {string} label @param {Record<string, any>} [props] */
export function searchBox(calc, id, label, props) {
  /** @param {Event} _ @param {HTMLInputElement} box */
  function oninput(_, box) {
    typed.set(id, box.value);
    calc.draw();
  }
  const words = typed.get(id) ?? "";
  const own = { id, type: "search", value: words, placeholder: label, "aria-label": label, autocomplete: "off", oninput };
  return { words, view: h("input.calc-text.calc-search", { ...own, ...props }) };
}

/** @param {Calculator} calc @param {CardFiles} files @param {Path} path The record's. @param {string} opener The id of its button. */
export function picker(calc, files, path, opener) {
  const input = /** @type {Input} */ (inputAt(calc.shape, path));
  const boxId = `${opener}-search`;
  function close() {
    typed.delete(boxId);
    calc.flip(`picker ${path}`, false);
    document.getElementById(opener)?.focus();
  }
  /** @param {string} id None keeps the values, without the card's logic. */
  async function choose(id) {
    const card = id && (await fetched(shardOf(files, id)))?.[id];
    if (id && !card) return calc.draw();
    const now = valueAt(calc.state.given, path);
    const placing = Object.entries(now).filter(([key]) => input.record === null && PLACING.includes(key));
    const { value, lacking } = filled(input, card ? { ...card.given, ...Object.fromEntries(placing) } : { ...now, [CARD_ID]: "" });
    calc.give(path, value);
    if (lacking.length > 0) calc.notice = _("{card} does not give these, so enter them: {fields}.", { card: card.title, fields: lacking });
    if (lacking.length > 0 || !card) calc.switches.set(`values ${path}`, true);
    close();
  }
  /** @param {KeyboardEvent} event @param {HTMLElement} whole */
  function onkeydown(event, whole) {
    const stops = [...whole.querySelectorAll("input, button")];
    const at = stops.findIndex((each) => each === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) /** @type {HTMLElement | undefined} */ (stops[at + step])?.focus();
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && at === 0 && found?.length) choose(found[0].id);
    else return;
    event.preventDefault();
  }
  if (!typed.has(boxId)) {
    typed.set(boxId, "");
    // A short list needs no keyboard, which on a phone would hide it.
    if (files.count > MOST_SHOWN || matchMedia("(hover: hover)").matches) queueMicrotask(() => document.getElementById(boxId)?.focus());
  }
  const box = searchBox(calc, boxId, _("Search by name"));
  const found = named(calc, files, box.words);
  const chosen = valueAt(calc.state.given, path)[CARD_ID];
  const options = [...(found ?? []).slice(0, MOST_SHOWN), ...(chosen && !box.words ? [{ id: "", title: _("No card") }] : [])];
  const rest = found ? found.length - MOST_SHOWN : 0;
  const note = !found ? "…" : rest > 0 ? ngettext("{n} more. Type to narrow the list.", "{n} more. Type to narrow the list.", rest) : found.length === 0 && _("No card has that name.");
  const buttons = options.map(({ id, title }) =>
    h("button", { type: "button", "aria-pressed": id === chosen, onclick: () => choose(id) }, title),
  );
  return h("div.calc-picker", { onkeydown }, box.view, failure(calc), h("div", null, buttons), h("p.calc-note", { role: "status" }, note));
}
