// Enters side lines and solves a puzzle in Chromium. usage: node trees.mjs PAGE CHROMIUM SCREENSHOT_FOLDER, from where playwright-core is.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');
const [file, executablePath, screenshots] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });

const says = (figure, words) => figure.getByRole('status').filter({ hasText: words }).waitFor({ timeout: 10000 });
const stones = async figure => (await figure.locator('svg').getAttribute('aria-label')).replace(/^.*?\. /, '');

// Neighbouring centres are 40 pixels apart, and the puzzle's first cell is found from the hint's ring on b3.
function cellsFrom(ring) {
  return name => {
    const [col, row] = [name.charCodeAt(0) - 98, Number(name[1]) - 3];
    return [ring.x + ring.width / 2 + 40 * col + 20 * row, ring.y + ring.height / 2 + 34.64 * row];
  };
}

for (const hasTouch of [false, true]) {
  const page = await browser.newPage({ hasTouch, viewport: { width: hasTouch ? 360 : 800, height: 1100 } });
  page.on('pageerror', error => assert.fail(error));
  await page.goto(pathToFileURL(file).href);
  const press = target => (hasTouch ? target.tap() : target.click());
  const [tree, puzzle] = [0, 1].map(index => page.locator('.hexboard-stepper').nth(index));
  await puzzle.waitFor();
  const places = () => Promise.all([tree.getByLabel('Next move').boundingBox(), puzzle.boundingBox()]);
  const placesAtFirst = await places();

  await press(tree.locator('circle[data-cell=d2]'));
  await says(tree, 'Move 2: Blue d2? (side line)');
  await press(tree.getByLabel('Next move'));
  assert.equal(await stones(tree), 'Red: 1 at c3, 3 at c4. Blue: 2 at d2.');
  assert.deepEqual(await places(), placesAtFirst);
  await page.screenshot({ path: join(screenshots, `trees-${hasTouch ? 'phone' : 'desktop'}.png`) });
  await tree.press('ArrowDown');
  assert.equal(await stones(tree), 'Red: 3 at a1, 1 at c3. Blue: 2 at d2.');
  await tree.press('Escape');
  await press(tree.getByLabel('Back to the fork'));
  await says(tree, 'Move 1: Red c3');
  await press(tree.getByLabel('End'));
  await says(tree, 'Move 3: Red c4!');
  await press(tree.getByRole('button', { name: '2. e5' }));
  assert.equal(await stones(tree), 'Red: 1 at c3. Blue: 2 at e5.');

  await press(tree.getByLabel('More'));
  assert.equal(await tree.getByText('Open in HexWorld').getAttribute('href'), 'https://hexworld.org/board/#5x5c1,c3e5');
  const [download] = await Promise.all([page.waitForEvent('download'), press(tree.getByText('Save SGF'))]);
  assert.match(readFileSync(await download.path(), 'utf8'), /\(;W\[d2\]BM\[1\]/);
  const width = async () => (await tree.locator('svg').boundingBox()).width;
  const usualWidth = await width();
  await press(tree.getByLabel('Enlarge the board'));
  assert.ok(await width() > 1.8 * usualWidth);

  await says(puzzle, 'Red to play.');
  assert.doesNotMatch(await page.locator('.hexboard').nth(1).textContent(), /b3|Right|Slow/);
  await press(puzzle.getByText('Hint'));
  const at = cellsFrom(await puzzle.locator('circle[data-cell=b3]').boundingBox());
  const play = name => (hasTouch ? page.touchscreen.tap(...at(name)) : page.mouse.click(...at(name)));
  await play('b2');
  await says(puzzle, 'Red to play.');
  await play('a3');
  await says(puzzle, /a3 is wrong. Move 2: Blue b3.\sSlow/);
  await press(puzzle.getByText('Take back'));
  await play('d4');
  await says(puzzle, /d4 is wrong. Move 2: Blue b3.\sCut/);
  await press(puzzle.getByText('Take back'));
  await play('b3');
  await says(puzzle, /Blue a4. Red to play.\sRight/);
  await play('a1');
  await says(puzzle, 'a1 is wrong.');
  await press(puzzle.getByText('Take back'));
  await play('b4');
  await says(puzzle, 'Solved!');
  await press(puzzle.getByText('Other defence'));
  await says(puzzle, 'Blue b4. Red to play.');
  // The keys start in the middle of the list of cells, on a3.
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await puzzle.press(key);
  await says(puzzle, 'Red a4. Solved!');
  await press(puzzle.getByText('Again'));

  // The first branch is marked bad, and a second click lands on a button that was not there.
  await puzzle.getByText('Show the answer').dblclick();
  await says(puzzle, 'Move 1: Red b3!');
}
await browser.close();
