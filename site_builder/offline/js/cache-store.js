/**
 * One site's saved files. Each is kept under the digest of its content, and counts only once the one
 * small `Contents` record leads to it. Writing that record is what replaces a publication, all at once.
 */

import { unpack } from "./packs.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} url
 * @property {number} bytes
 * @property {string[]} [prefixes] Those of the site's further languages. A translated game's id starts with one.
 * @property {string} [lasting] Its language and game, which still name it when the site gives another language the plain addresses.
 * @property {string} list The key of its `List`.
 * @property {string} manifest The digest of its `Part[]`. A copy saved before there were packs has none.
 * @typedef {Record<string, Game>} Games
 * @typedef {{frame: string, packs: string[], files: Record<string, string>}} Part
 * @typedef {Record<string, string | [pack: string, frame: string]>} List
 *   By path: the digest of a file that is kept whole, or the pack that holds it.
 * @typedef {object} Contents
 * @property {Games} games
 * @property {Games} unfinished Being saved or updated. What has arrived of them is kept.
 * @property {boolean} warned Whether the reader has dismissed the notice of a save that stopped.
 * @property {number} savedAt
 * @property {number} replacedAt When a new publication last took the place of an old one.
 * @property {{dropped: string[]} | null} news What the reader has yet to be told of that.
 * @property {{games: Games, tabs: string[]}[]} earlier Replaced publications, kept for the tabs that show them.
 */

/**
 * @typedef {object} Status What the service worker tells pages, including those saved by earlier releases.
 * @property {Contents | null} contents
 * @property {Map<string, number>} saving
 * @property {{game: string, reason: "signal" | "space" | "changed" | "refused"} | null} trouble With no game, it befell an update.
 */

/** @type {Contents} */
const EMPTY = { games: {}, unfinished: {}, warned: false, savedAt: 0, replacedAt: 0, news: null, earlier: [] };
const MOST_PARSED = 24;

export class CacheStore {
  /** @param {string} root the site's address, which keeps it apart from other sites on its host */
  constructor(root) {
    this.root = root;
    this.name = `ruleproof ${root}`;
    this.folder = `${root}offline/kept/`;
    /** The least lately used come first. @type {Map<string, Promise<any>>} */
    this.parsed = new Map();
  }

  /** @param {string} key */
  get(key) {
    return caches.match(this.folder + key, { cacheName: this.name });
  }

  /** @param {string} key @param {Response} response */
  async put(key, response) {
    await (await caches.open(this.name)).put(this.folder + key, response);
    this.parsed.delete(key);
  }

  /** @param {string} key @param {unknown} value */
  putJson(key, value) {
    return this.put(key, new Response(JSON.stringify(value)));
  }

  /** One page asks for dozens of files from one pack, so what was parsed is remembered. @param {string} key */
  json(key) {
    const value = this.parsed.get(key) ?? this.get(key).then((response) => response?.json());
    this.parsed.delete(key);
    this.parsed.set(key, value);
    [...this.parsed.keys()].slice(0, -MOST_PARSED).forEach((oldest) => this.parsed.delete(oldest));
    value.then((found) => found ?? Promise.reject()).catch(() => this.parsed.delete(key));
    return value;
  }

  /** @returns {Promise<Contents>} */
  async read() {
    return { ...EMPTY, ...(await (await this.get("contents"))?.json()) };
  }

  /** @param {Games} games @param {string} path @param {string} [query] is kept through a redirect */
  async find(games, path, query) {
    for (const game of Object.values(games)) {
      const list = /** @type {List} */ ((await this.json(game.list)) ?? {});
      if (!Object.hasOwn(list, path)) continue;
      const place = list[path];
      if (typeof place === "string") return this.get(place);
      const [pack, frame] = await Promise.all(place.map((key) => key && this.json(key)));
      return unpack(this.root, path, pack, frame, query);
    }
    return undefined;
  }

  /** Also deletes what `contents` does not lead to. @param {Contents} contents */
  async write(contents) {
    const { games, unfinished, earlier, news } = contents;
    if (!Object.keys({ ...games, ...unfinished }).length && !news) return void (await caches.delete(this.name));
    await this.putJson("contents", contents);
    const kept = [games, unfinished, ...earlier.map((each) => each.games)].flatMap((each) => Object.values(each));
    const needed = new Set(["contents", ...(await Promise.all(kept.map((game) => this.keysOf(game)))).flat()]);
    const cache = await caches.open(this.name);
    const spare = (await cache.keys()).filter(({ url }) => !needed.has(url.slice(this.folder.length)));
    await Promise.all(spare.map((request) => cache.delete(request)));
  }

  /** @param {Game} game @returns {Promise<string[]>} all that it needs, whether or not it has all arrived */
  async keysOf({ list, manifest }) {
    const parts = /** @type {Part[]} */ ((manifest && (await this.json(manifest))) || []);
    const promised = parts.flatMap(({ packs, files }) => [...packs, ...Object.values(files)]);
    return [list, manifest, ...promised, ...Object.values((await this.json(list)) ?? {}).flat()];
  }
}
