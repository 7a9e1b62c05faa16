/**
 * The shapes of an emitted plan and of its answer. They follow `engine/language/plan/steps.py`, and
 * each module here follows the one of its name in `engine/runtime/odds`, which says how it works.
 */

/** @import { Data, Exact, Formula, Json, Place } from "../types.js" */
/** @import { Rows } from "./rows.js" */

/**
 * @typedef {{formula: Formula, costly: boolean, eighths: number}} Priced A formula to work out in many states.
 * @typedef {"sum" | "join" | "greatest" | "least" | "none"} Fold
 * @typedef {"dice" | "rerolls" | "kept" | "rounds"} Counted
 * @typedef {{variable: string, formula: Formula, fold: Fold}} Tally
 * @typedef {{over: [string, Formula][], needs: Formula[], body: Step[]}} Option
 *
 * @typedef {{step: "Assign", place: Place, variable: string, value: Priced,
 *   counts?: Counted, most?: Exact}} Assign
 * @typedef {{step: "Forget", place?: undefined, names: string[]}} Forget
 * @typedef {{step: "Pool", place: Place, faces: [Data, number | bigint][], count: string, rerolls?: string, kept?: string,
 *   keepLowest?: boolean, reroll?: Formula, tallies: Tally[], reads: string[], gives: string[],
 *   drops: string[], explode?: Formula, dice?: Formula, deck?: Formula, rest?: string, ranking?: Data[],
 *   alike?: Formula[], matched?: boolean, capped?: boolean}} Pool
 * @typedef {{step: "Fork", place: Place, test: Priced, then: Step[], otherwise: Step[]}} Fork
 * @typedef {{step: "Repeat", place: Place, body: Step[], count: string}} Repeat
 * @typedef {{step: "While", place: Place, body: Step[], test: Priced, limit: number, sure?: boolean,
 *   carries?: string[]}} While
 * @typedef {{step: "For", place: Place, body: Step[], variable: string, items: string}} For
 * @typedef {{step: "Procedure", place: Place, body: Step[]}} Procedure
 * @typedef {{step: "Memo", place: Place, body: Step[], reads: string[], gives: string[], count?: string,
 *   waits?: boolean, counters?: string[], drops: string[]}} Memo
 * @typedef {{step: "Stop", place: Place, what: string}} Stop
 * @typedef {{step: "Open", place: Place, rule: string}} Open
 * @typedef {{step: "Decide", place: Place, name: string, reads: string[], options: Option[],
 *   policy?: Policy, knows?: Formula}} Decide
 * @typedef {{plan: Step[], reads: string[]}} Leg
 * @typedef {{decision: Decide, knows: string[], legs: Leg[], aim: number, least: boolean, counters: string[]}} Turn
 * @typedef {Map<number, Turn>} Policy
 * @typedef {Assign | Forget | Pool | Fork | Repeat | While | For | Procedure | Memo | Stop | Open | Decide} Step
 */

/**
 * @typedef {Map<string, Data>} State
 * @typedef {{weight: bigint, total: bigint}} Share Not in lowest terms.
 * @typedef {Map<string | null, Share>} Lost Runs that gave no answer, by their open rule. Null is unresolved.
 * @typedef {{rows: Rows, total: bigint, lost: Lost}} Outcome What a step gives from one state.
 */

/**
 * @typedef {{p: string, chance: number}} Chance Exactly, as in "1/6", and as the nearest double.
 *
 * @typedef {object} Odds
 * @property {(Chance & {value: Json, text: string, atLeast: Chance})[]} odds In order of value.
 * @property {Chance | null} mean For numbers and yes/no, unless some share has no answer.
 * @property {Chance} unresolved
 * @property {Chance} open
 * @property {(Chance & {rule: string})[]} openAt
 */

export {};
