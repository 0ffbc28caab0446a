// What the page asks and is told. `src/edit` reads and writes the same fields. Only the type checker loads this file.

/**
 * One click or choice. It has exactly one of these.
 * @typedef {object} Edit
 * @property {{name: string, value: string}} [option]
 * @property {{name: string, word: string, on: boolean}} [switch]
 * @property {number} [rows]
 * @property {number} [cols]
 * @property {string} [shape]
 * @property {number} [step]
 * @property {{tool: string, choice: string, cells: string[]}} [stroke]
 * @property {{from: string, to: string, arrow: boolean, dashed: boolean, color: string}} [line]
 */

/**
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} message
 * @property {string} [hint]
 * @property {number} [line]
 * @property {number} [column] In characters, from 1.
 * @property {number} [length]
 */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[x: number, y: number, width: number, height: number]} Frame */
/** @typedef {{name: string, at: Point, hidden: boolean}} Cell */

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {string} alt
 * @property {Frame} frame
 * @property {Frame} wholeFrame With room for the hidden cells.
 * @property {Point[]} corners Of a cell, from its centre.
 * @property {Cell[]} cells
 * @property {'dark' | 'light' | 'any'} ground The page that its theme is made for.
 */

/**
 * @typedef {object} Settings
 * @property {number} rows
 * @property {number} cols
 * @property {string} shape
 * @property {string} orientation
 * @property {string} colors
 * @property {string} theme
 * @property {Record<string, string[]>} switches The words of each option that has check boxes.
 * @property {boolean} hasRecord
 */

/** @typedef {{name: string, color: string}} Player */
/** @typedef {{red: Player, blue: Player, shades: Record<string, string>}} Palette */

/**
 * @typedef {object} Stops
 * @property {number[]} numbers The move that each stop of the slider comes after.
 * @property {number} shown An index of `numbers`.
 */

/**
 * @typedef {object} Shares
 * @property {string} source The markup that the picture needs, and no more.
 * @property {string} link
 * @property {string} page
 * @property {{text?: string, losses: Problem[]}} tag
 */

/**
 * A text with an error has none of the fields from `title` on.
 * @typedef {object} Answer
 * @property {string} source
 * @property {string[]} diagrams A name for each one in the text.
 * @property {number} index
 * @property {string[]} themes
 * @property {Problem[]} problems
 * @property {Problem | null} refusal Why the edit was not made, or the file not opened.
 * @property {string} [title]
 * @property {Picture} [picture]
 * @property {Settings} [settings]
 * @property {Palette} [palette]
 * @property {Stops | null} [stops]
 * @property {Shares | null} [shares]
 */

/**
 * All that it takes to come back to where the user was.
 * @typedef {object} Work
 * @property {string} source
 * @property {number} index
 * @property {Edit[]} edits Those that the text does not hold yet.
 */

export {};
