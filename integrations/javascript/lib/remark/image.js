// An image that names a diagram's file, as in `![words](game.sgf){.hexboard}`.
import { unescape } from 'node:querystring';

import { definitions } from 'mdast-util-definitions';

import { BRACES } from './image-braces.js';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */

/** The parser keeps only the plain text of an image's words, so this takes them from the page. */
const WORDS = /^!\[(.*)\](?:\(.*\)|\[.*\])$|^!\[(.*)\]$/s;

/** @type {(image: Node, tree: Node) => string} */
function fileNameOf(image, tree) {
  const url = image.url ?? definitions(/** @type {import('mdast').Root} */ (tree))(image.identifier)?.url;
  return unescape(url ?? '');
}

/** @type {(image: Node, ancestors: Node[], page: Page) => Omit<import('./parts.js').Part, 'parent'> | undefined} */
export function imagePart(image, ancestors, page) {
  const { type: parentType, children: siblings = [] } = ancestors[ancestors.length - 1];
  const index = siblings.indexOf(image);
  const [before, braces, after] = [siblings[index - 1], siblings[index + 1], siblings[index + 2]];
  if (braces?.type !== BRACES) return undefined;
  if (!braces.data.isClosed) {
    page.warn({ code: 'bad-tag', message: 'the braces after this image are never closed', hint: 'end them with `}`' }, braces);
    return undefined;
  }

  const { text, line, column = 1 } = page.written([image], ancestors);
  const found = WORDS.exec(text);
  const words = { text: found?.[1] ?? found?.[2] ?? '', line, column: column + '!['.length };
  /** @type {import('../page/protocol.js').RequestPart} */
  const request = { file: { text: fileNameOf(image, ancestors[0]), line, column }, header: page.written([braces], ancestors) };
  if (words.text.trim()) {
    // As in Pandoc, the words are a caption only where the image stands alone.
    const startsLine = !before || (before.type === 'text' && before.value.endsWith('\n'));
    const endsLine = !after || (after.type === 'text' && after.value.startsWith('\n'));
    if (parentType === 'paragraph' && startsLine && endsLine) request.title = words;
    else request.attributes = [['alt', words]];
  }
  return { nodes: [image, braces], request };
}
