// The files that a site's diagrams were drawn from. The list is kept in Astro's cache, from one run to the next.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('./remark/page.js').PageRecord} PageRecord */

/** Another release may draw other pictures. */
const RENDERER = fileURLToPath(new URL('../hexboard.wasm', import.meta.url));

/** @type {(path: string) => PageRecord & {seed: string} | undefined} */
function savedAt(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/** @param {string} path */
function stateOf(path) {
  try {
    const { size, ctimeMs } = statSync(path);
    return `${path} ${size} ${ctimeMs}`;
  } catch {
    return `${path} is missing`;
  }
}

export class AstroInputs {
  #path;
  #seed;
  #hasProblems = false;

  /** @param {string} path Where the list is kept. */
  constructor(path) {
    const saved = savedAt(path);
    this.#path = path;
    this.files = new Set([RENDERER, ...(saved?.files ?? [])]);
    // A page from the cache would not repeat its warnings.
    this.#seed = saved && !saved.hasProblems ? saved.seed : randomUUID();
    /** It changes whenever the pages have to be drawn again. */
    this.stamp = [this.#seed, ...[...this.files].map(stateOf)].join('\n');
    this.#save();
  }

  /** @param {PageRecord} page */
  add({ files, hasProblems }) {
    const isNews = files.some(file => !this.files.has(file)) || (hasProblems && !this.#hasProblems);
    if (!isNews) return;
    for (const file of files) this.files.add(file);
    this.#hasProblems ||= hasProblems;
    this.#save();
  }

  #save() {
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileSync(this.#path, JSON.stringify({ seed: this.#seed, files: [...this.files], hasProblems: this.#hasProblems }));
  }
}
