// Makes pages and pictures with the `hexboard` on the path.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @typedef {Record<string, string | number>} Options A diagram's attributes. */

const [folder] = process.argv.slice(2);
const pictures = new Map();

/** A warning fails the test, since it means that a diagram is not the one intended. @type {(cwd: string, args: string[]) => string} */
const hexboard = (cwd, args) => execFileSync('hexboard', [...args, '--strict'], { cwd, encoding: 'utf8' });

/** @param {Options} options */
export const tag = options => `<hexboard ${Object.entries(options).map(([name, value]) => `${name}="${value}"`).join(' ')} />`;

/** The SVG of `hexboard render` with these flags. @type {(options: Options) => string} */
export function render(options) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const key = flags.join(' ');
  if (!pictures.has(key)) pictures.set(key, hexboard(folder, ['render', ...flags]));
  return pictures.get(key);
}

/** Builds a page, and gives its address. @type {(name: string, body: string, how?: { images?: string, settings?: string }) => string} */
export function build(name, body, { images = 'inline', settings = '' } = {}) {
  const site = join(folder, name);
  mkdirSync(site, { recursive: true });
  writeFileSync(join(site, 'hexboard.toml'), settings);
  writeFileSync(join(site, 'page.html'), `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}</title>
<meta name="viewport" content="width=device-width"><body><main>\n${body}\n</main></body></html>\n`);
  hexboard(site, ['build', 'page.html', '--images', images, '--output', 'built']);
  return pathToFileURL(join(site, 'built/page.html')).href;
}
