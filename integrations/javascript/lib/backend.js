// Answers the editor from WebAssembly, in the page itself. It takes the place of the service's backend.js.
import { HexboardError, WasmModule, jsonOf, textOf } from './wasm-module.js';

/** Whether pictures have addresses that others can open. */
export const hasService = /** @type {boolean} */ (false);

/** @type {Promise<WasmModule> | undefined} */
let loading;

async function loaded() {
  loading ??= WasmModule.fetch(new URL('./hexboard.wasm', import.meta.url));
  try {
    return await loading;
  } catch {
    loading = undefined;
    throw Object.assign(new Error('The renderer cannot be loaded.'), { mayPass: true });
  }
}

/**
 * @param {string} name
 * @param {string | Uint8Array} argument
 * @param {AbortSignal} [signal]
 */
async function call(name, argument, signal) {
  const module = await loaded();
  signal?.throwIfAborted();
  try {
    return module.call(name, argument);
  } catch (error) {
    if (error instanceof HexboardError && error.hint) throw new Error(`${error.message} (${error.hint})`);
    throw error;
  }
}

/** @type {(question: object, signal?: AbortSignal) => Promise<any>} */
export async function ask(question, signal) {
  return JSON.parse(textOf(await call('editor_ask', jsonOf(question), signal)));
}

/** @type {(bytes: Uint8Array, signal?: AbortSignal) => Promise<any>} */
export async function open(bytes, signal) {
  return JSON.parse(textOf(await call('editor_open', bytes, signal)));
}

/** @type {(question: object, signal?: AbortSignal) => Promise<Blob>} */
export async function save(question, signal) {
  return new Blob([await call('editor_save', jsonOf(question), signal)]);
}
