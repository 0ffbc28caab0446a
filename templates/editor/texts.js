// Comparing two states of the text.

/**
 * The one stretch in which they differ: from `start`, up to `oldEnd` in one and `newEnd` in the other.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let sameAtEnd = 0;
  while (start + sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  return { start, oldEnd: before.length - sameAtEnd, newEnd: after.length - sameAtEnd };
}

/**
 * Whether the two say different things for that attribute.
 * @param {string} before
 * @param {string} after
 * @param {string} name
 */
export function differInAttribute(before, after, name) {
  const attribute = new RegExp(`\\b${name}\\s*=\\s*("[^"]*|'[^']*|\\S*)`, 'gi');
  return String(before.match(attribute)) !== String(after.match(attribute));
}

/**
 * As a text area holds it, and as JSON and an address can carry it.
 * @param {string} text
 */
export function normalised(text) {
  return text.replace(/\r\n?/g, '\n').replace(/\p{Surrogate}/gu, '\ufffd');
}
