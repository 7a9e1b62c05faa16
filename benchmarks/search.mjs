/** Runs the site's own ranking in Node. Reads `{files, queries}`, and prints what each query found. */

import { readFileSync } from "node:fs";
import { Index } from "../site_builder/search/js/index.js";
import { search } from "../site_builder/search/js/ranking.js";

const ROOT = "file:///";
const { files, queries } = JSON.parse(readFileSync(0, "utf8"));
let bytes = 0;
globalThis.fetch = async (url) => {
  const text = files[url.href.slice(ROOT.length)];
  bytes += Buffer.byteLength(text);
  return new Response(text);
};

const found = [];
for (const { query, ...wishes } of queries) {
  bytes = 0;
  const { results, close } = await search(await Index.open(ROOT), query, wishes);
  found.push({ close, bytes, cards: results.map(({ card }) => card) });
}
console.log(JSON.stringify(found));
