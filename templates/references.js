// Lets each `<hexref>` light its cells, and take a figure's steps to its move. A page may run this more than once.
(() => {
  /**
   * A figure's picture has its number on the page, and then the centre of a1 and the steps to b1 and to a2, in widths of the picture.
   * @param {Element} picture
   */
  const factsOf = picture => (picture.getAttribute('data-hexboard-picture') ?? '').split(' ').map(Number);

  /** A book may join its chapters on one page, so the picture is the nearest that has the number. @type {(reference: Element, number: number) => Element | undefined} */
  const pictureFor = (reference, number) => {
    const all = [...document.querySelectorAll(`[data-hexboard-picture^="${number} "]`)];
    return all.filter(picture => picture.compareDocumentPosition(reference) & Node.DOCUMENT_POSITION_FOLLOWING).pop() ?? all[0];
  };

  /** A ring that lies over the page, on one cell of a still picture. @type {(picture: Element, cell: string) => HTMLElement} */
  const ringOver = (picture, cell) => {
    const [, x, y, acrossX, acrossY, downX, downY] = factsOf(picture);
    const col = [...cell.replace(/\d/g, '')].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0) - 1;
    const row = Number(cell.replace(/\D/g, '')) - 1;
    const box = picture.getBoundingClientRect();
    const width = Math.hypot(acrossX, acrossY) * box.width;
    const ring = document.createElement('div');
    ring.className = 'hexboard-ring';
    Object.assign(ring.style, {
      position: 'absolute', zIndex: 1, boxSizing: 'border-box', pointerEvents: 'none', borderRadius: '50%',
      border: `${width / 10}px solid #d97a00`, width: `${width}px`, height: `${width}px`,
      left: `${scrollX + box.left + (x + col * acrossX + row * downX) * box.width - width / 2}px`,
      top: `${scrollY + box.top + (y + col * acrossY + row * downY) * box.width - width / 2}px`,
    });
    return ring;
  };

  /** @param {HTMLElement} reference */
  const start = reference => {
    const { hexboardOf, hexboardCells, hexboardRank } = reference.dataset;
    delete reference.dataset.hexboardOf;
    /** @type {HTMLElement[]} */
    let rings = [];
    /** Gives the figure as it shows. @type {(isOn: boolean, rank?: string) => Element | undefined} */
    const point = (isOn, rank) => {
      const picture = pictureFor(reference, Number(hexboardOf));
      const stepper = picture?.closest('.hexboard-still')?.nextElementSibling;
      const cells = isOn && hexboardCells ? hexboardCells.split(' ') : [];
      stepper?.dispatchEvent(new CustomEvent('hexboard-point', { detail: { cells, rank } }));
      for (const ring of rings) ring.remove();
      rings = picture && !stepper ? cells.map(cell => ringOver(picture, cell)) : [];
      document.documentElement.append(...rings);
      return stepper?.firstElementChild ?? picture;
    };
    reference.onpointerenter = reference.onfocus = () => point(true);
    reference.onpointerleave = () => reference.matches(':focus') || point(false);
    // A site may change its page by script.
    addEventListener('popstate', () => point(false));
    reference.onblur = () => point(false);
    reference.onclick = () => {
      point(true, hexboardRank)?.scrollIntoView({ block: 'nearest' });
      // The page may have scrolled in a pane of its own, which the rings do not follow.
      point(true);
    };
    reference.onkeydown = event => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      reference.click();
    };
    reference.tabIndex = 0;
    reference.setAttribute('role', 'button');
    Object.assign(reference.style, { cursor: 'pointer', textDecoration: 'underline dotted', textUnderlineOffset: '.2em' });
  };

  const startAll = () => document.querySelectorAll('span[data-hexboard-of]').forEach(span => start(/** @type {HTMLElement} */ (span)));
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', startAll);
  else startAll();
})();
