/** The control that says which card a record is. All that searches or fetches cards is loaded on first use. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { conform, inputAt, same, valueAt } from "./schema.js";

/** @import { Calculator, Child, Input, Json, Path, Preset } from "../types.js" */

export const CARD_ID = "card_id";

/** @type {typeof import("../cards/index.js").cards | "loading" | "failed" | null} */
let loaded = null;

/** Calculators that are waiting for it. @type {Set<Calculator>} */
const waiting = new Set();

/** @param {Calculator} calc @param {(cards: typeof import("../cards/index.js").cards) => Child} draw */
export function withCards(calc, draw) {
  if (loaded && typeof loaded === "object") return draw(loaded);
  waiting.add(calc);
  if (!loaded) {
    loaded = "loading";
    import("../cards/index.js")
      .then((module) => (loaded = module.cards), () => (loaded = "failed"))
      .then(() => waiting.forEach((each) => each.draw()));
  }
  return h("span.calc-note", null, loaded === "failed" ? _("The cards could not be loaded. Check your signal and reload the page.") : "…");
}

/** The files of the cards that fit a record or a piece. @param {Calculator} calc @param {Input | undefined} input */
export function cardFiles({ sheet }, input) {
  const record = input?.type === "record" ? (input.record ?? input.name) : "";
  return sheet.cards && Object.hasOwn(sheet.cards, record) ? { record, ...sheet.cards[record] } : null;
}

/** It says so if a record's values are not the card's, since they may be folded away. @param {Calculator} calc @param {Input} input @param {Json} value */
export function cardTitle(calc, input, value) {
  const [files, id] = [cardFiles(calc, input), value[CARD_ID]];
  if (!files || !id) return null;
  /** @param {Preset | string} card */
  function title(card) {
    if (typeof card === "string") return card;
    return !input.record || same(conform(input, card.given), value) ? card.title : _("{card} (changed)", { card: card.title });
  }
  const known = calc.sheet.parts[files.record]?.find((each) => each.id === id);
  return known ? title(known) : withCards(calc, (cards) => title(cards.cardOr(calc, files, id)));
}

/** @param {Calculator} calc @param {Path} path The record's. */
export function cardField(calc, path) {
  const input = /** @type {Input} */ (inputAt(calc.shape, path));
  const files = cardFiles(calc, input);
  if (!files?.count) return null;
  const name = `picker ${path}`;
  const open = calc.switches.get(name) ?? false;
  const title = cardTitle(calc, input, valueAt(calc.state.given, path)) || _("Choose a card…");
  const props = { type: "button", id: `${calc.id}.${path.join(".")}.card`, "aria-expanded": open };
  return h(
    "div.calc-card",
    null,
    h("button.calc-select", { ...props, onclick: () => calc.flip(name, !open) }, h("span.rp-sr", null, _("{field}, card:", { field: input.label }), " "), title),
    open && withCards(calc, (cards) => cards.picker(calc, files, path, props.id)),
  );
}
