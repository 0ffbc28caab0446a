import type { MarkdownRenderer } from 'vitepress';

import type { Settings } from './remark.js';

/** Draws the diagrams of a VitePress site. Give it to `md.use` in `markdown.config`. */
export default function hexboard(md: MarkdownRenderer, settings?: Settings): void;
