// For a page that needs only SVG. It fetches the small module.
import { draw } from './lib/draw.js';
import { WasmModule } from './lib/wasm-module.js';

export { HexboardError } from './lib/wasm-module.js';

const module = await WasmModule.fetch(new URL('./hexboard-svg.wasm', import.meta.url));

/** @type {(source: string, options?: {font?: unknown}) => object} */
export function toSvg(source, options) {
  if (options?.font) throw new TypeError("'hexboard/svg' has only the built-in font, so import 'hexboard' for the option `font`");
  return draw(module, source, 'svg', options);
}
