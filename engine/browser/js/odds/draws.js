/** The outcome of a draw from a deck. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { Fold, Outcome, Pool, State } from "./types.js" */
/** @typedef {{card: Data, copies: number, scores: Data[]}} Kind Cards that a draw need not tell apart. */

import { greatest, least } from "../lists.js";
import { add, multiply } from "../numbers.js";
import { compare, keyOf } from "../order.js";
import { Refusal } from "../refusal.js";
import { ranked } from "../replay/rolls.js";
import { OpenRuling } from "../run-state.js";
import { value } from "./formulas.js";
import { lose, scoresOf } from "./pool.js";
import { Rows } from "./rows.js";
import { bitsOf, comb, products } from "./weights.js";

/**
 * Takes the kinds of card in the order in which they are kept, asking how many of each are drawn.
 * @param {Run} run @param {Pool} pool @param {Data[]} deck @param {State} state
 * @returns {Outcome}
 */
export function drawn(run, pool, deck, state) {
  const count = state.get(pool.count);
  const keep = pool.kept ? least([state.get(pool.kept), count]) : count;
  const cards = merged(run, pool, deck, state);
  if (pool.matched && pool.tallies.length === 1 && pool.tallies[0].fold === "join")
    return { rows: patterns(run, cards, count), total: comb(deck.length, count), lost: new Map() };
  if (pool.keepLowest) cards.reverse();
  let places = keep && deck.length - count + keep;
  const found = cards.map(({ card, copies }) => {
    const keepable = places > 0; // The last cards can only ever be among those that are not kept.
    places -= copies;
    return keepable ? scoresOf(run, pool, state, card) : {};
  });
  const openings = found.flatMap(({ opening }) => (opening ? [opening] : []));
  const opens = [...new Map(openings.map((opening) => [keyOf(opening), opening])).values()].sort(compare);
  /** @param {Data[]} values */
  const given = (values) => values.filter((_, at) => pool.tallies[at].fold !== "none");
  /** @type {Fold[]} */
  const folds = [...opens.map(() => "sum"), ...given(pool.tallies.map(({ fold }) => fold))];
  const blank = pool.tallies.map(({ fold }) => (fold === "sum" ? 0 : []));
  const kinds = found.map(({ values = blank, opening }, at) => ({
    ...cards[at],
    scores: [...opens.map((each) => Number(keyOf(each) === keyOf(opening))), ...given(values)],
  }));
  const start = [...opens.map(() => 0), ...given(blank), ...(pool.rest ? [[]] : [])];
  const different = pool.rest ? kinds : byScore(kinds, keep < count || folds.includes("join"));
  const all = hands(run, pool, different, folds, start, count, keep);
  /** @type {Outcome} */
  const outcome = { rows: opens.length ? new Rows() : all, total: comb(deck.length, count), lost: new Map() };
  for (const [at, row] of opens.length ? all.values.entries() : []) {
    const dice = row.slice(0, opens.length);
    if (dice.some(Boolean)) lose(outcome.lost, opens, dice, all.weights[at], outcome.total);
    else outcome.rows.add(row.slice(opens.length), all.weights[at]);
  }
  return outcome;
}

/**
 * How many there are of each card, highest first. Of cards that are alike, the highest stands for all.
 * @param {Run} run @param {Pool} pool @param {Data[]} deck @param {State} state
 */
function merged(run, { alike, ranking = [], tallies }, deck, state) {
  const copies = new Map();
  for (const card of deck) {
    const key = keyOf(card);
    copies.set(key, { card, copies: 1 + (copies.get(key)?.copies ?? 0) });
  }
  run.spend(10 + (deck.length >> 3) + copies.size * (2 + tallies.length));
  /** @type {Map<string, {card: Data, copies: number}>} */
  const kinds = new Map();
  for (const card of ranked([...copies.values()].map((each) => each.card), ranking)) {
    let key = `card ${keyOf(card)}`;
    try {
      if (alike) key = keyOf(alike.map((view) => value(run, view, state, card)));
    } catch (thrown) {
      // It ends any run that gets that far, in words that may name this card.
      if (!(thrown instanceof Refusal || thrown instanceof OpenRuling)) throw thrown;
      run.spend(0);
    }
    const kind = kinds.get(key) ?? { card, copies: 0 };
    kind.copies += copies.get(keyOf(card)).copies;
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}

/** Kinds that score alike merge; if `ordered`, only neighbours. @param {Kind[]} kinds @param {boolean} ordered */
function byScore(kinds, ordered) {
  /** @type {Kind[]} */
  const distinct = [];
  /** @type {Map<string, Kind>} */
  const alike = new Map();
  for (const kind of kinds) {
    const known = alike.get(keyOf(kind.scores));
    if (known && (!ordered || known === distinct.at(-1))) {
      known.copies += kind.copies;
    } else {
      distinct.push(kind);
      alike.set(keyOf(kind.scores), kind);
    }
  }
  return distinct;
}

/**
 * The number of hands that give each row of results. `layers` has those with each number of cards so far.
 * @param {Run} run @param {Pool} pool @param {Kind[]} kinds @param {Fold[]} folds
 * @param {Data[]} start @param {number} count @param {number} keep
 */
function hands(run, { rest, keepLowest = false }, kinds, folds, start, count, keep) {
  const size = kinds.reduce((sum, { copies }) => sum + copies, 0);
  const bits = bitsOf(comb(size, Math.min(count, size >> 1)));
  const each = 1 + start.length + (rest ? size >> 6 : 0);
  if (rest || folds.includes("join")) {
    // There is then a row for each choice of different kinds, at least.
    const distinct = rest ? kinds.length : new Set(kinds.map(({ scores }) => keyOf(scores))).size * Number(keep === count);
    const fewest = Number(comb(distinct, count)) * each;
    if (fewest > run.left) run.spend(fewest);
  }
  let left = size;
  let layers = new Map([[0, Rows.of([start], [1n])]]);
  for (const { card, copies, scores } of kinds) {
    left -= copies;
    /** @type {Map<number, Rows>} */
    const next = new Map();
    for (const [placed, { values, weights }] of layers) {
      for (let taken = Math.max(0, count - placed - left); taken <= Math.min(copies, count - placed); taken++) {
        run.spend(values.length * each + products(values.length, bits, bits >> 1));
        const [ways, kept] = [comb(copies, taken), Math.max(0, Math.min(taken, keep - placed))];
        const known = next.get(placed + taken) ?? new Rows();
        next.set(placed + taken, known);
        values.forEach((row, which) => {
          const after = folds.map((fold, at) => (kept ? folded(fold, row[at], scores[at], kept, keepLowest) : row[at]));
          if (rest) after.push(folded("join", row.at(-1), [card], copies - taken, keepLowest));
          known.add(after, weights[which] * ways);
        });
      }
    }
    layers = next;
  }
  return layers.get(count) ?? new Rows();
}

/**
 * How so many cards that each give `gain` join a result.
 * @param {Fold} fold @param {Data} old @param {Data} gain @param {number} times @param {boolean} lowestFirst
 */
function folded(fold, old, gain, times, lowestFirst) {
  if (fold === "sum") return add(old, multiply(gain, times));
  if (fold !== "join") return gain.length ? [(fold === "greatest" ? greatest : least)([...old, ...gain])] : old;
  const more = new Array(times).fill(gain).flat();
  return lowestFirst ? [...more, ...old] : [...old, ...more];
}

/**
 * For cards that are only matched with each other: one hand for each pattern, such as two pairs.
 * @param {Run} run @param {{card: Data, copies: number}[]} all @param {number} count
 */
function patterns(run, all, count) {
  let hands = [{ hand: /** @type {Data[]} */ ([]), ways: 1n, used: 0 }];
  for (const size of new Set(all.map(({ copies }) => copies))) {
    const cards = all.filter(({ copies }) => copies === size).map(({ card }) => card);
    hands = hands.map((each) => ({ ...each, used: 0 }));
    for (let taken = Math.min(size, count); taken > 0; taken--) {
      run.spend(hands.length * (4 + count));
      hands = hands.flatMap(({ hand, ways, used }) =>
        Array.from({ length: Math.min(cards.length - used, Math.floor((count - hand.length) / taken)) + 1 }, (_, kinds) => ({
          hand: hand.concat(new Array(taken).fill(cards.slice(used, used + kinds)).flat()),
          ways: ways * comb(cards.length - used, kinds) * comb(size, taken) ** BigInt(kinds),
          used: used + kinds,
        })),
      );
    }
  }
  const whole = hands.filter(({ hand }) => hand.length === count);
  return Rows.of(whole.map(({ hand }) => [hand]), whole.map(({ ways }) => ways));
}
