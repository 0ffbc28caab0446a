// The source text is the whole state: every click and choice asks the service for the text that follows from it.
import * as backend from './backend.js';
import * as board from './board.js';
import { History } from './history.js';
import * as share from './share.js';
import * as source from './source.js';

const $ = id => document.getElementById(id);
const tool = () => document.querySelector('[name=tool]:checked').value;
const TYPING_PAUSE_MS = 700;
const RETRY_MS = 2000;

let view = null;
// Counts replacements of the text. A reply to anything asked before the last one is dropped.
let edition = 0;
let pending = Promise.resolve();
let retry;
let addressing;

function fromAddress() {
  try {
    return location.hash.length > 1 ? decodeURIComponent(location.hash.slice(1)) : null;
  } catch {
    return location.hash.slice(1);
  }
}

source.setText(fromAddress() ?? $('examples').options[1].value);
const history = new History(source.text());

function remember(group) {
  history.record(source.text(), group);
  [$('undo').disabled, $('redo').disabled] = [!history.can(-1), !history.can(1)];
  // Browsers refuse a flood of changes to the address.
  clearTimeout(addressing);
  addressing = setTimeout(() => window.history.replaceState(null, '', `#${encodeURIComponent(source.text().toWellFormed?.() ?? source.text())}`), 150);
}

function show(next) {
  view = next.svg ? next : null;
  source.showProblems(next.problems);
  board.show(view, tool() === 'hide');
  share.enable(view !== null);
  if ($('theme').length === 0) $('theme').append(...next.themes.map(name => new Option(name, name.toLowerCase())));
  if (!view) return;
  for (const name of ['rows', 'cols', 'orientation', 'colors', 'theme']) $(name).value = view[name];
  $('game').hidden = !view.game;
  if (!view.game) return;
  const { shown, total } = view.game;
  Object.assign($('upto'), { max: total, value: shown });
  $('progress').value = `move ${shown} of ${total}`;
}

function complain(error) {
  const advice = error?.mayPass ? ' Your text is kept, and the picture will follow when it is back.' : '';
  Object.assign($('trouble'), { hidden: !error, textContent: error ? error.message + advice : '' });
  clearTimeout(retry);
  if (error?.mayPass) retry = setTimeout(redraw, RETRY_MS);
}

async function ask(question, group) {
  const asked = edition;
  try {
    const next = await backend.ask(question);
    if (asked !== edition) return;
    complain(null);
    if (question.edit) {
      source.setText(next.source);
      remember(group);
    }
    show(next);
  } catch (error) {
    if (asked === edition) complain(error);
  }
}

// For a text that has just been typed or replaced. It does not wait for earlier replies.
function redraw() {
  edition++;
  pending = ask({ source: source.text() });
}

// Edits take turns, since each starts from the text that the last one gave.
function inTurn(job) {
  const queued = edition;
  pending = pending.then(() => queued === edition && job());
}

function replace(text) {
  source.setText(text);
  remember();
  redraw();
}

function setOption(name, value, group) {
  inTurn(() => ask({ source: source.text(), edit: { option: { name, value: String(value()) } } }, group));
}

function travel(steps) {
  inTurn(() => {
    source.setText(history.go(steps));
    remember();
    return ask({ source: source.text() });
  });
}

let [burst, lastKey] = [null, 0];
source.onInput(isKey => {
  if (!isKey || Date.now() - lastKey > TYPING_PAUSE_MS) burst = {};
  lastKey = isKey ? Date.now() : 0;
  remember(burst);
  redraw();
});

const isWriting = tool => tool === 'mark' && $('mark').value === 'text';

function choiceFor(tool) {
  if (isWriting(tool)) return `[${$('text').value}]`;
  return ['mark', 'shade'].includes(tool) ? $(tool).value : '';
}

board.onStroke(stroke => {
  stroke.tool ??= tool();
  stroke.choice ??= choiceFor(stroke.tool);
  inTurn(() => {
    if (stroke.sent === stroke.cells.length) return null;
    stroke.sent = stroke.cells.length;
    // The whole stroke is always applied to the text that it started from.
    stroke.start ??= source.text();
    return ask({ source: stroke.start, edit: { stroke: { tool: stroke.tool, choice: stroke.choice, cells: stroke.cells } } }, stroke);
  });
});

document.querySelectorAll('[name=tool], #mark').forEach(input => input.addEventListener('change', () => {
  for (const name of ['mark', 'shade']) $(name).hidden = tool() !== name;
  $('text').hidden = !isWriting(tool());
  board.show(view, tool() === 'hide');
}));

for (const sign of ['', 'negative-']) {
  for (let hour = 1; hour <= 12; hour++) {
    if (sign || hour < 8 || hour > 10) $('orientation').add(new Option(`a1 at ${hour}${sign && ', mirrored'}`, sign + hour));
  }
}
for (const name of ['orientation', 'colors', 'theme']) {
  $(name).addEventListener('change', () => {
    const { dataset, value } = $(name).selectedOptions[0];
    setOption(name, () => dataset.name ?? value);
  });
}
for (const name of ['rows', 'cols']) {
  $(name).addEventListener('change', ({ target: { value } }) => {
    const size = () => ({ rows: view?.rows ?? value, cols: view?.cols ?? value, [name]: value });
    if (value) setOption('size', () => `${size().rows}x${size().cols}`);
  });
}

const step = by => setOption('upto', () => Math.max(0, Math.min(view?.game?.total ?? 0, (view?.game?.shown ?? 0) + by)));
$('back').addEventListener('click', () => step(-1));
$('forward').addEventListener('click', () => step(1));
$('upto').addEventListener('input', ({ target: { value } }) => setOption('upto', () => value, $('upto')));

$('undo').addEventListener('click', () => travel(-1));
$('redo').addEventListener('click', () => travel(1));
document.addEventListener('keydown', event => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 1 : -1);
});

$('examples').addEventListener('change', ({ target }) => {
  if (target.value) replace(target.value);
});
window.addEventListener('hashchange', () => replace(fromAddress() ?? ''));

for (const name of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(name, event => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', name === 'dragover');
    if (name === 'drop') event.dataTransfer.files[0].arrayBuffer().then(bytes => backend.open(new Uint8Array(bytes))).then(answer => replace(answer.source), complain);
  });
}

share.start(() => pending.then(() => view));
redraw();
