// How the page looks. It leaves screenshots.
import assert from 'node:assert/strict';
import { DESKTOP, HAS_SERVICE, PHONE, scenario, until } from './support.mjs';

const TOOLS = ['blue', 'move', 'mark', 'shade', 'erase', 'hide', 'line'];
const TABLET = { viewport: { width: 950, height: 800 } };

const style = (page, selector, name) => page.$eval(selector, (found, name) => getComputedStyle(found)[name], name);

/** The menus' choices and the tools' names that are wider than their place. */
function cutOff() {
  const ARROW_AND_PADDING = 30;
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  const found = [];
  for (const menu of document.querySelectorAll('select')) {
    ruler.font = getComputedStyle(menu).font;
    // This menu only ever shows its title.
    const options = menu.id === 'examples' ? [menu.options[0]] : [...menu.options];
    const isTooWide = ({ text }) => ruler.measureText(text).width > menu.clientWidth - ARROW_AND_PADDING;
    if (menu.checkVisibility()) found.push(...options.filter(isTooWide));
  }
  found.push(...[...document.querySelectorAll('#tools label, button, .card, header')].filter(box => box.scrollWidth > box.clientWidth));
  return found.map(box => box.textContent.trim());
}

for (const [name, size] of Object.entries({ desktop: DESKTOP, tablet: TABLET, phone: PHONE })) {
  for (const colorScheme of ['light', 'dark']) {
    scenario(`nothing jumps or is cut off on a ${name}, ${colorScheme}`, { device: { ...size, colorScheme } }, async (editor, page) => {
      const screenshot = async state => {
        const path = `${process.env.SCREENSHOTS}/${HAS_SERVICE ? 'editor' : 'static-editor'}-${name}-${colorScheme}-${state}.png`;
        await page.screenshot({ path, fullPage: name === 'phone' || state === 'busy' });
      };
      await screenshot('first');
      const places = () => page.$$eval('#tools label, #board', boxes => boxes.map(box => JSON.stringify(box.getBoundingClientRect())));
      const before = await places();
      await page.fill('#source', '<hexboard game="7r9nc1,b2:sd4d3c4c3f2e4"\n  contents="E *:c6 Bb4"/>\n<hexboard size=3/>');
      await page.selectOption('#diagram', { index: 0 });
      await editor.shows(/Marked: \* at c6/);
      await page.$eval('#more', more => { more.open = true; });
      await page.selectOption('#mark', 'text', { force: true });
      await page.evaluate(() => scrollTo(0, 0));
      for (const tool of TOOLS) {
        await editor.pick(tool);
        assert.deepEqual(await places(), before, tool);
        assert.deepEqual(await page.evaluate(cutOff), [], tool);
      }
      assert.ok(await page.evaluate(width => document.documentElement.scrollWidth <= width, size.viewport.width));
      await page.focus('#board');
      await editor.press('ArrowRight');
      await screenshot('busy');
    });
  }
}

scenario('tools have the colours in use, and the dark theme a dark ground', {}, async (editor, page) => {
  await page.selectOption('#colors', 'white-black');
  await editor.says('#first-name', 'White');
  assert.match(await style(page, '.swatch.first', 'backgroundColor'), /^rgb\(2\d\d, 2\d\d, 2\d\d\)/);
  await page.selectOption('#theme', 'dark');
  await until(() => style(page, '#board', 'backgroundColor'), 'rgb(30, 31, 35)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.selectOption('#theme', 'print');
  await until(() => style(page, '#board', 'backgroundColor'), 'rgb(255, 255, 255)');
});

scenario('a clicked warning scrolls into view', { source: `size=3 contents="E é:a1${'\n'.repeat(80)}R z9"` }, async (editor, page) => {
  await page.click('#problems button');
  assert.equal(await page.$eval('#source', area => area.value.slice(area.selectionStart, area.selectionEnd)), 'z9');
  const mark = await page.locator('#marks mark').boundingBox();
  const frame = await page.locator('.source').boundingBox();
  assert.ok(mark.y >= frame.y && mark.y + mark.height <= frame.y + frame.height);
});

scenario('the reference draws its examples, and each opens in the editor', {}, async (editor, page) => {
  const [reference] = await Promise.all([page.context().waitForEvent('page'), page.click('text=Full reference')]);
  await reference.waitForSelector('li img');
  await until(() => reference.locator('li img').count(), await reference.locator('li').count());
  await reference.screenshot({ path: `${process.env.SCREENSHOTS}/editor-reference.png`, fullPage: true });
  await reference.click('li img');
  await reference.waitForSelector('#board[aria-label*="3 by 4"]');
});
