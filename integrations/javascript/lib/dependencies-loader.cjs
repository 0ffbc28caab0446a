// A webpack loader that runs after the remark plugin, and passes on the files that it has read or looked for.
const { existsSync } = require('node:fs');

/**
 * @this {{resourcePath: string, addDependency(path: string): void, addMissingDependency(path: string): void}}
 * @param {string} source
 */
module.exports = function addDependencies(source) {
  /** @type {Map<string, Set<string>> | undefined} */
  const filesOfPages = Reflect.get(globalThis, Symbol.for('hexboard.files'));
  for (const path of filesOfPages?.get(this.resourcePath) ?? []) {
    if (existsSync(path)) this.addDependency(path);
    else this.addMissingDependency(path);
  }
  return source;
};
