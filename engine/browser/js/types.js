/**
 * The shapes of an emitted program and of a replay. They follow `engine/language/ir/program.py`,
 * `terms.py` and `engine/runtime/replay/trace.py`, which say what each part means.
 */

/** @import { Ratio } from "./numbers.js" */
/** @import { Run } from "./run-state.js" */

/**
 * @typedef {any} Data A value at run time. Its type in the program says what it is.
 * @typedef {any} Json
 * @typedef {number | Ratio} Exact
 * @typedef {{file: string, line: number, column: number}} Place
 * @typedef {null | {item: Type} | {cell: Type} | {name: string, fields: [string, Type][]}} Type
 *   As much of a type as it takes to write a value out: null for what has no parts.
 */

/**
 * @typedef {object} Formula
 * @property {(run: Run, ...values: Data[]) => Data} of Takes its locals, then the variables that it reads.
 * @property {string[]} reads
 * @property {string} text
 * @property {Place} place
 * @property {Type} type
 * @property {string[]} locals
 * @property {Term} term Only a replay's formulas have this and `locals`.
 * @property {boolean} [isReading] Whether all that it does is to read a rule's value.
 *
 * @typedef {{type: Type} & ({term: "Const", value: Data} | {term: "Var", name: string} | {term: "Local", name: string}
 *   | {term: "If", test: Term, then: Term, otherwise: Term} | {term: "Read", value: Value, args: Term[]}
 *   | {term: "Op", name: string, args: Term[], of: (run: Run, ...args: Data[]) => Data}
 *   | {term: "Each", fold: string, local: string, source: Term, where: Term | null, item: Term,
 *      of: (items: Data[]) => Data})} Term
 * @typedef {"to" | "allow" | "forbid" | "multiply" | "add" | "round" | "at_least" | "at_most"} Verb
 * @typedef {{rule: string, when: Formula | null, cancels: Cancel[]}} Cancel
 * @typedef {{rule: string, verb: Verb, operand: Formula, when: Formula | null, beats: string[],
 *   cancels: Cancel[]}} Change
 * @typedef {{name: string, rule: string, parameters: Type[], reads: string[], base: Formula, changes: Change[], type: Type,
 *   units: number}} Value
 */

/**
 * @typedef {{variable: string, formula: Formula, label: string | null}} Assignment
 * @typedef {{place: Place, rule: string | null}} StepBase
 * @typedef {StepBase & {step: "Set", assignments: Assignment[], kind: "set" | "move" | "outputs"}} SetStep
 * @typedef {StepBase & {step: "Roll", die: string, faces: Data[], ranking: Data[], count: Formula,
 *   reroll: Formula | null, rerollLimit: Formula | null, keep: Formula | null, keepLowest: boolean,
 *   tallies: Assignment[], listed: string | null, explode: Formula | null, source: Formula | null,
 *   deck: string | null, faceType: Type}} Roll
 * @typedef {StepBase & {step: "Branch", test: Formula, then: Step[], otherwise: Step[]}} Branch
 * @typedef {StepBase & {step: "Repeat", count: Formula, body: Step[], left: string | null}} Repeat
 * @typedef {StepBase & {step: "While", test: Formula, limit: number, body: Step[]}} While
 * @typedef {StepBase & {step: "For", variable: string, items: Formula, body: Step[], left: string | null}} For
 * @typedef {{title: string, body: Step[], finish: SetStep}} Procedure
 * @typedef {StepBase & {step: "Call", procedure: Procedure, enter: Assignment[], leave: Assignment[]}} Call
 * @typedef {Cancel & {body: Step[]}} Trigger
 * @typedef {StepBase & {step: "Window", name: string, label: string, triggers: Trigger[]}} WindowStep
 * @typedef {StepBase & {step: "Open", at: string}} Open
 * @typedef {StepBase & {step: "Stop", what: "loop" | "procedure"}} Stop
 * @typedef {StepBase & {step: "Event", name: string, about: Formula[], say: Formula | null,
 *   show: Formula[]}} EventStep
 * @typedef {{id: string, rule: string | null, over: [string, Formula][], needs: Formula[], name: Formula,
 *   label: Formula, body: Step[]}} Option
 * @typedef {StepBase & {step: "Choose", name: string, label: Formula, options: Option[],
 *   goal: {procedure: string, number: number, least: boolean} | null}} Choose
 * @typedef {SetStep | Roll | Branch | Repeat | While | For | Call | WindowStep | Open | Stop | EventStep
 *   | Choose} Step
 */

/**
 * @typedef {"int" | "number" | "bool" | "text" | "choice" | "set" | "list" | "record" | "point" | "board"
 *   | "model" | "unit" | "terrain" | "dice"} InputType
 *
 * @typedef {object} Input An input or a field, as `describe` writes it.
 * @property {string} name
 * @property {InputType} type
 * @property {string | null} record
 * @property {string} label
 * @property {string | null} help
 * @property {Json} default Null if it must be given.
 * @property {number | string | null} min
 * @property {number | string | null} max
 * @property {string | null} unit
 * @property {string} [suffix]
 * @property {number | string} [none] The number that a dash stands for.
 * @property {string} [other_than] The input that may not name the same piece.
 * @property {true} [shaped] A base, which may be text such as `120x92`.
 * @property {true} [sparse] Left out of JSON while it is 0.
 * @property {true} [area] A circle, a cone, a line or an arc.
 * @property {boolean} advanced
 * @property {string[]} of
 * @property {Record<string, string>} labels
 * @property {Input | null} items
 * @property {Input[]} fields
 * @property {Json[]} [cards] What a list may hold, if it is a deck. It may then be given as a count for each.
 *
 * @typedef {{say: string[], is: Json, min: Json, max: Json}} Phrase The value goes between the parts of `say`.
 * @typedef {{name: string, label: string, type: string, words: Phrase[]}} Output
 *
 * @typedef {object} Description
 * @property {string} id
 * @property {string} title
 * @property {boolean} dice
 * @property {boolean} only_cards Whether all of its chance comes from draws.
 * @property {boolean} decisions
 * @property {boolean} best_play Whether some decision has a goal.
 * @property {boolean} first_choices Whether some decision has none, so that odds take its first legal choice.
 * @property {boolean} sight Whether a result can rest on a line of sight.
 * @property {string | null} board
 * @property {Input[]} inputs
 * @property {Output[]} outputs
 * @property {import("./wording.js").Wording} wording The words for each expression that a trace may hold.
 *
 * @typedef {object} Program
 * @property {Description} description
 * @property {string | null} lead The first output that a roll could affect.
 * @property {[string, Formula][]} conditions For each input that some runs cannot read, whether this one can.
 * @property {Place} place
 * @property {Map<string, string>} variables The variable of each input.
 * @property {Step[]} body
 * @property {SetStep} finish
 * @property {{name: string, variable: string, type: Type}[]} outputs
 * @property {{when: Formula | null, say: Formula, show: Formula[]}[]} verdict
 * @property {Map<string, Json>} labels As `engine/browser/labels.py` gives them.
 * @property {Value[]} values
 * @property {{rule: string, subject: Value | string, when: Formula | null, say: Formula}[]} explanations
 * @property {any} questions
 * @property {any[]} bestPlay What `odds/advice.js` needs for each decision with a goal.
 */

/**
 * @typedef {"set" | "move" | "outputs" | "roll" | "test" | "loop" | "round" | "call" | "window" | "trigger"
 *   | "choose" | "event" | "open" | "stop" | "verdict"} TraceKind
 * @typedef {"applied" | "no-effect" | "not-met" | "cancelled" | "beaten"} Outcome
 * @typedef {{rule: string, verb: Verb, outcome: Outcome, operand: Json, when: string | null,
 *   by: string[]}} Considered
 * @typedef {{value: string, rule: string, args: Json[], base: Json, result: Json,
 *   changes: Considered[]}} Reading
 * @typedef {{kind: "gap" | "sight" | "move" | "circle" | "cone" | "line" | "arc" | "aura", between: string[], start: number[], end: number[],
 *   result: Json, shown: boolean}} Measurement
 * @typedef {{face: Json, first: Json, kept: boolean, parts: Json[] | null}} Die
 * @typedef {{name: string, label: string, legal: boolean, unmet: string | null, by: string[]}} Offer
 * @typedef {{kind: TraceKind, depth: number, rule: string | null, title: string, name: string | null,
 *   held: boolean | null, by: string[], values: Record<string, Json>, dice: Die[], offers: Offer[],
 *   readings: Reading[], measurements: Measurement[]}} TraceStep
 * @typedef {{kind: "choice", label: string, offers: Offer[], aims?: boolean}
 *   | {kind: "dice", die: string, faces: Json[], count: number, rule: string | null, left?: Json[]}} Waiting
 *   At a draw, `die` names the deck and `left` has every card in it.
 * @typedef {{outputs: Record<string, Json>, open: string | null, verdict: string | null, dice: Json[],
 *   choices: string[], applied: string[], board: Json, trace: TraceStep[], waiting?: Waiting}} Replay
 *
 * @typedef {object} ReplayOptions
 * @property {Json[] | null} [dice] The faces to use, in order.
 * @property {string[] | null} [choices] The choices to make, in order.
 * @property {(() => number) | null} [random] Like `Math.random`. Rolls the dice that are not given.
 * @property {boolean} [ask] Stop and say what is wanted, where dice or choices run out.
 *
 * @typedef {{path: string, code: string, message: string}} Complaint What is wrong with one field.
 */

export {};
