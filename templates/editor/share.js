// Copying and saving, through the service's public routes.
const [status, copied] = ['shared', 'copied'].map(id => document.getElementById(id));
const buttons = document.querySelectorAll('#share button');

// Gives the reply, or throws an error whose message is fit to show.
export async function post(path, body) {
  const reply = await fetch(path, { method: 'POST', body, headers: { Accept: 'application/json' } }).catch(() => null);
  if (reply?.ok) return reply;
  const error = (await reply?.json().catch(() => null))?.error;
  if (error && error.code < 500) throw new Error(`${error.message} (${error.hint})`);
  throw Object.assign(new Error(error ? 'The service is busy.' : 'The service cannot be reached.'), { mayPass: true });
}

async function copy(kind, view) {
  const link = new URL(view.link, location.href).href;
  let [text, note] = [kind === 'link' ? link : `![${view.alt.replace(/[\\[\]*_`<&]/g, '\\$&')}](${link})`, ''];
  if (kind === 'tag') {
    const reply = await post('board.tag?index=1', view.source);
    text = await reply.text();
    if (reply.headers.get('Hexboard-Warnings') > view.problems.length) note = ' It leaves out what HexWiki cannot show.';
  }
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
  const href = URL.createObjectURL(await (await post(`board.${format}?index=1`, view.source)).blob());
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
  buttons.forEach(button => button.addEventListener('click', async () => {
    const view = await currentView();
    if (!view) return;
    const { copy: kind, save: format } = button.dataset;
    status.textContent = await (kind ? copy(kind, view) : save(format, view)).catch(error => error.message);
  }));
}
