/** The published index, fetched a piece at a time. ../index.py writes it. */

/**
 * @typedef {{id: string, title: string, names: string[], editions: [id: string, title: string][],
 *   start: number, earlier: number, end: number}} Game From `earlier` on, its entries are as they once stood.
 * @typedef {{url: string, kind: string, title: string, start: string, number?: string, aliases?: string[],
 *   phrasings?: string[], related?: number[], status?: string, ended?: string}} Card
 * @typedef {[game: number, words: string[]]} Meaning
 * @typedef {[postings: string, ...Meaning[]]} Listing
 * @typedef {{folder: string, notation: {rewrites: [string, string][], word: string}, games: Game[], shards: string[],
 *   stemmed: boolean, compounding: boolean,
 *   small: string[], spellings: number[], cardsInFile: number, longestRun: number, labels: Record<string, string>}} Header
 */

const WEIGHTS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PHRASED = ["", "!", "#", "$"];
const PATIENCE_MS = 20_000;
const MOST_SHARDS_FOR_A_PREFIX = 3;

/** @param {URL} url @param {RequestCache} cache */
async function fetchJson(url, cache) {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/**
 * @param {string} postings
 * @returns {Generator<[entry: number, shareOfName: number, usesInText: number, phrasings: number]>}
 */
export function* entriesIn(postings) {
  let entry = -1;
  for (const [, gap, letter, mark] of postings.split(" ")[0].matchAll(/(\d*)(\D)([!#$]?)/g)) {
    const weight = WEIGHTS.indexOf(letter);
    entry += Number(gap || 1);
    yield [entry, Math.floor(weight / 4) / 12, weight % 4, PHRASED.indexOf(mark)];
  }
}

export class Index {
  /** @param {string} root the site's address */
  static async open(root) {
    const url = new URL("search/index.json", root);
    return new Index(url, await fetchJson(url, "no-cache"));
  }

  /** @param {URL} url @param {Header} header */
  constructor(url, header) {
    this.url = url;
    this.header = header;
    this.size = header.games.at(-1)?.end ?? 0;
    this.small = new Set(header.small);
    this.rewrites = header.notation.rewrites.map(([from, to]) => ({ from: new RegExp(from, "gu"), to }));
    this.word = new RegExp(header.notation.word, "gu");
    /** @type {Map<string, Promise<any>>} */
    this.parts = new Map();
  }

  /** @param {string} text */
  folded(text) {
    const lower = text.normalize("NFKD").toLowerCase();
    return this.rewrites.reduce((sofar, { from, to }) => sofar.replace(from, to), lower).normalize("NFC");
  }

  /** @param {string} text @returns {string[]} */
  words(text) {
    return this.folded(text).match(this.word) ?? [];
  }

  /** @param {number} entry */
  gameOf(entry) {
    return this.header.games.findIndex(({ end }) => entry < end);
  }

  /** @param {string} name */
  part(name) {
    const part = this.parts.get(name) ?? fetchJson(new URL(`${this.header.folder}/${name}.json`, this.url), "default");
    this.parts.set(name, part);
    return part;
  }

  /**
   * The indexed words that start with `prefix`. Where there are very many, those nearest to `word`.
   * @param {string} word
   * @param {string} prefix
   * @returns {Promise<[string, Listing][]>}
   */
  async near(word, prefix) {
    const { shards } = this.header;
    const [first, own] = [prefix, word].map((each) => shards.findLastIndex((start) => start <= each));
    const wanted = [...shards.keys()].filter((at) => at === first || shards[at].startsWith(prefix));
    wanted.sort((a, b) => Math.abs(a - own) - Math.abs(b - own) || b - a);
    const nearest = wanted.slice(0, word === prefix && word.length < 3 ? 1 : MOST_SHARDS_FOR_A_PREFIX);
    const loaded = await Promise.all(nearest.map((at) => this.part(`words-${at}`)));
    return loaded.flatMap((shard) => Object.entries(shard).filter(([key]) => key.startsWith(prefix)));
  }

  /** @param {number} length @returns {Promise<string[]>} every word of so many letters */
  async spellings(length) {
    return this.header.spellings.includes(length) ? (await this.part(`spellings-${length}`)).split(" ") : [];
  }

  /**
   * What a reader of one game's edition sees. Every other game is in its current edition.
   * @param {string | undefined} gameId
   * @param {string | undefined} edition
   * @returns {Promise<(entry: number) => number | undefined>} gives the entry's current number, if this form of it is seen
   */
  async seenIn(gameId, edition) {
    const { games } = this.header;
    const game = games.findIndex(({ id }) => id === gameId);
    const position = games[game]?.editions.findIndex(([id]) => id === edition) ?? -1;
    /** @type {[now: number, then: number][]} */
    const swaps = position < 0 ? [] : await this.part(`edition-${game}-${position}`);
    const replaced = new Set(swaps.map(([now]) => now));
    const own = new Map(swaps.map(([now, then]) => [then, now]));
    return (entry) => (entry < games[this.gameOf(entry)].earlier && !replaced.has(entry) ? entry : own.get(entry));
  }

  /** @param {number} entry @returns {Promise<Card>} */
  async card(entry) {
    const { cardsInFile } = this.header;
    return (await this.part(`cards-${Math.floor(entry / cardsInFile)}`))[entry % cardsInFile];
  }
}
