/** The game that a query names. */

import { formsOf, matchOf, oneSlipApart } from "./matching.js";

/** @typedef {import("./index.js").Index} Index */

const MOST_WORDS_IN_A_NAME = 6;
const SHORTEST_MISSPELT = 6;

/**
 * Whether some words are a game's name. They may have a slip, if that leaves a word which no game uses.
 * A name that is an ordinary word of the game being read is taken as that word.
 * @param {Index} index
 * @param {string[]} run
 * @param {import("./index.js").Game} game
 * @param {string | undefined} reading
 */
async function names(index, run, game, reading) {
  const typed = run.join("");
  const exact = game.names.includes(typed);
  if (!exact && !game.names.some((name) => name.length >= SHORTEST_MISSPELT && oneSlipApart(typed, name))) return false;
  const uses = await Promise.all(run.map(async (word) => [...matchOf(index, await formsOf(index, word)).hits.keys()]));
  if (!exact) return uses.some((entries) => !entries.length);
  return game.id === reading || run.length > 1 || !uses[0].some((entry) => index.header.games[index.gameOf(entry)].id === reading);
}

/**
 * @param {Index} index
 * @param {string[]} typed
 * @param {string | undefined} reading
 * @returns {Promise<{words: string[], named?: string}>} the words without the name, unless they have no other subject
 */
export async function withoutGame(index, typed, reading) {
  const spans = typed.flatMap((_, start) =>
    typed.slice(start, start + MOST_WORDS_IN_A_NAME).map((_, more) => ({ start, end: start + more + 1 })),
  );
  for (const game of index.header.games) {
    const verdicts = await Promise.all(spans.map(({ start, end }) => names(index, typed.slice(start, end), game, reading)));
    const naming = spans.filter((_, at) => verdicts[at]);
    if (!naming.length) continue;
    const words = typed.filter((_, at) => !naming.some(({ start, end }) => start <= at && at < end));
    return { words: words.every((word) => index.small.has(word)) ? index.words(game.title) : words, named: game.id };
  }
  return { words: typed };
}
