// Draws a page's diagrams in the reader's browser. In a script tag it starts by itself, and an import only gives `drawAll`.
import { addControl, readersSettings } from './lib/auto/control.js';
import { Page } from './lib/auto/page.js';

/** @type {WeakMap<Element, Page>} */
const pages = new WeakMap();

/** @type {(element: Element, settings?: object) => Promise<import('./auto.js').Drawn[]>} */
export function drawAll(element, settings = {}) {
  const page = pages.get(element) ?? new Page(element);
  pages.set(element, page);
  return page.draw(settings);
}

/** @param {HTMLScriptElement} script */
function start(script) {
  const { control, ...ofTheSite } = script.dataset;
  const isControlWanted = control !== 'off';
  let hasControl = false;
  const draw = async () => {
    const drawn = await drawAll(document.documentElement, { ...ofTheSite, ...(isControlWanted && readersSettings()) });
    for (const { element, problems } of drawn) {
      for (const { message, hint } of problems) console.warn(`hexboard: ${message}${hint ? ` (${hint})` : ''}`, element);
    }
    if (drawn.length && isControlWanted && !hasControl) {
      hasControl = true;
      addControl(draw);
    }
  };
  new MutationObserver(draw).observe(document.documentElement, { childList: true, subtree: true });
  draw();
}

const ownScript = [...globalThis.document?.scripts ?? []].find(script => script.src === import.meta.url);
if (ownScript) {
  // A tag is complete only once the parser has gone past it.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => start(ownScript));
  else start(ownScript);
}
