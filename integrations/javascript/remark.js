// A remark plugin that draws a page's fences, images and tags while the site is built.
import { isRecord } from './lib/options.js';
import { drawParts } from './lib/page/drawing.js';
import { bracesFromMarkdown, bracesSyntax, bracesToMarkdown } from './lib/remark/image-braces.js';
import { markdownHandlers } from './lib/remark/nodes.js';
import { Page } from './lib/remark/page.js';
import { findParts } from './lib/remark/parts.js';
import { placeFigures } from './lib/remark/placing.js';

/**
 * @this {import('unified').Processor}
 * @param {unknown} [settings]
 */
export default function remarkHexboard(settings = {}) {
  if (!isRecord(settings)) throw new TypeError('the settings must be an object');
  const site = /** @type {import('./lib/remark/page.js').Site} */ (this.data());
  (site.micromarkExtensions ??= []).push(bracesSyntax);
  (site.fromMarkdownExtensions ??= []).push(bracesFromMarkdown);
  (site.toMarkdownExtensions ??= []).push(bracesToMarkdown, { handlers: markdownHandlers });

  /** @type {(tree: import('./lib/remark/nodes.js').Node, file: import('vfile').VFile) => void} */
  return (tree, file) => {
    const page = new Page(file, site);
    const parts = findParts(tree, page);
    if (parts.length === 0 && !page.hasOwnWarnings) return;
    const reply = drawParts(parts.map(part => part.request), settings, page);
    page.report(reply, parts);
    placeFigures(tree, parts, reply, page);
  };
}
