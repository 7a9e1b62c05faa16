/** For a query that finds nothing: the indexed words that are spelt most like its own. */

/** @typedef {import("./index.js").Index} Index */

const MOST_WORDS = 3;
const LEAST_ALIKE = 0.5;

/** Its pairs of letters, counting its two ends. @param {string} word */
function pairsOf(word) {
  return new Set([...`${word} `].map((letter, at) => (word[at - 1] ?? " ") + letter));
}

/** @param {Index} index @param {string} word @returns {Promise<string[]>} one word, or none */
async function nearestWord(index, word) {
  const lists = await Promise.all([0, -1, 1].map((more) => index.spellings(word.length + more)));
  const pairs = pairsOf(word);
  const alike = lists.flat().map((known) => ({ known, share: [...pairsOf(known)].filter((pair) => pairs.has(pair)).length / pairs.size }));
  const best = alike.filter(({ share }) => share >= LEAST_ALIKE).sort((a, b) => b.share - a.share);
  return best.slice(0, 1).map(({ known }) => known);
}

/** @param {Index} index @param {string[]} words */
export async function nearestWords(index, words) {
  const large = words.filter((word) => !index.small.has(word)).slice(0, MOST_WORDS);
  return (await Promise.all(large.map((word) => nearestWord(index, word)))).flat();
}
