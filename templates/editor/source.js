// The text area, with each problem marked at its place and listed below.
import { byId, element, withCode } from './dom.js';
import { difference } from './texts.js';

/** @import { Problem } from './answer.js' */
/** @typedef {{problem: Problem, start: number, end: number}} Mark */

/**
 * @typedef {object} Typing
 * @property {string} text
 * @property {number} caret
 * @property {boolean} isKey As against a paste, a cut or a drop.
 * @property {boolean} replacesAll
 */

const area = byId('source', HTMLTextAreaElement);
const backdrop = byId('marks', HTMLDivElement);
const list = byId('problems', HTMLUListElement);

/**
 * A problem counts characters, and a string counts UTF-16 units.
 * @param {string[]} lines
 * @param {Problem} problem
 * @returns {Mark | null}
 */
function markOf(lines, problem) {
  const { line, column, length } = problem;
  if (!line || !column || line > lines.length) return null;
  const characters = [...lines[line - 1]];
  const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  /** @param {number} count */
  const after = count => lineStart + characters.slice(0, count).join('').length;
  return { problem, start: after(column - 1), end: after(column - 1 + length) };
}

/** @param {Mark[]} marks */
function underline(marks) {
  const parts = [];
  let reached = 0;
  for (const { problem, start, end } of [...marks].sort((one, other) => one.start - other.start)) {
    if (start < reached) continue;
    parts.push(area.value.slice(reached, start), element('mark', problem.severity, area.value.slice(start, end)));
    reached = end;
  }
  backdrop.replaceChildren(...parts, `${area.value.slice(reached)}\n`);
}

/**
 * The caret and the selection stay with the words that they were at.
 * @param {string} text
 */
export function setText(text) {
  if (area.value === text) return;
  const { start, oldEnd, newEnd } = difference(area.value, text);
  /** @param {number} offset */
  const moved = offset => (offset <= start ? offset : Math.max(newEnd, offset + newEnd - oldEnd));
  const selectionStart = moved(area.selectionStart);
  const selectionEnd = moved(area.selectionEnd);
  area.value = text;
  // Some browsers give the focus to a field whose selection is set.
  if (document.activeElement === area) area.setSelectionRange(selectionStart, selectionEnd);
  underline([]);
}

/**
 * Puts the caret after what has changed since the text was `before`.
 * @param {string} before
 */
export function pointAtChange(before) {
  if (document.activeElement !== area || before === area.value) return;
  const { newEnd } = difference(before, area.value);
  area.setSelectionRange(newEnd, newEnd);
}

/**
 * @param {Mark} mark
 * @param {Mark[]} marks
 */
function reveal(mark, marks) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(mark.start, mark.end);
  // A text area does not say where its selection is, but the marks behind it do.
  underline([mark]);
  backdrop.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  underline(marks);
}

/** @param {Problem[]} problems */
export function showProblems(problems) {
  const lines = area.value.split('\n');
  const marks = problems.flatMap(problem => markOf(lines, problem) ?? []);
  underline(marks);
  list.replaceChildren(...problems.map(problem => {
    const heading = element('b', '', problem.line ? `Line ${problem.line}: ` : '', ...withCode(problem.message));
    const button = element('button', problem.severity, heading, ...withCode(problem.hint ?? ''));
    button.addEventListener('click', () => {
      const mark = marks.find(one => one.problem === problem);
      if (mark) reveal(mark, marks);
      else area.focus();
    });
    return element('li', '', button);
  }));
}

/** @param {(typing: Typing) => void} typed */
export function onInput(typed) {
  let replacesAll = false;
  area.addEventListener('beforeinput', () => {
    const unselected = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
    replacesAll = area.value.trim() !== '' && unselected.trim() === '';
  });
  area.addEventListener('input', event => {
    underline([]);
    const { inputType = '', data } = /** @type {InputEvent} */ (event);
    const isKey = !/Paste|Cut|Drop/.test(inputType) && (data ?? '').length <= 2;
    typed({ text: area.value, caret: area.selectionEnd, isKey, replacesAll });
    replacesAll = false;
  });
}
