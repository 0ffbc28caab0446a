import type { Options, Problem } from './index.js';

/** A figure, a reference or a bad diagram's note, with what its author should know. */
export interface Drawn {
  element: Element;
  problems: Problem[];
}

/** The settings of a page. A key such as `words.red` replaces a word that the reader sees. */
export type Settings = Omit<Options, 'font'> & { [word: `words.${string}`]: string };

/**
 * Draws the diagrams and references inside `element`, and gives those that it has drawn.
 * A later call draws what has been added since, and whatever other settings change.
 */
export function drawAll(element: Element, settings?: Settings): Promise<Drawn[]>;
