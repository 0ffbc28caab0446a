// Reads a built page in Chromium at a phone's width, and takes one step in each of its steppers.
// usage: node visit.mjs FOLDER PAGE STEPPERS CHROMIUM SCREENSHOT, from where playwright-core is.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

import { serve } from './serve.mjs';

const { chromium } = createRequire(`${process.cwd()}/`)('playwright-core');
const [folder, path, count, executablePath, screenshot] = process.argv.slice(2);
const WIDTH = 375;

const site = await serve(folder);
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 700 } });
  // A theme may ask other sites for fonts.
  await page.route(address => address.hostname !== '127.0.0.1', route => route.abort());
  await page.goto(site.address + path);

  const steppers = page.locator('.hexboard-stepper');
  if (Number(count) > 0) await steppers.nth(count - 1).waitFor();
  assert.equal(await steppers.count(), Number(count));
  await page.screenshot({ path: screenshot, fullPage: true });
  for (const stepper of await steppers.all()) {
    const position = () => stepper.locator('svg').getAttribute('aria-label');
    const opening = await position();
    await stepper.locator('button:not([aria-disabled=true])').first().click();
    assert.notEqual(await position(), opening);
  }

  for (const picture of await page.locator('.hexboard :is(svg, img):visible').all()) {
    const { x, width } = await picture.boundingBox();
    assert.ok(x >= 0 && x + width <= WIDTH, `a picture runs from ${x} to ${x + width}`);
    assert.notEqual(await picture.evaluate(image => image.naturalWidth), 0);
  }
} finally {
  await browser.close();
  site.close();
}
