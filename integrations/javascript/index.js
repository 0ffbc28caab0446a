// The package in a browser. The import waits for the module, so that drawing need not.
import { draw } from './lib/draw.js';
import { gameOf } from './lib/game.js';
import { WasmModule } from './lib/wasm-module.js';

export { HexboardError } from './lib/wasm-module.js';

const module = await WasmModule.fetch(new URL('./hexboard.wasm', import.meta.url));

/** @type {(source: string, options?: object) => object} */
export const toSvg = (source, options) => draw(module, source, 'svg', options);

/** @type {(source: string, options?: object) => object} */
export const toPng = (source, options) => draw(module, source, 'png', options);

/** @type {(source: string, format: string, options?: object) => object} */
export const render = (source, format, options) => draw(module, source, format, options);

/** @type {(source: string, options?: object) => object | null} */
export const readGame = (source, options) => gameOf(module, source, options);
