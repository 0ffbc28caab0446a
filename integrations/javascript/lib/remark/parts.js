// Finds the places in a tree that may hold diagrams or references to them, in the page's order.
import { SKIP, visitParents } from 'unist-util-visit-parents';

import { imagePart } from './image.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('../page/protocol.js').Placed} Placed */
/** @typedef {import('../page/protocol.js').RequestPart} RequestPart */

/**
 * A place on the page that may hold diagrams.
 * @typedef {object} Part
 * @property {Node} parent
 * @property {Node[]} nodes The children of `parent` that its figures replace.
 * @property {RequestPart} request
 */

/** Also a misspelt tag, of which the module warns. */
const MAY_HOLD_A_TAG = /<hex/i;
const MAY_BE_OUR_FENCE = /hexboard/i;
const OPENING_TAG = /^<hex(board|ref)?[\s>]/i;
const CLOSING_TAG = /^<\/hex(board|ref)?\s*>$/i;
const OPENS_REFERENCE = /^<hexref[\s>]/i;
const JSX_NAMES = ['hexboard', 'hex', 'hexref'];
const OPENS_CODE = /^<(code|pre)[\s>]/i;
/** The parents in which only words can stand. */
const RUNS_OF_WORDS = ['paragraph', 'heading', 'tableCell', 'emphasis', 'strong', 'delete', 'link', 'linkReference', 'mdxJsxTextElement'];

/**
 * A block's value. The parser has taken from each line what stands in front of the block's first.
 * @type {(block: Node, page: Page) => Placed}
 */
function valueOf(block, page) {
  const { line, column } = page.placeOf(block);
  return { text: block.value, line, column, indent: column && column - 1 };
}

/** @type {(fence: Node, page: Page) => RequestPart} */
function fenceRequest(fence, page) {
  const body = valueOf(fence, page);
  const { line, column } = body;
  // The parser has undone the escapes in `lang` and `meta`, so they serve only for a fence that another plugin has made.
  if (!line || !column) return { header: { text: `${fence.lang} ${fence.meta ?? ''}` }, source: body };
  const [, ticks, header] = /^([`~]*)(.*)/.exec(page.written([fence]).text) ?? [];
  return { header: { text: header, line, column: column + ticks.length }, source: { ...body, line: line + 1 } };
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

/** @type {(element: Node, page: Page) => void} */
function warnOfSpreads({ attributes = [] }, page) {
  const hint = 'diagrams are drawn before the page runs, so write the values themselves';
  for (const spread of attributes.filter(attribute => attribute.type === 'mdxJsxExpressionAttribute')) {
    page.warn({ code: 'bad-value', message: `\`{${spread.value}}\` is not used`, hint }, spread);
  }
}

/**
 * The nodes of the part that starts with `node`, if one does, and what to ask of the module.
 * @type {(node: Node, ancestors: Node[], page: Page) => Omit<Part, 'parent'> | undefined}
 */
function partAt(node, ancestors, page) {
  const { type: parentType, children: siblings = [] } = ancestors[ancestors.length - 1];
  if (node.type === 'code' && MAY_BE_OUR_FENCE.test(`${node.lang} ${node.meta}`)) {
    return { nodes: [node], request: fenceRequest(node, page) };
  }
  if (node.type.startsWith('mdxJsx') && JSX_NAMES.includes(node.name ?? '')) {
    warnOfSpreads(node, page);
    return { nodes: [node], request: { text: page.written([node], ancestors), syntax: 'mdx' } };
  }
  if (node.type === 'image' || node.type === 'imageReference') return imagePart(node, ancestors, page);
  if (node.type !== 'html' || !MAY_HOLD_A_TAG.test(node.value)) return undefined;
  if (!RUNS_OF_WORDS.includes(parentType)) return { nodes: [node], request: { text: valueOf(node, page) } };

  const index = siblings.indexOf(node);
  if (OPENS_CODE.test(siblings[index - 1]?.value ?? '')) return undefined;
  const nodes = nodesOfTag(siblings, index);
  return { nodes, request: { text: node.position ? page.written(nodes, ancestors) : valueOf(node, page) } };
}

/** @type {(text: Node, page: Page) => void} */
function warnOfTagAsText(text, page) {
  if (MAY_HOLD_A_TAG.test(text.value) && /(?<!\\)<hex(board|ref)?\s/i.test(page.written([text]).text)) {
    const hint = 'put quotes round each value and leave no blank line in the tag, or use a `hexboard` fence';
    page.warn({ code: 'bad-tag', message: 'Markdown reads a tag here as text', hint }, text);
  }
}

/** @type {(tree: Node, page: Page) => Part[]} */
export function findParts(tree, page) {
  /** @type {Part[]} */
  const parts = [];
  visitParents(tree, (/** @type {Node} */ node, /** @type {Node[]} */ ancestors) => {
    if (node.type === 'text') warnOfTagAsText(node, page);
    const found = ancestors.length > 0 && partAt(node, ancestors, page);
    if (!found) return;

    const { nodes, request } = found;
    const parent = ancestors[ancestors.length - 1];
    const siblings = parent.children ?? [];
    const isReference = OPENS_REFERENCE.test(request.text?.text ?? '');
    // Markdown makes a paragraph of an image, and of a tag that has several lines. A diagram's block then takes its place.
    if (parent.type === 'paragraph' && siblings.length === nodes.length && !isReference) {
      parts.push({ parent: ancestors[ancestors.length - 2], nodes: [parent], request });
    } else {
      parts.push({ parent, nodes, request: RUNS_OF_WORDS.includes(parent.type) ? { ...request, as: 'inline' } : request });
    }
    return [SKIP, siblings.indexOf(node) + nodes.length];
  });
  return parts;
}
