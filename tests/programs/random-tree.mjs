// Grows a game with side lines from a seed, and writes it as `moves`.

/** @typedef {{ move: string, number: number, comment?: string, before?: Node, next: Node[] }} Node */

const COMMENTS = ['Strong.', 'Is 1 < 2 & *this* text?', 'A long comment that takes up several lines, and moves nothing. '.repeat(4).trim()];

/** @type {(node: Node) => Node[]} */
export const lineTo = node => (node.before ? [...lineTo(node.before), node] : []);

/** The nodes in the order of the written moves. @type {(node: Node) => Node[]} */
export const nodesAfter = ({ next: [main, ...others] }) =>
  (main ? [main, ...others.flatMap(other => [other, ...nodesAfter(other)]), ...nodesAfter(main)] : []);

/** How many brackets a node stands in. @param {Node} node */
export const depthOf = node => lineTo(node).filter(passed => passed.before.next[0] !== passed).length;

/** The `variation` that leads to a node. @param {Node} node */
export const variationOf = node =>
  lineTo(node).filter(passed => passed.before.next.length > 1).map(passed => passed.before.next.indexOf(passed) + 1).join('.');

/** @type {(node: Node) => string} */
export function movesAfter({ next: [main, ...others] }) {
  if (!main) return '';
  const written = node => (node.comment ? `${node.move} {${node.comment}}` : node.move);
  const brackets = others.map(other => `(${written(other)} ${movesAfter(other)})`);
  return [written(main), ...brackets, movesAfter(main)].join(' ').trim();
}

/** @type {(seed: number, side: number, moves: number) => Node} */
export function randomTree(seed, side, moves) {
  const pick = items => {
    seed = seed * 48271 % 2147483647;
    return items[seed % items.length];
  };
  const cells = Array.from({ length: side * side }, (_, at) => String.fromCharCode(97 + at % side) + (1 + Math.floor(at / side)));
  const nodes = [{ move: '', number: 0, next: [] }];
  while (nodes.length <= moves) {
    // Two moves in three go on from the last, so that lines grow long enough to fork again.
    const before = pick([nodes.at(-1), nodes.at(-1), pick(nodes)]);
    const taken = [...lineTo(before), ...before.next].map(node => node.move);
    const move = nodes.length % 9 === 0 ? 'pass' : pick(cells.filter(cell => !taken.includes(cell)));
    const node = { move, number: before.number + 1, comment: pick([pick(COMMENTS), undefined]), before, next: [] };
    before.next.push(node);
    nodes.push(node);
  }
  return nodes[0];
}
