/** Makes a page or a file again from the pack that holds it. ../packs.py and ../publishing.py write these. */

/**
 * @typedef {object} Packed
 * @property {(string | number)[]} parts A number stands for one of the pack's shared blocks.
 * @property {string} [title] A page's, as HTML.
 * @property {string} [moved] The address that this one now leads to.
 * @typedef {{shared: string[], files: Record<string, Packed>}} Pack
 * @typedef {{name: string, html: string, files: Record<string, string>}} Frame
 *   What the site's generator puts around a page, and the digest of each file that only it names.
 */

/** @type {Record<string, string>} */
const MEDIA_TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** @param {string} root @param {string} url @returns {string} the file of the site that answers it */
export function pathOf(root, url) {
  const path = decodeURIComponent(new URL(url).pathname.slice(new URL(root).pathname.length));
  return path.replace(/(^|\/)$/, "$1index.html");
}

/** @param {string} path */
export function addressOf(path) {
  return path.split("/").map(encodeURIComponent).join("/").replace(/(^|\/)index\.html$/, "$1");
}

/**
 * A frame serves pages at every depth, so each address in it is made absolute.
 * @param {string} html
 * @param {string} url where it was fetched
 * @returns {[html: string, links: string[]]}
 */
export function withAbsoluteLinks(html, url) {
  /** @type {string[]} */
  const links = [];
  const absolute = html.replace(/(["'=])(\.\.(?:\/[^"'<>\s]*)?)(?=["'>\s])/g, (_, before, link) => {
    links.push(new URL(link, url).href);
    return before + links.at(-1);
  });
  return [absolute, links];
}

/** @param {string} root @param {string} path @param {Pack} pack @param {Frame} [frame] @param {string} [query] */
export function unpack(root, path, { shared, files }, frame, query = "") {
  const { parts, title = "", moved } = files[path];
  if (moved) return Response.redirect(root + moved + query);
  let text = parts.map((part) => (typeof part === "number" ? shared[part] : part)).join("");
  if (frame) {
    const slots = { [`offline/${frame.name}/`]: addressOf(path), [`${frame.name}.1`]: title, [`${frame.name}.2`]: text };
    text = frame.html.replace(new RegExp(Object.keys(slots).join("|"), "g"), (slot) => slots[slot]);
  }
  const type = MEDIA_TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/json";
  return new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } });
}
