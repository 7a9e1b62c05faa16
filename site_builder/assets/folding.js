/** Matches typed words against a card's, whatever their case and accents. */

/** @param {string} words */
export function folded(words) {
  return words.normalize("NFKD").replace(/\p{M}|['’]/gu, "").toLowerCase();
}

/** @param {string} typed @returns {(foldedText: string) => boolean} */
export function holdsAll(typed) {
  const wanted = folded(typed).split(/\s+/);
  return (text) => wanted.every((word) => text.includes(word));
}
