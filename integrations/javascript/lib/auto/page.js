// The diagrams inside one element, which can extend and point at each other.
import { optionTexts } from '../options.js';
import { WasmModule, jsonOf, textOf } from '../wasm-module.js';
import { elementsIn, take } from './parts.js';

/** @typedef {import('../../index.js').Problem} Problem */
/** @typedef {{html: string | null, isWhole: boolean, problems: Problem[]}} Figure */
/**
 * A diagram or a reference. `place` is what stands for it in the page, and `html` what that was made from.
 * @typedef {{part: import('./parts.js').Part, place: Element, html?: string | null}} Entry
 */

/** @type {Promise<WasmModule> | undefined} */
let loading;
/** The elements that have been read, by any page. @type {WeakSet<Element>} */
const taken = new WeakSet();

/** @param {Entry} entry */
const needsEarlierOnes = entry => /<hexref|extends/i.test(entry.part.text);

/** @type {(one: Entry, other: Entry) => number} */
const byPlace = (one, other) => (one.place.compareDocumentPosition(other.place) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);

/** @type {(entry: Entry, figure: Figure) => void} */
function place(entry, { html, isWhole }) {
  const isNew = entry.html === undefined;
  entry.html = html;
  if (html === null) return;
  const template = document.createElement('template');
  // The module has escaped all of the author's text.
  template.innerHTML = html;
  const figure = template.content.children[0];
  entry.place.replaceWith(figure, ...(isNew && !isWhole ? entry.place.childNodes : []));
  entry.place = figure;
}

export class Page {
  #root;
  /** @type {Entry[]} */
  #entries = [];
  /** The settings that the figures were drawn with, as JSON. */
  #drawnWith = '';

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
    for (const element of elementsIn(this.#root).filter(found => !taken.has(found))) {
      taken.add(element);
      this.#entries.push(take(element));
    }
    if (!this.#due(settings).length) return [];
    loading ??= WasmModule.fetch(new URL('../../hexboard-auto.wasm', import.meta.url));
    const module = await loading;
    // Another call may have drawn them in the meantime.
    const due = this.#due(settings);
    if (!due.length) return [];

    const request = jsonOf({ settings, parts: due.map(entry => entry.part) });
    /** @type {{figures: Figure[], badSettings: Problem[]}} */
    const { figures, badSettings } = JSON.parse(textOf(module.call('figures', request)));
    if (this.#drawnWith !== jsonOf(settings)) {
      for (const { message, hint } of badSettings) console.warn(`hexboard: a setting is left out: ${message}${hint ? ` (${hint})` : ''}`);
    }
    this.#drawnWith = jsonOf(settings);
    const drawn = [];
    for (const [index, entry] of due.entries()) {
      // A figure that stays as it is keeps the move that its reader has reached.
      if (figures[index].html === entry.html) continue;
      place(entry, figures[index]);
      drawn.push({ element: entry.place, problems: figures[index].problems });
    }
    if (this.#root.ownerDocument.querySelector('[data-hexboard-steps], [data-hexboard-of]')) (await import('../../steps.js')).default();
    return drawn;
  }

  /**
   * The entries to send, in the page's order. A long thread that grows by one post does not pay for all the others.
   * @param {string[][]} settings
   */
  #due(settings) {
    const isInside = (/** @type {Entry} */ entry) => entry.place === this.#root || this.#root.contains(entry.place);
    for (const entry of this.#entries.filter(known => !isInside(known) && known.html === undefined)) taken.delete(entry.place);
    this.#entries = this.#entries.filter(isInside);
    const fresh = this.#entries.filter(entry => entry.html === undefined);
    const needsAll = this.#drawnWith !== jsonOf(settings) || fresh.some(needsEarlierOnes);
    return (needsAll ? this.#entries : fresh).sort(byPlace);
  }
}
