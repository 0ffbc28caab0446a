// An Astro integration. It adds the remark plugin, and has Astro draw pages again when a file that they read has changed.
import { fileURLToPath } from 'node:url';

import { AstroInputs } from './lib/astro-inputs.js';
import remarkHexboard from './remark.js';

const NEEDS_REMARK = `hexboard needs Astro's remark processor. Run \`npm install @astrojs/markdown-remark\`, import \`unified\` from it, \
and add \`markdown: { processor: unified() }\` to Astro's configuration.`;

/**
 * @param {import('./remark.js').Settings} [settings]
 * @returns {import('astro').AstroIntegration}
 */
export default function hexboard(settings = {}) {
  /** @type {AstroInputs} */
  let inputs;
  /** Has `astro dev` restart when that file changes. @type {(file: string) => void} */
  let restartOn;
  /** @type {{add(files: string[]): unknown} | undefined} */
  let watcher;

  /** @this {import('unified').Processor} */
  function remarkPlugin() {
    const draw = /** @type {(...page: unknown[]) => void} */ (remarkHexboard.call(this, settings));
    /** @type {(tree: unknown, file: import('vfile').VFile) => void} */
    return (tree, file) => {
      try {
        draw(tree, file);
      } finally {
        // The files of a page that fails count too, since the mistake may be in one of them.
        const record = /** @type {import('./lib/remark/page.js').PageRecord} */ (file.data.hexboard);
        const newFiles = record.files.filter(path => !inputs.files.has(path));
        newFiles.forEach(restartOn);
        watcher?.add(newFiles);
        inputs.add(record);
      }
    };
  }

  return {
    name: 'hexboard',
    hooks: {
      'astro:config:setup'({ config, addWatchFile }) {
        const { processor } = config.markdown;
        if (processor?.name !== 'unified') throw new Error(NEEDS_REMARK);
        inputs = new AstroInputs(fileURLToPath(new URL('hexboard.json', config.cacheDir)));
        restartOn = addWatchFile;
        inputs.files.forEach(restartOn);
        // Astro keeps a collection's pages until their text or its configuration changes, and these options are part of that.
        const options = { settings, stamp: inputs.stamp };
        /** @type {{remarkPlugins: unknown[]}} */ (processor.options).remarkPlugins.unshift([remarkPlugin, options]);
      },
      'astro:server:setup'({ server }) {
        watcher = server.watcher;
        watcher.add([...inputs.files]);
      },
    },
  };
}
