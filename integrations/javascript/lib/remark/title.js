// A figure's title, which is a line of Markdown.
import { fromMarkdown } from 'mdast-util-from-markdown';

/** @typedef {import('./nodes.js').Node} Node */

/** A title can hold words from a game's file, so nothing in it may become HTML, JSX or an expression. */
const NO_CODE = { disable: { null: ['htmlText', 'mdxJsxTextTag', 'mdxTextExpression'] } };
/** After this word, a title such as `1. c3` or `import this` can start no block. */
const LEAD = 'A ';

/**
 * The site's own extensions count, so that a title can hold a formula where a page can.
 * @type {(title: string, site: import('./page.js').Site) => Node[]}
 */
export function titleNodes(title, site) {
  const extensions = [...(site.micromarkExtensions ?? []), NO_CODE];
  const line = LEAD + title.replace(/\s*[\r\n]\s*/g, ' ');
  const tree = /** @type {Node} */ (fromMarkdown(line, { extensions, mdastExtensions: site.fromMarkdownExtensions }));
  const [first, ...others] = tree.children?.[0].children ?? [];
  return [{ type: 'text', value: first.value.slice(LEAD.length) }, ...others];
}
