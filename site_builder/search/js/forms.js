/** Which words are forms of one word, in the site's language. ../word_forms.py gives the index's half. */

import { stem as englishStem } from "./english.js";
import { Stemmer } from "./snowball.js";

/** @typedef {import("./index.js").Index} Index */

/** @type {WeakMap<Index, {stem: (word: string) => string, typed: Map<string, string>}>} */
const languages = new WeakMap();

/**
 * Fetches the language's stemmer, if it has one, and stems the query while its words still have their accents.
 * @param {Index} index
 * @param {string} query
 */
export async function readForms(index, query) {
  if (!index.header.stemmed) return;
  if (!languages.has(index)) {
    // It comes as data, since a browser never asks again for a module that a poor signal once lost.
    const { extend } = await import(`data:text/javascript,${encodeURIComponent(await index.part("stemmer"))}`);
    const stemmer = new (extend(Stemmer))();
    languages.set(index, { stem: (word) => index.folded(stemmer.stemWord(word)), typed: new Map() });
  }
  const language = languages.get(index);
  for (const word of query.normalize("NFC").toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []) {
    language?.typed.set(index.folded(word), language.stem(word));
  }
}

/** What the forms of a folded word have in common. @param {Index} index @param {string} word */
export function stem(index, word) {
  return (languages.get(index)?.stem ?? englishStem)(word);
}

/** Snowball's stems of a word: as it was typed, and with no accents. @param {Index} index @param {string} word */
export function stemsOf(index, word) {
  const language = languages.get(index);
  return language ? [language.stem(word), language.typed.get(word) ?? ""].filter(Boolean) : [];
}

/** The stems that the index gives a word. @param {import("./index.js").Listing | undefined} listing */
export function listedStems(listing) {
  return listing?.[0].split(" ").slice(1) ?? [];
}
