// Finds the places in a tree that may hold diagrams, in the page's order.
import { fencePart } from './fence.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./page.js').Part} Part */

/** Also a misspelt tag, of which the library warns. */
const MAY_HOLD_A_TAG = /<hex/i;
const OPENING_TAG = /^<hex(board)?[\s>]/i;
const CLOSING_TAG = /^<\/hex(board)?\s*>$/i;
const OPENS_CODE = /^<(code|pre)[\s>]/i;
/** The parents in which only words can stand. */
const RUNS_OF_WORDS = ['paragraph', 'heading', 'tableCell', 'emphasis', 'strong', 'delete', 'link', 'linkReference', 'mdxJsxTextElement'];

/**
 * The page's text from one node to another, with spaces for the markers of the quotes round it.
 * @type {(first: Node, last: Node, quotes: number, page: Page) => string}
 */
function written(first, last, quotes, page) {
  const text = page.text.slice(first.position?.start.offset ?? 0, last.position?.end.offset ?? 0);
  const markers = new RegExp(`(?<=\\n)([ \\t]*>){0,${quotes}}`, 'g');
  return text.replace(markers, found => ' '.repeat(found.length));
}

/**
 * A JSX expression's value, if it is known without running anything.
 * @param {Node} expression
 * @returns {string | undefined}
 */
function literalOf(expression) {
  const inner = expression.data?.estree?.body[0]?.expression;
  if (inner?.type === 'TemplateLiteral' && inner.expressions.length === 0) return inner.quasis[0].value.cooked;
  if (inner?.type !== 'Literal') return undefined;
  if (typeof inner.value === 'boolean') return inner.value ? 'on' : 'off';
  return String(inner.value);
}

/**
 * A JSX element as a tag, in which `size={5}` has become `size="5"`. Its lines stay where they are.
 * @type {(element: Node, quotes: number, page: Page) => string}
 */
function tagOfJsx(element, quotes, page) {
  let tag = written(element, element, quotes, page);
  for (const attribute of element.attributes ?? []) {
    const isPlain = attribute.type === 'mdxJsxAttribute' && (attribute.value === null || typeof attribute.value === 'string');
    if (isPlain) continue;
    const original = written(attribute, attribute, quotes, page);
    const value = attribute.name ? literalOf(attribute.value) : undefined;
    let replacement = '';
    if (value === undefined) {
      const hint = 'diagrams are drawn before the page runs, so write the value itself';
      page.tellAt({ code: 'bad-value', message: `\`${original}\` is not used`, hint }, attribute.position?.start);
    } else {
      replacement = `${attribute.name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
    }
    const lostLines = Math.max(0, original.split('\n').length - replacement.split('\n').length);
    tag = tag.replace(original, () => replacement.padEnd(original.length - lostLines) + '\n'.repeat(lostLines));
  }
  return tag;
}

/**
 * Among words, a tag's start, content and end are nodes of their own. This gives them all.
 * @type {(siblings: Node[], index: number) => Node[]}
 */
function nodesOfTag(siblings, index) {
  const first = siblings[index];
  if (!OPENING_TAG.test(first.value) || first.value.endsWith('/>')) return [first];
  const end = siblings.findIndex((node, at) => at > index && node.type === 'html' && /^<\/?hex/i.test(node.value));
  return CLOSING_TAG.test(siblings[end]?.value ?? '') ? siblings.slice(index, end + 1) : [first];
}

/** @type {(text: Node, page: Page) => void} */
function warnOfTagAsText(text, page) {
  if (MAY_HOLD_A_TAG.test(text.value) && /(?<!\\)<hex(board)?\s/i.test(written(text, text, 0, page))) {
    const hint = 'put quotes round each value and leave no blank line in the tag, or use a `hexboard` fence';
    page.tellAt({ code: 'bad-tag', message: 'Markdown reads a tag here as text', hint }, text.position?.start);
  }
}

/** @type {(parent: Node, quotes: number, page: Page) => Generator<Part>} */
function* partsIn(parent, quotes, page) {
  const siblings = parent.children ?? [];
  const isBlock = !RUNS_OF_WORDS.includes(parent.type);
  for (let index = 0; index < siblings.length; index++) {
    const node = siblings[index];
    if (node.type === 'code' && node.lang?.toLowerCase() === 'hexboard') {
      yield fencePart(node, parent, page);
    } else if (node.type.startsWith('mdxJsx') && (node.name === 'hexboard' || node.name === 'hex')) {
      yield { parent, nodes: [node], isBlock, kind: 'html', text: tagOfJsx(node, quotes, page), attributes: [] };
    } else if (node.type === 'html' && MAY_HOLD_A_TAG.test(node.value)) {
      if (!isBlock && OPENS_CODE.test(siblings[index - 1]?.value ?? '')) continue;
      const nodes = isBlock ? [node] : nodesOfTag(siblings, index);
      index += nodes.length - 1;
      const text = nodes.length > 1 ? written(node, siblings[index], quotes, page) : node.value;
      yield { parent, nodes, isBlock, kind: 'html', text, attributes: [] };
    } else if (node.type === 'text') {
      warnOfTagAsText(node, page);
    } else {
      yield* partsIn(node, node.type === 'blockquote' ? quotes + 1 : quotes, page);
    }
  }
}

/** @type {(tree: Node, page: Page) => Part[]} */
export function findParts(tree, page) {
  return [...partsIn(tree, 0, page)];
}
