/**
 * Every text that a reader sees, looked up in the current language. `engine/messages.py` states the rules.
 * A translated page first runs a script that sets `ruleproofWords`. An English one fetches no catalogue.
 *
 * @typedef {{language: string, translations: Record<string, string[]>, plurals: number[], decimal: string, group: string}} Catalogue
 * @typedef {Record<string, any>} Args
 * @typedef {{id: string, args?: Args, plural?: string, context?: string}} Message
 */

/** @type {Catalogue} */
let catalogue = Reflect.get(globalThis, "ruleproofWords") ?? { language: "en", translations: {}, plurals: [], decimal: ".", group: "," };

export const current = () => catalogue;

/** @param {Catalogue} next */
export function setCatalogue(next) {
  catalogue = next;
}

export const translations = () => catalogue.translations;

/** The translation, with its placeholders still in it. @param {Message} message */
function pattern({ id, args, plural, context }) {
  const key = context ? `${context}\x04${id}` : id;
  const forms = Object.hasOwn(catalogue.translations, key) ? catalogue.translations[key] : null;
  if (plural == null) return forms ? forms[0] : id;
  const n = Math.abs(Math.trunc(Number(args?.n)));
  if (forms) return forms[catalogue.plurals[Math.min(n, 100 + (n % 100))]];
  return n === 1 ? id : plural;
}

/**
 * A message as the children of an element. An argument that is an element stays one, and the words in
 * `<b>…</b>` are handed to the argument `b`, a function that wraps them.
 * @param {any} value A message, or any argument of one.
 * @returns {any[]}
 */
export function parts(value) {
  if (typeof value === "number" || typeof value === "bigint") return [number(value)];
  if (Array.isArray(value)) {
    const comma = pgettext("between the items of a list", ", ");
    return value.flatMap((item, at) => (at ? [comma, ...parts(item)] : parts(item)));
  }
  const isMessage = typeof value?.id === "string" && !value.nodeType;
  return isMessage ? fill(pattern(value), value.args ?? {}) : [value];
}

/** @param {string} words @param {Args} args @returns {any[]} */
function fill(words, args) {
  return [...words.matchAll(/<(\w+)>(.*?)<\/\1>|\{(\w+)\}|[^][^<{]*/g)].flatMap(([plain, tag, inner, name]) => {
    if (name && !(name in args)) throw new Error(`Nothing is given for {${name}} in: ${words}`);
    if (!tag) return name ? parts(args[name]) : plain;
    return typeof args[tag] === "function" ? args[tag](fill(inner, args)) : fill(inner, args);
  });
}

/** A message, or any argument of one, in the current language. @param {any} value */
export const text = (value) => parts(value).join("");

/** @param {string} id @param {Args} [args] @returns {Message} */
export const later = (id, args) => (args ? { id, args } : { id });

/** `{n}` is the count. @param {string} id @param {string} plural @param {number | bigint} n @param {Args} [args] @returns {Message} */
export const nlater = (id, plural, n, args) => ({ id, args: { n, ...args }, plural });

/** @param {string} context @param {string} id @param {Args} [args] @returns {Message} */
export const plater = (context, id, args) => (args ? { id, args, context } : { id, context });

/** @param {string} id @param {Args} [args] */
export const _ = (id, args) => text({ id, args });

/** @param {string} id @param {string} plural @param {number | bigint} n @param {Args} [args] */
export const ngettext = (id, plural, n, args) => text({ id, args: { n, ...args }, plural });

/** @param {string} context @param {string} id @param {Args} [args] @returns {string} */
export const pgettext = (context, id, args) => text({ id, args, context });

/** `a, b and c`. @param {any[]} all @param {"and" | "or"} [word] @returns {Message} */
export function listed(all, word = "and") {
  if (all.length < 2) return { id: "{items}", args: { items: all } };
  const [items, last] = [all.slice(0, -1), all.at(-1)];
  return word === "or" ? later("{items} or {last}", { items, last }) : later("{items} and {last}", { items, last });
}

/** A number, or a decimal such as `"1234.5"`, with the language's marks. @param {number | bigint | string} value */
export function number(value, grouped = true) {
  const [whole, rest] = String(value).split(".");
  const digits = grouped ? whole.replace(/(\d)(?=(\d{3})+$)/g, `$1${catalogue.group}`) : whole;
  return rest == null ? digits : digits + catalogue.decimal + rest;
}

/** For pages alone, since an embedded engine knows no month's name. @param {Date} day */
export function date(day) {
  return day.toLocaleDateString(catalogue.language === "en" ? "en-GB" : catalogue.language, { dateStyle: "long" });
}
