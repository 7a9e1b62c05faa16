/** Fetches a publication into the cache, and takes nothing on trust from a server or a cache on the way. */

/** @typedef {import("./cache-store.js").Games} Games */

const CONCURRENCY = 6;
const CATALOGUE_TIMEOUT_MS = 10_000;
const FILE_TIMEOUT_MS = 60_000;

/** The site sent something other than what its catalogue promised. */
export class DigestMismatch extends Error {}

/** @param {string} root @param {AbortSignal} [stop] @returns {Promise<Games>} the games that are published now */
export async function fetchCatalogue(root, stop) {
  const signal = AbortSignal.any([AbortSignal.timeout(CATALOGUE_TIMEOUT_MS), ...(stop ? [stop] : [])]);
  const response = await fetch(`${root}offline/index.json`, { cache: "no-store", signal });
  if (!response.ok) throw new Error(`The catalogue answered ${response.status}`);
  const games = await response.json();
  // A login page of a public network must not pass for a site with no games.
  if (!Object.values(games).every((game) => game?.list)) throw new Error("That is no catalogue");
  return games;
}

/** @param {ArrayBuffer} data */
async function digestOf(data) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * What is in the cache already is not fetched again, so an update is small and a broken download resumes.
 * @param {string} root
 * @param {import("./cache-store.js").CacheStore} store
 * @param {Games} games
 * @param {AbortSignal} stop
 * @param {(percent: number) => void} progress
 */
export async function download(root, store, games, stop, progress) {
  const failed = new AbortController();

  /** @param {string} path @param {string} digest */
  async function cacheFile(path, digest) {
    if (await store.get(digest)) return;
    const address = path.split("/").map(encodeURIComponent).join("/").replace(/(^|\/)index\.html$/, "$1");
    const signal = AbortSignal.any([stop, failed.signal, AbortSignal.timeout(FILE_TIMEOUT_MS)]);
    const response = await fetch(`${root}${address}?v=${digest}`, { cache: "no-store", signal });
    if (response.status >= 500) throw new Error(`${path} answered ${response.status}`);
    const data = await response.arrayBuffer();
    if (!(await digestOf(data)).startsWith(digest)) throw new DigestMismatch(path);
    const headers = new Headers(response.headers);
    ["content-encoding", "content-length", "vary"].forEach((name) => headers.delete(name));
    await store.put(digest, new Response(data, { headers }));
  }

  /** @type {Map<string, string>} */
  const files = new Map();
  for (const game of Object.values(games)) {
    await cacheFile(`offline/${game.list}.json`, game.list);
    (await store.filesOf(game)).forEach((digest, path) => files.set(path, digest));
  }
  const waiting = files.entries();
  let done = 0;
  const lanes = Array.from({ length: CONCURRENCY }, async () => {
    for (const [path, digest] of waiting) {
      await cacheFile(path, digest).catch((error) => failed.abort(error));
      if (failed.signal.aborted) return;
      progress(Math.floor((100 * ++done) / files.size));
    }
  });
  await Promise.all(lanes);
  failed.signal.throwIfAborted();
}
