/** Runs the site's own ranking in Node. Reads `{files, queries}`, and prints what each query found. */

import { readFileSync } from "node:fs";
import { Index } from "../site_builder/search/js/index.js";
import { search } from "../site_builder/search/js/ranking.js";

const ROOT = "file:///";
const { files, queries } = JSON.parse(readFileSync(0, "utf8"));
globalThis.fetch = async (url) => new Response(files[url.href.slice(ROOT.length)]);

const index = await Index.open(ROOT);
const found = [];
for (const { query, ...wishes } of queries) {
  const { results, close } = await search(index, query, wishes);
  found.push({ close, cards: results.map(({ card }) => card) });
}
console.log(JSON.stringify(found));
