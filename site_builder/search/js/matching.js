/** Which entries each word of a query points to, and how surely. */

import { otherForms, stem } from "./english.js";
import { listedStems, stemsOf } from "./forms.js";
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
const [STRENGTH_IN_NAME, STRENGTH_OF_A_USE] = [0.94, 0.02];
/** By how often the word is there. */
const STRENGTH_IN_TEXT = [0, 0.55, 0.63, 0.68];
const STRENGTH_IN_PHRASINGS = [0, 0.7, 0.86, 0.96];
const SHORTEST_SLIP = 4;
const [SHORTEST_PART, LONGEST_COMPOUND] = [4, 60];

/** Whether one letter is added, dropped or changed, or two are swapped. @param {string} a @param {string} b */
export function oneSlipApart(a, b) {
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
export async function formsOf(index, word, asPrefix = 0) {
  const stems = /\d/.test(word) ? [] : stemsOf(index, word);
  const shortest = Math.min(...[stem(word), ...stems].map(({ length }) => length));
  const start = word.slice(0, /\d/.test(word) ? word.length : Math.max(3, shortest - 2));
  // Some languages put a word's changes at its beginning.
  const elsewhere = stems.filter((each) => !each.startsWith(start)).map((each) => index.near(each, each));
  const near = (await Promise.all([index.near(word, start), ...elsewhere])).flat();
  // The index knows the accents that a reader left out, and the stems of passages in another language.
  stems.push(...listedStems(near.find(([key]) => key === word)?.[1]));
  const forms = near.map(([key, listing]) => {
    const isForm = [key, ...listedStems(listing)].some((each) => stems.includes(each));
    return { key, listing, likeness: Math.max(isForm ? LIKENESS.form : 0, likenessOf(word, key, asPrefix)) };
  });
  return forms.filter(({ likeness }) => likeness);
}

/**
 * A compound that the rules never use, as the parts that they do. Any other word stays whole.
 * @param {Index} index
 * @param {string} word
 * @returns {Promise<string[]>}
 */
export async function partsOf(index, word) {
  const known = async (/** @type {string} */ part) => !index.small.has(part) && (await formsOf(index, part)).length > 0;
  if (!index.header.compounding || word.length < 2 * SHORTEST_PART || word.length > LONGEST_COMPOUND) return [word];
  if (index.small.has(word) || (await formsOf(index, word, LIKENESS.prefix)).length) return [word];
  let begun;
  for (let at = word.length - SHORTEST_PART; at >= SHORTEST_PART; at--) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (!(await known(parts[0]))) continue;
    if (await known(parts[1])) return parts;
    begun ??= parts;
  }
  return begun && !(await corrections(index, word)).length ? begun : [word];
}

/** @param {Index} index @param {string[]} words @param {number} worth @returns {Promise<Form[]>} */
async function standIns(index, words, worth) {
  const forms = await Promise.all(words.map((word) => formsOf(index, word)));
  return discounted(forms.flat(), worth);
}

/** @param {Form[]} forms @param {number} worth */
function discounted(forms, worth) {
  return forms.map((form) => ({ ...form, likeness: form.likeness * worth }));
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
export function matchOf(index, forms) {
  /** @type {Hits} */
  const hits = new Map();
  for (const { listing, likeness } of forms) {
    for (const [entry, share, uses, phrasings] of entriesIn(listing[0])) {
      const best = share ? STRENGTH_IN_NAME : Math.max(STRENGTH_IN_PHRASINGS[phrasings], STRENGTH_IN_TEXT[uses]);
      const strength = best + STRENGTH_OF_A_USE * (share ? uses + phrasings : phrasings && uses);
      keepBest(hits, entry, { likeness, strength: strength * likeness, share: share * likeness });
    }
  }
  return { hits, forms, rarity: rarityOf(index, hits) };
}

/** @param {Index} index @param {Hits} hits */
function rarityOf(index, hits) {
  return Math.log(1 + index.size / Math.max(1, hits.size));
}

/**
 * The entries that say the same in the game's own words, by an alias or a synonym, and those words.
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
    return {
      hits: [...hits].filter(([, hit]) => hit.likeness > LIKENESS.alias * 0.45),
      forms: parts.flatMap(({ forms, rarity }) => discounted(forms, (LIKENESS.alias * rarity) / whole)),
    };
  });
  return Promise.all(found);
}

/**
 * Each run of several words that the index has as one: a name, a synonym, `step 14`.
 * @param {Index} index
 * @param {string[]} words
 */
async function runsIn(index, words) {
  const spans = words.flatMap((_, start) =>
    words.slice(start + 1, start + index.header.longestRun).map((_, more) => ({ start, end: start + more + 2 })),
  );
  const found = spans.map(async ({ start, end }) => {
    const run = words.slice(start, end);
    // Two numbers side by side are not one number.
    const apart = /\d \d/.test(run.join(" ")) || run.every((word) => index.small.has(word));
    return { start, end, ...matchOf(index, apart ? [] : await formsOf(index, run.join(""))) };
  });
  return (await Promise.all(found)).filter(({ forms }) => forms.length);
}

/**
 * Small words are looked for only as a part of a name, or if the query has nothing else.
 * @param {Index} index
 * @param {string[]} words
 * @param {Awaited<ReturnType<typeof runsIn>>} runs
 */
function soughtOf(index, words, runs) {
  const names = runs.filter(({ hits }) => [...hits.values()].some(({ share }) => share >= LIKENESS.form));
  const named = (/** @type {number} */ at) => names.some(({ start, end }) => start <= at && at < end);
  // In "what does I mean?", the small word is the subject.
  const sought = [...words.keys()].filter((at) => !index.small.has(words[at]) || words[at + 1] === "mean" || named(at));
  return sought.length ? sought : [...words.keys()];
}

/**
 * @param {Index} index
 * @param {string[]} words
 * @param {boolean} typing whether the last may be unfinished
 * @returns {Promise<{matches: (Match & {word: string})[], runs: Match[]}>} a match for each word sought, and any for several as one
 */
export async function match(index, words, typing) {
  const read = (/** @type {number} */ at) => readings(index, words[at], typing && at === words.length - 1);
  // These are fetched beside the runs, to save a round trip.
  const early = words.map((word, at) => (index.small.has(word) ? null : read(at)));
  const [runs] = await Promise.all([runsIn(index, words), ...early]);
  const own = await Promise.all(
    soughtOf(index, words, runs).map(async (start) => ({ start, end: start + 1, ...matchOf(index, await (early[start] ?? read(start))) })),
  );
  const spans = await Promise.all(
    [...own, ...runs].map(async (span) => ({ ...span, meant: await throughGlossary(index, span.forms) })),
  );
  const matches = own.map(({ start, hits, forms, rarity }) => {
    const word = { word: words[start], hits: new Map(hits), forms: [...forms], rarity };
    for (const span of spans.filter((each) => each.start <= start && start < each.end)) {
      const covered = own.filter((each) => span.start <= each.start && each.start < span.end).length;
      for (const other of [...(span.end - span.start > 1 ? [span] : []), ...span.meant]) {
        for (const [entry, hit] of other.hits) keepBest(word.hits, entry, { ...hit, share: hit.share / covered });
        word.forms.push(...other.forms);
      }
    }
    // A rare word that stands for a common one is less telling than it looks.
    const widened = rarityOf(index, word.hits);
    return { ...word, rarity: hits.size ? (rarity + widened) / 2 : widened };
  });
  return { matches, runs: runs.filter(({ hits }) => hits.size) };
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
