// Draws one diagram in one format.
import { ask, requestFor } from './request.js';
import { textOf } from './wasm-module.js';

const LINE_END = 10;
const BINARY_FORMATS = ['png', 'pdf', 'gif'];

/**
 * @param {import('./wasm-module.js').WasmModule} module
 * @param {unknown} source
 * @param {string} format
 * @param {unknown} options
 */
export function draw(module, source, format, options) {
  const reply = ask(module, 'draw', requestFor(source, format, options));

  // The file comes first, and then a line of JSON about it.
  const end = reply.lastIndexOf(LINE_END);
  const { width, height, warnings } = JSON.parse(textOf(reply.subarray(end)));
  const data = BINARY_FORMATS.includes(format.toLowerCase()) ? reply.slice(0, end) : textOf(reply.subarray(0, end));
  return { data, width, height, warnings };
}
