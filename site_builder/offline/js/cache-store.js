/**
 * One site's saved files. Each is kept under the digest of its content, and counts only once the one
 * small `Contents` record leads to it. Writing that record is what replaces a publication, all at once.
 */

/**
 * @typedef {{title: string, url: string, list: string, bytes: number}} Game `list` is the digest of its list of files.
 * @typedef {Record<string, Game>} Games
 * @typedef {object} Contents
 * @property {Games} games
 * @property {number} savedAt
 * @property {number} replacedAt When a new publication last took the place of an old one.
 * @property {{dropped: string[]} | null} news What the reader has yet to be told of that.
 * @property {{games: Games, tabs: string[]}[]} earlier Replaced publications, kept for the tabs that show them.
 */

/**
 * @typedef {object} Status What the service worker tells pages.
 * @property {Contents | null} contents
 * @property {Map<string, number>} saving
 * @property {{game: string, reason: "signal" | "space" | "changed" | "refused"} | null} trouble With no game, it befell an update.
 */

/** @type {Contents} */
const EMPTY = { games: {}, savedAt: 0, replacedAt: 0, news: null, earlier: [] };

export class CacheStore {
  /** @param {string} root the site's address, which keeps it apart from other sites on its host */
  constructor(root) {
    this.name = `ruleproof ${root}`;
    this.folder = `${root}offline/kept/`;
    /** @type {Map<string, Map<string, string>>} */
    this.lists = new Map();
  }

  /** @param {string} key */
  get(key) {
    return caches.match(this.folder + key, { cacheName: this.name });
  }

  /** @param {string} key @param {Response} response */
  async put(key, response) {
    await (await caches.open(this.name)).put(this.folder + key, response);
  }

  /** @returns {Promise<Contents>} */
  async read() {
    return (await this.get("contents"))?.json() ?? EMPTY;
  }

  /** @param {Game} game @returns {Promise<Map<string, string>>} the digest of each of its files, by path */
  async filesOf({ list }) {
    const known = this.lists.get(list);
    if (known) return known;
    const response = await this.get(list);
    const files = new Map(Object.entries((await response?.json()) ?? {}));
    if (response) this.lists.set(list, files);
    return files;
  }

  /** @param {Games} games @param {string} path */
  async find(games, path) {
    for (const game of Object.values(games)) {
      const digest = (await this.filesOf(game)).get(path);
      if (digest) return this.get(digest);
    }
    return undefined;
  }

  /** Also deletes what `contents` does not lead to. @param {Contents} contents */
  async write(contents) {
    const { games, earlier, news } = contents;
    if (!Object.keys(games).length && !news) return void (await caches.delete(this.name));
    await this.put("contents", Response.json(contents));
    const needed = new Set(["contents"]);
    for (const game of [games, ...earlier.map((each) => each.games)].flatMap((each) => Object.values(each))) {
      needed.add(game.list);
      (await this.filesOf(game)).forEach((digest) => needed.add(digest));
    }
    const cache = await caches.open(this.name);
    const spare = (await cache.keys()).filter(({ url }) => !needed.has(url.slice(this.folder.length)));
    await Promise.all(spare.map((request) => cache.delete(request)));
  }
}
