/** The same hints as `engine.problems.suggestion`, which asks Python's difflib. */

import { _ } from "../messages.js";
import { compare } from "../order.js";

const CLOSE_ENOUGH = 0.6;
const MOST_LISTED = 12;

/**
 * A sentence to end a message with: the nearest known word, else the first few of them.
 * @param {string} word
 * @param {Iterable<string>} known
 */
export function suggestion(word, known) {
  const words = [...new Set(known)].sort(compare);
  const typed = [...word].slice(0, 100);
  let [nearest, best] = ["", CLOSE_ENOUGH];
  for (const each of words) {
    const letters = [...each];
    const length = letters.length + typed.length;
    if ((2 * Math.min(letters.length, typed.length)) / length < best) continue;
    const likeness = (2 * shared(letters, typed)) / length;
    if (likeness >= best) [nearest, best] = [each, likeness];
  }
  if (nearest) return " " + _("Did you mean `{word}`?", { word: nearest });
  const options = words.slice(0, MOST_LISTED).map((each) => `\`${each}\``);
  return words.length ? writeOneOf(options, words.length > MOST_LISTED) : "";
}

/** Also a sentence to end a message with. @param {string[]} options @param {boolean} more Whether some are left out. */
export function writeOneOf(options, more) {
  return " " + (more ? _("Write one of {options}, ...", { options }) : _("Write one of {options}.", { options }));
}

/**
 * The length of the longest run that the two share, plus what they share on either side of it.
 * @param {string[]} a
 * @param {string[]} b
 * @returns {number}
 */
function shared(a, b) {
  let [inA, inB, longest] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      let length = 0;
      while (i + length < a.length && a[i + length] === b[j + length]) length++;
      if (length > longest) [inA, inB, longest] = [i, j, length];
    }
  }
  if (!longest) return 0;
  const before = shared(a.slice(0, inA), b.slice(0, inB));
  return before + longest + shared(a.slice(inA + longest), b.slice(inB + longest));
}
