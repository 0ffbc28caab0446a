// Copying and saving.
import * as backend from './backend.js';

const [status, copied] = ['shared', 'copied'].map(id => document.getElementById(id));
const buttons = document.querySelectorAll('#share button');

async function copy(kind, view) {
  const link = new URL(view.link, location.href).href;
  let [text, note] = [kind === 'link' ? link : `![${view.alt.replace(/[\\[\]*_`<&]/g, '\\$&')}](${link})`, ''];
  if (kind === 'tag') text = await (await backend.save({ source: view.source, format: 'tag' })).text();
  Object.assign(copied, { hidden: false, value: text });
  try {
    await navigator.clipboard.writeText(text);
    return `Copied.${note}`;
  } catch {
    // Only a secure page has a clipboard.
    copied.focus();
    copied.select();
    return `Selected below, ready to copy.${note}`;
  }
}

async function save(format, view) {
  const href = URL.createObjectURL(await backend.save({ source: view.source, format }));
  Object.assign(document.createElement('a'), { href, download: `board.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as board.${format}.`;
}

export function enable(isEnabled) {
  buttons.forEach(button => { button.disabled = !isEnabled; });
  status.textContent = '';
  copied.hidden = true;
}

// `currentView` resolves once every edit so far has been drawn.
export function start(currentView) {
  document.querySelectorAll('[data-copy=link], [data-copy=markdown]').forEach(button => { button.hidden = !backend.hasService; });
  buttons.forEach(button => button.addEventListener('click', async () => {
    const view = await currentView();
    if (!view) return;
    const { copy: kind, save: format } = button.dataset;
    status.textContent = await (kind ? copy(kind, view) : save(format, view)).catch(error => error.message);
  }));
}
