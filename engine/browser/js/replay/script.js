/** Where a replay's dice and choices come from: a script, chance, the default order, or the reader. */

/** @import { Choose, Data, Offer, Place, ReplayOptions, Roll, Waiting } from "../types.js" */

import { plain, formatValue } from "../json-values.js";
import { Refusal } from "../refusal.js";
import { suggestion } from "../inputs/suggestion.js";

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
    const message = `Too few dice: ${used} given, but die ${used + 1} (a ${die}) is needed${purpose(roll)}. Add it.`;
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
      const message = `Too few choices: the decision \`${decision.name}\` needs one.${suggestion("", legal)}`;
      throw new Refusal("too-few-choices", message, decision.place);
    }
    const wanted = this.choices ? String(this.choices[this.chosen.length]) : legal[0];
    const offer = find(wanted, decision, offers);
    if (!offer.legal) {
      const by = offer.by.length ? ` by ${offer.by.map((rule) => `\`${rule}\``).join(" and ")}` : "";
      const message = `\`${wanted}\` is refused${by}: \`${offer.unmet}\` does not hold.${suggestion("", legal)}`;
      throw new Refusal("choice-refused", message, decision.place);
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
      throw new Refusal(
        "too-many-dice",
        `Too many dice: the run used ${this.rolled.length} of the ${this.dice.length} given. ` +
          `Take away the last: ${formatValue(spare)}.`,
        place,
      );
    }
    if (this.choices && this.chosen.length < this.choices.length) {
      const message = `Too many choices: the run ended before \`${this.choices[this.chosen.length]}\`. Take it away.`;
      throw new Refusal("too-many-choices", message, place);
    }
  }
}

/** @param {Roll} roll */
const purpose = ({ rule }) => (rule ? ` for rule \`${rule}\`` : "");

/** @param {Data[]} faces */
const distinct = (faces) => [...new Set(faces.map((face) => plain(face)))];

/** @param {Roll} roll @param {unknown} token @param {number} number */
function scriptedFace(roll, token, number) {
  const typed = String(token).trim();
  const face = roll.ranking.find((each) => formatValue(each) === typed || String(each) === typed);
  if (face !== undefined) return face;
  const faces = [...new Set(roll.faces.slice(0, MOST_FACES_LISTED).map(formatValue))].join(", ");
  throw new Refusal(
    "no-such-face",
    `Die ${number} is ${token}, but the ${roll.die}${purpose(roll)} has no such face. ` +
      `Write one of ${faces}${roll.faces.length > MOST_FACES_LISTED ? ", ..." : "."}`,
    roll.place,
  );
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
  const message = `The decision \`${decision.name}\` has no choice \`${name}\`.${suggestion(name, names)}`;
  throw new Refusal("no-such-choice", message, decision.place);
}
