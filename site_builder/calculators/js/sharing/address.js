/**
 * A calculator's state as the fragment of an address. Links are kept for years: docs/api/calculator-links.md
 * fixes version 1, and any other form must take a new number and go on reading this one.
 */

/** @import { Json, Situation, State } from "../types.js" */
/** @typedef {Pick<Situation, "dice" | "choices">} Scripts */

export const VERSION = "1";
const VIEWPOINT = /** @type {const} */ (["view", "show", "across"]);
const SCRIPTS = /** @type {const} */ (["dice", "choices"]);
/** Chat programs cut off long links, so past this many characters the state is compressed. */
const LONGEST_PLAIN = 600;
const LARGEST_UNPACKED = 4_000_000;

/** @param {string} run `game/procedure` @param {string} edition @param {State} state @param {Scripts} used The part of its scripts that fits. */
export function plainFragment(run, edition, state, used) {
  const setAside = SCRIPTS.filter((key) => state[key].length > used[key].length);
  const pairs = [
    ...Object.entries({ calc: VERSION, run, edition }),
    ...situationPairs("", { given: state.given, dice: used.dice, choices: used.choices }),
    ...setAside.map((key) => [`spare.${key}`, written(state[key].slice(used[key].length))]),
    ...VIEWPOINT.flatMap((key) => (state[key] === null ? [] : [[key, state[key]]])),
    ...(state.ownDice ? [["own_dice", "true"]] : []),
    ...(state.pin ? situationPairs("pin.", state.pin) : []),
  ];
  return `#${joined(pairs)}`;
}

/** The same state, shorter if it is long and the browser can compress it. @param {string} plain */
export async function packedFragment(plain) {
  const pairs = plain.split("&");
  const [head, body] = [pairs.slice(0, 3).join("&"), pairs.slice(3).join("&")];
  return body.length > LONGEST_PLAIN && "CompressionStream" in globalThis ? `${head}&packed=${await pack(body)}` : plain;
}

/** @param {string} prefix @param {Situation} situation */
function situationPairs(prefix, { given, dice, choices }) {
  const values = Object.entries(given).map(([name, value]) => [`given.${name}`, value]);
  const scripts = Object.entries({ dice, choices }).filter(([, script]) => script.length > 0);
  return [...values, ...scripts].map(([key, value]) => [prefix + key, written(value)]);
}

/** JSON, but for text that could not be mistaken for it. @param {Json} value */
function written(value) {
  return typeof value === "string" && read(value) === value ? value : JSON.stringify(value);
}

/** @param {string} text @returns {Json} */
function read(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {string[][]} pairs */
function joined(pairs) {
  return String(new URLSearchParams(pairs)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/**
 * @typedef {{given: Record<string, Json>, dice?: Json, choices?: Json}} Written
 * @typedef {object} Link What a fragment says, none of it checked yet.
 * @property {string | null} edition
 * @property {Written} situation
 * @property {Written} spare Dice and choices that were entered, and did not fit.
 * @property {boolean} ownDice
 * @property {Written | null} pin
 * @property {Record<string, string>} viewpoint
 * @property {string[]} unknown Keys that version 1 does not have.
 */

/** Throws if the packed part is damaged. @param {URLSearchParams} outer @returns {Promise<Link>} */
export async function readFragment(outer) {
  const packed = outer.get("packed");
  const pairs = [...outer, ...new URLSearchParams(packed === null ? "" : await unpack(packed))];
  /** @type {Link} */
  const link = {
    edition: outer.get("edition"),
    situation: { given: {} },
    spare: { given: {} },
    ownDice: false,
    pin: null,
    viewpoint: {},
    unknown: [],
  };
  for (const [key, text] of pairs) {
    const [, pinned, name, script] = /^(pin\.)?(?:given\.(.+)|(dice|choices))$/s.exec(key) ?? [];
    const situation = pinned ? (link.pin ??= { given: {} }) : link.situation;
    if (name) situation.given = { ...situation.given, [name]: read(text) };
    else if (script === "dice" || script === "choices") situation[script] = read(text);
    else if (key === "spare.dice") link.spare.dice = read(text);
    else if (key === "spare.choices") link.spare.choices = read(text);
    else if (key === "own_dice") link.ownDice = text === "true";
    else if (VIEWPOINT.some((each) => each === key)) link.viewpoint[key] = text;
    else if (!["calc", "run", "edition", "packed"].includes(key)) link.unknown.push(key);
  }
  return link;
}

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  // eslint-disable-next-line compat/scripts -- Before iOS 16.4 restore.js stops short of this, and tells the reader why.
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > LARGEST_UNPACKED) throw new RangeError("The link holds too much.");
  }
  return text;
}
