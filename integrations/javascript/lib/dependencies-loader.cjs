// A webpack loader that runs after the remark plugin, and says when the page has to be drawn again.
const { existsSync } = require('node:fs');

/**
 * @typedef {object} Loader
 * @property {string} resourcePath
 * @property {(path: string) => void} addDependency
 * @property {(path: string) => void} addMissingDependency
 * @property {(isCacheable: boolean) => void} cacheable
 */

/**
 * @this {Loader}
 * @param {string} source
 */
module.exports = function addDependencies(source) {
  /** @type {{files: Set<string>, hasProblems: boolean} | undefined} */
  const page = Reflect.get(globalThis, Symbol.for('hexboard.pages'))?.get(this.resourcePath);
  // A page from the cache would not repeat its warnings.
  if (page?.hasProblems) this.cacheable(false);
  for (const path of page?.files ?? []) {
    if (existsSync(path)) this.addDependency(path);
    else this.addMissingDependency(path);
  }
  return source;
};
