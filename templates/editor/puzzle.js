// Shows the diagram as the puzzle that a reader would get. The text stays as it is.
import * as backend from './backend.js';
import { byId, element, sentence, withCode } from './dom.js';
import { withDeadline } from './patience.js';

/** @import { Session } from './session.js' */

const dialog = byId('trial', HTMLDialogElement);
const place = byId('puzzle', HTMLDivElement);
const tag = byId('puzzle-tag', HTMLTextAreaElement);
const copy = byId('copy-puzzle', HTMLButtonElement);

/** @param {Session} session */
async function open(session) {
  await session.settle();
  const question = { source: session.source, index: session.index, edit: 'puzzle', share: true };
  const { source, index, shares, problems } = await withDeadline(signal => backend.ask(question, signal));
  if (!shares) throw new Error(sentence(problems[0]));
  const page = await withDeadline(signal => backend.save({ source, index, format: 'html' }, signal));
  // The page's own script and styles are inline, which this page's policy forbids. So it lends only its data.
  const steps = /data-hexboard-steps="([^"]*)"/.exec(await page.text());
  if (!steps) throw new Error('No move follows the position that is shown, so step back first.');
  const figure = element('span', '');
  figure.dataset.hexboardSteps = steps[1];
  place.replaceChildren(figure, Object.assign(document.createElement('script'), { src: new URL('steps.js', import.meta.url) }));
  tag.value = shares.fullTag;
}

/** @param {Session} session */
export function start(session) {
  byId('try', HTMLButtonElement).addEventListener('click', async () => {
    place.replaceChildren('Waiting for the puzzle…');
    tag.value = '';
    copy.textContent = 'Copy its tag';
    dialog.showModal();
    await open(session).catch(error => place.replaceChildren(...withCode(error.message)));
  });
  copy.addEventListener('click', async () => {
    tag.select();
    // Only a secure page has a clipboard.
    const isCopied = await navigator.clipboard?.writeText(tag.value).then(() => true, () => false);
    copy.textContent = isCopied ? 'Copied' : 'Selected, ready to copy';
  });
  byId('close-puzzle', HTMLButtonElement).addEventListener('click', () => dialog.close());
}
