// Finds the diagrams in a page that the browser has parsed, and gives each the text that its author wrote.

/**
 * @typedef {object} Part
 * @property {string} text
 * @property {boolean} isTag
 * @property {boolean} isBlock Whether a block may stand in its place.
 */

const TAGS = 'hexboard, hex, hexref';
const CODE = 'pre.hexboard, code.language-hexboard';
const HOLDERS_OF_BLOCKS = 'body, main, article, section, div';
const BLOCKS = 'div, p, h1, h2, h3, ul, ol, table';
/** With none of these, a tag has no board but for the game in its body. */
const SOURCES_OF_A_BOARD = ['size', 'extends', 'game', 'values', 'contents', 'moves'];
const FREE_TEXTS = ['alt', 'caption', 'heading'];

/** @param {string} text */
const escaped = text => text.replace(/[&<>"\u201d]/g, character => `&#${character.charCodeAt(0)};`);

/**
 * The elements inside `root` that stand for a diagram or a reference, in order.
 * @param {Element} root
 */
export function elementsIn(root) {
  const all = [...root.querySelectorAll(`${TAGS}, ${CODE}`)];
  const counts = (/** @type {Element} */ element) => {
    // An editor would save the picture in place of the text.
    if (element instanceof HTMLElement && element.isContentEditable) return false;
    return !element.parentElement?.closest(element.matches(TAGS) ? 'pre, code' : CODE);
  };
  return (root.matches(`${TAGS}, ${CODE}`) ? [root, ...all] : all).filter(counts);
}

/**
 * The text of `element`, with a line end for each `<br>`, which forums and blogs put in.
 * @param {Element} element
 */
function textIn(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const lineEnd of copy.querySelectorAll('br')) lineEnd.replaceWith('\n');
  return copy.textContent ?? '';
}

/** @param {Element} element */
function attributesOf(element) {
  const attributes = [...element.attributes].map(({ name, value }, index, all) => {
    // In `size=3/>`, HTML takes the slash for a part of the value.
    const mayHaveSlash = index === all.length - 1 && !/\s/.test(value) && !FREE_TEXTS.includes(name);
    return ` ${name}="${escaped(mayHaveSlash ? value.replace(/\/$/, '') : value)}"`;
  });
  return attributes.join('');
}

/** @param {Element} element */
function standsAlone(element) {
  let before = element.previousSibling;
  while (before instanceof Text && !before.data.trim()) before = before.previousSibling;
  const followsABlock = !before || (before instanceof Element && before.matches(BLOCKS));
  return followsABlock && Boolean(element.parentElement?.matches(HOLDERS_OF_BLOCKS));
}

/**
 * HTML does not close `<hexboard />`, so what it holds is most often the text that follows it.
 * @param {Element} tag
 */
function mayHoldItsGame(tag) {
  if (tag.querySelector(':not(br)')) return false;
  return /^\s*\(\s*;/.test(tag.textContent ?? '') || !SOURCES_OF_A_BOARD.some(name => tag.hasAttribute(name));
}

/**
 * Reads one of `elementsIn`. What a tag has only swallowed goes back behind it.
 * @param {Element} element
 * @returns {{part: Part, place: Element}} `place` is the element that the figure replaces.
 */
export function take(element) {
  if (element.matches(CODE)) {
    const place = element.closest('pre') ?? element;
    const text = textIn(element);
    return { place, part: { text, isTag: /^<hexref[\s>]/.test(text), isBlock: place.localName === 'pre' } };
  }
  const name = element.localName;
  if (name === 'hexboard' && !mayHoldItsGame(element)) element.after(...element.childNodes);
  const text = `<${name}${attributesOf(element)}>${escaped(textIn(element))}</${name}>`;
  return { place: element, part: { text, isTag: true, isBlock: name !== 'hexref' && standsAlone(element) } };
}
