// The toolbar, and the edit that each tool makes of some cells.
import { all, byId } from './dom.js';

/** @import { Palette } from './answer.js' */
/** @import { Edit } from './types.js' */

const bar = byId('tools', HTMLDivElement);
const mark = byId('mark', HTMLSelectElement);
const text = byId('text', HTMLInputElement);
const shade = byId('shade', HTMLSelectElement);
const lineStyle = byId('line-style', HTMLSelectElement);
const lineColor = byId('line-color', HTMLSelectElement);

/** @type {Palette | null} */
let palette = null;

export function chosen() {
  return all('[name=tool]:checked', HTMLInputElement)[0].value;
}

const writesText = () => chosen() === 'mark' && mark.value === 'text';

/**
 * @param {string[]} cells
 * @param {string[] | undefined} transform That of the picture which the cells were picked in.
 * @returns {Edit}
 */
export function editFor(cells, transform) {
  const tool = chosen();
  if (tool === 'line') {
    const [from, to] = cells;
    const style = lineStyle.value;
    return { line: { from, to, arrow: style.includes('arrow'), dashed: style.includes('dashed'), color: lineColor.value, transform } };
  }
  if (writesText()) return { stroke: { tool: 'label', choice: text.value, cells, transform } };
  const choice = { mark: mark.value, shade: shade.value }[tool] ?? '';
  return { stroke: { tool, choice, cells, transform } };
}

function show() {
  mark.hidden = chosen() !== 'mark';
  text.hidden = !writesText();
  shade.hidden = chosen() !== 'shade';
  lineStyle.hidden = chosen() !== 'line';
  lineColor.hidden = chosen() !== 'line';
  if (!palette) return;
  bar.style.setProperty('--first', palette.red.color);
  bar.style.setProperty('--second', palette.blue.color);
  bar.style.setProperty('--shade', palette.shades[shade.value]);
  byId('first-name', HTMLSpanElement).textContent = palette.red.name;
  byId('second-name', HTMLSpanElement).textContent = palette.blue.name;
}

/** @param {Palette} next */
export function showPalette(next) {
  palette = next;
  show();
}

/** @param {() => void} changed */
export function start(changed) {
  for (const { value } of shade.options) lineColor.add(new Option(value));
  for (const control of [bar, mark, shade]) {
    control.addEventListener('change', () => {
      show();
      changed();
    });
  }
  // A browser may bring back the last choices when the page is loaded again.
  show();
}
