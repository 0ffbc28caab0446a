// What the page asks for and remembers. `answer.d.ts` has what it is told. Only the type checker loads this file.

/**
 * One click or choice. It has exactly one of these.
 * @typedef {object} Edit
 * @property {{name: string, value: string}} [option]
 * @property {{name: string, word: string, on: boolean}} [switch]
 * @property {number} [rows]
 * @property {number} [cols]
 * @property {string} [shape]
 * @property {number} [rhombus]
 * @property {number} [step]
 * @property {{variation: string, upto: number}} [go]
 * @property {{comment: string} | {sign: string} | 'promote' | 'delete'} [move]
 * @property {{tool: string, choice: string, cells: string[], transform?: string[]}} [stroke]
 * @property {{from: string, to: string, arrow: boolean, dashed: boolean, color: string, transform?: string[]}} [line]
 */

/**
 * All that it takes to come back to where the user was.
 * @typedef {object} Work
 * @property {string} source
 * @property {number} index
 * @property {Edit[]} edits Those that the text does not hold yet.
 */

export {};
