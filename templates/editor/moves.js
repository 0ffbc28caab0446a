// The list of a game's moves, with what can be done to the one that is shown.
import { all, byId, element } from './dom.js';

/** @import { ListedMove } from './answer.js' */
/** @import { Edit } from './types.js' */

/** As in the style sheet, where the page has one column. */
const isNarrow = matchMedia('(max-width: 940px)');
const panel = byId('tree', HTMLElement);
const list = byId('moves', HTMLDivElement);
const comment = byId('comment', HTMLTextAreaElement);
const signs = all('[data-sign]', HTMLButtonElement);
const promote = byId('promote', HTMLButtonElement);
const remove = byId('delete', HTMLButtonElement);

/** @type {(edit: Edit, group?: unknown) => void} */
let edit = () => {};
/** @type {ListedMove | undefined} */
let shown;

/** @param {ListedMove} move */
function buttonFor(move) {
  const button = element('button', move.comment ? 'commented' : '', move.name + move.sign);
  button.title = move.comment;
  if (move.isShown) button.setAttribute('aria-current', 'true');
  button.addEventListener('click', () => edit({ go: { variation: move.variation, upto: move.upto } }));
  return button;
}

/** @param {ListedMove[]} moves */
export function show(moves) {
  const hadFocus = list.contains(document.activeElement);
  const before = shown;
  shown = moves.find(move => move.isShown);
  panel.hidden = moves.length === 0;
  list.replaceChildren();
  for (const move of moves) {
    if (move.startsRow) list.appendChild(element('div', move.depth ? 'side-line' : '')).style.marginLeft = `${Math.min(move.depth, 8)}em`;
    list.lastElementChild?.append(buttonFor(move));
  }
  const current = list.querySelector('[aria-current]');
  if (current instanceof HTMLElement) {
    if (hadFocus) current.focus({ preventScroll: true });
    // Scrolling it into view would scroll the page too.
    const top = current.offsetTop - list.scrollTop;
    if (top < 0 || top + current.offsetHeight > list.clientHeight) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
  for (const control of [comment, remove, ...signs]) control.disabled = !shown;
  promote.disabled = !shown?.depth;
  for (const button of signs) button.setAttribute('aria-pressed', String(button.dataset.sign === shown?.sign));
  // The text holds a comment with its spaces tidied, which must not disturb the typing.
  const isBeingTyped = document.activeElement === comment && shown?.upto === before?.upto && shown?.variation === before?.variation;
  if (!isBeingTyped) comment.value = shown?.comment ?? '';
}

/** @param {typeof edit} onEdit */
export function start(onEdit) {
  edit = onEdit;
  // The list has to be seen together with the board.
  const place = () => (isNarrow.matches ? byId('game', HTMLDivElement).after(panel) : byId('share', HTMLElement).before(panel));
  isNarrow.addEventListener('change', place);
  place();
  let visit = {};
  comment.addEventListener('input', () => edit({ move: { comment: comment.value } }, visit));
  comment.addEventListener('blur', () => { visit = {}; });
  for (const button of signs) {
    const { sign = '' } = button.dataset;
    button.addEventListener('click', () => {
      edit({ move: { sign: shown?.sign === sign ? '' : sign } });
      // The reason comes next. On a phone, the keyboard would cover the board.
      if (!isNarrow.matches) comment.focus();
    });
  }
  promote.addEventListener('click', () => edit({ move: 'promote' }));
  remove.addEventListener('click', () => edit({ move: 'delete' }));
}
