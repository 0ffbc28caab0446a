// The package in Node.
import { draw } from './lib/draw.js';
import { gameOf } from './lib/game.js';
import { moduleOnDisk } from './lib/module-on-disk.js';

export { HexboardError } from './lib/wasm-module.js';

/** @type {(source: string, options?: object) => object} */
export const toSvg = (source, options) => draw(moduleOnDisk(), source, 'svg', options);

/** @type {(source: string, options?: object) => object} */
export const toPng = (source, options) => draw(moduleOnDisk(), source, 'png', options);

/** @type {(source: string, format: string, options?: object) => object} */
export const render = (source, format, options) => draw(moduleOnDisk(), source, format, options);

/** @type {(source: string, options?: object) => object | null} */
export const readGame = (source, options) => gameOf(moduleOnDisk(), source, options);
