/**
 * @typedef {import("../types.js").Json} Json
 * @typedef {import("../types.js").TraceStep} TraceStep
 * @typedef {TraceStep["readings"][number]} Reading
 * @typedef {Reading["changes"][number]} Change
 * @typedef {TraceStep["measurements"][number]} Measurement
 * @typedef {import("../explaining/slice.js").Finding} Finding
 * @typedef {TraceStep & {tallies?: {label: string, counted: boolean[]}[], fields?: Record<string, Json>,
 *   refused?: (TraceStep["offers"][number] & {reasons: Finding[]})[]}} ExplainedStep
 *   `tallies` says what each die did. `refused` has the choices that an example tried first.
 *   `fields` has the declaration behind each of its `values` that has one.
 * @typedef {[number, number]} Point
 * @typedef {(string | number)[]} Path Leads from the inputs to one part of one of them.
 *
 * @typedef {{tag: string, props: Record<string, any>, children: (View | string)[]}} View
 * @typedef {View | string | number | false | null | undefined | Child[]} Child
 *
 * @typedef {object} Rule
 * @property {string} title
 * @property {string} heading Its number and its title.
 * @property {string} url
 * @property {View | null} [badge] Follows each link to it.
 *
 * @typedef {object} Context What a page, a calculator or a terminal tells the views.
 * @property {(id: string) => Rule | null} rule Null leaves the id as it is.
 * @property {import("../types.js").Output[]} outputs
 * @property {import("../types.js").Description["wording"]} wording The words for each expression.
 */
export {};
