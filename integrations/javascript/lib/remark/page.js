// The page that is being drawn: its text, its host, and the problems that its author is told of.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {{line: number, column: number}} Point */
/** @typedef {import('../../index.js').Problem & {isError: boolean}} Problem */

/**
 * A place on the page that may hold diagrams.
 * @typedef {object} Part
 * @property {Node} parent
 * @property {Node[]} nodes The children of `parent` that it is made of.
 * @property {boolean} isBlock Whether a block may stand in their place.
 * @property {'fence' | 'html'} kind
 * @property {string} text
 * @property {[string, string][]} attributes Options from a fence's first line.
 * @property {{name: string, bytes: Uint8Array}} [file] The file that a fence takes its source from.
 * @property {Node[]} [caption] A fence's title.
 */

const LINE_END = /\r\n?|\n/;
/** What the library calls the text that it is given. */
const OWN_TEXT = '<input>';

/** Where dependencies-loader.cjs finds each page. It is global, since Docusaurus loads a module more than once. */
const PAGES = Symbol.for('hexboard.pages');
if (!Reflect.has(globalThis, PAGES)) Reflect.set(globalThis, PAGES, new Map());

export class Page {
  #file;
  /** @type {import('vfile-message').VFileMessage | undefined} */
  #failure;
  /** @type {string[] | undefined} */
  #lines;
  /** @type {number | undefined} */
  #hiddenLines;
  /** Each path that was read or looked for, and whether the author was told of anything. */
  #record = { files: new Set(), hasProblems: false };

  /**
   * @param {import('vfile').VFile} file
   * @param {(markdown: string) => Node} parse
   */
  constructor(file, parse) {
    this.#file = file;
    this.parse = parse;
    this.text = String(file).replace(/^\uFEFF/, '');
    this.root = file.cwd;
    this.path = file.path ? resolve(file.cwd, file.path) : undefined;
    this.folder = this.path ? dirname(this.path) : file.cwd;
    this.isDocusaurus = 'compilerName' in file.data;
    if (this.path && this.isDocusaurus) Reflect.get(globalThis, PAGES).set(this.path, this.#record);
  }

  /** @param {string} path */
  has(path) {
    this.#record.files.add(path);
    return existsSync(path);
  }

  /** @param {string} path */
  read(path) {
    this.#record.files.add(path);
    return readFileSync(path);
  }

  /**
   * @param {Pick<Problem, 'code' | 'message'> & Partial<Problem>} problem
   * @param {Point} [point]
   */
  tellAt({ code, message, hint, isError }, point) {
    const place = point && { line: point.line + this.#countHiddenLines(), column: point.column };
    const told = this.#file.message(hint ? `${message} (${hint})` : message, { place, ruleId: code, source: 'hexboard' });
    const name = this.path ? relative(this.root, this.path) : OWN_TEXT;
    const where = place ? `${name}:${place.line}:${place.column}` : name;
    this.#record.hasProblems = true;
    // Neither host shows a file's messages. Docusaurus compiles each page for its server too.
    if (Reflect.get(this.#file.data, 'compilerName') === 'client' || 'astro' in this.#file.data) {
      console.warn(`${where}: ${isError ? 'error' : 'warning'}: ${told.reason}`);
    }
    if (isError) {
      told.fatal = true;
      this.#failure ??= told;
    }
  }

  /**
   * Tells of one of the library's problems, which has its place in the part's text or in another file.
   * @param {Problem} problem
   * @param {Part} part
   */
  tell(problem, part) {
    const start = part.nodes[0].position?.start;
    const isInAttribute = part.attributes.some(([name]) => name === problem.file);
    if (!problem.line || isInAttribute) {
      this.tellAt(problem, start);
    } else if (problem.file === OWN_TEXT && !part.file) {
      this.tellAt(problem, start && this.#pointOf(problem.line, problem.column ?? 1, part, start));
    } else {
      const name = problem.file === OWN_TEXT ? part.file?.name : problem.file;
      this.tellAt({ ...problem, message: `${name}:${problem.line}:${problem.column}: ${problem.message}` }, start);
    }
  }

  /**
   * Tells of a problem after which nothing can be drawn.
   * @type {(problem: Pick<Problem, 'code' | 'message'>, point?: Point) => never}
   */
  fail(problem, point) {
    this.tellAt({ ...problem, isError: true }, point);
    throw this.#failure;
  }

  /** Fails only now, so that the author has been told of every error. */
  finish() {
    if (this.#failure) throw this.#failure;
  }

  /** @type {(line: number, column: number, part: Part, start: Point) => Point} */
  #pointOf(line, column, part, start) {
    const ownLine = part.text.split(LINE_END)[line - 1] ?? '';
    // The library counts code points, and remark counts UTF-16 units.
    const before = [...ownLine].slice(0, column - 1).join('').length;
    if (part.kind === 'html' && line === 1) return { line: start.line, column: start.column + before };
    const pageLine = start.line + line - (part.kind === 'fence' ? 0 : 1);
    this.#lines ??= this.text.split(LINE_END);
    // A list or a quote has put something in front of the line.
    const indent = Math.max(0, this.#lines[pageLine - 1]?.indexOf(ownLine) ?? 0);
    return { line: pageLine, column: indent + before + 1 };
  }

  /** Astro takes the front matter away before remark sees a page. */
  #countHiddenLines() {
    if (!('astro' in this.#file.data) || !this.path || !existsSync(this.path)) return 0;
    if (this.#hiddenLines === undefined) {
      /** @param {string} text */
      const lineCount = text => text.trimEnd().split(LINE_END).length;
      this.#hiddenLines = Math.max(0, lineCount(readFileSync(this.path, 'utf8')) - lineCount(this.text));
    }
    return this.#hiddenLines;
  }
}
