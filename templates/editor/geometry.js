// Finding cells in a picture. The answer says where their centres are.

/** @import { Cell, Picture, Point } from './answer.js' */

/** A drag takes in a cell once it is this near to the centre, as a fraction of the way to a corner. */
const WELL_INSIDE = 0.72;

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

/**
 * From a cell's centre to its corners.
 * @param {Picture} picture
 */
export function radius(picture) {
  return Math.hypot(...picture.corners[0]);
}

/**
 * As path data.
 * @param {Picture} picture
 * @param {Cell[]} cells
 */
export function hexagons(picture, cells) {
  return cells.map(({ at: [x, y] }) => `M${picture.corners.map(([dx, dy]) => `${x + dx} ${y + dy}`).join('L')}z`).join('');
}

/**
 * @param {Cell[]} cells
 * @param {(cell: Cell) => number} cost
 */
function least(cells, cost) {
  /** @type {Cell | null} */
  let best = null;
  let lowest = Infinity;
  for (const cell of cells) {
    const own = cost(cell);
    if (own >= lowest) continue;
    best = cell;
    lowest = own;
  }
  return best;
}

/**
 * @param {Cell[]} cells
 * @param {Point} point
 * @param {number} reach
 */
export function nearest(cells, point, reach) {
  const cell = least(cells, ({ at }) => distance(at, point));
  return cell && distance(cell.at, point) < reach ? cell : null;
}

/**
 * The cells that a straight move of the pointer goes through, in order. One whose corner it only clips is left out.
 * @param {Cell[]} cells
 * @param {Point} from
 * @param {Point} to
 * @param {number} cellRadius
 */
export function crossed(cells, from, to, cellRadius) {
  const [x, y] = from;
  const dx = to[0] - x;
  const dy = to[1] - y;
  /** How far along the move it comes nearest, from 0 to 1. @param {Cell} cell */
  const along = ({ at }) => Math.max(0, Math.min(1, ((at[0] - x) * dx + (at[1] - y) * dy) / (dx * dx + dy * dy || 1)));
  /** @param {Cell} cell */
  const isCrossed = cell => distance(cell.at, [x + along(cell) * dx, y + along(cell) * dy]) < WELL_INSIDE * cellRadius;
  return cells.filter(isCrossed).sort((one, other) => along(one) - along(other));
}

/**
 * The next cell in that direction, or `start` if there is none.
 * @param {Cell[]} cells
 * @param {Cell} start
 * @param {Point} direction
 */
export function toward(cells, start, [dx, dy]) {
  /** @param {Cell} cell */
  const ahead = ({ at }) => (at[0] - start.at[0]) * dx + (at[1] - start.at[1]) * dy;
  /** @param {Cell} cell */
  const aside = ({ at }) => (at[0] - start.at[0]) * dy + (at[1] - start.at[1]) * dx;
  // Of two neighbours that lie equally that way, opposite keys take opposite ones.
  const next = least(cells.filter(cell => ahead(cell) > 1), cell => 2 * distance(cell.at, start.at) - ahead(cell) - 1e-3 * aside(cell));
  return next ?? start;
}
