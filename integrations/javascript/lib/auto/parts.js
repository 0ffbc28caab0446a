// Finds the diagrams in a page that the browser has parsed, and gives each the text that its author wrote.

/**
 * @typedef {object} Part
 * @property {string} text
 * @property {boolean} isTag
 * @property {boolean} isBlock Whether a block may stand in its place.
 */

const TAGS = 'hexboard, hex, hexref';
const CODE = 'pre.hexboard, pre[lang=hexboard], .language-hexboard pre, code.language-hexboard';
const HOLDERS_OF_BLOCKS = 'body, main, article, section, div';
const BLOCKS = 'div, p, h1, h2, h3, ul, ol, table';
const SGF = /^\s*\(\s*;.*\)\s*$/s;

export const SOURCES = `${TAGS}, ${CODE}`;

/** @param {string} text */
const escaped = text => text.replace(/[&<>"\u201d]/g, character => `&#${character.charCodeAt(0)};`);

/**
 * Whether `element` stands for a diagram or a reference.
 * @param {Element} element
 */
export function counts(element) {
  // An editor would save the picture in place of the text.
  if (!element.matches(SOURCES) || (element instanceof HTMLElement && element.isContentEditable)) return false;
  return !element.parentElement?.closest(element.matches(TAGS) ? 'pre, code' : CODE);
}

/**
 * The text of `element`, with the line ends that forums and blogs turn into elements.
 * @param {Element} element
 */
function textIn(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const lineEnd of copy.querySelectorAll('br, div, p')) lineEnd.after('\n');
  return copy.textContent ?? '';
}

/** @param {Element} element */
function attributesOf(element) {
  const attributes = [...element.attributes].map(({ name, value }, index, all) => {
    // In `size=3/>`, HTML takes the slash for a part of the value.
    const mayHaveSlash = index === all.length - 1 && !/\s/.test(value);
    return ` ${name}="${escaped(mayHaveSlash ? value.replace(/\/$/, '') : value)}"`;
  });
  // Curly quotes have cut a value short before the script sees it, so the picture has to say what it lacks.
  const isCut = [...element.attributes].some(({ value }) => /^[\u2018\u201c\u201d][^\u2019\u201d]*$/.test(value));
  return attributes.join('') + (isCut ? ' warnings="on"' : '');
}

/** @param {Element} element */
function standsAlone(element) {
  let before = element.previousSibling;
  while (before instanceof Text && !before.data.trim()) before = before.previousSibling;
  const followsABlock = !before || (before instanceof Element && before.matches(BLOCKS));
  return followsABlock && Boolean(element.parentElement?.matches(HOLDERS_OF_BLOCKS));
}

/**
 * HTML does not close `<hexboard />`, nor a tag whose end was forgotten. What it holds may then be the text that follows it.
 * @param {Element} tag
 */
function ownsItsContent(tag) {
  if (tag.querySelector(':not(br)')) return false;
  return tag.localName !== 'hexboard' || (SGF.test(tag.textContent ?? '') && !tag.hasAttribute('game'));
}

/**
 * Reads an element that `counts`. What a tag has only swallowed goes back behind it.
 * @param {Element} element
 * @returns {{part: Part, place: Element}} `place` is the element that the figure replaces.
 */
export function take(element) {
  if (element.matches(CODE)) {
    const block = element.closest('pre');
    const place = block?.textContent?.trim() === element.textContent?.trim() ? block ?? element : element;
    const text = textIn(element);
    return { place, part: { text, isTag: /^<hexref[\s>]/.test(text), isBlock: place.localName === 'pre' } };
  }
  const name = element.localName;
  if (!ownsItsContent(element)) element.after(...element.childNodes);
  const text = `<${name}${attributesOf(element)}>${escaped(textIn(element))}</${name}>`;
  return { place: element, part: { text, isTag: true, isBlock: name !== 'hexref' && standsAlone(element) } };
}
