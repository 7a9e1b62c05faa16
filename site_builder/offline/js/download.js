/** Fetches a publication into the cache, and takes nothing on trust from a server or a cache on the way. */

import { addressOf, pathOf, withAbsoluteLinks } from "./packs.js";
import { receive } from "./requests.js";

/** @import { Game } from "./cache-store.js" */

const CONCURRENCY = 4;
const FILE_SILENCE_MS = 30_000;
const THEME_FILE = /\.(css|m?js|woff2?|png|svg|ico|jpe?g|gif|webp|avif)$/i;

/** The site sent something other than what its catalogue promised. */
export class DigestMismatch extends Error {}

/** @param {ArrayBuffer} data */
async function digestOf(data) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data)).slice(0, 10);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What is in the cache already is not fetched again, so an update is small and a broken download resumes. */
export class Download {
  /** @param {import("./cache-store.js").CacheStore} store @param {AbortSignal} stop */
  constructor(store, stop) {
    this.store = store;
    this.stop = stop;
  }

  /** @param {Game} game @returns {Promise<import("./cache-store.js").Part[]>} */
  async manifest({ manifest }) {
    await this.file(`offline/${manifest}.json`, manifest);
    return this.store.json(manifest);
  }

  /** @param {Game} game @param {(percent: number) => void} progress */
  async game(game, progress) {
    const parts = await this.manifest(game);
    const single = Object.assign({}, ...parts.map(({ files }) => files));
    const packed = parts.flatMap(({ packs }) => packs.map((pack) => [`offline/${pack}.json`, pack]));
    let done = 0;
    await this.files([...packed, ...Object.entries(single)], (bytes) => {
      done += bytes;
      progress(Math.min(99, Math.floor((100 * done) / game.bytes)));
    });

    /** @type {import("./cache-store.js").List} */
    const list = single;
    for (const { packs, frame } of parts) {
      for (const pack of packs) Object.keys((await this.store.json(pack)).files).forEach((path) => (list[path] = [pack, frame]));
    }
    const own = new Set(Object.keys(list));
    for (const { frame } of parts.filter((part) => part.frame)) Object.assign(list, await this.frame(frame, own, list));
    await this.store.putJson(game.list, list);
  }

  /** After a failure, what is on its way may still arrive. @param {string[][]} files @param {(bytes: number) => void} arrived */
  async files(files, arrived) {
    const waiting = [...files];
    const lanes = Array.from({ length: CONCURRENCY }, async () => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        await this.file(next[0], next[1], arrived).catch((error) => {
          waiting.length = 0;
          throw error;
        });
      }
    });
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  /** @param {string} path @param {string} digest @param {(bytes: number) => void} [arrived] */
  async file(path, digest, arrived) {
    const kept = await this.store.get(digest);
    if (kept) return arrived?.((await kept.blob()).size);
    const { type, data } = await this.receive(`${addressOf(path)}?v=${digest}`, arrived);
    if ((await digestOf(data)) !== digest) throw new DigestMismatch(path);
    await this.store.put(digest, new Response(data, { headers: { "Content-Type": type } }));
  }

  /**
   * The generator makes a frame and its theme's files, so their digests are not known beforehand.
   * @param {string} name
   * @param {Set<string>} own the paths that the manifest provides
   * @param {import("./cache-store.js").List} list all that has been fetched so far
   * @returns {Promise<Record<string, string>>} the digest of each of the theme's files, by path
   */
  async frame(name, own, list) {
    const { store } = this;
    if (await store.get(name)) return (await store.json(name)).files;
    const page = new TextDecoder().decode((await this.receive(`offline/${name}/`)).data);
    if (!page.includes(`${name}.2`)) throw new DigestMismatch(name);
    const [html, links] = withAbsoluteLinks(page, `${store.root}offline/${name}/`);
    const paths = links.filter((link) => link.startsWith(store.root)).map((link) => pathOf(store.root, link));
    /** @type {Record<string, string>} */
    const files = {};
    for (const path of new Set(paths.filter((path) => THEME_FILE.test(path) && !own.has(path)))) {
      files[path] = /** @type {string} */ (list[path] ?? (await this.themeFile(path, name)));
    }
    await store.putJson(name, { name, html, files });
    return files;
  }

  /** A picture that the owner's template names, but the site lacks, is no reason to save nothing. @param {string} path @param {string} frame */
  async themeFile(path, frame) {
    const { ok, type, data } = await this.receive(`${addressOf(path)}?v=${frame}`);
    if ((!ok || type.includes("html")) && /\.(css|m?js)$/.test(path)) throw new DigestMismatch(path);
    const digest = await digestOf(data);
    await this.store.put(digest, new Response(data, { headers: { "Content-Type": type } }));
    return digest;
  }

  /** @param {string} address @param {(bytes: number) => void} [arrived] */
  receive(address, arrived) {
    return receive(this.store.root + address, FILE_SILENCE_MS, this.stop, arrived);
  }
}
