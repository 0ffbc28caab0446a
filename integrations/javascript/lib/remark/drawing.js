// Has the module draw a page's parts.
import { isRecord, isThemeText, optionTexts } from '../options.js';
import { Disk, diskPath, modulePath } from './disk.js';

/** @typedef {import('./page.js').Page} Page */
/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('./protocol.js').Reply} Reply */

/** The name under which a theme that is given as text is read. */
const THEME_AS_TEXT = '<theme>.toml';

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

/** @type {(parts: Part[], given: Record<string, unknown>, page: Page) => Reply} */
export function drawParts(parts, given, page) {
  const disk = new Disk(page.siteFolder);
  const settings = settingTexts(given, disk);
  // A page without a path may be a visitor's.
  const noFiles = !page.name;
  const request = { page: page.name, folder: '.', noFiles, settings, parts: parts.map(part => part.request) };
  let reply = disk.answer(request);
  if (reply.files.length > 0) {
    const hint = "give the plugin `images: 'inline'`, or use `hexboard build`";
    page.warn({ code: 'usage', message: 'the remark plugin writes no files, so the pictures are inline', hint }, parts[0].nodes[0]);
    reply = disk.answer({ ...request, settings: { ...settings, images: 'inline' } });
  }
  page.dependOn(reply.read.map(path => diskPath(page.siteFolder, path)));
  return reply;
}
