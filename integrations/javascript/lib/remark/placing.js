// Puts the figures into the tree, in place of their parts.
import { starter, starterImport } from './docusaurus-steps.js';
import { htmlNode } from './nodes.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./page.js').Part} Part */
/** @typedef {import('./settings.js').Figure} Figure */

/** @type {(figure: Figure, isBlock: boolean, part: Part, page: Page) => Node} */
function figureNode(figure, isBlock, part, page) {
  const html = isBlock ? figure.blockHtml : figure.inlineHtml;
  const node = htmlNode(html, { caption: part.caption, needsAnchor: page.isDocusaurus });
  node.position = part.nodes[0].position;
  return figure.hasSteps && page.isDocusaurus ? starter([node], `${html}${node.position?.start.line}`) : node;
}

/**
 * What stands before, between and after the figures.
 * @type {(html: string, figures: Figure[]) => string[]}
 */
function gapsIn(html, figures) {
  const bytes = Buffer.from(html);
  const starts = [0, ...figures.map(figure => figure.span?.end)];
  return starts.map((start, index) => bytes.toString('utf8', start, figures[index]?.span?.start));
}

/** @type {(part: Part, all: Figure[], isBlock: boolean, page: Page) => Node[]} */
function replacementOf(part, all, isBlock, page) {
  if (part.kind === 'fence') return all.map(figure => figureNode(figure, true, part, page));
  const figures = all.filter(figure => figure.span);
  if (figures.length === 0) return part.nodes;
  const gaps = gapsIn(part.text, figures);
  if (gaps.every(gap => !gap.trim())) return figures.map(figure => figureNode(figure, isBlock, part, page));

  // The author's own HTML stands round the tags, so the host already has to take raw HTML.
  const value = gaps.map((gap, index) => gap + (figures[index]?.inlineHtml ?? '')).join('');
  const raw = { type: 'html', value, position: part.nodes[0].position };
  return page.isDocusaurus && figures.some(figure => figure.hasSteps) ? [raw, starter([], '')] : [raw];
}

/**
 * Each node's parent.
 * @type {(node: Node, parents?: Map<Node, Node>) => Map<Node, Node>}
 */
function parentsUnder(node, parents = new Map()) {
  for (const child of node.children ?? []) {
    parents.set(child, node);
    parentsUnder(child, parents);
  }
  return parents;
}

/** @type {(parent: Node | undefined, old: Node[], replacement: Node[]) => void} */
function replace(parent, old, replacement) {
  parent?.children?.splice(parent.children.indexOf(old[0]), old.length, ...replacement);
}

/** @type {(tree: Node, parts: Part[], drawn: import('./settings.js').Drawn, page: Page) => void} */
export function placeFigures(tree, parts, drawn, page) {
  const parents = parentsUnder(tree);
  for (const [index, part] of parts.entries()) {
    const figures = drawn.parts[index];
    // Markdown makes a paragraph of a tag that has several lines.
    const fillsParagraph = part.parent.type === 'paragraph' && part.parent.children?.length === part.nodes.length;
    if (fillsParagraph && figures.some(figure => figure.span)) {
      replace(parents.get(part.parent), [part.parent], replacementOf(part, figures, true, page));
    } else {
      replace(part.parent, part.nodes, replacementOf(part, figures, part.isBlock, page));
    }
  }
  if (drawn.parts.flat().some(figure => figure.hasSteps)) {
    tree.children?.push(page.isDocusaurus ? starterImport() : htmlNode(drawn.script));
  }
}
