/** Asks the site for a file, or for its catalogue of games, over a signal that may fall silent. */

/** @import { Games } from "./cache-store.js" */

const CATALOGUE_SILENCE_MS = 10_000;

/**
 * A slow signal may take as long as it needs. Only one that brings nothing for `silence` ms is given up on.
 * @param {string} url
 * @param {number} silence
 * @param {AbortSignal} [stop]
 * @param {(bytes: number) => void} [arrived]
 */
export async function receive(url, silence, stop, arrived) {
  stop?.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  stop?.addEventListener("abort", abort);
  let timer = setTimeout(abort, silence);
  try {
    const { body, headers, ok, status } = await fetch(url, { cache: "no-store", signal: request.signal });
    if (status >= 500 || !body) throw new Error(`${url} answered ${status}`);
    const [reader, chunks] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(abort, silence);
      chunks.push(read.value);
      arrived?.(read.value.length);
    }
    return { ok, type: headers.get("Content-Type") ?? "", data: await new Blob(chunks).arrayBuffer() };
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}

/** @param {string} root @param {AbortSignal} [stop] @returns {Promise<Games>} the games that are published now */
export async function fetchCatalogue(root, stop) {
  const { ok, data } = await receive(`${root}offline/index.json`, CATALOGUE_SILENCE_MS, stop);
  const games = Object.entries(JSON.parse(new TextDecoder().decode(data)));
  // A login page of a public network must not pass for a site with no games.
  if (!ok || !games.every(([, game]) => game?.manifest)) throw new Error("That is no catalogue");
  return Object.fromEntries(games.map(([id, game]) => [id, { ...game, list: `${game.manifest}-list` }]));
}
