/** A deck's control: a count for each kind of card. Its value stays a list of all the cards. */

import { ngettext } from "../../../../engine/browser/js/messages.js";
import { LIST_ITEMS } from "../../../../engine/browser/js/limits.js";
import { h } from "../../../assets/dom.js";
import { displayValue } from "../words.js";

/** @import { Field } from "./fields.js" */
/** @import { Input, Json } from "../types.js" */

/** @param {Field} parts @param {(parts: Field) => ReturnType<typeof h>} stepper */
export function deck({ input, value, give, aria, ...rest }, stepper) {
  const item = /** @type {Input} */ (input.items);
  const held = /** @type {Json[]} */ (value);
  const cards = [...new Map([...(input.cards ?? []), ...held].map((card) => [String(card), card])).values()];
  const counts = cards.map((card) => held.filter((each) => String(each) === String(card)).length);
  const rows = cards.map((card, at) => {
    const label = Object.hasOwn(item.labels, card) ? item.labels[card] : displayValue(card, item);
    const id = `${aria.id}.${at}`;
    /** What is not a count, such as a box that is being retyped, changes nothing. @param {Json} count */
    const recount = (count) => {
      if (!Number.isInteger(count) || count < 0 || held.length - counts[at] + count > LIST_ITEMS) return;
      give(cards.flatMap((each, which) => new Array(which === at ? count : counts[which]).fill(each)));
    };
    const number = { ...item, type: /** @type {const} */ ("int"), label, min: 0, max: LIST_ITEMS, unit: null };
    const control = stepper({ ...rest, input: number, value: counts[at], give: recount, aria: { id } });
    return h("div.calc-field", { key: id }, h("label.calc-label", { for: id }, label), control);
  });
  const size = h("small.calc-help", null, ngettext("{n} in all", "{n} in all", held.length));
  return h("div.calc-record", { ...aria, role: "group", "aria-invalid": null }, rows, size);
}
