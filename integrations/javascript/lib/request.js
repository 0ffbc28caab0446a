// Asks the module about one diagram.
import { isRecord, isThemeText, optionTexts } from './options.js';
import { HexboardError, jsonOf } from './wasm-module.js';

/** @typedef {import('./wasm-module.js').WasmModule} WasmModule */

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
 * The arguments by which the module is told of a diagram.
 * @param {unknown} source
 * @param {unknown} format
 * @param {unknown} options
 * @returns {(string | Uint8Array)[]}
 */
export function requestFor(source, format, options = {}) {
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
  return [request, source, new Uint8Array(fontBytes.buffer, fontBytes.byteOffset, fontBytes.byteLength)];
}

/** @type {(module: WasmModule, name: string, values: (string | Uint8Array)[]) => Uint8Array} */
export function ask(module, name, values) {
  try {
    return module.call(name, ...values);
  } catch (error) {
    if (error instanceof HexboardError && error.hint) error.hint = inOurWords(error.hint);
    throw error;
  }
}
