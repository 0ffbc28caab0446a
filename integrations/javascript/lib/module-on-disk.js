// Node reads the module when it is first needed. Nothing is awaited, so `require` and configuration loaders work too.
import { readFileSync } from 'node:fs';

import { WasmModule } from './wasm-module.js';

/** @type {WasmModule | undefined} */
let loaded;

export function moduleOnDisk() {
  loaded ??= new WasmModule(new WebAssembly.Module(readFileSync(new URL('../hexboard.wasm', import.meta.url))));
  return loaded;
}
