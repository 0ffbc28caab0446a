// Reads figures in both browsers, by pointer, by touch and by keys. usage: node reading.mjs FOLDER SCREENSHOT_FOLDER
import { inEachBrowser } from './browsers.mjs';
import * as puzzles from './puzzles.mjs';
import { asEachReader } from './reader.mjs';
import * as references from './references.mjs';
import * as trees from './trees.mjs';
import * as words from './words.mjs';

// Whatever these modules export is a test.
const tests = [trees, puzzles, references, words].flatMap(Object.values);
await inEachBrowser((browser, name) => asEachReader(browser, name, tests));
