/**
 * What a stemmer from ../snowball.py calls. The names are Snowball's, where `_b` means backwards.
 * @typedef {[text: string, shorter: number, result: number, condition?: () => boolean]} Among
 */
export class Stemmer {
  current = "";
  cursor = 0;
  limit = 0;
  limit_backward = 0;
  bra = 0;
  ket = 0;

  /** @param {string} word */
  stemWord(word) {
    Object.assign(this, { current: word, cursor: 0, limit: word.length, limit_backward: 0, bra: 0, ket: 0 });
    /** @type {any} */ (this)._stem();
    return this.current;
  }

  /** The text that is left in a direction. @param {number} way */
  ahead(way) {
    return way > 0 ? this.current.slice(this.cursor, this.limit) : this.current.slice(this.limit_backward, this.cursor);
  }

  /** Passes a letter if it is in the group, or is not. @param {string[]} group @param {boolean} within @param {number} way */
  pass(group, within, way) {
    const letter = this.ahead(way).at(way > 0 ? 0 : -1);
    if (letter === undefined || group.includes(letter) !== within) return false;
    this.cursor += way;
    return true;
  }

  /** Passes all such letters, and says whether another follows. @param {string[]} group @param {boolean} within @param {number} way */
  passAll(group, within, way) {
    while (this.pass(group, within, way));
    return this.ahead(way) !== "";
  }

  /** Passes the longest text that is there and whose condition holds. @param {Among[]} among @param {number} way */
  find(among, way) {
    const [start, left] = [this.cursor, this.ahead(way)];
    const there = among.filter(([text]) => (way > 0 ? left.startsWith(text) : left.endsWith(text)));
    for (const [text, , result, condition] of there.sort((a, b) => b[0].length - a[0].length)) {
      const end = (this.cursor = start + way * text.length);
      if (condition && !condition.call(this)) continue;
      this.cursor = end;
      return result;
    }
    return 0;
  }

  /** @param {number} start @param {number} end @param {string} text */
  replace(start, end, text) {
    const more = text.length - (end - start);
    this.current = this.current.slice(0, start) + text + this.current.slice(end);
    this.limit += more;
    this.cursor = this.cursor >= end ? this.cursor + more : Math.min(this.cursor, start);
    return more;
  }

  /** @param {number} start @param {number} end @param {string} text */
  insert(start, end, text) {
    const more = this.replace(start, end, text);
    if (start <= this.bra) this.bra += more;
    if (start <= this.ket) this.ket += more;
  }

  /** @param {string} text */
  slice_from(text) {
    this.replace(this.bra, this.ket, text);
    this.ket = this.bra + text.length;
  }

  slice_del = () => this.slice_from("");
  slice_to = () => this.current.slice(this.bra, this.ket);

  constructor() {
    for (const [end, way] of Object.entries({ "": 1, _b: -1 })) {
      Object.assign(this, {
        [`in_grouping${end}`]: (/** @type {string[]} */ group) => this.pass(group, true, way),
        [`out_grouping${end}`]: (/** @type {string[]} */ group) => this.pass(group, false, way),
        [`go_in_grouping${end}`]: (/** @type {string[]} */ group) => this.passAll(group, true, way),
        [`go_out_grouping${end}`]: (/** @type {string[]} */ group) => this.passAll(group, false, way),
        [`eq_s${end}`]: (/** @type {string} */ text) => this.find([[text, -1, 1]], way) > 0,
        [`find_among${end}`]: (/** @type {Among[]} */ among) => this.find(among, way),
      });
    }
  }
}
