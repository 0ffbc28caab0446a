// Reads a diagram's game, one line at a time.
import { ask, requestFor } from './request.js';
import { jsonOf, textOf } from './wasm-module.js';

/** @typedef {import('./wasm-module.js').WasmModule} WasmModule */
/** @typedef {import('../index.js').Game} Game */

/** The module's numbers have 32 bits. */
const MOST_BRANCHES = 2 ** 32 - 1;

/** @type {(branches: unknown) => number[]} */
function checked(branches) {
  /** @param {number} branch */
  const isBranch = branch => Number.isInteger(branch) && branch >= 1 && branch <= MOST_BRANCHES;
  if (Array.isArray(branches) && Array.from(branches).every(isBranch)) return branches;
  throw new TypeError('the branches must be an array of whole numbers from 1, such as [1, 2]');
}

/**
 * The module keeps nothing between calls, so each line is read from the source again.
 * @type {(module: WasmModule, source: unknown, options: unknown) => Game | null}
 */
export function gameOf(module, source, options) {
  const request = requestFor(source, 'json', options);
  /** @param {number[] | null} branches */
  const lineThrough = branches => {
    const line = JSON.parse(textOf(ask(module, 'game', [...request, jsonOf(branches)])));
    /** @param {unknown} others */
    const withVariation = others => lineThrough(checked(others));
    // The method is not enumerable, so that a game can be cloned and sent as plain data.
    return line && Object.defineProperty(line, 'withVariation', { value: withVariation });
  };
  return lineThrough(null);
}
