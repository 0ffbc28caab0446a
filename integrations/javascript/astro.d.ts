import type { AstroIntegration } from 'astro';

import type { Settings } from './remark.js';

/** Draws the diagrams of an Astro site whose `markdown.processor` is `unified()`. */
export default function hexboard(settings?: Settings): AstroIntegration;
