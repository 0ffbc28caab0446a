import type { Options, Picture } from './index.js';

export { HexboardError } from './index.js';
export type { Options, Picture, Problem, Value } from './index.js';

/** Draws a tag, its attributes alone, a game or a link as SVG, in the built-in font. */
export function toSvg(source: string, options?: Omit<Options, 'font'>): Picture<string>;
