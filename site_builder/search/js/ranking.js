/** From a query to its results: the index makes a short list, and the entries' own names put it in order. */

import { readForms, stem } from "./forms.js";
import { match, oneSlipApart, opposites, partsOf } from "./matching.js";
import { withoutGame } from "./naming.js";
import { nearestWords } from "./nearest.js";

/**
 * @typedef {import("./index.js").Index} Index
 * @typedef {import("./index.js").Card} Card
 * @typedef {import("./matching.js").Match} Match
 * @typedef {{card: Card, game: import("./index.js").Game, score: number}} Result
 * @typedef {{results: Result[], more: boolean, close: boolean, matched: Set<string>}} Found
 *   `close` is false if the results are only the nearest. `matched` are the words that were found.
 * @typedef {{reading?: string, edition?: string, only?: string, pages?: number}} Wishes
 *   The game to prefer and its edition, the game to keep to, and how much to give.
 */

const MOST_WORDS = 32;
const PAGE = 12;
/** A result that has less of the query than this is not close. */
const CLOSE = 0.34;
const WORTH = {
  nameCovered: 0.6,
  run: 0.4,
  wholeName: 0.5,
  wording: 0.6,
  inOneName: 0.7,
  called: 1.7,
  number: 1,
  preferred: 5,
  ended: 0.55,
  lent: 0.3,
};
/** A player wants an answer before a definition or a tool. @type {Record<string, number>} */
const WORTH_OF_KIND = { rule: 0.82, card: 0.9, faq: 1, term: 0.75, game: 0.8, procedure: 0.7, example: 0.7, preset: 0.4 };
/** And a settled answer before a guess. @type {Record<string, number | undefined>} */
const WORTH_OF_STATUS = { inferred: 0.88, open: 0.82 };

/** @param {Match[]} matches @returns {number[]} each word's part of the query, which add up to 1 */
function weightsOf(matches) {
  // A word that is nowhere cannot tell entries apart, but it does lower trust in them all.
  const weights = matches.map(({ hits, rarity }) => (hits.size ? rarity : rarity / 2));
  const whole = weights.reduce((sum, each) => sum + each, 0);
  return weights.map((each) => each / whole);
}

/** @param {Match[]} matches @param {Match[]} runs */
function scores(matches, runs) {
  const weights = weightsOf(matches);
  const entries = new Set(matches.flatMap(({ hits }) => [...hits.keys()]));
  return [...entries].map((entry) => {
    let [covered, strength, share] = [0, 0, 0];
    for (const [at, { hits }] of matches.entries()) {
      const hit = hits.get(entry);
      if (!hit) continue;
      covered += weights[at];
      strength += hit.strength * weights[at];
      share += hit.share;
    }
    const together = runs.filter(({ hits }) => hits.has(entry)).length / matches.length;
    const bonus = WORTH.nameCovered * Math.min(1, share) * covered + WORTH.run * together;
    return { entry, covered, score: strength * Math.sqrt(covered) * (1 + bonus) };
  });
}

/** @param {string[]} words */
function wordsAndPairs(words) {
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

/** @param {string[]} name @param {Match["forms"]} forms */
function likenessIn(name, forms) {
  return forms.reduce((best, { key, likeness }) => (likeness > best && name.includes(key) ? likeness : best), 0);
}

/**
 * How much more an entry is worth for being called what was typed, small words and order included.
 * @param {Index} index
 * @param {string[]} words
 * @param {(Match & {word: string})[]} matches
 * @param {Card} card
 */
function worthOfName(index, words, matches, card) {
  const subject = matches.map(({ word }) => word);
  const asked = wordsAndPairs(words.map((word) => stem(index, word)));
  const wholes = [words, subject].map((each) => stem(index, each.join("")));
  const weights = weightsOf(matches);
  const worths = [card.title, ...(card.aliases ?? []), ...(card.phrasings ?? [])].map((text, at) => {
    const name = index.words(text);
    const own = wordsAndPairs(name.map((word) => stem(index, word)));
    const shared = [...asked].filter((each) => own.has(each)).length;
    const whole = wholes.includes(stem(index, name.join(""))) ? WORTH.wholeName * (name.join("") === words.join("") ? 1 : 0.8) : 0;
    // Words that meet in one name say more than the same words spread over several.
    const together = matches.reduce((sum, { forms }, word) => sum + weights[word] * likenessIn(name, forms), 0);
    return (whole + (WORTH.wording * shared) / asked.size + WORTH.inOneName * together) * (at ? 0.9 : 1);
  });
  const number = index.words(card.number ?? "").join(" ");
  const cited = number === subject.join(" ") || (number.includes(".") && words.includes(number));
  return 1 + Math.max(...worths) + (cited ? WORTH.number : 0);
}

/**
 * A reader who types an entry's name and no more, even with a slip, wants that entry, unless it is a preset.
 * @param {Index} index
 * @param {(Match & {word: string})[]} matches
 * @param {Card} card
 */
function worthOfKind(index, matches, card) {
  const subject = stem(index, matches.map(({ word }) => word).join(""));
  const called = [card.title, ...(card.aliases ?? [])].map((name) => stem(index, index.words(name).join(""))).some(
    (name) => name === subject || (subject.length > 4 && oneSlipApart(name, subject)),
  );
  const settled = card.ended ? WORTH.ended : (WORTH_OF_STATUS[card.status ?? ""] ?? 1);
  return WORTH_OF_KIND[card.kind] * (called && card.kind !== "preset" ? WORTH.called : 1) * settled;
}

/**
 * @param {Index} index
 * @param {string[]} words
 * @param {boolean} typing whether the last may be unfinished
 * @param {Wishes} wishes
 * @returns {Promise<Found>}
 */
async function rank(index, words, typing, { reading, edition, only, pages = 1 }) {
  const [{ matches, runs }, contrary, seen] = await Promise.all([
    match(index, words, typing),
    opposites(index, words),
    index.seenIn(reading, edition),
  ]);
  const candidates = scores(matches, runs)
    .map((each) => ({ ...each, game: index.header.games[index.gameOf(each.entry)] }))
    .filter(({ entry, game }) => seen(entry) !== undefined && !contrary.has(entry) && (!only || game.id === only))
    .map((each) => ({ ...each, score: each.score * (each.game.id === reading ? WORTH.preferred : 1) }))
    .sort((a, b) => b.score - a.score || a.entry - b.entry);
  const lenders = new Map(candidates.map(({ entry, score }) => [seen(entry), score]));

  const results = await Promise.all(
    candidates.slice(0, pages * PAGE).map(async ({ entry, game, score }, at) => {
      const card = await index.card(entry);
      const lent = WORTH.lent * Math.max(0, ...(card.related ?? []).map((each) => lenders.get(each) ?? 0));
      const worth = worthOfKind(index, matches, card) * worthOfName(index, words, matches, card);
      return { card, game, score: (score + lent) * worth, page: Math.floor(at / PAGE) };
    }),
  );
  return {
    results: results.sort((a, b) => a.page - b.page || b.score - a.score),
    more: candidates.length > results.length,
    close: candidates.some(({ covered }) => covered >= CLOSE),
    matched: new Set([...matches, ...runs].flatMap(({ forms }) => forms.map(({ key }) => key))),
  };
}

/**
 * There is always a result: by the words typed, else by the words most like them, else a game's own page.
 * @param {Index} index
 * @param {string} query
 * @param {Wishes} wishes
 * @returns {Promise<Found>}
 */
export async function search(index, query, wishes) {
  const typed = index.words(query).slice(0, MOST_WORDS);
  await readForms(index, query);
  const { words: whole, named } = await withoutGame(index, typed, wishes.reading);
  const words = (await Promise.all(whole.map((word) => partsOf(index, word)))).flat();
  const only = wishes.only || named;
  const typing = !/[\s?]$/.test(query) && whole.at(-1) === typed.at(-1);
  const found = await rank(index, words, typing, { ...wishes, only });
  if (found.results.length) return found;
  const nearest = await rank(index, await nearestWords(index, words), false, { ...wishes, only });
  if (nearest.results.length) return { ...nearest, close: false };
  const games = index.header.games.filter(({ id }) => id === (only || wishes.reading || id));
  const results = await Promise.all(games.map(async (game) => ({ card: await index.card(game.start), game, score: 0 })));
  return { ...nearest, results, close: false };
}
