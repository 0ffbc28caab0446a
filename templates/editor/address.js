// The page's address holds the work, so that it can be bookmarked, and Back returns to work that was replaced.

/** @import { Work } from './types.js' */

/** Browsers refuse a flood of changes to the address. */
const PAUSE_MS = 350;
/** What tells an editor's address at another host from a game site's, which has a fragment too. */
const MARKUP = /<hex|size=|game=|\(;|:\/\//i;

/** @type {Work | null} */
let unwritten = null;
let pause = 0;

/** @param {string} fragment */
function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/**
 * The address at which the editor opens with that text and that one of its diagrams.
 * @param {string} source
 */
export function addressOf(source, index = 0) {
  const address = new URL(location.href);
  if (index > 0) address.searchParams.set('diagram', String(index + 1));
  else address.searchParams.delete('diagram');
  // Chat programs and Markdown take a last bracket for their own.
  address.hash = `#${encodeURIComponent(source).replaceAll('(', '%28').replaceAll(')', '%29')}`;
  return address.href;
}

/** @returns {Work | null} */
export function read() {
  if (!location.href.includes('#')) return null;
  const number = Number(new URLSearchParams(location.search).get('diagram'));
  return {
    source: decoded(location.hash.slice(1)),
    index: Number.isInteger(number) && number > 0 && number < 2 ** 31 ? number - 1 : 0,
    edits: history.state?.edits ?? [],
  };
}

function flush() {
  if (!unwritten) return;
  const { source, index, edits } = unwritten;
  unwritten = null;
  history.replaceState({ edits }, '', addressOf(source, index));
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = 0;
    flush();
  }, PAUSE_MS);
}

/** @param {Work} work */
export function write(work) {
  unwritten = work;
  if (!pause) flush();
}

/**
 * Leaves `work` for Back to return to.
 * @param {Work} work
 */
export function leave(work) {
  unwritten = work;
  flush();
  history.pushState(null, '', location.href);
  clearTimeout(pause);
  pause = 0;
}

/** @param {() => void} arrived */
export function onArrival(arrived) {
  window.addEventListener('popstate', () => {
    unwritten = null;
    arrived();
  });
  window.addEventListener('pagehide', flush);
}

/**
 * `text`, with each line that is only an editor's address replaced by the text in that address.
 * @param {string} text
 */
export function withAddressesOpened(text) {
  return text.replace(/^ *(https?:\/\/[^\s#?]+)(?:\?[^\s#]*)?#(\S+) *$/gm, (line, page, fragment) => {
    const held = decoded(fragment);
    return page === location.origin + location.pathname || MARKUP.test(held) ? held : line;
  });
}
