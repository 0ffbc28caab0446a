// Lets a reader go through each figure that has `data-hexboard-steps`, or solve it. A page may run this more than once.
// Its types are in steps.d.ts.
(() => {
  const STYLE = `
    .hexboard-stepper { display: block; line-height: 1.4; --line: color-mix(in srgb, currentColor 25%, transparent) }
    .hexboard-stepper > span { display: block; text-align: start; font-size: .9em }
    .hexboard-stepper > .hexboard-board { margin: 0 auto; max-width: 100%; text-align: center; overflow: auto }
    .hexboard-stepper svg { display: block; margin: 0 auto; max-width: none; height: auto; touch-action: manipulation }
    .hexboard-stepper > .hexboard-controls { display: flex; gap: .25em; margin: .4em 0 }
    .hexboard-stepper button, .hexboard-stepper a { font: inherit; color: inherit !important; background: none; cursor: pointer;
      box-sizing: border-box; margin: 0; border: 0; border-radius: .3em; text-decoration: none; touch-action: manipulation }
    .hexboard-stepper > .hexboard-controls > * { flex: 1 1 auto; min-width: 24px; height: 2.4em; padding: 0 .3em; overflow: hidden;
      display: grid; align-content: center; line-height: 1.1; text-align: center; box-shadow: inset 0 0 0 1px var(--line) }
    .hexboard-stepper [aria-disabled=true] { opacity: .4; cursor: default }
    .hexboard-stepper [aria-current=true], .hexboard-stepper [aria-pressed=true] { background: var(--line) }
    .hexboard-status, .hexboard-moves { overflow: auto; white-space: pre-line; overflow-wrap: anywhere }
    .hexboard-moves { position: relative; max-height: 9em; padding: .3em 0; border-top: 1px solid var(--line) }
    .hexboard-moves button { min-height: 24px; padding: 0 .25em; white-space: nowrap }
    .hexboard-moves > button { font-weight: 600 }
    .hexboard-moves span { display: block; margin: .15em 0 .15em .3em; padding-left: .4em; border-left: 2px solid var(--line) }
    @media screen { .hexboard-still { display: none } }
    @media print { .hexboard-stepper { display: none } [class*=hexboard] { color-scheme: light } }`;
  const MOVES_WITHOUT_CELL = ['swap', 'swap-sides', 'pass', 'other'];
  const MILLISECONDS_TO_REPLY = 400;

  /** @type {(element: Element, attributes: Attributes) => void} */
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  };
  /** @type {(name: string, attributes: Attributes, text?: string) => SVGElement} */
  const shape = (name, attributes, text = '') => {
    const element = document.createElementNS('http://www.w3.org/2000/svg', name);
    set(element, attributes);
    element.textContent = text;
    return element;
  };
  /** @type {(name: string, attributes: Attributes, text?: string) => HTMLElement} */
  const make = (name, attributes, text = '') => {
    const element = document.createElement(name);
    set(element, attributes);
    element.textContent = text;
    return element;
  };
  /** @type {(text: string, label: string, act: () => void) => HTMLElement} */
  const button = (text, label, act) => {
    const element = make('button', { type: 'button', ...(label && { 'aria-label': label, title: label }) }, text);
    element.onclick = act;
    return element;
  };
  /** Unlike `disabled`, this lets a button keep the focus. @type {(element: Element, isOn: unknown) => void} */
  const enable = (element, isOn) => set(element, { 'aria-disabled': `${!isOn}` });

  /** The steps from the start to this one. @param {Step} step */
  const lineTo = step => {
    const line = [];
    for (let /** @type {Step | undefined} */ at = step; at; at = at.before) line.push(at);
    return line.reverse();
  };
  /** @type {<Item>(step: Step, changesOf: (step: Step) => Item[]) => Item[]} */
  const present = (step, changesOf) => {
    const items = new Set();
    for (const item of lineTo(step).flatMap(changesOf)) if (!items.delete(item)) items.add(item);
    return [...items];
  };
  /** The moves marked good, if any is. Else those not marked bad, if any is marked. Else the first. @param {Step} step */
  const rightMoves = step => {
    const listed = step.next.filter(move => move.action !== 'other');
    const good = listed.filter(move => ['!', '!!'].includes(move.sign ?? ''));
    const notBad = listed.filter(move => !['?', '??'].includes(move.sign ?? ''));
    if (good.length) return good;
    return notBad.length && notBad.length < listed.length ? notBad : listed.slice(0, 1);
  };
  /** HexWorld takes only moves, so a player with fewer stones passes. @param {Step} step */
  const hexWorldLink = step => {
    const stones = present(step, at => at.stones);
    const [first, second] = ['0', '1'].map(player => stones.filter(stone => stone[0] === player).map(stone => stone.slice(1)));
    const rounds = Array.from({ length: Math.max(first.length, second.length) }, (_, at) => (first[at] ?? ':p') + (second[at] ?? ':p'));
    // A last pass gives the second player the turn.
    const moves = rounds.join('') + ((step.next[0]?.player ?? first.length > second.length) ? ':p' : '');
    return `https://hexworld.org/board/#${step.size.join('x')}c1,${moves.replace(/:p:p$/, '')}`;
  };

  /** The picture of one step at a time, with marks on top. It keeps the room that the largest step needs. */
  class Board {
    /** @param {Game} game */
    constructor(game) {
      this.game = game;
      this.step = game.steps[game.opening];
      this.svg = /** @type {SVGSVGElement} */ (shape('svg', { role: 'img' }));
      this.marks = shape('g', {});
      this.lights = shape('g', { class: 'hexboard-lights' });
      this.element = make('span', { class: 'hexboard-board' });
      this.element.append(this.svg);
      const [width, height] = [0, 1].map(axis => Math.max(...game.steps.map(step => step.view[axis])));
      Object.assign(this.element.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
      this.fullWidth = width;
      this.zoom = 1;
    }

    /** @param {Step} step */
    draw(step) {
      this.step = step;
      const groups = new Map(step.layers.map(layer => {
        const { fill, stroke, width, zoom } = this.game.layers[layer];
        return [layer, shape('g', { fill, stroke, 'stroke-width': width, transform: `scale(${zoom})` })];
      }));
      for (const stamp of present(step, at => at.changes)) {
        const [layer, path, x, y] = this.game.stamps[stamp];
        groups.get(layer)?.append(shape('path', { d: this.game.shapes[path], transform: `translate(${x} ${y})` }));
      }
      const [width, height, ...box] = step.view;
      set(this.svg, { width, height, viewBox: box.join(' '), 'aria-label': step.alt });
      this.marks.replaceChildren();
      this.svg.replaceChildren(...groups.values(), this.marks, this.lights);
      this.resize();
      if (step.ring) this.ring(step.action, 0.06);
    }

    resize() {
      this.svg.style.width = `${100 * this.zoom * this.step.view[0] / this.fullWidth}%`;
      this.element.style.overflow = this.zoom > 1 ? 'auto' : 'hidden';
      if (this.zoom > 1) this.element.tabIndex = 0;
      else this.element.removeAttribute('tabindex');
    }

    get cells() {
      return this.game.grids[this.step.grid];
    }

    /** @type {(name: string, radius: number, attributes: Attributes, text?: string, ink?: string) => SVGElement | undefined} */
    circle(name, radius, attributes, text = '', ink = '') {
      const [, x, y] = this.cells.find(cell => cell[0] === name) ?? [];
      if (x === undefined || y === undefined) return undefined;
      const { spacing } = this.game;
      const circle = shape('circle', { cx: x, cy: y, r: radius * spacing, fill: 'none', 'data-cell': name, ...attributes });
      this.marks.append(circle);
      const lettering = { x, y, dy: '.35em', fill: ink, 'font-size': spacing * 0.34, 'font-weight': 700, 'text-anchor': 'middle', 'pointer-events': 'none' };
      if (text) this.marks.append(shape('text', lettering, text));
      return circle;
    }

    /** A stone that the reader has tried, and that no step has. @type {(name: string, player: number) => void} */
    wrongStone(name, player) {
      const { stone, label, outline } = this.game.inks[player];
      this.circle(name, 0.36, { fill: stone, stroke: outline, 'stroke-width': this.game.spacing / 40 }, '\u00d7', label);
    }

    /** A move that can come next. It is faint and dashed, so that nobody takes it for a stone. @param {Step} move */
    choice(move) {
      const { spacing, inks, lettering } = this.game;
      const look = { fill: inks[move.player].stone, 'fill-opacity': 0.25, stroke: lettering, 'stroke-width': spacing / 40 };
      this.circle(move.action, 0.34, { ...look, 'stroke-dasharray': spacing / 13, cursor: 'pointer' });
    }

    /** @param {string} name */
    ring(name, width = 0.1) {
      const ring = this.circle(name, 0.42, { stroke: '#d97a00', 'stroke-width': width * this.game.spacing });
      if (ring && this.zoom > 1) {
        const [box, frame] = [ring, this.element].map(part => part.getBoundingClientRect());
        const isHidden = box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
        if (isHidden) this.element.scrollBy(box.left - frame.left - frame.width / 2, box.top - frame.top - frame.height / 2);
      }
      return ring;
    }

    /** Rings the cells that the prose points at. @param {string[]} names */
    light(names) {
      this.lights.replaceChildren();
      for (const name of names) this.lights.append(this.ring(name) ?? '');
    }

    /** @param {MouseEvent} event */
    cellAt(event) {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
      const distance = (/** @type {Cell} */ cell) => Math.hypot(cell[1] - x, cell[2] - y);
      return this.cells.filter(cell => distance(cell) < 0.58 * this.game.spacing).sort((one, other) => distance(one) - distance(other))[0]?.[0];
    }

    /** The next cell that way on the screen. Of two, it takes the one in the same row or column. @type {(from: Cell, way: number[]) => Cell} */
    neighbour(from, [right, down]) {
      const score = (/** @type {Cell} */ [name, x, y]) => {
        const ahead = (x - from[1]) * right + (y - from[2]) * down;
        const isInLine = /\D+/.exec(name)?.[0] === /\D+/.exec(from[0])?.[0];
        return ahead < this.game.spacing / 4 ? Infinity : 3 * Math.hypot(x - from[1], y - from[2]) - ahead - (isInLine ? 1 : 0);
      };
      const best = this.cells.reduce((one, other) => (score(other) < score(one) ? other : one));
      return score(best) < Infinity ? best : from;
    }
  }

  /** What a figure has in both its roles. */
  class Figure {
    /** @param {Game} game */
    constructor(game) {
      this.game = game;
      this.board = new Board(game);
      this.controls = make('span', { class: 'hexboard-controls' });
      this.status = make('span', { class: 'hexboard-status', role: 'status', tabindex: 0 });
      // Its height is fixed, so that nothing below it moves with a comment.
      this.status.style.height = game.steps.some(step => step.comment) ? '5.6em' : game.puzzle ? '2.8em' : '1.4em';
      this.element = make('span', { class: 'hexboard-stepper', tabindex: 0 });
      this.element.append(this.board.element, this.controls, this.status);
      /** Shows a step that the prose names. @type {(step: Step) => void} */
      this.go = () => {};
      this.element.addEventListener('hexboard-point', event => {
        const { cells, rank } = /** @type {CustomEvent} */ (event).detail;
        const step = game.steps.find((known, at) => `${known.rank ?? at}` === rank);
        if (step) this.go(step);
        this.board.light(cells);
      });
      /** Each key's action. @type {Record<string, () => void>} */
      this.keys = {};
      this.element.onkeydown = event => {
        const act = this.keys[event.key];
        const pressesButton = ['Enter', ' '].includes(event.key) && event.target !== this.element;
        if (!act || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
        // Books and slide shows turn their pages with the same keys.
        event.stopPropagation();
        // A part that has the focus and too little room scrolls instead.
        const part = /** @type {Element} */ (event.target);
        const hidden = /Up|Down/.test(event.key) ? part.scrollHeight - part.clientHeight : part.scrollWidth - part.clientWidth;
        if (part.parentElement === this.element && hidden > 1) return;
        event.preventDefault();
        // A held Enter would play a move and take it back.
        if (!event.repeat || event.key.startsWith('Arrow')) act();
      };
      /** @type {Element | null} */
      let clicked = null;
      this.element.addEventListener('click', event => {
        // A double click must not press a button that its first click has put under the pointer.
        const target = /** @type {Element} */ (event.target).closest('button, a');
        if (event.detail > 1 && target && clicked && !clicked.isConnected) {
          event.stopPropagation();
          event.preventDefault();
        } else {
          clicked = target;
        }
      }, true);
    }

    /** One of the game's words, with its braces filled. @type {(key: string, values?: Attributes) => string} */
    word(key, values = {}) {
      return this.game.words[key].replace(/{(\w+)}/g, (braces, name) => `${values[name] ?? braces}`);
    }

    /** @param {Step} step */
    nameOf(step) {
      return (MOVES_WITHOUT_CELL.includes(step.action) ? this.word(step.action) : step.action) + (step.sign ?? '');
    }

    /** @param {Step} step */
    titleOf(step) {
      return this.word(step.before ? 'move' : 'start', { number: step.number, player: this.game.players[step.player], move: this.nameOf(step) });
    }

    /** @param {Step} step */
    sentenceOf(step) {
      return this.titleOf(step) + (step.sign ? '' : '.');
    }

    /** @type {(heading: string, comments: (string | undefined)[]) => void} */
    say(heading, comments) {
      this.status.replaceChildren(make('strong', {}, heading), ...comments.filter(Boolean).map(comment => `\n${comment}`));
      this.status.scrollTop = 0;
    }

    enlarger() {
      const element = button('\u2922', this.word('enlarge'), () => {
        this.board.zoom = 3 - this.board.zoom;
        set(element, { 'aria-pressed': `${this.board.zoom > 1}` });
        this.board.resize();
      });
      return element;
    }
  }

  /** Every move, with each side line indented below the move that it replaces. @type {(figure: Figure, go: (step: Step) => void) => [HTMLElement, Map<Step, HTMLElement>]} */
  const listOfMoves = (figure, go) => {
    const list = make('span', { class: 'hexboard-moves', role: 'group', 'aria-label': figure.word('lines'), tabindex: 0 });
    const buttons = new Map();
    let line = list;
    /** A task is a side line's start or end, a move, or a list that holds the step whose next moves are due. @type {(string | Step | Step[])[]} */
    const tasks = [[figure.game.steps[0]]];
    for (let task = tasks.pop(); task; task = tasks.pop()) {
      if (typeof task === 'string') {
        line = task === 'start' ? line.appendChild(make('span', {})) : line.parentElement ?? list;
      } else if (Array.isArray(task)) {
        const [main, ...others] = task[0].next;
        if (main) tasks.push([main], ...others.flatMap(other => ['start', other, [other], 'end']).reverse(), main);
      } else {
        const step = task;
        const element = button(`${step.number}.\u00a0${figure.nameOf(step)}`, '', () => go(step));
        set(element, { tabindex: -1 });
        buttons.set(step, element);
        line.append(element, step.comment ? make('i', {}, ` ${step.comment} `) : '');
      }
    }
    return [list, buttons];
  };

  /** Lets the reader go anywhere in the game. @type {(figure: Figure, opening: Step, usualNext: (step: Step) => Step | undefined) => void} */
  const browse = (figure, opening, usualNext) => {
    const { game, board } = figure;
    const [root] = game.steps;
    const hasForks = game.steps.some(step => step.next.length > 1);
    const [list, buttons] = listOfMoves(figure, step => go(step));
    /** The move that the reader last took from each step. @type {Map<Step | undefined, Step>} */
    const taken = new Map();
    const next = (/** @type {Step} */ step) => taken.get(step) ?? usualNext(step);
    const sideLine = () => lineTo(board.step).reverse().find(step => step.before && step.before.next[0] !== step);
    const sibling = (/** @type {number} */ way) => {
      const all = board.step.before?.next ?? [];
      go(all[(all.indexOf(board.step) + way + all.length) % all.length]);
    };
    const toEnd = () => {
      let step = board.step;
      for (let later = next(step); later; later = next(step)) step = later;
      go(step);
    };
    const leaveSideLine = () => {
      const fork = sideLine()?.before;
      taken.delete(fork);
      go(fork);
    };
    figure.keys = { Home: () => go(root), ArrowLeft: () => go(board.step.before), ArrowRight: () => go(next(board.step)), End: toEnd };
    if (hasForks) Object.assign(figure.keys, { ArrowUp: () => sibling(-1), ArrowDown: () => sibling(1), Escape: leaveSideLine });
    const start = button('|\u2190', figure.word('start'), figure.keys.Home);
    const back = button('\u2190', figure.word('previous'), figure.keys.ArrowLeft);
    const forward = button('\u2192', figure.word('next'), figure.keys.ArrowRight);
    const end = button('\u2192|', figure.word('end'), toEnd);
    const leave = button('\u21b0', figure.word('leave'), leaveSideLine);
    const hexWorld = make('a', { target: '_blank', rel: 'noreferrer' }, figure.word('hexworld'));
    const address = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(game.sgf)}`;
    const save = make('a', { href: address, download: 'game.sgf' }, figure.word('save'));
    const showRow = (/** @type {Element[]} */ ...row) => {
      const hadFocus = figure.controls.contains(document.activeElement);
      figure.controls.replaceChildren(...row);
      if (hadFocus) figure.element.focus({ preventScroll: true });
    };
    const more = button('\u22ef', figure.word('more'), () => showRow(...menu));
    const mainRow = [start, back, forward, end, ...(hasForks ? [leave] : []), more];
    const menu = [hexWorld, save, figure.enlarger(), button('\u00d7', figure.word('close'), () => showRow(...mainRow))];

    /** @param {Step | undefined} step */
    const go = step => {
      if (!step) return;
      buttons.get(board.step)?.removeAttribute('aria-current');
      for (const passed of lineTo(step)) taken.set(passed.before, passed);
      board.draw(step);
      if (step.next.length > 1) step.next.forEach(move => board.choice(move));
      figure.say(figure.titleOf(step) + (sideLine() ? ` ${figure.word('side-line')}` : ''), [step.comment]);
      for (const control of [start, back]) enable(control, step.before);
      for (const control of [forward, end]) enable(control, step.next.length);
      enable(leave, sideLine());
      set(hexWorld, { href: hexWorldLink(step) });
      const current = buttons.get(step);
      if (current) set(current, { 'aria-current': 'true' });
      // Scrolling it into view would scroll the page too.
      const top = current?.offsetTop ?? 0;
      const isHidden = top < list.scrollTop || top + (current?.offsetHeight ?? 0) > list.scrollTop + list.clientHeight;
      if (isHidden) list.scrollTop = top - list.clientHeight / 2;
    };
    board.svg.onclick = event => {
      const cell = board.cellAt(event);
      go(board.step.next.find(move => move.action === cell));
    };
    board.svg.style.cursor = '';
    figure.go = go;
    set(figure.element, { role: 'group', 'aria-label': figure.word('moves') });
    showRow(...mainRow);
    if (hasForks || game.steps.some(step => step.before && step.comment)) figure.element.append(list);
    go(opening);
  };

  /** Lets the reader play one side, and answers for the other. @param {Figure} figure */
  const pose = figure => {
    const { game, board } = figure;
    const opening = game.steps[game.opening];
    const solver = opening.next[0].player;
    const player = game.players[solver];
    const toPlay = `${player} ${figure.word('to-play')}.`;
    const isSolvers = (/** @type {Step} */ step) => step.next[0]?.player === solver;
    /** The last position that right moves have led to. */
    let reached = opening;
    /** @type {'to play' | 'waiting' | 'wrong' | 'solved'} */
    let state = 'to play';
    let timer = 0;
    /** The cell that the keys point at. @type {Cell | undefined} */
    let cursor;
    const triedDefences = new Set();
    const otherDefence = () => {
      const defences = lineTo(reached).slice(lineTo(opening).length - 1).filter(step => !isSolvers(step));
      return defences.reverse().flatMap(step => step.next).find(move => !triedDefences.has(move) && move.action !== 'other');
    };

    /** @type {(now: typeof state, step: Step, heading: string, comments: (string | undefined)[]) => void} */
    const show = (now, step, heading, comments) => {
      clearTimeout(timer);
      state = now;
      board.draw(step);
      figure.say(heading, comments);
      const defence = state === 'solved' && otherDefence();
      helper.textContent = figure.word({ 'to play': 'hint', waiting: 'hint', wrong: 'take-back', solved: defence ? 'other-defence' : 'again' }[state]);
      if (cursor && state === 'to play') board.ring(cursor[0]);
    };
    /** Goes on from a right move, or from a reply to one. @type {(step: Step, earlier?: string) => void} */
    const reach = (step, earlier) => {
      reached = step;
      triedDefences.add(step);
      const comments = [earlier, step.comment];
      const played = step === opening ? '' : `${figure.sentenceOf(step)} `;
      const [answer] = rightMoves(step);
      if (!answer) return show('solved', step, played + figure.word('solved'), comments);
      // The board has no cell for a pass or a swap, so the solver's is played too.
      if (isSolvers(step) && !MOVES_WITHOUT_CELL.includes(answer.action)) return show('to play', step, played + toPlay, comments);
      show('waiting', step, played, comments);
      const reply = isSolvers(step) ? answer : step.next.find(move => move.action !== 'other') ?? answer;
      timer = setTimeout(() => reach(reply, step.comment), MILLISECONDS_TO_REPLY);
    };
    /** @type {(cell: string, move: Step | undefined) => void} */
    const refute = (cell, move) => {
      const stone = () => move?.action === cell || board.wrongStone(cell, solver);
      const verdict = figure.word('wrong', { player, cell });
      show('wrong', move ?? reached, verdict, [move?.comment]);
      stone();
      const reply = move?.next[0];
      // A reply to any other move cannot be played on the cell that the reader has just taken.
      if (!reply || reply.action === cell) return;
      timer = setTimeout(() => {
        show('wrong', reply, `${verdict} ${figure.sentenceOf(reply)}`, [move.comment, reply.comment]);
        stone();
      }, MILLISECONDS_TO_REPLY);
    };
    /** @param {string | undefined} cell */
    const play = cell => {
      if (state === 'wrong') return reach(reached);
      if (!cell || state !== 'to play' || present(reached, step => step.stones).some(stone => stone.slice(1) === cell)) return;
      const move = reached.next.find(listed => listed.action === cell);
      if (move && rightMoves(reached).includes(move)) reach(move);
      else refute(cell, move ?? reached.next.find(listed => listed.action === 'other'));
    };
    const afresh = () => {
      triedDefences.clear();
      return opening;
    };
    const helper = button('', '', () => {
      if (state === 'wrong') reach(reached);
      else if (state === 'solved') reach(otherDefence() ?? afresh());
      else if (state === 'to play') {
        const cell = rightMoves(reached)[0].action;
        cursor = undefined;
        show(state, reached, `${toPlay} ${figure.word('look-at', { cell })}`, [reached.comment]);
        board.ring(cell);
      }
    });
    // Its words change, and the button beside it must not move.
    helper.style.flex = '0 0 7.5em';
    const best = (/** @type {Step} */ step) => (isSolvers(step) ? rightMoves(step)[0] : step.next[0]);
    figure.go = step => {
      clearTimeout(timer);
      browse(figure, step, best);
    };
    const reveal = button(figure.word('answer'), '', () => figure.go(best(reached) ?? reached));
    /** @param {number[]} way */
    const point = way => () => {
      const cells = board.cells;
      cursor = cursor ? board.neighbour(cursor, way) : cells[Math.floor(cells.length / 2)];
      if (state === 'to play' || state === 'wrong') show('to play', reached, `${toPlay} ${cursor[0]}`, [reached.comment]);
    };
    const choose = () => play(cursor?.[0]);
    figure.keys = { ArrowLeft: point([-1, 0]), ArrowRight: point([1, 0]), ArrowUp: point([0, -1]), ArrowDown: point([0, 1]), Enter: choose, ' ': choose };
    board.svg.onclick = event => {
      // The second click of a double click would take a wrong move back at once.
      if (event.detail > 1) return;
      cursor = undefined;
      play(board.cellAt(event));
    };
    board.svg.style.cursor = 'pointer';
    set(figure.element, { role: 'application', 'aria-label': figure.word('puzzle') });
    figure.controls.append(reveal, helper, figure.enlarger());
    reach(opening);
  };

  /** @param {Element} still */
  const start = async still => {
    const packed = atob(still.getAttribute('data-hexboard-steps') ?? '');
    still.removeAttribute('data-hexboard-steps');
    const bytes = new Blob([Uint8Array.from(packed, letter => letter.charCodeAt(0))]);
    /** @type {Game} */
    const game = await new Response(bytes.stream().pipeThrough(new DecompressionStream('deflate'))).json();
    for (const step of game.steps) {
      step.next = [];
      if (step.parent !== null) step.before = game.steps[step.parent];
      step.before?.next.push(step);
    }
    const figure = new Figure(game);
    still.classList.add('hexboard-still');
    still.after(figure.element);
    if (game.puzzle) pose(figure);
    else browse(figure, game.steps[game.opening], step => step.next[0]);
  };

  const startAll = () => {
    // Unlike a style element, this needs nothing of a Content Security Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    document.adoptedStyleSheets.push(sheet);
    document.querySelectorAll('[data-hexboard-steps]').forEach(start);
  };
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', startAll);
  else startAll();
})();
