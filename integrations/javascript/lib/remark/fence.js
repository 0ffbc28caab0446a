// A `hexboard` fence, with what its first line says.
import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';

/** @typedef {import('./nodes.js').Node} Node */
/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./page.js').Part} Part */

const WORD = /(?<name>[^\s=]+)(?:=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>\S*)))?/g;

/**
 * The names and values after the fence's language, as in `#bridge upto=3 title="A bridge"`. Braces may stand round them.
 * @param {string} meta
 * @returns {[string, string][]}
 */
function wordsOf(meta) {
  const inner = meta.trim().replace(/^\{(.*)\}$/, '$1');
  return [...inner.matchAll(WORD)].map(match => {
    const { name, double, single, bare } = /** @type {Record<string, string>} */ (match.groups);
    const value = double ?? single ?? bare;
    const id = /^\{?#(.*?)\}?$/.exec(name)?.[1];
    return id && value === undefined ? ['id', id] : [name, value ?? 'on'];
  });
}

/** @type {(node: Node) => string} */
function plainText(node) {
  return node.value ?? node.children?.map(plainText).join('') ?? '';
}

/**
 * A title's Markdown as nodes. One that is no paragraph, such as `1. c3`, stays as it is written.
 * @type {(title: string, page: Page) => Node[]}
 */
function captionOf(title, page) {
  const asWritten = [{ type: 'text', value: title }];
  try {
    const [block] = page.parse(title).children ?? [];
    return block?.type === 'paragraph' ? block.children ?? [] : asWritten;
  } catch {
    // MDX refuses a stray `<` or `{`.
    return asWritten;
  }
}

/**
 * The note for a bad diagram shows its text, so a page must not be able to name just any file.
 * @type {(name: string, fence: Node, page: Page) => Part['file']}
 */
function fileOf(name, fence, page) {
  /** @type {(reason: string) => never} */
  const refuse = reason => page.fail({ code: 'io', message: `cannot read ${name}: ${reason}` }, fence.position?.start);
  if (!page.path) refuse('only a page that is a file itself can name one');
  const path = resolve(page.folder, name);
  if (!page.has(path)) refuse('no such file');
  const fromRoot = relative(realpathSync(page.root), realpathSync(path));
  if (fromRoot.split(sep)[0] === '..' || isAbsolute(fromRoot)) refuse('it is outside the folder in which the site is built');
  try {
    return { name: fromRoot, bytes: page.read(path) };
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

/** @type {(fence: Node, parent: Node, page: Page) => Part} */
export function fencePart(fence, parent, page) {
  /** @type {Part} */
  const part = { parent, nodes: [fence], isBlock: true, kind: 'fence', text: fence.value, attributes: [] };
  for (const [name, value] of wordsOf(fence.meta ?? '')) {
    if (name === 'file') {
      part.file = fileOf(value, fence, page);
    } else if (name === 'title') {
      part.caption = captionOf(value, page);
      // The plain caption makes room for it.
      part.attributes.push(['caption', part.caption.map(plainText).join('').slice(0, 100) || '-']);
    } else {
      part.attributes.push([name === 'align' ? 'float' : name, value]);
    }
  }
  if (part.file && part.text.trim()) {
    const problem = { code: 'usage', message: 'a fence with `file` has text too, which is not used', hint: 'write options after the file, on the first line' };
    page.tellAt(problem, fence.position?.start);
  }
  return part;
}
