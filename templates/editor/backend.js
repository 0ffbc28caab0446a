// The only script that knows what answers the editor. This one asks the service. The static editor has another file
// of this name, with the same exports, which calls the same three functions of `hexboard::edit` in WebAssembly.
//
// A call that fails throws an Error whose message is fit to show. Its `mayPass` is true if trying again can help.

/** @import { Answer, RefusedFile } from './answer.js' */

/** Whether pictures have addresses that others can open. */
export const hasService = /** @type {boolean} */ (true);

/** @param {string} message */
function passingError(message) {
  return Object.assign(new Error(message), { mayPass: true });
}

/**
 * @param {string} route
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
async function post(route, body, signal) {
  let reply;
  let content;
  try {
    reply = await fetch(new URL(route, import.meta.url), { method: 'POST', body, signal, headers: { Accept: 'application/json' } });
    content = await reply.blob();
  } catch {
    throw passingError('The service cannot be reached.');
  }
  if (reply.ok) return content;
  // A proxy in front of the service has error pages of its own.
  if (!content.type.startsWith('application/json')) {
    if (reply.status === 413) throw new Error('This is too large for the service.');
    throw passingError('The service cannot be reached.');
  }
  if (reply.status >= 500) throw passingError('The service is busy.');
  const { error } = JSON.parse(await content.text());
  throw new Error(error.hint ? `${error.message} (${error.hint})` : error.message);
}

/**
 * @param {object} question What `edit::ask` reads, once it is stringified.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function ask(question, signal) {
  const answer = await post('view', JSON.stringify(question), signal);
  return JSON.parse(await answer.text());
}

/**
 * @param {Uint8Array} bytes A file.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | RefusedFile>}
 */
export async function open(bytes, signal) {
  const answer = await post('open', /** @type {BodyInit} */ (bytes), signal);
  return JSON.parse(await answer.text());
}

/**
 * @param {object} question What `edit::save` reads, once it is stringified.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>} The file. Its media type does not matter.
 */
export function save(question, signal) {
  return post('save', JSON.stringify(question), signal);
}
