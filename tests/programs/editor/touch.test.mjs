// Fingers on a phone, as Chromium's own touch events.
import assert from 'node:assert/strict';
import { PHONE, scenario, until } from './support.mjs';

/** Each finger goes from one point to another. */
async function gesture(page, ...fingers) {
  const STEPS = 8;
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= STEPS; step++) {
    const touchPoints = fingers.map(({ from, by }, id) => ({ id, x: from[0] + by[0] * step / STEPS, y: from[1] + by[1] * step / STEPS }));
    await devtools.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const settings = { source: 'size=7 contents="R d4"', device: PHONE };

scenario('a tap that slides into the next cell puts down one stone', settings, async (editor, page) => {
  const [left, y] = await editor.place('b2');
  const [right] = await editor.place('c2');
  await gesture(page, { from: [(left + right) / 2 - 2, y], by: [4, 0] });
  await editor.has('size=7 contents="R d4 b2"');
});

scenario('a swipe, a scroll, a pinch and a pan draw nothing', settings, async (editor, page) => {
  const middle = await editor.place('d4');
  const beside = await editor.place('f4');
  await gesture(page, { from: middle, by: [80, 0] });
  await gesture(page, { from: middle, by: [0, 0] }, { from: beside, by: [0, 0] });
  await gesture(page, { from: middle, by: [-50, 0] }, { from: beside, by: [50, 0] });
  await until(() => page.evaluate(() => visualViewport.scale > 1), true);
  await gesture(page, { from: middle, by: [0, -100] });
  await until(() => page.evaluate(() => visualViewport.pageTop > 0), true);
  // Edits take turns, so one that the gestures made would show before this one.
  await page.selectOption('#theme', 'print');
  await editor.has(/theme/);
  assert.equal(await editor.text(), 'size=7 contents="R d4" theme="print"');
});

scenario('two taps draw an arrow', settings, async (editor, page) => {
  await editor.pick('line');
  for (const name of ['a1', 'c3']) await page.touchscreen.tap(...await editor.place(name));
  await editor.has(/arrows="a1--c3"/);
});
