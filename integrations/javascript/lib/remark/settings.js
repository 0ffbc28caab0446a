// Has the module draw a page, with the nearest hexboard.toml and the files that the settings name.
import { dirname, join, relative, resolve, sep } from 'node:path';

import { moduleOnDisk } from '../module-on-disk.js';
import { isRecord, isThemeText, optionTexts } from '../options.js';
import { jsonOf, textOf } from '../wasm-module.js';

/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./page.js').Part} Part */
/** @typedef {import('./page.js').Problem} Problem */

/**
 * @typedef {object} Figure
 * @property {{start: number, end: number} | null} span The bytes of its part's HTML that it replaces.
 * @property {Problem[]} problems
 * @property {string} blockHtml
 * @property {string} inlineHtml
 * @property {boolean} hasSteps
 */

/** @typedef {{parts: Figure[][], script: string, wantsFiles: boolean}} Drawn */
/** @typedef {{path: string, bytes: Uint8Array, error?: string}} File */

/** The name under which a theme that is given as text is read. */
const THEME_AS_TEXT = '<theme>.toml';

/**
 * The path is from the site's folder, with `/` between its parts as the module expects.
 * @param {Page} page
 */
function nearestSettingsFile(page) {
  for (let folder = page.folder; ; folder = dirname(folder)) {
    const path = join(folder, 'hexboard.toml');
    if (page.has(path)) return relative(page.root, path).replaceAll(sep, '/');
    if (folder === dirname(folder)) return null;
  }
}

/** @type {(path: string, page: Page) => File} */
function fileAt(path, page) {
  try {
    return { path, bytes: page.read(resolve(page.root, path)) };
  } catch (cause) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    return { path, bytes: new Uint8Array(), error: code === 'ENOENT' ? 'no such file' : message };
  }
}

/** @param {Part} part */
function contentOf({ kind, text, file }) {
  if (file) return { file: [...file.bytes] };
  return kind === 'html' ? { html: text } : { source: text };
}

/** @type {(parts: Part[], given: Record<string, unknown>, page: Page) => Drawn} */
export function drawParts(parts, given, page) {
  const { sources = {}, ...options } = given;
  if (!isRecord(sources)) throw new TypeError('the setting `sources` must be an object');
  /** @type {File[]} */
  const files = [];
  if (isThemeText(options.theme)) {
    files.push({ path: THEME_AS_TEXT, bytes: Buffer.from(options.theme) });
    options.theme = THEME_AS_TEXT;
  }
  const request = {
    medium: 'web',
    settingsFile: nearestSettingsFile(page),
    settings: [...optionTexts(options), ...Object.entries(sources).map(([name, path]) => [`sources.${name}`, String(path)])],
    parts: parts.map(part => ({ content: contentOf(part), attributes: part.attributes })),
  };

  const firstPoint = parts[0].nodes[0].position?.start;
  for (;;) {
    const listed = files.map(({ path, bytes, error }) => ({ path, length: bytes.length, error }));
    const contents = Buffer.concat(files.map(file => file.bytes));
    const answer = JSON.parse(textOf(moduleOnDisk().call('page', jsonOf({ ...request, files: listed }), contents)));
    if (answer.needed !== undefined) {
      files.push(fileAt(answer.needed, page));
      continue;
    }
    if (answer.error) {
      const { file, line, column, message } = answer.error;
      page.fail({ ...answer.error, message: line ? `${file}:${line}:${column}: ${message}` : message }, firstPoint);
    }
    if (answer.wantsFiles) {
      const hint = "give the plugin `images: 'inline'`, or use `hexboard build`";
      page.tellAt({ code: 'usage', message: 'the remark plugin writes no files, so the pictures are inline', hint }, firstPoint);
    }
    return answer;
  }
}
