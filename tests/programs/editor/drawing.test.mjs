// The tools and the controls, by mouse and keyboard.
import assert from 'node:assert/strict';
import { scenario, until } from './support.mjs';

/** The middle of a colour on the screen, so that one test does not trust the page's own idea of its cells. */
async function find(page, color) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ({ png, color }) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), letter => letter.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const sum = { x: 0, y: 0, count: 0 };
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (color.some((value, channel) => data[4 * pixel + channel] !== value)) continue;
      sum.x += pixel % image.width;
      sum.y += pixel / image.width;
      sum.count++;
    }
    return [sum.x / sum.count, sum.y / sum.count];
  }, { png, color });
}

const PROBES = '<hexboard size="3x4" xnote="mine" contents="S #00ff00:a2 #ff00ff:c2"/>';

scenario('a click lands on the cell that is drawn there, and can be undone', { source: PROBES }, async (editor, page) => {
  await page.mouse.click(...await find(page, [0, 255, 0]));
  await editor.shows(/Red: a2\./);
  await page.selectOption('#orientation', 'negative-5');
  await editor.has(/orientation="negative-5"/);
  await editor.pick('blue');
  await page.mouse.click(...await find(page, [255, 0, 255]));
  await editor.has(/xnote="mine".*R a2 B c2/);
  await editor.press('Control+z', 'Control+z', 'Control+z');
  await editor.has(PROBES);
  await page.click('#redo');
  await editor.shows(/Red: a2\. Shaded/);
});

scenario('what lies off a smaller board comes back', { source: 'size=7 contents="S area(a1,a7,g1)" visible="-g1"' }, async (editor, page) => {
  await editor.click('g7', 'f6');
  await page.fill('#rows', '5');
  await page.fill('#cols', '5');
  await editor.shows(/5 by 5/);
  await editor.click('c3');
  await page.fill('#rows', '7');
  await page.fill('#cols', '7');
  await editor.has('size="7x7" contents="S area(a1,a7,g1) R g7 f6 c3" visible="-g1"');
});

scenario('a click keeps a slip and its warning', { source: 'size=5 contents="R a1--a4 Bb4 S area(c1,e1,e3)"' }, async editor => {
  await editor.click('e5');
  await editor.has('size=5 contents="R a1--a4 Bb4 R e5 S area(c1,e1,e3)"');
  await editor.says('#marks mark', 'Bb4');
});

scenario('a quick drag skips no cell, and is one step', { source: 'size=7' }, async (editor, page) => {
  await editor.pick('move');
  await editor.drag('a2', 'e2');
  await editor.shows(/Red: 1 at a2, 3 at c2, 5 at e2\. Blue: 2 at b2, 4 at d2\./);
  await page.click('#undo');
  await editor.has('size=7');
});

scenario('lines, labels and hidden cells', { source: 'size=5' }, async (editor, page) => {
  await editor.pick('line');
  await editor.drag('a1', 'e1');
  await page.selectOption('#line-style', 'dashed line');
  await page.selectOption('#line-color', 'red');
  await editor.click('a3', 'c5');
  await editor.has('size=5 arrows="a1--e1" lines="dashed:red:a3--c5"');
  await editor.pick('erase');
  await editor.click('c1');
  await editor.pick('mark');
  await page.selectOption('#mark', 'text');
  await page.fill('#text', 'x_1');
  await editor.click('b2');
  await editor.pick('hide');
  await editor.click('e5');
  await editor.has('size=5 lines="dashed:red:a3--c5" contents="E [x_1]:b2" visible="-e5"');
  await editor.click('e5');
  await editor.has(/:b2"$/);
});

scenario('shape, edges, coordinates, transforms and the winning chain', { source: 'size=3 contents="R a1--a3"' }, async (editor, page) => {
  await page.click('#more summary');
  for (const box of ['edges][value=top', 'coords][value=left', 'transform][value=invert', 'highlight']) await page.click(`[name=${box}]`);
  await page.selectOption('#shape', 'y');
  await editor.has(/ edges="right bottom left" coords="top" transform="invert" highlight="winning" shape="y"$/);
  await editor.shows(/Blue: a1, a2, a3\. Shaded/);
  await page.fill('#source', 'size=3 edges="red:top"');
  await until(() => page.$$eval('#more :checked', checked => checked.map(box => box.value)), ['rhombus', 'top', 'top', 'left', '', '', '']);
});

scenario('the slider steps through `moves`, and a refused change says why', { source: 'size=3 moves="8:a1 b1 c1"' }, async (editor, page) => {
  await page.click('#back');
  await editor.shows(/Red: 8 at a1\. Blue: 9 at b1\.$/);
  await editor.says('#progress', 'move 9 of 10');
  await editor.pick('move');
  await page.click('#forward');
  await page.fill('#upto', '0');
  await editor.has(/upto="0"/);
  await page.$eval('#delete', button => button.dispatchEvent(new Event('click')));
  await editor.says('#notice', /no move is shown/);
  await page.fill('#upto', '3');
  await editor.click('c3');
  await editor.has('size=3 moves="8:a1 b1 c1 c3"');
  assert.ok(await page.isHidden('#notice'));
});

scenario("the keyboard's cursor survives a change of tool", { source: 'size=5' }, async (editor, page) => {
  await page.focus('[name=tool]:checked');
  await editor.press('Tab', 'ArrowRight', 'Enter');
  await editor.shows(/Red: d3\./);
  const cursor = await page.getAttribute('#cursor', 'd');
  await editor.press('Shift+Tab', 'ArrowRight');
  assert.ok(cursor && await page.getAttribute('#cursor', 'd') === cursor);
  await editor.press('Tab', 'Enter');
  await editor.shows(/5\. Blue: d3\./);
});

scenario('undo leaves the caret at the change', { source: 'size=5 contents="R a1" edges=all' }, async (editor, page) => {
  await page.focus('#source');
  await page.$eval('#source', area => area.setSelectionRange(21, 21));
  await page.keyboard.insertText(' b2 c3');
  await editor.press('Control+z');
  await page.keyboard.type(' d4');
  await editor.has('size=5 contents="R a1 d4" edges=all');
});

scenario('a corrected number of rows leaves the columns alone', { source: 'size=7x5' }, async (editor, page) => {
  await page.fill('#rows', '500');
  await editor.says('#problems', /over the limit/);
  await page.fill('#rows', '9');
  await editor.shows(/9 by 5/);
});

scenario('an empty text has a board to click on', {}, async (editor, page) => {
  await page.fill('#source', '');
  await editor.shows(/^Hex board, 7 by 7\.( Empty\.)?$/);
  await editor.click('b2');
  await editor.has('<hexboard size="7x7"\n  contents="R b2"\n  />');
});

scenario('pasted HTML stays text', {}, async (editor, page) => {
  const html = '&lt;img src=x onerror=alert(1)&gt;';
  await page.fill('#source', `<hexboard size=1 alt="${html}" caption="${html}" contents="R &lt;script&gt;:a1"/><script>alert(1)</script>`);
  await editor.shows(/^<img src=x/);
  await editor.says('#problems', /<script> is not a label/);
  assert.equal(await page.locator('body script, main img').count(), 0);
});
