// Undo and redo over the source text, however it was changed.
export class History {
  #texts;
  #at = 0;
  #lastGroup = null;

  constructor(text) {
    this.#texts = [text];
  }

  // Changes in one group, such as a drag or a burst of typing, are one step.
  record(text, group = null) {
    if (text === this.#texts[this.#at]) return;
    if (group === null || group !== this.#lastGroup) this.#at++;
    this.#texts.splice(this.#at, Infinity, text);
    this.#lastGroup = group;
  }

  can(steps) {
    return this.#at + steps in this.#texts;
  }

  go(steps) {
    if (this.can(steps)) this.#at += steps;
    this.#lastGroup = null;
    return this.#texts[this.#at];
  }
}
