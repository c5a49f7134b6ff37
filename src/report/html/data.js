// The types of the page's data, which mod.rs, picture.rs and run.rs write.

/** @typedef {"en" | "ko"} Lang */
/** @typedef {Record<Lang, string>} Words */

/** @typedef {{kind: "graph", name: string, first: number, last: number, edges: [number, number, string][]}} Graph */
/** @typedef {{kind: "grid", name: string, rows: string[][]}} Grid */
/** @typedef {{kind: "bars", name: string, values: string[]}} Bars */
/** @typedef {Graph | Grid | Bars} Picture */

/**
 * For each size, the program's seconds unless it was cut off, and the reference's.
 * @typedef {{size: string, timings: [number, number | null, number][], cutoff: number}} Plot
 */

/**
 * The text before the first difference, the token there, and the rest.
 * @typedef {[string, string | null, string]} Output
 */

/**
 * @typedef {{kind: "sentence" | "log", text: Words}
 *   | {kind: "verdict", text: Words, tone: string, detail: Words | null}
 *   | {kind: "table", rows: Words[][]}
 *   | {kind: "input", text: string, pictures: Picture[]}
 *   | {kind: "outputs", expected: Output | null, actual: Output}
 *   | {kind: "group", items: Item[]}
 *   | {kind: "nearest", failing: string, passing: string}
 *   | {kind: "finding", text: Words, line: number | null, hint: Words | null, plot: Plot | null, items: Item[]}} Item
 */

/** @typedef {{part: string, heading: Words | null, items: Item[]}} Section */

/** @typedef {string | Values} Value */
/** @typedef {Value[]} Values */

/**
 * A variable and all its value, which is null once it is out of scope; or items, with the place that they go to, how
 * many they replace, and the indices that lead to their list.
 * @typedef {[number, Value | null] | [number, Values, number, number, number[]]} Write
 */

/** @typedef {{printed?: string, held?: boolean, returned?: string, name?: string}} More */

/**
 * The line, the depth, the first step of its call, and what it did.
 * @typedef {[number, number, number, Write[], More?]} Step
 */

/**
 * @typedef {object} Run
 * @property {Step[]} steps
 * @property {[number | null, string][]} variables The first step of the call that has each, and its name.
 * @property {{step: number, words: Words, heading: Words} | null} mark
 * @property {number[]} origin
 * @property {Words | null} remark
 */

/**
 * @typedef {object} Data
 * @property {Lang} lang
 * @property {Words} title
 * @property {string} file
 * @property {string[]} source
 * @property {[number, number][]} hotLines Each line with its percent.
 * @property {Section[]} sections
 * @property {Words[]} smallPrint
 * @property {Run | null} run
 * @property {Words | null} whyNoRun
 */

export {};
