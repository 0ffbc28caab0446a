// A remark plugin that draws a page's fences and tags while the site is built.
import { isRecord } from './lib/options.js';
import { markdownHandlers } from './lib/remark/nodes.js';
import { Page } from './lib/remark/page.js';
import { findParts } from './lib/remark/parts.js';
import { placeFigures } from './lib/remark/placing.js';
import { drawParts } from './lib/remark/settings.js';

/**
 * @this {import('unified').Processor}
 * @param {unknown} [settings]
 */
export default function remarkHexboard(settings = {}) {
  if (!isRecord(settings)) throw new TypeError('the settings must be an object');
  const data = /** @type {{toMarkdownExtensions?: object[]}} */ (this.data());
  data.toMarkdownExtensions ??= [];
  data.toMarkdownExtensions.push({ handlers: markdownHandlers });

  /** @type {(tree: import('./lib/remark/nodes.js').Node, file: import('vfile').VFile) => void} */
  return (tree, file) => {
    const page = new Page(file, text => this.parse(text));
    const parts = findParts(tree, page);
    if (parts.length > 0) {
      const drawn = drawParts(parts, settings, page);
      for (const [index, part] of parts.entries()) {
        for (const figure of drawn.parts[index]) {
          for (const problem of figure.problems) page.tell(problem, part);
        }
      }
      placeFigures(tree, parts, drawn, page);
    }
    page.finish();
  };
}
