// The page that is being drawn: its text, its host, and the problems that its author is told of.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

import { diskPath, modulePath } from '../page/disk.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('../page/protocol.js').Placed} Placed */
/** @typedef {import('../page/protocol.js').Problem} Problem */
/** @typedef {import('../page/protocol.js').Reply} Reply */

/**
 * The extensions that the site's plugins have given its processor.
 * @typedef {object} Site
 * @property {import('micromark-util-types').Extension[]} [micromarkExtensions]
 * @property {import('mdast-util-from-markdown').Extension[]} [fromMarkdownExtensions]
 * @property {object[]} [toMarkdownExtensions]
 */

/**
 * What tells a host with a cache when to draw a page again.
 * @typedef {object} PageRecord
 * @property {string[]} files The files that were read or looked for.
 * @property {boolean} hasProblems
 */

const LINE_END = /\r\n?|\n/;
/** What the module calls a page that has no path. */
const NAMELESS = '<input>';

/** Where dependencies-loader.cjs finds each page. It is global, since Docusaurus loads a module more than once. */
const PAGES = Symbol.for('hexboard.pages');
if (!Reflect.has(globalThis, PAGES)) Reflect.set(globalThis, PAGES, new Map());

/**
 * How many lines Astro has taken away with the front matter, before remark sees the page.
 * @type {(path: string, text: string) => number}
 */
function countHiddenLines(path, text) {
  /** @param {string} whole */
  const countLines = whole => whole.trimEnd().split(LINE_END).length;
  return existsSync(path) ? Math.max(0, countLines(readFileSync(path, 'utf8')) - countLines(text)) : 0;
}

export class Page {
  #file;
  #text;
  #lines;
  #hiddenLines;
  /** @type {Problem[]} */
  #ownWarnings = [];
  /** @type {PageRecord} */
  #record = { files: [], hasProblems: false };

  /**
   * @param {import('vfile').VFile} file
   * @param {Site} site
   */
  constructor(file, site) {
    const path = file.path && resolve(file.cwd, file.path);
    this.site = site;
    this.siteFolder = file.cwd;
    // A made-up path, whose folder does not exist, counts as none.
    this.name = path && existsSync(dirname(path)) ? modulePath(relative(file.cwd, path)) : undefined;
    this.#text = String(file).replace(/^\uFEFF/, '');
    this.isDocusaurus = 'compilerName' in file.data;
    this.isAstro = 'astro' in file.data;
    this.#file = file;
    this.#lines = this.#text.split(LINE_END);
    this.#hiddenLines = path && this.isAstro ? countHiddenLines(path, this.#text) : 0;
    if (path && this.isDocusaurus) Reflect.get(globalThis, PAGES).set(path, this.#record);
    if (this.isAstro) file.data.hexboard = this.#record;
  }

  get hasOwnWarnings() {
    return this.#ownWarnings.length > 0;
  }

  /**
   * Where a node starts, as the module counts. A node that another plugin has made has no place.
   * @param {Node} node
   * @returns {{line?: number, column?: number}}
   */
  placeOf(node) {
    if (!node.position) return {};
    const { line, column } = node.position.start;
    // The module counts code points, and remark counts units of UTF-16.
    const before = [...(this.#lines[line - 1] ?? '').slice(0, column - 1)];
    return { line: line + this.#hiddenLines, column: before.length + 1 };
  }

  /**
   * The page's own text of some nodes, with spaces for the markers of the quotes round them.
   * @type {(nodes: Node[], ancestors?: Node[]) => Placed}
   */
  written(nodes, ancestors = []) {
    const text = this.#text.slice(nodes[0].position?.start.offset ?? 0, nodes.at(-1)?.position?.end.offset ?? 0);
    const quotes = ancestors.filter(node => node.type === 'blockquote').length;
    const markers = new RegExp(`(?<=\\n)([ \\t]*>){0,${quotes}}`, 'g');
    return { text: text.replace(markers, found => ' '.repeat(found.length)), ...this.placeOf(nodes[0]) };
  }

  /**
   * Keeps a warning of the plugin's own, for `report`.
   * @type {(problem: Pick<Problem, 'code' | 'message' | 'hint'>, node: Node) => void}
   */
  warn(problem, node) {
    this.#ownWarnings.push({ ...problem, severity: 'warning', file: this.name ?? NAMELESS, ...this.placeOf(node) });
  }

  /**
   * Tells the author of every problem, and only then fails if the build should.
   * @type {(reply: Reply, parts: Part[]) => void}
   */
  report(reply, parts) {
    const isFatal = reply.fatal || (reply.strict && this.hasOwnWarnings);
    const problems = [...reply.problems, ...this.#ownWarnings];
    const messages = problems.map(problem => this.#tell(this.#onThisPage(problem, parts), isFatal));
    this.#record.files = reply.read;
    this.#record.hasProblems = problems.length > 0;
    if (isFatal) throw messages.find(message => message.fatal);
  }

  /**
   * A message belongs to one page. So a problem in another file stands at its part, and has its own place in its words.
   * @type {(problem: Problem, parts: Part[]) => Problem}
   */
  #onThisPage(problem, parts) {
    const { file, line, column, message } = problem;
    if (line && file === (this.name ?? NAMELESS)) return problem;
    const node = parts[problem.part ?? 0]?.nodes[0];
    const place = node && this.placeOf(node);
    const where = file && line ? `${relative(this.siteFolder, diskPath(this.siteFolder, file))}:${line}:${column}: ` : '';
    return { ...problem, line: place?.line, column: place?.column, message: where + message };
  }

  /** @type {(problem: Problem, isFatal: boolean) => import('vfile-message').VFileMessage} */
  #tell({ severity, code, message, hint, line, column }, isFatal) {
    const place = line ? this.#pointAt(line, column ?? 1) : undefined;
    const told = this.#file.message(hint ? `${message} (${hint})` : message, { place, ruleId: code, source: 'hexboard' });
    told.fatal = severity === 'note' ? undefined : isFatal;
    // Neither host shows a file's messages. Docusaurus compiles each page for its server too.
    if (Reflect.get(this.#file.data, 'compilerName') === 'client' || this.isAstro) {
      const where = [this.name ?? NAMELESS, place?.line, place?.column].filter(Boolean).join(':');
      console.warn(`${where}: ${told.fatal ? 'error' : severity}: ${told.reason}`);
    }
    return told;
  }

  /** @type {(line: number, column: number) => import('unist').Point} */
  #pointAt(line, column) {
    const before = [...(this.#lines[line - this.#hiddenLines - 1] ?? '')].slice(0, column - 1);
    return { line, column: before.join('').length + 1 };
  }
}
