import type { Root } from 'mdast';
import type { Plugin } from 'unified';

import type { Options } from './index.js';

/** The keys of `hexboard.toml`, in camelCase. They beat that file's, and a diagram's own options beat them. */
export interface Settings extends Omit<Options, 'font'> {
  /** `classic`, `dark`, `print`, a theme file's path, or its text. */
  theme?: string;
  /** Files that `extends` can name, by those names. */
  sources?: Record<string, string>;
  /** Replacements for the words that a reader sees, such as `{ toPlay: 'am Zug' }`. */
  words?: Record<string, string>;
  /** The folder inside which pages can name files. */
  root?: string;
  images?: 'inline' | 'links';
  /** The service that `images: 'links'` points at. */
  base?: string;
}

/** Draws a page's `hexboard` fences, its images with the class `hexboard`, and its `<hexboard>`, `<hex>` and `<hexref>` tags. */
declare const remarkHexboard: Plugin<[Settings?], Root>;
export default remarkHexboard;
