// Calls the WebAssembly module by the protocol of typst's plugins, in which arguments and results are bytes.

/** @typedef {import('../index.js').Problem} Problem */

/** An instance's memory never shrinks, so one that has grown past this is given up. */
const MOST_KEPT_BYTES = 128 * 2 ** 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class HexboardError extends Error {
  /**
   * @param {Pick<Problem, 'code' | 'message'> & Partial<Problem> & {related?: Problem[]}} problem
   * @param {ErrorOptions} [options]
   */
  constructor(problem, options) {
    super(problem.message, options);
    this.name = 'HexboardError';
    this.code = problem.code;
    this.hint = problem.hint ?? null;
    this.file = problem.file ?? null;
    this.line = problem.line ?? null;
    this.column = problem.column ?? null;
    this.related = problem.related ?? [];
  }
}

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return decoder.decode(bytes);
}

/**
 * JSON that the module can read. It refuses the escape of a lone surrogate, which becomes U+FFFD as in any other text.
 * @param {unknown} value
 */
export function jsonOf(value) {
  return JSON.stringify(value, (_, part) => (typeof part === 'string' ? part.toWellFormed() : part));
}

export class WasmModule {
  #compiled;
  /** @type {Record<string, any> | undefined} */
  #exports;
  /** @type {Uint8Array[]} */
  #arguments = [];
  #result = new Uint8Array();

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.#compiled = compiled;
  }

  /** @param {URL} url */
  static async fetch(url) {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(`cannot fetch ${url}: status ${reply.status}`);
    // Compiling from the stream would need a server that knows the media type.
    const module = new WasmModule(await WebAssembly.compile(await reply.arrayBuffer()));
    // Chromium instantiates a module of over 8 MB, as an unoptimised one is, only if it may take its time.
    module.#exports = (await WebAssembly.instantiate(module.#compiled, module.#imports())).exports;
    return module;
  }

  /**
   * Gives the function's result, or throws its error.
   * @param {string} name
   * @param {(string | Uint8Array)[]} values
   */
  call(name, ...values) {
    this.#exports ??= new WebAssembly.Instance(this.#compiled, this.#imports()).exports;
    const exports = this.#exports;
    this.#arguments = values.map(value => (typeof value === 'string' ? encoder.encode(value) : value));
    let hasFailed;
    try {
      hasFailed = exports[name](...this.#arguments.map(bytes => bytes.length));
    } catch (cause) {
      // A trap leaves the instance's memory in any state, so the next call gets a new one.
      this.#exports = undefined;
      const message = 'the diagram could not be drawn, most likely for want of memory';
      throw new HexboardError({ code: 'stopped', message, hint: 'ask for a smaller board or picture' }, { cause });
    } finally {
      this.#arguments = [];
    }
    if (exports.memory.buffer.byteLength > MOST_KEPT_BYTES) this.#exports = undefined;

    const result = this.#result;
    this.#result = new Uint8Array();
    if (hasFailed) throw new HexboardError(JSON.parse(textOf(result)));
    return result;
  }

  #imports() {
    // Addresses arrive as signed numbers, so `>>> 0` mends those beyond 2 GiB.
    /** @type {(address: number) => Uint8Array} */
    const memoryFrom = address => new Uint8Array(this.#exports?.memory.buffer, address >>> 0);
    const protocol = {
      /** @param {number} address */
      wasm_minimal_protocol_write_args_to_buffer: address => {
        const memory = memoryFrom(address);
        let offset = 0;
        for (const bytes of this.#arguments) {
          memory.set(bytes, offset);
          offset += bytes.length;
        }
      },
      /** @type {(address: number, length: number) => void} */
      wasm_minimal_protocol_send_result_to_host: (address, length) => {
        this.#result = memoryFrom(address).slice(0, length >>> 0);
      },
    };
    return { typst_env: protocol };
  }
}
