// The last thing that the user did wins, when requests are slow, hang or fail.
import assert from 'node:assert/strict';
import { scenario, until } from './support.mjs';

const SEVEN = { source: 'size="7x7" contents="R a1"', needsService: true };
const CROPPED = { source: 'size=11 contents="R f6" visible=auto', needsService: true };
const cells = [...'abcde'].flatMap(column => [1, 2, 3, 4, 5, 6].map(row => column + row));
const GAME = { source: `game="11,${cells.join('')}"`, needsService: true };

scenario('13, Tab, 13 is 13x13, and a click after a size keeps it', SEVEN, async (editor, page) => {
  await editor.slowDown();
  await page.focus('#rows');
  await editor.press('Control+a');
  for (const key of ['1', '3', 'Tab', '1', '3']) await page.keyboard.press(key, { delay: 120 });
  await editor.shows(/13 by 13/);
  assert.deepEqual([await page.inputValue('#rows'), await page.inputValue('#cols')], ['13', '13']);
  await editor.press('Control+a', '9');
  await editor.click('a2');
  await editor.has(/^size="13x9" contents="R a1 \w+"$/);
});

scenario('ten presses of Left step back ten moves', GAME, async (editor, page) => {
  await editor.slowDown();
  await page.focus('#upto');
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press('ArrowLeft', { delay: 60 });
  await editor.has(/upto="20"/);
  for (let presses = 0; presses < 5; presses++) await page.click('#back');
  await editor.has(/upto="15"/);
  await editor.says('#progress', 'move 15 of 30');
});

scenario('the slider does not ask for the places that it has passed', GAME, async (editor, page) => {
  let requests = 0;
  page.on('request', request => { requests += Number(request.method() === 'POST'); });
  const release = await editor.hold();
  for (let move = 29; move >= 3; move--) await page.fill('#upto', String(move));
  release();
  await editor.has(/upto="3"/);
  assert.equal(requests, 2);
});

scenario('a click and the typing after it both count', SEVEN, async (editor, page) => {
  const release = await editor.hold();
  await editor.click('c3');
  await page.focus('#source');
  await editor.press('End');
  await page.keyboard.type(' theme=');
  await page.keyboard.type('dark');
  release();
  await editor.has('size="7x7" contents="R a1 c3" theme=dark');
  await page.keyboard.type(' id=x');
  await editor.has('size="7x7" contents="R a1 c3" theme=dark id=x');
});

scenario('typing beats an earlier choice, and undo takes back a click that waits', SEVEN, async (editor, page) => {
  const release = await editor.hold();
  await page.fill('#rows', '9');
  await page.focus('#source');
  await page.$eval('#source', area => area.setSelectionRange(6, 7));
  await page.keyboard.type('5');
  await editor.click('b2', 'c3', 'd4');
  await editor.press('Control+z', 'Control+z', 'Control+y');
  release();
  await editor.has('size="5x7" contents="R a1 b2 c3"');
  await until(() => page.inputValue('#rows'), '5');
});

scenario('a request that hangs is told of, and a click that waits survives Back', SEVEN, async (editor, page) => {
  const release = await editor.hold();
  await editor.click('c3');
  await editor.says('#trouble', /Waiting for an answer/);
  assert.ok(await page.getAttribute('#pending', 'd'));
  await page.selectOption('#examples', 'An empty board');
  release();
  await editor.shows(/11 by 11/);
  assert.doesNotMatch(await editor.text(), /c3/);
  assert.ok(await page.isHidden('#trouble'));
  await page.goBack();
  await editor.shows(/Red: a1, c3/);
});

scenario('a request that is never answered is made again', SEVEN, async (editor, page) => {
  await page.clock.install();
  let requests = 0;
  await editor.intercept(route => ++requests > 1 && route.continue());
  await editor.click('c3');
  await until(() => requests, 1);
  await page.clock.fastForward('01:00');
  await editor.shows(/Red: a1, c3/);
});

for (const [name, fail] of Object.entries({
  'is down': route => route.abort(),
  'is behind a proxy that fails': route => route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
})) {
  scenario(`clicks, choices and files wait while the service ${name}`, SEVEN, async (editor, page) => {
    const link = await editor.copy('link');
    let restore = await editor.intercept(fail);
    await editor.click('c3');
    await page.selectOption('#theme', 'print');
    await editor.click('d4');
    await editor.says('#trouble', /cannot be reached/);
    await page.click('[data-copy=markdown]');
    await editor.says('#shared', /^Nothing was copied/);
    assert.equal(await editor.clipboard(), link);
    await restore();
    await editor.has('size="7x7" contents="R a1 c3 d4" theme="print"');
    assert.ok(await page.isHidden('#trouble'));

    restore = await editor.intercept(fail);
    await editor.drop('game.sgf', '(;SZ[4];B[b2])');
    await editor.says('#trouble', /cannot be reached/);
    await restore();
    await editor.shows(/4 by 4\. Red: b2/);
  });
}

scenario('a crop that follows the stones holds still under a press', CROPPED, async (editor, page) => {
  const release = await editor.hold();
  await editor.click('g6');
  const [x, y] = await editor.place('e6');
  await page.mouse.move(x, y);
  await page.mouse.down();
  release();
  await editor.has(/g6/);
  await page.mouse.move(x + 8, y);
  await page.mouse.up();
  await editor.has(/"R f6 g6 e6"/);
});

scenario('Copy waits for the clicks before it', SEVEN, async editor => {
  await editor.slowDown();
  await editor.click('c3', 'e4');
  assert.match(await editor.copy('tag'), /R a1 c3 e4/);
});
