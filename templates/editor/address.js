// The page's address holds the work, so that it can be bookmarked, and Back returns to work that was replaced.

/** @import { Edit, Work } from './types.js' */

/** Browsers refuse a flood of changes to the address. */
const PAUSE_MS = 350;
/** What tells an editor's address at another host from a game site's, which has a fragment too. */
const MARKUP = /<hex|size=|game=|\(;|:\/\//i;
/** Our own parameters, and those that other sites add to a link. */
const NO_OPTION = /^(diagram|waiting|source|utm_.*|.*clid)$/;
/** A page, its query and its fragment. The punctuation of a sentence may follow. */
const ADDRESS = /(https?:\/\/[^\s#?]+)(\?[^\s#]*)?#(\S+?)([.,;:!?)>]*)(?=\s|$)/g;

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
 * @param {Edit[]} edits
 */
export function addressOf(source, index = 0, edits = []) {
  const address = new URL(location.href);
  address.search = '';
  if (index > 0) address.searchParams.set('diagram', String(index + 1));
  // The browser's own state for a page does not outlast a reload that fails.
  if (edits.length) address.searchParams.set('waiting', JSON.stringify(edits));
  // Chat programs and Markdown take a last bracket for their own.
  address.hash = `#${encodeURIComponent(source).replaceAll('(', '%28').replaceAll(')', '%29')}`;
  return address.href;
}

/** @param {URLSearchParams} query */
function indexIn(query) {
  const number = Number(query.get('diagram'));
  return Number.isInteger(number) && number > 0 && number < 2 ** 31 ? number - 1 : 0;
}

/** @type {(query: URLSearchParams) => Edit[]} */
function waitingIn(query) {
  try {
    return JSON.parse(query.get('waiting') ?? '[]').filter((/** @type {unknown} */ edit) => edit instanceof Object);
  } catch {
    return [];
  }
}

/**
 * The query can hold options, as that of a picture does.
 * @returns {Work | null}
 */
export function read() {
  const query = new URLSearchParams(location.search);
  const options = [...query].filter(([name]) => !NO_OPTION.test(name));
  const source = location.href.includes('#') ? decoded(location.hash.slice(1)) : query.get('source');
  if (source === null && !options.length) return null;
  // An empty text stands for a board whose size would overrule a game's.
  if (!source && query.has('game') && !query.has('size')) options.push(['size', '']);
  const edits = [...options.map(([name, value]) => ({ option: { name, value } })), ...waitingIn(query)];
  return { source: source ?? '', index: indexIn(query), edits };
}

function flush() {
  if (!unwritten) return;
  const { source, index, edits } = unwritten;
  unwritten = null;
  history.replaceState(null, '', addressOf(source, index, edits));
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
 * `text`, with each editor's address replaced by the text in it, and the diagram that the last of them has chosen.
 * @param {string} text
 */
export function withAddressesOpened(text) {
  let index = 0;
  const opened = text.replace(ADDRESS, (whole, page, query, fragment, end, offset) => {
    const isAlone = whole === text.trim();
    const held = decoded(isAlone ? fragment + end : fragment);
    const isInValue = /[="']$/.test(text.slice(0, offset));
    if (isInValue || !(page === location.origin + location.pathname || MARKUP.test(held))) return whole;
    index = indexIn(new URLSearchParams(query));
    // Attributes with no tag round them count only on lines of their own.
    return isAlone ? held : `\n${held}\n${end}`;
  });
  return { text: opened, index };
}
