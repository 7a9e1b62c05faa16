/**
 * @typedef {import("../../../engine/browser/js/types.js").Program} Program
 * @typedef {import("../../../engine/browser/js/types.js").Replay} Replay
 * @typedef {import("../../../engine/browser/js/types.js").TraceStep} TraceStep
 * @typedef {import("../../../engine/browser/js/types.js").Input} Input
 * @typedef {Program["description"]["outputs"][number]} Output
 * @typedef {import("./calculator.js").Calculator} Calculator
 * @typedef {import("../../../engine/browser/js/views/types.js").Child} Child
 *
 * @typedef {any} Json
 * @typedef {Record<string, Json>} Given
 * @typedef {import("../../../engine/browser/js/views/types.js").Path} Path
 * @typedef {import("../../../engine/browser/js/views/types.js").Point} Point
 *
 * @typedef {object} Preset
 * @property {string} id
 * @property {string} title
 * @property {Given} given
 *
 * @typedef {object} Sheet What sheet.py publishes. Addresses start from the site's root.
 * @property {string} url The procedure's permalink.
 * @property {string[]} editions Oldest first.
 * @property {Record<string, {title: string, heading?: string, status: string, url: string}>} rules
 * @property {Given} start Stands in for the inputs that have no default.
 * @property {Preset[]} presets
 * @property {Record<string, Preset[]>} parts Presets for records, pieces and boards, and cards if there are few.
 * @property {Record<string, CardFiles>} [cards] By record.
 * @property {Icon[]} [symbols]
 * @property {{lang: string, dir: string, texts: string[]}} [untranslated] What is shown in the game's own language.
 *
 * @typedef {{count: number, index: string, shards: string[]}} CardFiles
 * @typedef {{key: string, name: string, write: string[], glyph: string | null, image: string | null, tint: boolean}} Icon
 *
 * @typedef {object} Situation Enough to replay a run, as far as it has gone.
 * @property {Given} given
 * @property {Json[]} dice
 * @property {string[]} choices
 *
 * @typedef {object} Viewpoint Null leaves the choice to the calculator.
 * @property {string | null} view The open tab.
 * @property {string | null} show The output whose odds are shown.
 * @property {string | null} across The input that the odds are shown across.
 * @property {boolean} ownDice Whether the reader does the rolling.
 *
 * @typedef {Situation & {pin: Situation | null}} Entries What the reader has entered, and undo brings back.
 *   Its dice and choices may go further than fits the inputs.
 * @typedef {Entries & Viewpoint} State Everything that an address holds.
 *
 * @typedef {object} Refused
 * @property {string} code
 * @property {string} message
 * @property {{file: string, line: number} | null} [place]
 *
 * @typedef {object} Chance
 * @property {Json} value
 * @property {string} exact A fraction, or nothing in an estimate.
 * @property {number} p Only 1 if it is certain, and never 0.
 *
 * @typedef {object} Spread The odds of one output.
 * @property {Chance[]} chances In order of value.
 * @property {number} unresolved
 * @property {number} [runs] If it is only an estimate, how many random runs it counts.
 * @property {[string, number][]} open The share that ends at each open rule.
 *
 * @typedef {object} OddsResult What is known of one question. With none of its keys, it is awaited.
 * @property {Spread} [spread]
 * @property {Refused} [refused]
 * @property {boolean} [cancelled]
 * @property {import("../../../engine/browser/js/odds/advice.js").Advice | null} [advice]
 */
export {};
