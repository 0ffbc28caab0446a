// Undo and redo over the text, however it was changed.

/** @typedef {{source: string, index: number}} State */

export class History {
  #states;
  #at = 0;
  /** @type {unknown} */
  #lastGroup = null;

  /** @param {State} state */
  constructor(state) {
    this.#states = [state];
  }

  /**
   * @param {State} state
   * @param {unknown} group Changes in one group, such as a burst of typing, are one step.
   */
  record(state, group = null) {
    if (state.source === this.#states[this.#at].source) return;
    if (group === null || group !== this.#lastGroup) this.#at++;
    this.#states.splice(this.#at, Infinity, state);
    this.#lastGroup = group;
  }

  /**
   * Choosing a diagram is no step, but undoing the next one comes back to that diagram.
   * @param {number} index
   */
  choose(index) {
    this.#states[this.#at].index = index;
  }

  forgetRedo() {
    this.#states.length = this.#at + 1;
  }

  /** @param {number} steps */
  can(steps) {
    return this.#at + steps in this.#states;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.can(steps)) this.#at += steps;
    this.#lastGroup = null;
    return this.#states[this.#at];
  }
}
