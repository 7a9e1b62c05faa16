/** From a query to its results: the index makes a short list, and the entries' own names put it in order. */

import { SMALL_WORDS, stem } from "./english.js";
import { match, opposites } from "./matching.js";

/**
 * @typedef {import("./index.js").Index} Index
 * @typedef {import("./index.js").Card} Card
 * @typedef {import("./matching.js").Match} Match
 * @typedef {{card: Card, game: import("./index.js").Game, score: number}} Result
 * @typedef {{results: Result[], more: boolean, matched: Set<string>}} Found `matched` are the words that were found.
 */

const MOST_WORDS = 16;
const PAGE = 12;
const LEAST_COVERED = 0.34;
const WORTH = { nameCovered: 0.5, run: 0.25, wholeName: 0.5, wording: 0.4, number: 1, preferred: 1.6, ended: 0.8 };
/** A player wants an answer before a tool. @type {Record<string, number>} */
const WORTH_OF_KIND = { rule: 1, faq: 1, term: 1, game: 0.98, procedure: 0.85, example: 0.8, preset: 0.4 };

/** @param {string[]} words @param {string[]} run */
function placeOf(words, run) {
  return words.findIndex((_, start) => run.every((word, at) => words[start + at] === word));
}

/**
 * Small words are not looked for, nor a game's name, unless the query has nothing else.
 * @param {Index} index
 * @param {string[]} words
 * @returns {{sought: boolean[], named: number}} `named` is the game that the query names, or -1
 */
function subjectOf(index, words) {
  // In "what does I mean?", the small word is the subject.
  const large = words.map((word, at) => !SMALL_WORDS.has(word) || words[at + 1] === "mean");
  const naming = index.header.games.flatMap(({ names }, game) => names.map((name) => ({ game, name })));
  const { game: named = -1, name = [] } = naming.find((each) => placeOf(words, each.name) >= 0) ?? {};
  const start = placeOf(words, name);
  const rest = large.map((each, at) => each && (at < start || at >= start + name.length));
  return { sought: [rest, large].find((each) => each.includes(true)) ?? words.map(() => true), named };
}

/** @param {Match[]} matches @param {Match[]} runs @returns {[entry: number, score: number][]} */
function scores(matches, runs) {
  // A word that is nowhere cannot tell entries apart, but it does lower trust in them all.
  const whole = matches.reduce((sum, { hits, rarity }) => sum + (hits.size ? rarity : rarity / 2), 0);
  const entries = new Set(matches.flatMap(({ hits }) => [...hits.keys()]));
  return [...entries].flatMap((entry) => {
    let [covered, strength, share] = [0, 0, 0];
    for (const { hits, rarity } of matches) {
      const hit = hits.get(entry);
      if (!hit) continue;
      covered += rarity / whole;
      strength += (hit.strength * rarity) / whole;
      share += hit.share;
    }
    if (covered < LEAST_COVERED) return [];
    const together = runs.filter(({ hits }) => hits.has(entry)).length / matches.length;
    const bonus = WORTH.nameCovered * Math.min(1, share) * covered + WORTH.run * together;
    return [[entry, strength * Math.sqrt(covered) * (1 + bonus)]];
  });
}

/** @param {string[]} words */
function wordsAndPairs(words) {
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

/**
 * How much more an entry is worth for being called what was typed, small words and order included.
 * @param {Index} index
 * @param {string[]} words
 * @param {string[]} subject those of them that were looked for
 * @param {Card} card
 */
function worthOfName(index, words, subject, card) {
  const asked = wordsAndPairs(words.map(stem));
  const wholes = [words, subject].map((each) => stem(each.join("")));
  const worths = [card.title, ...(card.aliases ?? [])].map((text, at) => {
    const name = index.words(text);
    const own = wordsAndPairs(name.map(stem));
    const shared = [...asked].filter((each) => own.has(each)).length;
    const whole = wholes.includes(stem(name.join(""))) ? WORTH.wholeName * (name.join("") === words.join("") ? 1 : 0.8) : 0;
    return (whole + (WORTH.wording * shared) / asked.size) * (at ? 0.9 : 1);
  });
  const number = index.words(card.number ?? "").join(" ");
  const cited = number === subject.join(" ") || (number.includes(".") && words.includes(number));
  return 1 + Math.max(...worths) + (cited ? WORTH.number : 0);
}

/**
 * @param {Index} index
 * @param {string} query
 * @param {{reading?: string, only?: string, pages?: number}} wishes the game to prefer, the one to keep to, and how much
 * @returns {Promise<Found>}
 */
export async function search(index, query, { reading, only, pages = 1 }) {
  const { games } = index.header;
  const words = index.words(query).slice(0, MOST_WORDS);
  const { sought, named } = subjectOf(index, words);
  const [{ matches, runs }, contrary] = await Promise.all([
    match(index, words, sought, !/[\s?]$/.test(query)),
    opposites(index, words),
  ]);
  const preferred = named < 0 ? reading : games[named].id;
  const candidates = scores(matches, runs)
    .map(([entry, score]) => ({ entry, score, game: games[index.gameOf(entry)] }))
    .filter(({ entry, game }) => !contrary.has(entry) && (!only || game.id === only))
    .map((each) => ({ ...each, score: each.score * (each.game.id === preferred ? WORTH.preferred : 1) }))
    .sort((a, b) => b.score - a.score || a.entry - b.entry);

  const subject = words.filter((_, at) => sought[at]);
  const results = await Promise.all(
    candidates.slice(0, pages * PAGE).map(async ({ entry, game, score }, at) => {
      const card = await index.card(entry);
      const standing = WORTH_OF_KIND[card.kind] * (card.ended ? WORTH.ended : 1);
      return { card, game, score: score * standing * worthOfName(index, words, subject, card), page: Math.floor(at / PAGE) };
    }),
  );
  return {
    results: results.sort((a, b) => a.page - b.page || b.score - a.score),
    more: candidates.length > results.length,
    matched: new Set([...matches, ...runs].flatMap(({ forms }) => forms.map(({ key }) => key))),
  };
}
