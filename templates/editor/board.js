// The picture, and strokes over its cells by pointer or keyboard. The service says where the cells are.
const board = document.getElementById('board');
const [drawn, ghosts, cursor, pointing] = ['drawn', 'ghosts', 'cursor', 'pointing'].map(id => document.getElementById(id));
const HELP = 'Click or drag, or use the arrow keys and Enter.';
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let view = null;
let showsHidden = false;
let current = null;
let stroke = null;

const hexagon = ({ at: [x, y] }) => `M${view.corners.map(([dx, dy]) => `${x + dx} ${y + dy}`).join('L')}z`;
const reachable = () => (view?.cells ?? []).filter(cell => showsHidden || !cell.hidden);

function least(cells, cost) {
  return cells.reduce((best, cell) => (best === null || cost(cell) < cost(best) ? cell : best), null);
}

function point(cell) {
  current = cell;
  cursor.setAttribute('d', cell ? hexagon(cell) : '');
  const words = cell?.name ?? HELP;
  if (pointing.textContent !== words) pointing.textContent = words;
}

// With no `next`, the last picture stays, dimmed.
export function show(next, withHidden) {
  board.classList.toggle('stale', !next);
  [view, showsHidden] = [next, withHidden];
  if (!view) return point(null);
  // A small board is not blown up to fill the panel.
  const [x, y, width, height] = showsHidden ? view.wholeFrame : view.frame;
  const spare = Math.max(0, 11 * Math.hypot(...view.corners[0]) - height) / 2;
  board.setAttribute('viewBox', `${x} ${y - spare} ${width} ${height + 2 * spare}`);
  board.setAttribute('aria-label', view.alt);
  ['x', 'y', 'width', 'height'].forEach((name, index) => drawn.setAttribute(name, view.frame[index]));
  drawn.setAttribute('href', `data:image/svg+xml,${encodeURIComponent(view.svg)}`);
  ghosts.setAttribute('d', showsHidden ? view.cells.filter(cell => cell.hidden).map(hexagon).join('') : '');
  point(reachable().find(cell => cell.name === current?.name) ?? null);
}

function cellUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  const distance = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
  const nearest = least(reachable(), distance);
  return nearest && distance(nearest) < Math.hypot(...view.corners[0]) ? nearest : null;
}

function cellToward([dx, dy]) {
  if (!current) return reachable()[0];
  const offset = ({ at }) => [at[0] - current.at[0], at[1] - current.at[1]];
  const ahead = cell => offset(cell)[0] * dx + offset(cell)[1] * dy;
  // Of two neighbours that lie equally that way, opposite keys take opposite ones.
  const cost = cell => 2 * Math.hypot(...offset(cell)) - ahead(cell) - 1e-3 * (offset(cell)[0] * dy + offset(cell)[1] * dx);
  return least(reachable().filter(cell => ahead(cell) > 1), cost) ?? current;
}

// `changed` gets the same object each time one stroke's `cells` grow.
export function onStroke(changed) {
  const touch = event => {
    const cell = cellUnder(event);
    point(cell);
    if (!stroke || !cell || stroke.cells.includes(cell.name)) return;
    stroke.cells.push(cell.name);
    changed(stroke);
  };
  board.addEventListener('pointerdown', event => {
    if (event.button !== 0 || !event.isPrimary) return;
    stroke = { cells: [] };
    board.setPointerCapture(event.pointerId);
    touch(event);
  });
  board.addEventListener('pointermove', touch);
  board.addEventListener('lostpointercapture', () => { stroke = null; });
  board.addEventListener('pointerleave', () => point(null));
  board.addEventListener('blur', () => point(null));
  board.addEventListener('keydown', event => {
    if (event.key in DIRECTIONS) point(cellToward(DIRECTIONS[event.key]));
    else if (['Enter', ' '].includes(event.key) && current) changed({ cells: [current.name] });
    else return;
    event.preventDefault();
  });
}
