// Lets a reader step through each figure that has `data-hexboard-steps`. A page may run this more than once.
(() => {
  /** @typedef {{fill: string, stroke: string, width: number, zoom: number}} Layer */
  /** @typedef {{view: number[], layers: number[], changes: number[], move: string, comment: string, alt: string}} Step */
  /** @typedef {{shapes: string[], layers: Layer[], stamps: number[][], steps: Step[], opening: number, puzzle: boolean}} Steps */
  const STYLE = `
    .hexboard-stepper { display: block }
    .hexboard-stepper svg { max-width: 100%; height: auto; vertical-align: middle }
    .hexboard-stepper > span { display: block; font-size: .9em; white-space: pre-line; overflow-wrap: anywhere }
    .hexboard-stepper > .hexboard-controls { display: flex; gap: .25em; justify-content: center; margin: .4em 0 }
    .hexboard-controls button { font: inherit; min-width: 2.2em; min-height: 2em; border: revert; background: revert }
    .hexboard-controls input { flex: 1; width: 2em }
    @media screen { .hexboard-still { display: none } }
    @media print { .hexboard-stepper { display: none } }`;

  /** @type {(element: Element, attributes: Record<string, string | number>) => void} */
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  };
  /** @type {(name: string, attributes: Record<string, string | number>) => SVGElement} */
  const shape = (name, attributes) => {
    const element = document.createElementNS('http://www.w3.org/2000/svg', name);
    set(element, attributes);
    return element;
  };
  /** @type {<Name extends keyof HTMLElementTagNameMap>(name: Name, attributes: Record<string, string | number>, text?: string) => HTMLElementTagNameMap[Name]} */
  const make = (name, attributes, text = '') => {
    const element = document.createElement(name);
    set(element, attributes);
    element.textContent = text;
    return element;
  };

  /** @type {(svg: Element, data: Steps, index: number) => void} */
  const draw = (svg, data, index) => {
    const shown = new Set();
    for (const { changes } of data.steps.slice(0, index + 1)) {
      for (const stamp of changes) if (!shown.delete(stamp)) shown.add(stamp);
    }
    const { view, layers, alt } = data.steps[index];
    const groups = new Map(layers.map(layer => {
      const { fill, stroke, width, zoom } = data.layers[layer];
      return [layer, shape('g', { fill, stroke, 'stroke-width': width, transform: `scale(${zoom})` })];
    }));
    for (const stamp of shown) {
      const [layer, path, x, y] = data.stamps[stamp];
      groups.get(layer)?.append(shape('path', { d: data.shapes[path], transform: `translate(${x} ${y})` }));
    }
    const [width, height, ...box] = view;
    set(svg, { width, height, viewBox: box.join(' '), 'aria-label': alt });
    svg.replaceChildren(...groups.values());
  };

  /** @param {Element} still */
  const start = async still => {
    const packed = atob(still.getAttribute('data-hexboard-steps') ?? '');
    still.removeAttribute('data-hexboard-steps');
    const bytes = new Blob([Uint8Array.from(packed, letter => letter.charCodeAt(0))]);
    /** @type {Steps} */
    const data = await new Response(bytes.stream().pipeThrough(new DecompressionStream('deflate'))).json();

    const stepper = make('span', { class: 'hexboard-stepper', role: 'group', 'aria-label': 'Moves', tabindex: 0 });
    const svg = shape('svg', { role: 'img' });
    const controls = make('span', { class: 'hexboard-controls' });
    const status = make('span', { role: 'status' });
    const slider = make('input', { type: 'range', max: data.steps.length - 1, 'aria-label': 'Move' });
    const back = make('button', { type: 'button', 'aria-label': 'Previous move' }, '\u2190');
    const next = make('button', { type: 'button', 'aria-label': 'Next move' }, '\u2192');
    const reveal = make('button', { type: 'button' }, 'Show the answer');

    /** @param {number} index */
    const show = index => {
      // The slider keeps it within the game.
      slider.valueAsNumber = index;
      const { move, comment } = data.steps[slider.valueAsNumber];
      draw(svg, data, slider.valueAsNumber);
      set(slider, { 'aria-valuetext': move });
      if (slider.parentNode) status.textContent = `${move}\n${comment}`;
    };
    back.onclick = () => show(slider.valueAsNumber - 1);
    next.onclick = () => show(slider.valueAsNumber + 1);
    slider.oninput = () => show(slider.valueAsNumber);
    reveal.onclick = () => {
      reveal.replaceWith(back, slider, next);
      next.focus();
      next.click();
    };
    stepper.onkeydown = event => {
      const now = slider.valueAsNumber;
      const index = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: data.steps.length }[event.key];
      if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      // Books and slide shows turn their pages with the same keys.
      event.stopPropagation();
      event.preventDefault();
      if (slider.parentNode) show(index);
    };

    controls.append(...(data.puzzle ? [reveal] : [back, slider, next]));
    stepper.append(svg, controls, status);
    show(data.opening);
    still.classList.add('hexboard-still');
    still.after(stepper);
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
