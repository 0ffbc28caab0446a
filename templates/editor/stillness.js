// Keeps the page still while a button is held down. A button that moves, or is replaced, gets no click.

/**
 * The latest change to each part of the page. It is null while no button is held.
 * @type {Map<string, () => void> | null}
 */
let waiting = null;

/**
 * Changes a part of the page now, or else as soon as the button is let go.
 * @param {string} part
 * @param {() => void} change
 */
export function unlessPressing(part, change) {
  if (waiting) waiting.set(part, change);
  else change();
}

function release() {
  const changes = [...waiting?.values() ?? []];
  waiting = null;
  for (const change of changes) change();
}

document.addEventListener('pointerdown', ({ target }) => {
  if (target instanceof Element && target.closest('button, label, summary')) waiting ??= new Map();
}, { capture: true });
// The click has its target by now, and its own listeners must find the page up to date.
document.addEventListener('click', release, { capture: true });
// A press can also end in no click.
for (const name of ['pointerup', 'pointercancel', 'contextmenu']) document.addEventListener(name, () => setTimeout(release), { capture: true });
