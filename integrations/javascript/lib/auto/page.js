// The diagrams inside one element, which can extend and point at each other.
import { optionTexts } from '../options.js';
import { WasmModule, jsonOf, textOf } from '../wasm-module.js';
import { SOURCES, counts, take } from './parts.js';

/** @typedef {import('../../index.js').Problem} Problem */
/** @typedef {{html: string | null, problems: Problem[]}} Figure */
/**
 * A diagram or a reference.
 * @typedef {object} Entry
 * @property {import('./parts.js').Part} part
 * @property {Element} place What stands for it in the page.
 * @property {string | null} [html] What that was made from.
 * @property {string} [settings] The settings that it was drawn with, as JSON.
 */

const FIGURES = '.hexboard, .hexboard-reference, .hexboard-error';

/** @type {Promise<WasmModule> | undefined} */
let loading;
/** The elements that have been read, by any page. @type {WeakSet<Element>} */
const taken = new WeakSet();

function load() {
  loading ??= WasmModule.fetch(new URL('../../hexboard-auto.wasm', import.meta.url));
  // The next call tries again.
  loading.catch(() => { loading = undefined; });
  return loading;
}

export class Page {
  #root;
  /** Each entry, by its source's element or its figure. So one that is taken out and put back is still known. @type {WeakMap<Element, Entry>} */
  #entries = new WeakMap();
  #checkedSettings = '';

  /** @param {Element} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Draws what is new, and what `given` changes.
   * @param {object} given
   */
  async draw(given) {
    const settings = optionTexts({ ...given });
    const settingsText = jsonOf(settings);
    if (!this.#due(settingsText).length) return [];
    const module = await load();
    // Another call may have drawn them in the meantime.
    const due = this.#due(settingsText);
    if (!due.length) return [];

    const request = jsonOf({ settings, parts: due.map(entry => entry.part) });
    /** @type {{figures: Figure[], badSettings: Problem[]}} */
    const { figures, badSettings } = JSON.parse(textOf(module.call('figures', request)));
    if (this.#checkedSettings !== settingsText) {
      for (const { message, hint } of badSettings) console.warn(`hexboard: a setting is left out: ${message}${hint ? ` (${hint})` : ''}`);
    }
    this.#checkedSettings = settingsText;
    const drawn = [];
    for (const [index, entry] of due.entries()) {
      const { html, problems } = figures[index];
      entry.settings = settingsText;
      // A figure that stays as it is keeps the move that its reader has reached.
      if (html === entry.html) continue;
      this.#place(entry, html);
      drawn.push({ element: entry.place, problems });
    }
    if (document.querySelector('[data-hexboard-steps], [data-hexboard-of]')) (await import('../../steps.js')).default();
    return drawn;
  }

  /** @type {(entry: Entry, html: string | null) => void} */
  #place(entry, html) {
    entry.html = html;
    if (html === null) return;
    const template = document.createElement('template');
    // The module has escaped all of the author's text.
    template.innerHTML = html;
    const figure = template.content.children[0];
    entry.place.replaceWith(figure);
    entry.place = figure;
    this.#entries.set(figure, entry);
  }

  /**
   * The entries to send, in the page's order. The others go too, only if one of these may need them.
   * @param {string} settings
   */
  #due(settings) {
    const elements = [this.#root, ...this.#root.querySelectorAll(`${SOURCES}, ${FIGURES}`)];
    for (const element of elements.filter(found => !taken.has(found) && counts(found))) {
      taken.add(element);
      this.#entries.set(element, take(element));
    }
    const all = elements.flatMap(element => this.#entries.get(element) ?? []);
    const stale = all.filter(entry => entry.settings !== settings);
    return stale.some(entry => /<hexref|extends/i.test(entry.part.text)) ? all : stale;
  }
}
