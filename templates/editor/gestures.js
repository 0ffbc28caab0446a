// Clicks, drags, taps and keys on the board. A gesture counts only once it ends, so it can still turn out to be a
// scroll or a pinch, and the picture holds still under it.
import * as board from './board.js';
import { byId } from './dom.js';
import { crossed, distance, nearest, toward } from './geometry.js';

/** @import { Cell, Picture, Point } from './answer.js' */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {boolean} canDrag A finger cannot, since its drags move the page.
 * @property {Point} onScreen Where it began.
 * @property {Point} last In the picture.
 * @property {boolean} hasMoved
 * @property {Cell[]} cells
 */

/** A pointer that moves no more pixels than this has clicked. */
const MOUSE_SLIP = 5;
const FINGER_SLIP = 12;
/** @type {Record<string, Point>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const hint = byId('pointing', HTMLParagraphElement);
const hasOnlyFingers = matchMedia('(hover: none)');

/** @type {(cells: string[]) => void} */
let finished = () => {};
/** @type {{picture: Picture | null, tool: string}} What is to be shown, once no press is under way. */
let latest = { picture: null, tool: '' };
/** @type {Press | null} */
let press = null;
/** @type {string | null} The keyboard's cell. */
let cursor = null;
/** @type {string | null} The first end of a line that is drawn with two clicks. */
let anchor = null;
/** @type {string[]} The cell of a finger that has just lifted. */
let tapped = [];

const drawsLines = () => latest.tool === 'line';
/** @param {string | null} name */
const cellNamed = name => board.cells().find(cell => cell.name === name) ?? null;
/** @param {Point} point */
const cellAt = point => nearest(board.cells(), point, board.cellRadius());

/** @param {Cell | null} cell The one that is pointed at. */
function explain(cell) {
  let words = hasOnlyFingers.matches ? 'Tap a cell.' : 'Click or drag, or use the arrow keys and Enter.';
  if (drawsLines()) words = hasOnlyFingers.matches ? 'Tap both ends.' : 'Drag, or click both ends.';
  if (anchor) words = `From ${anchor} to ${cell?.name ?? '…'}`;
  else if (cell) words = cell.name;
  if (!latest.picture) words = '';
  if (hint.textContent !== words) hint.textContent = words;
}

/** @param {string | null} name */
function setAnchor(name) {
  anchor = name;
  board.outline('stroke', name ? [name] : []);
  board.sketch([]);
}

/** @param {Cell | null} cell */
function setCursor(cell) {
  cursor = cell?.name ?? null;
  board.outline('cursor', cursor ? [cursor] : []);
  explain(cell);
}

/** @param {string[]} names */
function finish(names) {
  const cells = anchor && names.length === 1 ? [anchor, ...names] : names;
  const needsOtherEnd = drawsLines() && cells.length === 1;
  setAnchor(needsOtherEnd ? cells[0] : null);
  const isLine = cells.length === 2 && cells[0] !== cells[1];
  if (drawsLines() ? isLine : cells.length > 0) finished(cells);
}

function showLatest() {
  board.show(latest.picture, latest.tool === 'hide');
  explain(cellNamed(cursor));
}

/**
 * @param {Picture | null} picture
 * @param {string} tool
 */
export function show(picture, tool) {
  if (tool !== latest.tool) setAnchor(null);
  latest = { picture, tool };
  if (!press) showLatest();
}

function endPress() {
  if (!press) return;
  press = null;
  setAnchor(anchor);
  showLatest();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  tapped = [];
  if (event.button !== 0 || !event.isPrimary) return;
  const point = board.pointOf(event);
  const cell = cellAt(point);
  const canDrag = event.pointerType === 'mouse';
  press = {
    pointerId: event.pointerId,
    canDrag,
    onScreen: [event.screenX, event.screenY],
    last: point,
    hasMoved: false,
    cells: cell ? [cell] : [],
  };
  setCursor(null);
  if (canDrag) board.surface.setPointerCapture(event.pointerId);
}

/**
 * @param {Press} drag
 * @param {Point} point
 */
function extend(drag, point) {
  if (drawsLines()) {
    const end = cellAt(point);
    if (end && end !== drag.cells[0]) drag.cells = [...drag.cells.slice(0, 1), end];
    else if (end) drag.cells = [end];
    board.sketch(drag.cells);
  } else {
    // A quick pointer reports places that are several cells apart.
    drag.cells = [...new Set([...drag.cells, ...crossed(board.cells(), drag.last, point, board.cellRadius())])];
  }
  drag.last = point;
  board.outline('stroke', drag.cells.map(cell => cell.name));
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const point = board.pointOf(event);
  if (event.pointerType === 'mouse') {
    const cell = cellAt(point);
    board.outline('hover', cell ? [cell.name] : []);
    explain(cell);
  }
  if (press?.pointerId !== event.pointerId) return;
  const slip = press.canDrag ? MOUSE_SLIP : FINGER_SLIP;
  press.hasMoved ||= distance(press.onScreen, [event.screenX, event.screenY]) > slip;
  if (press.hasMoved && press.canDrag) extend(press, point);
  else if (press.hasMoved) endPress();
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (press?.pointerId !== event.pointerId) return;
  const names = press.cells.map(cell => cell.name);
  if (press.canDrag) finish(names);
  else tapped = names;
  endPress();
}

/** Only the browser knows whether a touch was a tap, or merely stopped the page from scrolling. */
function onClick() {
  if (tapped.length) finish(tapped.splice(0));
}

/** Drops a line's first end, which belongs to work that has been replaced. */
export function forget() {
  setAnchor(null);
}

/** The keyboard starts in the middle. */
function firstCursor() {
  const [x, y, width, height] = latest.picture?.frame ?? [0, 0, 0, 0];
  return nearest(board.cells(), [x + width / 2, y + height / 2], Infinity);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Alt and Left is the browser's Back.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cell = cellNamed(cursor);
  if (event.key in DIRECTIONS) {
    setCursor(cell ? toward(board.cells(), cell, DIRECTIONS[event.key]) : firstCursor());
  } else if (event.key === 'Enter' || event.key === ' ') {
    if (cell && !event.repeat) finish([cell.name]);
    setCursor(cell ?? firstCursor());
  } else if (event.key === 'Escape') {
    setAnchor(null);
    endPress();
    explain(cell);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {(cells: string[]) => void} onFinished Gets the cells of a click or a drag, or the two ends of a line. */
export function start(onFinished) {
  finished = onFinished;
  const { surface } = board;
  surface.addEventListener('pointerdown', onPointerDown);
  surface.addEventListener('pointermove', onPointerMove);
  surface.addEventListener('pointerup', onPointerUp);
  surface.addEventListener('click', onClick);
  surface.addEventListener('pointercancel', endPress);
  surface.addEventListener('lostpointercapture', endPress);
  surface.addEventListener('pointerleave', () => {
    board.outline('hover', []);
    explain(cellNamed(cursor));
  });
  surface.addEventListener('keydown', onKey);
  surface.addEventListener('keyup', event => {
    if (event.key === 'Tab') setCursor(cellNamed(cursor) ?? firstCursor());
  });
  // A second finger, wherever it lands, makes a pinch.
  document.addEventListener('pointerdown', event => {
    if (!event.isPrimary) endPress();
  });
}
