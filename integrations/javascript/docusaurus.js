// A Docusaurus plugin. Docusaurus keeps each compiled page until its file changes, and this tells it of the other
// files that the page's diagrams were drawn from.
import { fileURLToPath } from 'node:url';

import { SITE_STYLE } from './lib/site-style.js';

export default function hexboardPlugin() {
  const loader = fileURLToPath(new URL('./lib/dependencies-loader.cjs', import.meta.url));
  return {
    name: 'hexboard',
    injectHtmlTags: () => ({ headTags: SITE_STYLE }),
    // With `test` in place of `resource`, Docusaurus would take this for a rule that compiles the pages.
    configureWebpack: () => ({ module: { rules: [{ resource: /\.mdx?$/i, enforce: 'post', loader }] } }),
  };
}
