/** Which entries each word of a query points to, and how surely. */

import { otherForms, stem } from "./english.js";
import { entriesIn } from "./index.js";

/**
 * @typedef {import("./index.js").Index} Index
 * @typedef {import("./index.js").Listing} Listing
 * @typedef {{key: string, listing: Listing, likeness: number}} Form An indexed word that a typed one may stand for.
 * @typedef {{likeness: number, strength: number, share: number}} Hit `share` is how much of the entry's name it is.
 * @typedef {Map<number, Hit>} Hits
 * @typedef {{hits: Hits, rarity: number, forms: Form[]}} Match
 */

const LIKENESS = { same: 1, form: 0.92, slip: 0.85, alias: 0.8, typing: 0.75, notation: 0.6, prefix: 0.5, bare: 0.2 };
const STRENGTH_IN_TEXT = [0, 0.5, 0.58, 0.62];
const SHORTEST_SLIP = 4;

/** Whether one letter is added, dropped or changed, or two are swapped. @param {string} a @param {string} b */
function oneSlipApart(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return swapped || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

/** @param {string} word @param {string} key @param {number} asPrefix what a mere beginning is worth */
function likenessOf(word, key, asPrefix) {
  if (key === word) return LIKENESS.same;
  if (/\d/.test(word)) {
    if (key === `${word}"` || key === `${word}+`) return LIKENESS.notation;
    return key.startsWith(`${word}.`) ? asPrefix / 2 : 0;
  }
  if (stem(key) === stem(word)) return LIKENESS.form;
  return key.startsWith(word) && !/\d/.test(key) ? asPrefix : 0;
}

/** @param {Index} index @param {string} word @param {number} [asPrefix] @returns {Promise<Form[]>} */
async function formsOf(index, word, asPrefix = 0) {
  const shared = /\d/.test(word) ? word.length : Math.max(3, stem(word).length - 2);
  const near = await index.near(word, word.slice(0, shared));
  const forms = near.map(([key, listing]) => ({ key, listing, likeness: likenessOf(word, key, asPrefix) }));
  return forms.filter(({ likeness }) => likeness);
}

/** @param {Index} index @param {string[]} words @param {number} worth @returns {Promise<Form[]>} */
async function standIns(index, words, worth) {
  const forms = await Promise.all(words.map((word) => formsOf(index, word)));
  return forms.flat().map((form) => ({ ...form, likeness: form.likeness * worth }));
}

/** For a word that the rules never use. @param {Index} index @param {string} word @returns {Promise<Form[]>} */
async function corrections(index, word) {
  if (word.length < SHORTEST_SLIP || !/^\p{L}/u.test(word)) return [];
  // Most slips are late in a word, where the files that are here already will do.
  const near = await index.near(word, word.slice(0, Math.max(3, word.length - 4)));
  let meant = near.map(([key]) => key).filter((key) => oneSlipApart(word, key));
  if (!meant.length) {
    const lists = await Promise.all([-1, 0, 1].map((more) => index.spellings(word.length + more)));
    meant = lists.flat().filter((key) => oneSlipApart(word, key) || oneSlipApart(stem(word), stem(key)));
  }
  if (meant.length) return standIns(index, meant.slice(0, 6), LIKENESS.slip);
  // The word may be unfinished too.
  const begun = near.filter(([key]) => [-1, 0, 1].some((more) => oneSlipApart(word, key.slice(0, word.length + more))));
  return word.length > SHORTEST_SLIP ? begun.map(([key, listing]) => ({ key, listing, likeness: LIKENESS.prefix })) : [];
}

/** @param {Index} index @param {string} word @param {boolean} typing whether it may be unfinished */
async function readings(index, word, typing) {
  const asPrefix = typing && word.length > 1 ? LIKENESS.typing : word.length > 3 ? LIKENESS.prefix : 0;
  const bare = word.match(/^[+-]?([\d.]+)["+]?$/)?.[1];
  const notations = bare === word ? [`+${word}`, `-${word}`] : [];
  const [own, ...others] = await Promise.all([
    formsOf(index, word, asPrefix),
    standIns(index, otherForms(word), LIKENESS.form),
    standIns(index, notations, LIKENESS.notation),
    // `3"` may be written as a plain 3, but never as `3+`.
    bare && bare !== word
      ? standIns(index, [bare], LIKENESS.bare).then((forms) => forms.filter(({ key }) => key === bare))
      : [],
  ]);
  const forms = [...own, ...others.flat()];
  return forms.length ? forms : corrections(index, word);
}

/** @param {Hits} hits @param {number} entry @param {Hit} hit */
function keepBest(hits, entry, hit) {
  const old = hits.get(entry) ?? hit;
  hits.set(entry, {
    likeness: Math.max(old.likeness, hit.likeness),
    strength: Math.max(old.strength, hit.strength),
    share: Math.max(old.share, hit.share),
  });
}

/** @param {Index} index @param {Form[]} forms @returns {Match} */
function matchOf(index, forms) {
  /** @type {Hits} */
  const hits = new Map();
  for (const { listing, likeness } of forms) {
    for (const [entry, share, uses] of entriesIn(listing[0])) {
      const strength = share ? 0.94 + 0.02 * uses : STRENGTH_IN_TEXT[uses];
      keepBest(hits, entry, { likeness, strength: strength * likeness, share: share * likeness });
    }
  }
  return { hits, forms, rarity: Math.log(1 + index.size / Math.max(1, hits.size)) };
}

/**
 * The entries that say the same in the glossary's other words.
 * @param {Index} index
 * @param {Form[]} forms
 */
async function throughGlossary(index, forms) {
  const meanings = forms.flatMap(({ listing: [, ...each], likeness }) => (likeness >= LIKENESS.alias ? each : []));
  const found = meanings.slice(0, 8).map(async ([game, words]) => {
    const parts = await Promise.all(words.map(async (word) => matchOf(index, await formsOf(index, word))));
    const whole = parts.reduce((sum, { rarity }) => sum + rarity, 0);
    /** @type {Hits} */
    const hits = new Map();
    for (const { hits: own, rarity } of parts) {
      for (const [entry, hit] of own) {
        if (index.gameOf(entry) !== game) continue;
        const sum = hits.get(entry) ?? { likeness: 0, strength: 0, share: 0 };
        const worth = (LIKENESS.alias * rarity) / whole;
        sum.likeness += hit.likeness * worth;
        sum.strength += hit.strength * worth;
        sum.share += hit.share * LIKENESS.alias;
        hits.set(entry, sum);
      }
    }
    return [...hits].filter(([, hit]) => hit.likeness > LIKENESS.alias * 0.45);
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {Index} index
 * @param {string[]} words
 * @param {boolean[]} sought which of them to look for
 * @param {boolean} typing whether the last may be unfinished
 * @returns {Promise<{matches: Match[], runs: Match[]}>} one match for each word sought, and any for several as one
 */
export async function match(index, words, sought, typing) {
  const spans = words.flatMap((_, start) =>
    Array.from({ length: index.header.longestRun }, (_, more) => ({ start, end: start + more + 1 })),
  );
  const found = await Promise.all(
    spans
      .filter(({ start, end }) => sought[start] && end <= words.length)
      .map(async ({ start, end }) => {
        const word = words.slice(start, end).join("");
        const single = end === start + 1;
        // Two numbers side by side are not one number.
        const joins = !words.slice(start + 1, end).some((each, at) => /\d$/.test(words[start + at]) && /^\d/.test(each));
        const forms = single
          ? await readings(index, word, typing && end === words.length)
          : joins
            ? await formsOf(index, word)
            : [];
        return { start, end, single, ...matchOf(index, forms), aliased: await throughGlossary(index, forms) };
      }),
  );
  const matches = found.filter(({ single }) => single);
  for (const span of found) {
    const covered = matches.filter(({ start }) => span.start <= start && start < span.end);
    for (const [entry, hit] of [...(span.single ? [] : span.hits), ...span.aliased]) {
      for (const { hits } of covered) keepBest(hits, entry, { ...hit, share: hit.share / covered.length });
    }
  }
  return { matches, runs: found.filter(({ single, hits }) => !single && hits.size) };
}

/**
 * The entries that have the opposite of a modifier in the query, and not the modifier itself.
 * @param {Index} index
 * @param {string[]} words
 */
export async function opposites(index, words) {
  const signed = words.filter((word) => /^[+-]/.test(word));
  const found = signed.map(async (word) => {
    const pair = [word, (word[0] === "+" ? "-" : "+") + word.slice(1)];
    const [same, opposite] = await Promise.all(pair.map(async (each) => matchOf(index, await formsOf(index, each))));
    return [...opposite.hits.keys()].filter((entry) => !same.hits.has(entry));
  });
  return new Set((await Promise.all(found)).flat());
}
