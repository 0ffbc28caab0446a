// From JavaScript's values to the text that each option takes.

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** @type {(name: string, value: unknown) => string} */
function word(name, value) {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint') return String(value);
  throw new TypeError(`the option \`${name}\` holds a value that is no string, number or boolean`);
}

/** @param {unknown} value */
function isMissing(value) {
  return value === null || value === undefined || Number.isNaN(value);
}

/** @param {unknown} row */
function valuesRow(row) {
  if (!isList(row)) throw new TypeError('the option `values` takes an array of rows, each an array of numbers');
  return Array.from(row, value => (isMissing(value) ? '_' : word('values', value))).join(' ');
}

/** @type {(name: string, value: unknown) => string} */
function text(name, value) {
  if (name === 'values' && isList(value)) return Array.from(value, valuesRow).join('\n');
  if (name === 'values' && isRecord(value)) {
    const cells = Object.entries(value).filter(([, number]) => !isMissing(number));
    return cells.map(([cell, number]) => `${cell}:${word(name, number)}`).join(' ');
  }
  if (isList(value)) return Array.from(value, item => word(name, item)).join(name === 'range' ? '..' : ' ');
  return word(name, value);
}

/**
 * Each option's name and value, as a tag would have them. `undefined` and `null` count as not given.
 * @param {Record<string, unknown>} options
 * @returns {[string, string][]}
 */
export function optionTexts(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  return given.map(([name, value]) => [name.replace(/(?<=[a-z])[A-Z]/g, letter => `-${letter.toLowerCase()}`), text(name, value)]);
}

/**
 * Whether the option `theme` holds a theme's text, and not its name.
 * @param {unknown} theme
 * @returns {theme is string}
 */
export function isThemeText(theme) {
  return typeof theme === 'string' && /[=\n]/.test(theme);
}
