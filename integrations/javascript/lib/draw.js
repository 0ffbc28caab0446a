// Draws one diagram in one format.
import { isRecord, isThemeText, optionTexts } from './options.js';
import { HexboardError, jsonOf, textOf } from './wasm-module.js';

const LINE_END = 10;
const BINARY_FORMATS = ['png', 'pdf', 'gif'];
const NO_FONT = new Uint8Array();

/**
 * A hint names what a Rust program would call. This names the option in its place.
 * @param {string} hint
 */
function inOurWords(hint) {
  return hint
    .replace(/`Limits::max_(\w)/, (_, letter) => `the option \`max${letter.toUpperCase()}`)
    .replace('`Theme::with_font`', 'the option `font`');
}

/**
 * @param {import('./wasm-module.js').WasmModule} module
 * @param {unknown} source
 * @param {unknown} format
 * @param {unknown} options
 */
export function draw(module, source, format, options = {}) {
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  if (typeof format !== 'string') throw new TypeError('the format must be a string, such as "svg"');
  if (!isRecord(options)) throw new TypeError('the options must be an object');
  const { font, ...others } = options;
  const fontBytes = font ?? NO_FONT;
  if (!ArrayBuffer.isView(fontBytes)) throw new TypeError('the option `font` takes the bytes of a file, as a Uint8Array');

  let themeText = null;
  if (isThemeText(others.theme)) {
    themeText = others.theme;
  } else if (font) {
    themeText = `extends = ${jsonOf(others.theme ?? 'classic')}`;
  }
  if (themeText !== null) delete others.theme;

  const request = jsonOf({ format, options: optionTexts(others), themeText, hasFont: Boolean(font) });
  let reply;
  try {
    reply = module.call('draw', request, source, new Uint8Array(fontBytes.buffer, fontBytes.byteOffset, fontBytes.byteLength));
  } catch (error) {
    if (error instanceof HexboardError && error.hint) error.hint = inOurWords(error.hint);
    throw error;
  }

  // The file comes first, and then a line of JSON about it.
  const end = reply.lastIndexOf(LINE_END);
  const { width, height, warnings } = JSON.parse(textOf(reply.subarray(end)));
  const data = BINARY_FORMATS.includes(format.toLowerCase()) ? reply.slice(0, end) : textOf(reply.subarray(0, end));
  return { data, width, height, warnings };
}
