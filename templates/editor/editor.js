// Joins the parts of the page to the session, which holds the text.
import * as address from './address.js';
import * as board from './board.js';
import * as controls from './controls.js';
import { byId, sentence, withCode } from './dom.js';
import * as gestures from './gestures.js';
import * as moves from './moves.js';
import * as puzzle from './puzzle.js';
import { Session } from './session.js';
import * as share from './share.js';
import * as source from './source.js';
import { unlessPressing } from './stillness.js';
import * as tools from './tools.js';

/** @import { Answer, Picture } from './answer.js' */
/** @import { Work } from './types.js' */

/** Typing with no longer pause than this is one step to undo. */
const TYPING_PAUSE_MS = 700;

const examples = byId('examples', HTMLSelectElement);
const chooser = byId('diagram', HTMLSelectElement);
const undoButton = byId('undo', HTMLButtonElement);
const redoButton = byId('redo', HTMLButtonElement);
const notice = byId('notice', HTMLParagraphElement);
const trouble = byId('trouble', HTMLParagraphElement);

/** @type {Work} */
const FIRST_WORK = { source: examples.options[1].value, index: 0, edits: [] };

/** @type {Picture | null} */
let picture = null;
/** What the address and the share panel last saw. */
let lastWork = '';

const session = new Session(address.read() ?? FIRST_WORK, {
  changed: showWork,
  answered: showAnswer,
  leaving() {
    forgetDiagram();
    address.leave(session.work);
  },
  troubled(words) {
    trouble.hidden = !words;
    if (trouble.textContent !== words) trouble.textContent = words;
  },
  refused(what, why) {
    notice.hidden = false;
    notice.replaceChildren(`${what}: `, ...withCode(typeof why === 'string' ? why : sentence(why)));
  },
});

function forgetDiagram() {
  gestures.forget();
  controls.forget();
}

function showWork() {
  const { work } = session;
  unlessPressing('text', () => source.setText(work.source));
  undoButton.disabled = !session.canUndo;
  redoButton.disabled = !session.canRedo;
  board.outline('pending', work.edits.flatMap(({ stroke, line }) => (line ? [line.from, line.to] : stroke?.cells ?? [])));
  const written = JSON.stringify(work);
  if (written === lastWork) return;
  // The plain address stays until there is something to keep in it.
  if (lastWork) address.write(work);
  lastWork = written;
  share.forget();
}

/** @param {Answer} answer */
function showAnswer(answer) {
  picture = answer.picture ?? null;
  gestures.show(picture, tools.chosen());
  unlessPressing('problems', () => source.showProblems(answer.problems));
  share.show(answer);
  if (answer.palette) tools.showPalette(answer.palette);
  if (answer.title) document.title = `${answer.title} · hexboard`;
  if (!session.isSettled) return;
  controls.show(answer);
  unlessPressing('moves', () => moves.show(answer.moves));
  const total = answer.diagrams.length;
  chooser.hidden = total < 2;
  chooser.replaceChildren();
  answer.diagrams.forEach((name, index) => chooser.add(new Option(`${index + 1} of ${total}: ${name}`)));
  chooser.selectedIndex = answer.index;
}

function startTyping() {
  let burst = {};
  let lastKeyAt = 0;
  source.onInput(({ text, caret, isKey, replacesAll }) => {
    if (!isKey || Date.now() - lastKeyAt > TYPING_PAUSE_MS) burst = {};
    lastKeyAt = isKey ? Date.now() : 0;
    const opened = isKey ? { text, index: 0 } : address.withAddressesOpened(text);
    if (replacesAll || (opened.index > 0 && !session.source.trim())) session.replace(opened.text, opened.index);
    else session.type(opened.text, caret + opened.text.length - text.length, burst);
  });
}

function startUndo() {
  /** @param {boolean} isRedo */
  const travel = isRedo => {
    const before = session.source;
    if (isRedo) session.redo();
    else session.undo();
    source.pointAtChange(before);
  };
  undoButton.addEventListener('click', () => travel(false));
  redoButton.addEventListener('click', () => travel(true));
  document.addEventListener('keydown', event => {
    // A layout with no Latin letters has its shortcuts where a US keyboard has them.
    const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code?.replace('Key', ''))?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && ['z', 'y'].includes(key);
    // The label's field is no part of the diagram, and has its own undo.
    if (!isShortcut || event.target === byId('text', HTMLInputElement)) return;
    event.preventDefault();
    // A field keeps what is typed in it while it has the focus.
    if (event.target instanceof HTMLElement && event.target.matches('#comment, #heading')) event.target.blur();
    travel(key === 'y' || event.shiftKey);
  });
  // From the browser's menu, or a shake of the phone.
  byId('source', HTMLTextAreaElement).addEventListener('beforeinput', event => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    travel(event.inputType === 'historyRedo');
  });
}

/** @param {FileList | null} files Each replaces the one before, which Back returns to. */
function openFiles(files) {
  for (const file of files ?? []) session.act({ file });
}

function startFiles() {
  const picker = byId('file', HTMLInputElement);
  byId('open', HTMLButtonElement).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    openFiles(picker.files);
    picker.value = '';
  });
  for (const name of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(name, event => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', name === 'dragover');
      if (name === 'drop') openFiles(event.dataTransfer.files);
    });
  }
}

examples.addEventListener('change', () => {
  const example = examples.value;
  examples.selectedIndex = 0;
  session.replace(example);
});
chooser.addEventListener('change', () => {
  forgetDiagram();
  session.choose(chooser.selectedIndex);
});
address.onArrival(() => {
  forgetDiagram();
  session.arrive(address.read() ?? FIRST_WORK);
});
// A notice is about the last thing that was done, so it goes with the next.
for (const name of ['pointerup', 'keydown', 'change', 'drop']) {
  document.addEventListener(name, () => { notice.hidden = true; }, { capture: true });
}

tools.start(() => gestures.show(picture, tools.chosen()));
gestures.start(cells => session.act({ edit: tools.editFor(cells, board.transform()) }));
controls.start((edit, group) => session.act({ edit, group }));
moves.start((edit, group) => session.act({ edit, group }));
puzzle.start(session);
share.start(session);
startTyping();
startUndo();
startFiles();
session.refresh();
