// Has the module draw a page's parts.
import { isRecord, isThemeText, optionTexts } from '../options.js';
import { Disk, diskPath, modulePath } from './disk.js';

/** @typedef {import('./protocol.js').RequestPart} RequestPart */
/** @typedef {import('./protocol.js').Reply} Reply */

/** The name under which a theme that is given as text is read. */
const THEME_AS_TEXT = '<theme>.toml';

/** @type {import('./protocol.js').Problem} */
const WRITES_NO_FILES = {
  severity: 'warning',
  code: 'usage',
  message: 'the plugin writes no files, so the pictures are inline',
  hint: "give the plugin `images: 'inline'`, or use `hexboard build`",
};

/** @type {(given: Record<string, unknown>, disk: Disk) => Record<string, string>} */
function settingTexts({ sources = {}, words = {}, ...options }, disk) {
  if (!isRecord(sources)) throw new TypeError('the setting `sources` must be an object');
  if (!isRecord(words)) throw new TypeError('the setting `words` must be an object');
  if (isThemeText(options.theme)) {
    disk.add(THEME_AS_TEXT, options.theme);
    options.theme = THEME_AS_TEXT;
  }
  const sourceTexts = Object.entries(sources).map(([name, path]) => [`sources.${name}`, modulePath(String(path))]);
  const wordTexts = optionTexts(words).map(([name, text]) => [`words.${name}`, text]);
  return Object.fromEntries([...optionTexts(options), ...sourceTexts, ...wordTexts]);
}

/**
 * The reply's `read` has absolute paths. It has no files, since no plugin writes any.
 * @param {RequestPart[]} parts
 * @param {Record<string, unknown>} given The plugin's settings.
 * @param {{name?: string, siteFolder: string}} page Its name is the module's path from the site's folder.
 * @returns {Reply}
 */
export function drawParts(parts, given, { name, siteFolder }) {
  const disk = new Disk(siteFolder);
  const settings = settingTexts(given, disk);
  // A page without a path may be a visitor's.
  const request = { page: name, folder: '.', noFiles: !name, settings, parts };
  let reply = disk.answer(request);
  if (reply.files.length > 0) {
    reply = disk.answer({ ...request, settings: { ...settings, images: 'inline' } });
    reply.problems.push(WRITES_NO_FILES);
    reply.fatal ||= reply.strict;
  }
  return { ...reply, read: reply.read.map(path => diskPath(siteFolder, path)) };
}
