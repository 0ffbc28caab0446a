// The text area, with each problem marked at its place and listed below.
const area = document.getElementById('source');
const marks = document.getElementById('marks');
const list = document.getElementById('problems');

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

// Messages put markup in backticks.
const withCode = text => text.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part));

// The service counts characters, and a string counts UTF-16 units.
function span(lines, { line, column, length }) {
  if (!line || line > lines.length) return null;
  const characters = [...lines[line - 1]];
  const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  return [column - 1, column - 1 + length].map(end => lineStart + characters.slice(0, end).join('').length);
}

function mark(placed) {
  const parts = [];
  let reached = 0;
  for (const { severity, range } of placed.filter(({ range }) => range).sort((a, b) => a.range[0] - b.range[0])) {
    if (range[0] < reached) continue;
    parts.push(area.value.slice(reached, range[0]), element('mark', severity, area.value.slice(...range)));
    reached = range[1];
  }
  marks.replaceChildren(...parts, area.value.slice(reached) + '\n');
}

export function text() {
  return area.value;
}

export function setText(value) {
  if (area.value !== value) area.value = value;
  mark([]);
}

export function showProblems(problems) {
  const lines = area.value.split('\n');
  const placed = problems.map(problem => ({ ...problem, range: span(lines, problem) }));
  mark(placed);
  list.replaceChildren(...placed.map(({ severity, message, hint, line, range }) => {
    const button = element('button', severity, element('b', '', line ? `Line ${line}: ` : '', ...withCode(message)), ...withCode(hint ?? ''));
    button.addEventListener('click', () => {
      area.focus();
      if (range) area.setSelectionRange(...range);
    });
    return element('li', '', button);
  }));
}

// `changed` is told whether the change was a key, as against a paste or a cut.
export function onInput(changed) {
  area.addEventListener('input', event => {
    mark([]);
    changed(!/Paste|Cut|Drop/.test(event.inputType ?? '') && !(event.data?.length > 2));
  });
}
