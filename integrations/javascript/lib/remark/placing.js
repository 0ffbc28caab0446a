// Puts the figures into the tree, in place of their parts.
import { gapsIn } from '../page/spans.js';
import { SITE_STYLE } from '../site-style.js';
import { starter, starterImport } from './docusaurus-steps.js';
import { htmlNode } from './nodes.js';
import { titleNodes } from './title.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('../page/protocol.js').Figure} Figure */

/** @type {(figure: Figure, part: Part, page: Page) => Node} */
function figureNode({ html, alt = '', title, captionSpan, needsScript, isReference }, part, page) {
  const caption = title && captionSpan ? { nodes: titleNodes(title, page.site), span: captionSpan } : undefined;
  const node = htmlNode(html, { caption, needsAnchor: page.isDocusaurus });
  node.position = part.nodes[0].position;
  // A host makes a heading's anchor, and its entry in the contents, from the words in the tree.
  // Docusaurus does not escape them there, so any that could be read as HTML are left out.
  if (isReference && !/[<&]/.test(alt)) node.children = [{ type: 'text', value: alt }];
  return needsScript && page.isDocusaurus ? starter([node], html, node.position) : node;
}

/** @type {(part: Part, figures: Figure[], page: Page) => Node[]} */
function replacementOf(part, figures, page) {
  const gaps = part.request.text ? gapsIn(part.request.text.text, figures.map(figure => figure.span)) : [];
  if (gaps.every(gap => !gap.trim())) return figures.map(figure => figureNode(figure, part, page));

  // The author's own HTML stands round the tags, so the host already has to take raw HTML.
  const value = gaps.map((gap, index) => gap + (figures[index]?.html ?? '')).join('');
  const raw = { type: 'html', value, position: part.nodes[0].position };
  return page.isDocusaurus && figures.some(figure => figure.needsScript) ? [raw, starter([], '', raw.position)] : [raw];
}

/** @type {(script: string, page: Page) => Node} */
function scriptNode(script, page) {
  if (page.isDocusaurus) return starterImport();
  // Astro's router would run the script on only the first page that has it.
  return htmlNode(page.isAstro ? script.replace('<script', '<script data-astro-rerun') : script);
}

/** @type {(tree: Node, parts: Part[], reply: import('../page/protocol.js').Reply, page: Page) => void} */
export function placeFigures(tree, parts, reply, page) {
  for (const [index, part] of parts.entries()) {
    const figures = reply.parts[index];
    if (figures.length === 0) continue;
    const siblings = part.parent.children ?? [];
    siblings.splice(siblings.indexOf(part.nodes[0]), part.nodes.length, ...replacementOf(part, figures, page));
  }
  if (page.isAstro && reply.parts.some(figures => figures.length > 0)) tree.children?.push(htmlNode(SITE_STYLE));
  if (reply.script) tree.children?.push(scriptNode(reply.script, page));
}
