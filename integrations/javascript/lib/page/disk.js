// The module can open nothing. It says what it needs to know of the disk, and is called again with that.
import { closeSync, lstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';

import { moduleOnDisk } from '../module-on-disk.js';
import { jsonOf, textOf } from '../wasm-module.js';

/** @typedef {import('./protocol.js').Request} Request */
/** @typedef {import('./protocol.js').Reply} Reply */
/** @typedef {{isMissing: boolean, message: string}} Failure */

const IS_WINDOWS = sep === '\\';
const WRITABLE_BY_OTHERS = 0o002;
const CHUNK_BYTES = 2 ** 16;

/**
 * The module knows only paths of Unix's form, so `C:\site` is `/C:/site` there.
 * @param {string} path
 */
export function modulePath(path) {
  return IS_WINDOWS ? path.replaceAll('\\', '/').replace(/^(?=[a-z]:)/i, '/') : path;
}

/**
 * The absolute form of one of the module's paths, which may start from `folder`.
 * @type {(folder: string, path: string) => string}
 */
export function diskPath(folder, path) {
  return resolve(folder, IS_WINDOWS ? path.replace(/^\/(?=[a-z]:)/i, '') : path);
}

/** @param {string} path */
function factsOf(path) {
  const target = statSync(path);
  return {
    real: modulePath(realpathSync.native(path)),
    isFile: target.isFile(),
    owner: IS_WINDOWS ? null : lstatSync(path).uid,
    isOpenToAll: !IS_WINDOWS && (target.mode & WRITABLE_BY_OTHERS) !== 0,
  };
}

/** @type {(path: string, most: number) => Buffer} */
function firstBytesOf(path, most) {
  const file = openSync(path, 'r');
  try {
    const chunks = [];
    for (let left = most; left > 0; ) {
      const chunk = Buffer.alloc(Math.min(left, CHUNK_BYTES));
      const length = readSync(file, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      left -= length;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

/**
 * @template T
 * @param {() => T} action
 * @returns {{Ok: T} | {Err: Failure}}
 */
function outcomeOf(action) {
  try {
    return { Ok: action() };
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    // After its comma, Node's message has the absolute path, which a published note should not show.
    return { Err: { isMissing: code === 'ENOENT' || code === 'ENOTDIR', message: message.split(',')[0] } };
  }
}

/** What the module has been told of the disk, for one page. */
export class Disk {
  #folder;
  /** @type {Map<string, object>} */
  #looks = new Map();
  /** @type {Map<string, object>} */
  #reads = new Map();
  #contents = Buffer.alloc(0);

  /** @param {string} folder Where relative paths start. */
  constructor(folder) {
    this.#folder = folder;
  }

  /**
   * Gives the module a file that is not on the disk.
   * @type {(path: string, text: string) => void}
   */
  add(path, text) {
    this.#reads.set(path, { Ok: this.#keep(Buffer.from(text)) });
  }

  /** @type {(request: Request) => Reply} */
  answer(request) {
    // The settings take most of the rounds, and those cost nothing without parts. The pictures are drawn only once.
    this.#supplyAndAnswer({ ...request, parts: [] });
    this.#supplyAndAnswer({ ...request, stage: 'read' });
    return this.#supplyAndAnswer(request);
  }

  /** @type {(request: Request) => Reply} */
  #supplyAndAnswer(request) {
    const requestJson = jsonOf(request);
    for (;;) {
      const known = { user: process.geteuid?.(), looks: Object.fromEntries(this.#looks), reads: Object.fromEntries(this.#reads) };
      const { reply, looks = [], reads = {} } = JSON.parse(textOf(moduleOnDisk().call('page', requestJson, jsonOf(known), this.#contents)));
      if (reply) return reply;
      for (const path of looks) {
        this.#looks.set(path, outcomeOf(() => factsOf(diskPath(this.#folder, path))));
      }
      for (const [path, most] of Object.entries(reads)) {
        // One more byte shows the module that a file is too long.
        this.#reads.set(path, outcomeOf(() => this.#keep(firstBytesOf(diskPath(this.#folder, path), most + 1))));
      }
    }
  }

  /**
   * Adds the bytes to the contents, and gives their range there.
   * @param {Buffer} bytes
   */
  #keep(bytes) {
    const start = this.#contents.length;
    this.#contents = Buffer.concat([this.#contents, bytes]);
    return { start, end: this.#contents.length };
  }
}
