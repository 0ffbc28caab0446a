// Copying and saving. Each asks about the text as it is once all the user's edits are in it.
import { addressOf } from './address.js';
import * as backend from './backend.js';
import { all, byId, sentence, withCode } from './dom.js';
import { withDeadline } from './patience.js';

/** @import { Answer } from './answer.js' */
/** @import { Session } from './session.js' */

/** Common web servers refuse a longer address. */
const LONGEST_LINK = 8000;
/** In characters, without the extension. */
const LONGEST_NAME = 60;
/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

const status = byId('shared', HTMLParagraphElement);
const copied = byId('copied', HTMLTextAreaElement);
const buttons = all('#share button', HTMLButtonElement);

/** @type {object | null} Stands for the last button that was pressed. */
let latestTurn = null;

/** @param {Session} session */
async function current(session) {
  await session.settle();
  const question = { source: session.source, index: session.index, share: true };
  /** @type {Answer} */
  const answer = await withDeadline(signal => backend.ask(question, signal));
  const { source, index, title, picture, shares } = answer;
  if (!title || !picture || !shares) throw new Error(sentence(answer.problems[0]));
  return { source, index, title, picture, shares };
}

/** @typedef {Awaited<ReturnType<typeof current>>} Diagram */

/**
 * @param {string} kind
 * @param {Diagram} diagram
 * @returns {{text: string, note: string}}
 */
function textToCopy(kind, { shares, picture }) {
  if (kind === 'full-tag') return { text: shares.fullTag, note: '' };
  if (kind === 'tag') {
    const losses = shares.tag.losses.map(loss => `${loss.message}.`).join(' ');
    if (!shares.tag.text) throw new Error(losses);
    return { text: shares.tag.text, note: losses && `It leaves out what HexWiki cannot show: ${losses}` };
  }
  if (!backend.hasService) return { text: addressOf(shares.source), note: 'It opens the diagram in this editor.' };

  const link = new URL(kind === 'page' ? shares.page : shares.link, location.href).href;
  const notes = [];
  if (kind === 'page') notes.push('It holds the whole game, with any side lines and comments.');
  if (link.length > LONGEST_LINK) notes.push('It is so long that some servers will refuse it, so a saved file is safer.');
  const markdown = `![${picture.alt.replace(/[\\[\]*_`<&]/g, '\\$&')}](${link})`;
  return { text: kind === 'markdown' ? markdown : link, note: notes.join(' ') };
}

/**
 * @param {string} kind
 * @param {Diagram} diagram
 */
async function copy(kind, diagram) {
  const { text, note } = textToCopy(kind, diagram);
  copied.value = text;
  copied.hidden = false;
  try {
    await navigator.clipboard.writeText(text);
    return `Copied. ${note}`;
  } catch {
    // Only a secure page has a clipboard, and some browsers lend it only at the moment of the click.
    copied.focus();
    copied.select();
    return `Selected below, ready to copy. ${note}`;
  }
}

/** @param {Diagram} diagram */
async function copyPicture({ source, index }) {
  if (!navigator.clipboard?.write) throw new Error('This browser lends its clipboard only to a secure page, so save a PNG instead.');
  const file = await withDeadline(signal => backend.save({ source, index, format: 'png' }, signal));
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': new Blob([file], { type: 'image/png' }) })]);
  return 'Copied.';
}

/**
 * @param {string} format
 * @param {Diagram} diagram
 */
async function save(format, { source, index, title }) {
  const file = await withDeadline(signal => backend.save({ source, index, format }, signal));
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['board'];
  const link = document.createElement('a');
  link.download = `${[...words.join('-')].slice(0, LONGEST_NAME).join('')}.${format}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return `Saved as ${link.download}.`;
}

/** What was copied is no longer what the text says. */
export function forget() {
  if (!latestTurn) status.textContent = '';
  copied.hidden = true;
}

/** @param {Answer} answer */
export function show(answer) {
  for (const button of buttons) button.disabled = !answer.picture;
  if (answer.picture) byId('steps', HTMLDivElement).hidden = !answer.stops;
}

/**
 * @param {HTMLButtonElement} button
 * @param {Session} session
 */
async function press({ dataset: { copy: kind, save: format = '' } }, session) {
  const turn = {};
  latestTurn = turn;
  status.textContent = kind ? 'Copying…' : 'Saving…';
  copied.hidden = true;
  let outcome;
  try {
    const diagram = await current(session);
    // The clipboard is for the last thing that was asked for.
    if (kind && turn !== latestTurn) return;
    if (kind === 'picture') outcome = await copyPicture(diagram);
    else outcome = await (kind ? copy(kind, diagram) : save(format, diagram));
  } catch (error) {
    outcome = `Nothing was ${kind ? 'copied' : 'saved'}: ${error instanceof Error ? error.message : error}`;
  }
  if (turn !== latestTurn) return;
  latestTurn = null;
  status.replaceChildren(...withCode(outcome.trim()));
}

/** @param {Session} session */
export function start(session) {
  for (const button of buttons) {
    button.hidden = 'needsService' in button.dataset && !backend.hasService;
    button.addEventListener('click', () => press(button, session));
  }
}
