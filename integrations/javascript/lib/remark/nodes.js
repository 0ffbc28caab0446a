// Nodes that hold our HTML in a Markdown tree. They come out as elements in rehype and MDX, with no need of raw HTML,
// and as that HTML in Markdown.
import { fromHtml } from 'hast-util-from-html';

import { gapsIn } from '../page/spans.js';

/** @typedef {import('hast').Element} Element */
/** @typedef {import('../page/protocol.js').Span} Span */

/**
 * Any node of Markdown, of MDX, or of ours.
 * @typedef {object} Node
 * @property {string} type
 * @property {Node[]} [children]
 * @property {import('unist').Position} [position]
 * @property {any} [data]
 * @property {any} [value]
 * @property {string | null} [lang] Of a fence.
 * @property {string | null} [meta] Of a fence.
 * @property {string} [url] Of an image.
 * @property {string} [identifier] Of a reference.
 * @property {string | null} [name] Of a JSX element or attribute.
 * @property {Node[]} [attributes] Of a JSX element.
 * @property {string} [html] Of ours.
 * @property {Span} [captionSpan] The bytes of `html` that its last child replaces.
 */

/**
 * @param {Element} element
 * @returns {Node}
 */
function nodeOf({ tagName, properties, children }) {
  return { type: 'hexboard', children: [], data: { hName: tagName, hProperties: properties, hChildren: children } };
}

/**
 * As `nodeOf`, with nodes in place of the element's own children.
 * @type {(element: Element, children: Node[]) => Node}
 */
function nodeRound({ tagName, properties }, children) {
  return { type: 'hexboard', children, data: { hName: tagName, hProperties: properties } };
}

/**
 * @param {string} html One element.
 * @param {object} [how]
 * @param {{nodes: Node[], span: Span}} [how.caption] Stands in place of the figure's plain caption.
 * @param {boolean} [how.needsAnchor] Whether the host knows an id only if it is on a link.
 * @returns {Node}
 */
export function htmlNode(html, { caption, needsAnchor } = {}) {
  const element = /** @type {Element} */ (fromHtml(html, { fragment: true }).children[0]);
  const { id, ...others } = element.properties;
  if (needsAnchor && id) {
    element.properties = others;
    element.children.unshift({ type: 'element', tagName: 'a', properties: { id, style: 'display:block' }, children: [] });
  }
  const inner = /** @type {Element[]} */ (element.children);
  const plainCaption = inner.find(child => String(child.properties?.className) === 'hexboard-caption');
  if (!caption || !plainCaption) return { ...nodeOf(element), html };
  const children = inner.map(child => (child === plainCaption ? nodeRound(child, caption.nodes) : nodeOf(child)));
  return { ...nodeRound(element, children), html, captionSpan: caption.span };
}

export const markdownHandlers = {
  /** @type {(node: Node, parent: Node, state: any, info: object) => string} */
  hexboard(node, _, state, info) {
    const { html = '', captionSpan, children = [], data } = node;
    if (!captionSpan) return html;
    const [before, after] = gapsIn(html, [captionSpan]);
    // In a block of HTML, Markdown is read only between blank lines.
    const gap = data.hName === 'figure' ? '\n\n' : '';
    return [before, state.containerPhrasing(children.at(-1), info), after].join(gap);
  },
};
