// Nothing changes that the user has not asked for, and nothing is lost or hidden.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ADDRESS, PHONE, scenario, until } from './support.mjs';

const SMALL = { source: 'size=5 contents="R a1"' };
const openMore = page => page.$eval('#more', more => { more.open = true; });

scenario('a touch that gets no click draws nothing', { ...SMALL, device: PHONE }, async (editor, page) => {
  // This is all that a page hears of the touch that stops a flick.
  const [clientX, clientY] = await editor.place('c3');
  for (const type of ['pointerdown', 'pointerup']) await page.dispatchEvent('#board', type, { pointerType: 'touch', isPrimary: true, clientX, clientY });
  await page.touchscreen.tap(...await editor.place('b2'));
  await editor.has('size=5 contents="R a1 b2"');
  const { width } = await page.locator('#board').boundingBox();
  assert.ok(width >= PHONE.viewport.width - 24, `the board is ${width} pixels wide`);
});

scenario('a click beside a misspelt attribute says so', { source: 'size=5 content="S area(a1,a4,d1)"' }, async editor => {
  await editor.click('e5');
  await editor.says('#notice', /Nothing was changed: there is no attribute content/);
  assert.doesNotMatch(await editor.text(), /e5/);
});

scenario('every control can take itself back', { source: 'size=5x9' }, async (editor, page) => {
  await openMore(page);
  await page.selectOption('#shape', 'y');
  await editor.shows(/Y board/);
  await page.click('[value=half-turn]');
  await editor.says('#notice', /no half turn/);
  await until(() => page.isChecked('[value=half-turn]'), false);
  await page.selectOption('#shape', 'rhombus');
  await editor.shows(/5 by 9/);
  await page.fill('#heading', 'A "b" ');
  await page.selectOption('[name=stones]', 'hexagons');
  await editor.has(/heading="A &#34;b&#34;" stones="hexagons"/);
  await page.fill('#source', 'size=5 shape=y transform=half-turn');
  await until(() => page.isDisabled('[value=half-turn]'), true);
});

scenario('Ctrl+Z works on a Cyrillic layout', SMALL, async (editor, page) => {
  await editor.click('c3');
  await editor.has(/c3/);
  await page.dispatchEvent('#rows', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await editor.has(SMALL.source);
});

scenario('a click lands on the cell that was seen, while a transform waits', { ...SMALL, needsService: true }, async (editor, page) => {
  await openMore(page);
  const release = await editor.hold();
  await page.click('[value=half-turn]');
  await editor.click('b1');
  release();
  await editor.has('size=5 contents="R a1 b1" transform="half-turn"');
});

scenario('Back and then Undo keeps the work, and a line does not outlive it', SMALL, async (editor, page) => {
  await editor.pick('line');
  await editor.click('a1');
  await page.selectOption('#examples', 'An empty board');
  await editor.shows(/11 by 11/);
  await editor.click('c3', 'e5');
  await editor.has(/arrows="c3--e5"/);
  await page.goBack();
  await editor.has(SMALL.source);
  assert.ok(await page.isDisabled('#undo'));
});

scenario('a long text scrolls with its marks', { source: `size=5\n${'\n'.repeat(80)}contents="R z9"` }, async (editor, page) => {
  await page.click('#problems button');
  const [box, area, mark] = await Promise.all(['.source', '#source', 'mark'].map(part => page.locator(part).boundingBox()));
  assert.ok(area.height > 3 * box.height && mark.y > box.y && mark.y < box.y + box.height);
  assert.equal(await page.$eval('#source', text => text.scrollTop), 0);
});

scenario('a reload that fails keeps the clicks that wait', { ...SMALL, needsService: true }, async (editor, page) => {
  const restore = await editor.intercept(route => route.abort());
  await editor.click('c3');
  await until(() => page.url(), /waiting/);
  const address = page.url();
  await page.goto('about:blank');
  await restore();
  await page.goto(address);
  await editor.has('size=5 contents="R a1 c3"');
});

scenario('a pasted address keeps its diagram, and is found in a sentence', SMALL, async editor => {
  await editor.paste(`${ADDRESS}?diagram=2#${encodeURIComponent('<hexboard size=2/> <hexboard size=3/>')}`);
  await editor.shows(/3 by 3/);
  await editor.paste(`Look at (${ADDRESS}#${encodeURIComponent('<hexboard size=4/>')}). It wins.`);
  await editor.shows(/4 by 4/);
});

scenario('a picture is no game, and a saved page opens with all its lines', { source: '(;SZ[5];B[c3](;W[b4])(;W[a1]))' }, async (editor, page) => {
  const [picture, whole, sgf] = [await editor.save('svg'), await editor.save('html'), await editor.save('sgf')];
  assert.match(readFileSync(sgf.path, 'utf8'), /\(;W\[b4\]\)\(;W\[a1\]\)/);
  await editor.drop('picture.svg', readFileSync(picture.path));
  await editor.has(/contents/);
  assert.ok(await page.isHidden('#game') && await page.isHidden('#steps'));
  await editor.drop('page.html', readFileSync(whole.path));
  await editor.says('#moves', '1. c32. b42. a1');
});

scenario('the full tag and the picture itself are copied', { source: 'size=3 id=one arrows=a1--c3 orientation=diamond' }, async (editor, page) => {
  assert.match(await editor.copy('full-tag'), /arrows="a1--c3"\s+orientation="diamond"\s+id="one"/);
  await editor.copy('picture');
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ['image/png']);
});

scenario("a picture's address leads to the editor", { ...SMALL, needsService: true }, async (editor, page) => {
  await page.goto((await editor.copy('link')).replace('.png', '?theme=wood'));
  await page.waitForSelector('#source');
  await editor.has('<hexboard size="5" contents="R a1" theme="wood"/>');
  await page.goto(`${ADDRESS}?size=4&contents=B+b2`);
  await editor.shows(/4 by 4\. Blue: b2/);
  await page.goto(`${ADDRESS}?game=3,a1b2`);
  await editor.shows(/3 by 3\. Black: a1\. White: b2/);
});

const TREE = { source: 'size=5 moves="c3 b4 (d2 a1) c4"', needsService: true };

scenario('a button gets its click, even if an answer comes while it is held', TREE, async (editor, page) => {
  const release = await editor.hold();
  await page.fill('#comment', 'A comment. '.repeat(40));
  await page.hover('#moves button:has-text("2. d2")');
  await page.mouse.down();
  release();
  await until(() => page.url(), /comment.*c4|c4.*comment/);
  await until(() => page.url().includes('waiting'), false);
  await page.mouse.up();
  await editor.says('#moves [aria-current]', '2. d2');
  await editor.has(/c4 \{A comment\. .*variation="2"/s);
});
