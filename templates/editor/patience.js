// How long the page waits for an answer.

/** After this long the user is told that the page is waiting. */
export const SLOW_MS = 1500;
/** After this long a request counts as lost. */
const LOST_MS = 40_000;

/**
 * Makes a request, and gives up on it if it hangs.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} request
 * @param {AbortController} control Can end it sooner.
 * @returns {Promise<T>}
 */
export function withDeadline(request, control = new AbortController()) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(Object.assign(new Error('No answer has come.'), { mayPass: true }));
      control.abort();
    }, LOST_MS);
    request(control.signal).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
