// Prints the microseconds that the npm package takes to draw SOURCE as SVG: the median of several rounds.
// usage: node node.mjs SOURCE, from a folder in which the package is installed.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const ROUNDS = 21;
const CALLS_PER_ROUND = 200;
/** V8 optimises WebAssembly only once it has run for a while. */
const WARMING_CALLS = 3000;

const [source] = process.argv.slice(2);
if (source === undefined) {
  console.error('usage: node node.mjs SOURCE');
  process.exit(2);
}
const entry = createRequire(`${process.cwd()}/`).resolve('hexboard');
const { toSvg } = await import(pathToFileURL(entry).href);

/** @param {number} calls */
function microsecondsEach(calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) toSvg(source);
  return ((performance.now() - start) * 1000) / calls;
}

microsecondsEach(WARMING_CALLS);
const times = Array.from({ length: ROUNDS }, () => microsecondsEach(CALLS_PER_ROUND));
times.sort((a, b) => a - b);
console.log(times[Math.floor(ROUNDS / 2)].toFixed(1));
