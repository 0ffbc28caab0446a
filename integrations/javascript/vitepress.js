// A plugin for VitePress's Markdown parser. It puts the figures into a page's text before that is parsed.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';

import { isRecord } from './lib/options.js';
import { modulePath } from './lib/page/disk.js';
import { drawParts } from './lib/page/drawing.js';
import { gapsIn } from './lib/page/spans.js';
import { SITE_STYLE } from './lib/site-style.js';

/** @typedef {import('./lib/page/protocol.js').Figure} Figure */

/** Vue takes no script in a page, and owns the page until it is mounted. So each figure starts the script at that time. */
const STARTER = `@vue:mounted="import('hexboard/steps').then(steps => steps.default())"`;
const STAND_IN = /<!--hexboard-html (\d+)-->/g;
/** Without something after them, braces that end a title would be read as its attributes. */
const TITLE_END = ' <!---->';

/**
 * The figure as a part of a Vue template.
 * @type {(figure: Figure, index: number, captionOf: (title: string) => string) => string}
 */
function templateOf({ html, title, captionSpan, needsScript }, index, captionOf) {
  const captioned = title && captionSpan ? gapsIn(html, [captionSpan]).join(captionOf(title)) : html;
  // With `v-pre`, Vue reads no expression in a caption.
  const plain = captioned.replace(/^<\w+/, '$& v-pre');
  if (!needsScript) return plain;
  // The key makes Vue replace a figure that has been edited, and so start it again.
  const key = createHash('sha256').update(`${index} ${html}`).digest('hex').slice(0, 12);
  const tag = html.startsWith('<figure') ? 'div' : 'span';
  return `<${tag} key="${key}" ${STARTER}>${plain}</${tag}>`;
}

/**
 * The page's text with its figures, and the HTML that each `STAND_IN` there keeps from the parser.
 * @type {(text: string, figures: Figure[], renderInline: (markdown: string) => string) => {page: string, kept: string[]}}
 */
function withFigures(text, figures, renderInline) {
  /** @type {string[]} */
  const kept = [];
  const standIn = (/** @type {string} */ html) => `<!--hexboard-html ${kept.push(html) - 1}-->`;
  const captionOf = (/** @type {string} */ title) => renderInline(title + TITLE_END).replace(TITLE_END, '');
  const templates = figures.map((figure, index) => {
    // A block of HTML would take in the lines after it, but a comment ends with its own.
    if (figure.html.startsWith('<figure')) return standIn(templateOf(figure, index, captionOf));
    return templateOf(figure, index, title => standIn(captionOf(title)));
  });
  const gaps = gapsIn(text, figures.map(figure => figure.span));
  return { page: gaps.map((gap, index) => gap + (templates[index] ?? '')).join(''), kept };
}

/** @type {(reply: import('./lib/page/protocol.js').Reply, name: string) => void} */
function report({ problems, fatal }, name) {
  const lines = problems.map(({ file, line, column, severity, message, hint }) => {
    const place = [file ?? name, line, column].filter(Boolean).join(':');
    return `${place}: ${severity}: ${message}${hint ? ` (${hint})` : ''}`;
  });
  if (fatal) throw new Error(lines.join('\n'));
  for (const line of lines) console.warn(line);
}

/**
 * VitePress names a heading's link after its source, so a screen reader would speak a reference's HTML.
 * @param {{tokens: {type: string, content: string}[]}} page
 */
function cleanHeadings({ tokens }) {
  const headings = tokens.filter((token, index) => tokens[index - 1]?.type === 'heading_open' && token.content.includes('hexboard'));
  for (const heading of headings) heading.content = heading.content.replace(/<(?:"[^"]*"|[^">])*>/g, '');
}

/** @type {(md: import('vitepress').MarkdownRenderer, settings?: unknown) => void} */
export default function hexboard(md, settings = {}) {
  if (!isRecord(settings)) throw new TypeError('the settings must be an object');
  md.core.ruler.after('inline', 'hexboard', cleanHeadings);
  const render = md.render.bind(md);
  md.render = (text, env = {}) => {
    if (!/hex/i.test(text)) return render(text, env);
    const path = env.realPath ?? env.path;
    const name = path && modulePath(relative('.', path));
    const reply = drawParts([{ text: { text, line: 1, column: 1 } }], settings, { name, siteFolder: process.cwd() });
    // VitePress also renders a page for its search index. Only the page itself has `includes`, the files to watch.
    if (env.includes) {
      env.includes.push(...reply.read.filter(existsSync));
      report(reply, name);
    }
    const [figures = []] = reply.parts;
    if (figures.length === 0) return render(text, env);

    const { page, kept } = withFigures(text, figures, markdown => md.renderInline(markdown, env));
    const html = render(page, env);
    env.sfcBlocks?.styles.push({ content: SITE_STYLE });
    return html.replace(STAND_IN, (comment, index) => kept[index] ?? comment);
  };
}
