/** A game's names and values in the reader's language. It mirrors `humanize` and `localize` in `wording/values.py`. */

import { _, number, pgettext, translations } from "./messages.js";

/** A translated game's program brings these, since a site's catalogue serves every game. @param {Record<string, string>} names */
export function addNames(names) {
  for (const [name, words] of Object.entries(names)) translations()[`name\x04${name}`] = [words];
}

/** @param {string} name */
const spaced = (name) => name.replace(/[_-]/g, " ");

/** @param {string} name @returns {string | undefined} */
export const translated = (name) => (translations()[`name\x04${name}`] ?? translations()[`name\x04${spaced(name)}`])?.[0];

/** A name or an id, as words. @param {string} name */
export const humanize = (name) => translated(name) ?? spaced(name);

const dieLetter = () => pgettext("the letter of a die, as in 2D6", "D");

/** Dice such as `2D6+1`, with the language's letter. Other text stays as it is. @param {string} text */
export const diceWords = (text) => text.replace(/^(\d*)D(?=\d+([+-]\d+)?$)/, (_all, count) => count + dieLetter());

/** Dice that were typed with that letter, as the engine reads them. @param {string} typed */
export const plainDice = (typed) =>
  typed.replace(/\p{L}+/u, (letter) => (dieLetter() !== "D" && letter.toLowerCase() === dieLetter().toLowerCase() ? "D" : letter));

/** A face or a card as a script spells it, such as `hit+hit`. @param {unknown} face */
export const faceName = (face) => String(face).replace(/[^+]+/g, (part) => translated(part) ?? (part === "none" ? _("none") : part));

/** What `formatValue` printed, in the reader's language. @param {string} printed */
export function localize(printed) {
  const own = new Map(Object.entries({ yes: _("yes"), no: _("no"), none: _("none"), unknown: _("unknown") }));
  /** @param {string} words */
  const item = (words) => (/^-?\d+\.\d+$/.test(words) ? number(words, false) : (translated(words) ?? own.get(words) ?? diceWords(words)));
  return translated(printed) ?? printed.replace(/[^\s,()][^,()]*/g, item);
}
