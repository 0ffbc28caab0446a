// The text, and what the user has done that it does not hold yet.
//
// Typing changes the text at once. A click, a choice or a file needs an answer first, so it waits in a queue until it
// has had one, however long that takes. One request is under way at a time, always about the text as it is now.
import * as backend from './backend.js';
import { History } from './history.js';
import { SLOW_MS, withDeadline } from './patience.js';
import { differInAttribute, normalised } from './texts.js';

/** @import { Answer, RefusedFile } from './answer.js' */
/** @import { Edit, Work } from './types.js' */

/**
 * An edit or a file that waits for its answer.
 * @typedef {object} Action
 * @property {Edit} [edit]
 * @property {File} [file]
 * @property {unknown} [group] Of actions in one group that follow each other, only the last matters.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} changed The text, the chosen diagram or the queue has changed.
 * @property {() => void} leaving The work is about to be replaced by other work.
 * @property {(answer: Answer) => void} answered The answer is about the text as it is now.
 * @property {(trouble: string) => void} troubled Why there is no answer yet, or nothing once there is one.
 * @property {(what: string, why: string | import('./answer.js').Problem) => void} refused
 */

const RETRY_MS = 2000;
const PROMISE = 'Your text and your clicks are kept, and the picture will follow.';

/**
 * The attribute that an edit sets as a whole. The service knows this too, but edits wait here while it is out of reach.
 * @param {Edit} edit
 */
function attributeOf(edit) {
  if ('rows' in edit || 'cols' in edit) return 'size';
  if ('step' in edit) return 'upto';
  if ('shape' in edit || 'rhombus' in edit) return 'shape';
  return edit.option?.name ?? edit.switch?.name;
}

export class Session {
  source;
  /** Of the chosen diagram among those in the text. */
  index;
  #listener;
  #history;
  /** @type {Action[]} */
  #queue;
  /** @type {Action[]} Those that were undone while they waited. */
  #undone = [];
  /** @type {number | undefined} Where the user has typed since the last answer. */
  #caret;
  /** @type {AbortController | null} That of the request under way. */
  #request = null;
  #isFailing = false;
  /** @type {{resolve: () => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #retryTimer = 0;
  #slowTimer = 0;

  /**
   * @param {Work} work
   * @param {Listener} listener
   */
  constructor({ source, index, edits }, listener) {
    this.source = normalised(source);
    this.index = index;
    this.#queue = edits.map(edit => ({ edit }));
    this.#history = new History({ source: this.source, index });
    this.#listener = listener;
  }

  /** @returns {Work} */
  get work() {
    return { source: this.source, index: this.index, edits: this.#queue.flatMap(action => action.edit ?? []) };
  }

  /** Whether the text holds all that the user has done. */
  get isSettled() {
    return this.#queue.length === 0;
  }

  get canUndo() {
    return !this.isSettled || this.#history.can(-1);
  }

  get canRedo() {
    return this.#undone.length > 0 || this.#history.can(1);
  }

  /** Tells the listener, and asks afresh. Any answer that is still to come would be about something else. */
  refresh() {
    this.#request?.abort();
    this.#listener.changed();
    this.#ask();
  }

  /** @param {Action} action */
  act(action) {
    this.#undone = [];
    this.#history.forgetRedo();
    const last = this.#queue.at(-1);
    const isLastUnderWay = this.#queue.length === 1 && this.#request !== null;
    if (action.group && action.group === last?.group && !isLastUnderWay) this.#queue.pop();
    this.#enqueue(action);
  }

  /**
   * @param {string} source
   * @param {number} caret
   * @param {unknown} group Changes in one group are one step to undo.
   */
  type(source, caret, group) {
    const before = this.source;
    this.#dropFiles();
    // A choice that the user has since typed over is out of date. Clicks are made on the new text.
    this.#queue = this.#queue.filter(({ edit }) => {
      const name = edit && attributeOf(edit);
      return !name || !differInAttribute(before, source, name);
    });
    this.#undone = [];
    this.#caret = caret;
    this.#record(source, this.index, group);
    this.refresh();
  }

  /**
   * Puts other work in the place of this, which Back and Undo then return to.
   * @param {string} source
   */
  replace(source, index = 0) {
    this.#listener.leaving();
    this.#restore({ source, index, edits: [] });
  }

  /**
   * Takes up the work that Back or Forward has led to. Undo must not write other work over it.
   * @param {Work} work
   */
  arrive(work) {
    this.#history = new History({ source: normalised(work.source), index: work.index });
    this.#restore(work);
  }

  /** @param {Work} work */
  #restore({ source, index, edits }) {
    this.#dropFiles();
    this.#queue = edits.map(edit => ({ edit }));
    this.#undone = [];
    this.#caret = undefined;
    this.#record(source, index);
    this.refresh();
  }

  /** @param {number} index */
  choose(index) {
    const choose = () => {
      this.#caret = undefined;
      this.#record(this.source, index);
      this.refresh();
    };
    // What waits is meant for the diagram that was shown.
    if (this.isSettled) choose();
    else this.#waiting.push({ resolve: choose, reject: () => this.choose(index) });
  }

  undo() {
    const waiting = this.#queue.pop();
    if (waiting) this.#undone.push(waiting);
    else this.#travel(-1);
    this.refresh();
  }

  redo() {
    if (this.#history.can(1)) {
      this.#travel(1);
      this.refresh();
      return;
    }
    const undone = this.#undone.pop();
    if (undone) this.#enqueue(undone);
  }

  /**
   * Waits until the text holds all that the user has done so far. It fails if a request does.
   * @returns {Promise<void>}
   */
  settle() {
    if (this.isSettled && this.#caret === undefined) return Promise.resolve();
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {Action} action */
  #enqueue(action) {
    this.#queue.push(action);
    // If others are ahead of it, their turn has begun and leads on to its own.
    if (this.#queue.length === 1) this.refresh();
    else this.#listener.changed();
  }

  /** @param {number} steps */
  #travel(steps) {
    const state = this.#history.go(steps);
    this.source = state.source;
    this.index = state.index;
    this.#caret = undefined;
  }

  /**
   * @param {string} source
   * @param {number} index
   * @param {unknown} [group]
   */
  #record(source, index, group) {
    this.source = normalised(source);
    this.index = index;
    this.#history.record({ source: this.source, index }, group);
    this.#history.choose(index);
  }

  /** A file that came late would replace what the user has done since. */
  #dropFiles() {
    for (const { file } of this.#queue) {
      if (file) this.#listener.refused(`${file.name} was not opened`, 'you changed the text before it came.');
    }
    this.#queue = this.#queue.filter(action => !action.file);
  }

  async #ask() {
    clearTimeout(this.#retryTimer);
    // It is not put off by later requests, or typing would hide a service that hangs.
    this.#slowTimer ||= window.setTimeout(() => {
      if (!this.#isFailing) this.#listener.troubled(`Waiting for an answer. ${PROMISE}`);
    }, SLOW_MS);
    const request = new AbortController();
    this.#request = request;
    const action = this.#queue.at(0);
    /** @type {Answer | RefusedFile | Error & {mayPass?: boolean}} */
    const outcome = await withDeadline(signal => this.#send(action, signal), request).catch(error => error);
    if (request !== this.#request) return;

    this.#request = null;
    clearTimeout(this.#slowTimer);
    this.#slowTimer = 0;
    if (outcome instanceof Error) this.#fail(action, outcome);
    else this.#take(action, outcome);
  }

  /**
   * @param {Action | undefined} action
   * @param {AbortSignal} signal
   * @returns {Promise<Answer | RefusedFile>}
   */
  async #send(action, signal) {
    if (action?.file) return backend.open(new Uint8Array(await action.file.arrayBuffer()), signal);
    // A click is meant for the diagram that was shown, wherever the caret is.
    const caret = action ? undefined : this.#caret;
    return backend.ask({ source: this.source, index: this.index, caret, edit: action?.edit }, signal);
  }

  /**
   * @param {Action | undefined} action
   * @param {Answer | RefusedFile} answer
   */
  #take(action, answer) {
    this.#isFailing = false;
    this.#listener.troubled('');
    if (action) this.#queue.shift();
    if (action && answer.refusal) this.#refuse(action, answer.refusal);
    if (answer.refusal || !('source' in answer)) return;
    if (action?.file) this.#listener.leaving();
    this.#caret = undefined;
    this.#record(answer.source, answer.index, action?.group);
    this.#listener.changed();
    this.#listener.answered(answer);
    if (!this.isSettled) this.#ask();
    else this.#waiting.splice(0).forEach(waiter => waiter.resolve());
  }

  /**
   * @param {Action | undefined} action
   * @param {Error & {mayPass?: boolean}} error
   */
  #fail(action, error) {
    if (action && !error.mayPass) {
      this.#queue.shift();
      this.#refuse(action, error.message);
      return;
    }
    this.#isFailing = true;
    this.#listener.troubled(error.mayPass ? `${error.message} ${PROMISE}` : `This cannot be drawn: ${error.message}`);
    if (error.mayPass) this.#retryTimer = window.setTimeout(() => this.#ask(), RETRY_MS);
    this.#waiting.splice(0).forEach(waiter => waiter.reject(error));
  }

  /**
   * @param {Action} action
   * @param {string | import('./answer.js').Problem} why
   */
  #refuse({ file }, why) {
    this.#listener.refused(file ? `${file.name} was not opened` : 'Nothing was changed', why);
    this.refresh();
  }
}
