/** Where a replay's dice and choices come from: a script, chance, the default order, or the reader. */

/** @import { Choose, Data, Offer, Place, ReplayOptions, Roll, Waiting } from "../types.js" */

import { _ } from "../messages.js";
import { plain, formatValue } from "../json-values.js";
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
    /** @type {Data[]} */
    this.rolled = [];
    /** @type {string[]} */
    this.chosen = [];
  }

  /** @param {Roll} roll @param {number} count */
  faces(roll, count) {
    const start = this.rolled.length;
    for (let wanted = count; wanted > 0; wanted--) this.rolled.push(this.#face(roll, wanted));
    return this.rolled.slice(start);
  }

  /** @param {Roll} roll @param {number} wanted */
  #face(roll, wanted) {
    const { die, faces, rule, place } = roll;
    const used = this.rolled.length;
    if (used < this.dice.length) return scriptedFace(roll, this.dice[used], used + 1);
    if (this.random) return faces[Math.floor(this.random() * faces.length)];
    if (this.ask) throw new Asking({ kind: "dice", die, faces: distinct(faces), count: wanted, rule });
    const args = { given: String(used), number: String(used + 1), die, rule };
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
    const legal = offers.filter((offer) => offer.legal).map((offer) => offer.name);
    if (this.choices && this.chosen.length === this.choices.length) {
      if (this.ask) throw new Asking({ kind: "choice", label, offers });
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
      const message = _("Too many dice: the run used {used} of the {given} given. Take away the last: {spare}.", {
        used: String(this.rolled.length),
        given: String(this.dice.length),
        spare: formatValue(spare),
      });
      throw new Refusal("too-many-dice", message, place);
    }
    if (this.choices && this.chosen.length < this.choices.length) {
      const choice = String(this.choices[this.chosen.length]);
      const message = _("Too many choices: the run ended before `{choice}`. Take it away.", { choice });
      throw new Refusal("too-many-choices", message, place);
    }
  }
}

/** @param {Data[]} faces */
const distinct = (faces) => [...new Set(faces.map((face) => plain(face)))];

/** @param {Roll} roll @param {unknown} token @param {number} number */
function scriptedFace(roll, token, number) {
  const typed = String(token).trim();
  const face = roll.ranking.find((each) => formatValue(each) === typed || String(each) === typed);
  if (face !== undefined) return face;
  const args = { number: String(number), face: String(token), die: roll.die, rule: roll.rule };
  const message = roll.rule
    ? _("Die {number} is {face}, but the {die} for rule `{rule}` has no such face.", args)
    : _("Die {number} is {face}, but the {die} has no such face.", args);
  const faces = [...new Set(roll.faces.slice(0, MOST_FACES_LISTED).map((each) => formatValue(each)))];
  throw new Refusal("no-such-face", message + writeOneOf(faces, roll.faces.length > MOST_FACES_LISTED), roll.place);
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
