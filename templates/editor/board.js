// The picture, with the outlines that lie over it.
import { byId, svgAddress } from './dom.js';
import { hexagons, radius } from './geometry.js';

/** @import { Cell, Picture, Point } from './answer.js' */

/** A small board is not blown up to fill the panel: it gets at least this many cell radii of height. */
const LEAST_HEIGHT = 11;

export const surface = byId('board', SVGSVGElement);
const image = byId('drawn', SVGImageElement);

/** @type {Picture | null} */
let picture = null;
let showsHidden = false;
/** @type {Map<string, string[]>} The names of the cells that each path outlines. */
const outlined = new Map();

/** Those that the tool can reach. */
export function cells() {
  return (picture?.cells ?? []).filter(cell => showsHidden || !cell.hidden);
}

export function transform() {
  return picture?.transform;
}

export function cellRadius() {
  return picture ? radius(picture) : 0;
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * @param {'ghosts' | 'pending' | 'stroke' | 'hover' | 'cursor'} id
 * @param {string[]} names
 */
export function outline(id, names) {
  outlined.set(id, names);
  drawOutline(id, names);
}

/**
 * @param {string} id
 * @param {string[]} names
 */
function drawOutline(id, names) {
  const wanted = new Set(names);
  const path = picture && wanted.size ? hexagons(picture, cells().filter(cell => wanted.has(cell.name))) : '';
  byId(id, SVGPathElement).setAttribute('d', path);
}

/**
 * A line that is being drawn.
 * @param {Cell[]} ends
 */
export function sketch(ends) {
  byId('sketch', SVGPathElement).setAttribute('d', ends.length > 1 ? `M${ends.map(({ at }) => at.join(' ')).join('L')}` : '');
}

/**
 * With no `next`, the last picture stays, dimmed.
 * @param {Picture | null} next
 * @param {boolean} withHidden
 */
export function show(next, withHidden) {
  picture = next;
  showsHidden = withHidden;
  surface.classList.toggle('stale', !picture);
  outlined.set('ghosts', cells().filter(cell => cell.hidden).map(cell => cell.name));
  outlined.forEach((names, id) => drawOutline(id, names));
  if (!picture) return;

  const [x, y, width, height] = showsHidden ? picture.wholeFrame : picture.frame;
  const spare = Math.max(0, LEAST_HEIGHT * radius(picture) - height) / 2;
  surface.setAttribute('viewBox', `${x} ${y - spare} ${width} ${height + 2 * spare}`);
  surface.setAttribute('aria-label', picture.alt);
  surface.dataset.ground = picture.ground;
  for (const [index, name] of ['x', 'y', 'width', 'height'].entries()) image.setAttribute(name, String(picture.frame[index]));
  image.setAttribute('href', svgAddress(picture.svg));
}
