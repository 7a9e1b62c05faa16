/** Where a replay's dice and choices come from: a script, chance, the default order, or the reader. */

/** @import { Choose, Data, Offer, Place, ReplayOptions, Roll, Waiting } from "../types.js" */

import { _ } from "../messages.js";
import { plain, formatValue, spelling } from "../json-values.js";
import { Refusal } from "../refusal.js";
import { suggestion, writeOneOf } from "../inputs/suggestion.js";

const MOST_FACES_LISTED = 20;

/** The run cannot go on until the reader has answered. */
export class Asking {
  /** @param {Waiting} waiting */
  constructor(waiting) {
    this.waiting = waiting;
  }
}

export class Script {
  /** @param {ReplayOptions} options */
  constructor({ dice, choices, random, ask = false }) {
    this.dice = dice ?? [];
    this.choices = choices ?? (ask ? [] : null);
    this.random = random ?? (dice ? null : Math.random);
    this.ask = ask;
    this.drewLast = false;
    /** @type {Data[]} */
    this.rolled = [];
    /** @type {string[]} */
    this.chosen = [];
    /** @type {Choose | null} The decision that it was last asked for. */
    this.deciding = null;
  }

  /** @param {Roll} roll @param {number} count */
  faces(roll, count) {
    const start = this.rolled.length;
    for (let wanted = count; wanted > 0; wanted--) this.rolled.push(this.#face(roll, wanted));
    return this.rolled.slice(start);
  }

  /** Takes them out of those `left`. @param {Roll} roll @param {Data[]} left @param {number} count */
  cards(roll, left, count) {
    const start = this.rolled.length;
    for (let wanted = count; wanted > 0; wanted--) {
      const card = this.#face({ ...roll, faces: left, ranking: left }, wanted);
      this.rolled.push(...left.splice(left.indexOf(card), 1));
    }
    return this.rolled.slice(start);
  }

  /** @param {Roll} roll @param {number} wanted */
  #face(roll, wanted) {
    const { die, faces, rule, place } = roll;
    const used = this.rolled.length;
    this.drewLast = Boolean(roll.deck);
    if (used < this.dice.length) return scriptedFace(roll, this.dice[used], used + 1);
    if (this.random) return faces[Math.floor(this.random() * faces.length)];
    const deck = roll.deck ? { left: faces.map(token) } : {};
    if (this.ask) throw new Asking({ kind: "dice", die, faces: distinct(faces), count: wanted, rule, ...deck });
    const args = { given: String(used), number: String(used + 1), die, rule };
    if (roll.deck) {
      const message = rule
        ? _("Too few cards: {given} given, but card {number} (from `{die}`) is needed for rule `{rule}`. Add it.", args)
        : _("Too few cards: {given} given, but card {number} (from `{die}`) is needed. Add it.", args);
      throw new Refusal("too-few-dice", message, place);
    }
    const message = rule
      ? _("Too few dice: {given} given, but die {number} (a {die}) is needed for rule `{rule}`. Add it.", args)
      : _("Too few dice: {given} given, but die {number} (a {die}) is needed. Add it.", args);
    throw new Refusal("too-few-dice", message, place);
  }

  /**
   * The position of the choice made. At least one offer is legal.
   * @param {Choose} decision
   * @param {string} label
   * @param {Offer[]} offers
   */
  choice(decision, label, offers) {
    this.deciding = decision;
    const legal = offers.filter((offer) => offer.legal).map((offer) => offer.name);
    if (this.choices && this.chosen.length === this.choices.length) {
      if (this.ask) throw new Asking({ kind: "choice", label, offers, ...(decision.goal && { aims: true }) });
      const message = _("Too few choices: the decision `{name}` needs one.", { name: decision.name });
      throw new Refusal("too-few-choices", message + suggestion("", legal), decision.place);
    }
    const wanted = this.choices ? String(this.choices[this.chosen.length]) : legal[0];
    const offer = find(wanted, decision, offers);
    if (!offer.legal) {
      const rules = offer.by
        .map((rule) => `\`${rule}\``)
        .reduce((items, last) => (items ? _("{items} and {last}", { items, last }) : last), "");
      const args = { choice: wanted, rules, condition: offer.unmet };
      const message = rules
        ? _("`{choice}` is refused by {rules}: `{condition}` does not hold.", args)
        : _("`{choice}` is refused: `{condition}` does not hold.", args);
      throw new Refusal("choice-refused", message + suggestion("", legal), decision.place);
    }
    this.chosen.push(offer.name);
    return offers.indexOf(offer);
  }

  /**
   * A script must be used up, or it does not describe the run.
   * @param {Place} place
   */
  finish(place) {
    const spare = this.dice.slice(this.rolled.length);
    if (spare.length) {
      const args = { used: String(this.rolled.length), given: String(this.dice.length), spare: formatValue(spare) };
      const message = this.drewLast
        ? _("Too many cards: the run used {used} of the {given} given. Take away the last: {spare}.", args)
        : _("Too many dice: the run used {used} of the {given} given. Take away the last: {spare}.", args);
      throw new Refusal("too-many-dice", message, place);
    }
    if (this.choices && this.chosen.length < this.choices.length) {
      const choice = String(this.choices[this.chosen.length]);
      const message = _("Too many choices: the run ended before `{choice}`. Take it away.", { choice });
      throw new Refusal("too-many-choices", message, place);
    }
  }
}

/** A face as JSON that a script can take. @param {Data} face */
export const token = (face) => (Array.isArray(face) ? spelling(face) : plain(face));

/** @param {Data[]} faces */
const distinct = (faces) => [...new Set(faces.map(token))];

/** @param {Roll} roll @param {unknown} written @param {number} number */
function scriptedFace(roll, written, number) {
  const typed = Array.isArray(written) ? spelling(written) : String(written).trim();
  const symbols = (/** @type {string} */ text) => text.split("+").map((each) => each.trim()).sort().join("+");
  const face =
    roll.ranking.find((each) => spelling(each) === typed || String(token(each)) === typed) ??
    roll.ranking.find((each) => Array.isArray(each) && symbols(spelling(each)) === symbols(typed));
  if (face !== undefined) return face;
  const args = { number: String(number), face: typed, die: roll.die, rule: roll.rule };
  const message = roll.deck
    ? _("Card {number} is {face}, but `{die}` has no such card left.", args)
    : roll.rule
      ? _("Die {number} is {face}, but the {die} for rule `{rule}` has no such face.", args)
      : _("Die {number} is {face}, but the {die} has no such face.", args);
  const faces = [...new Set(roll.faces.map(spelling))];
  const cure = writeOneOf(faces.slice(0, MOST_FACES_LISTED), faces.length > MOST_FACES_LISTED);
  throw new Refusal("no-such-face", message + cure, roll.place);
}

/** @param {string} name */
const folded = (name) => name.toLowerCase().trim().replace(/\s+/g, " ");

/**
 * Two like things give two offers of one name, of which a legal one is meant.
 * @param {string} name
 * @param {Choose} decision
 * @param {Offer[]} offers
 */
function find(name, decision, offers) {
  const found = offers.filter((offer) => folded(offer.name) === folded(name));
  if (found.length) return found.find((offer) => offer.legal) ?? found[0];
  const names = offers.map((offer) => offer.name);
  const message = _("The decision `{decision}` has no choice `{name}`.", { decision: decision.name, name });
  throw new Refusal("no-such-choice", message + suggestion(name, names), decision.place);
}
