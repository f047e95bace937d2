// A page plays before the rest of its code has come, and then goes on with it.

import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';

const open = rig.useBrowser();
const SCENE = 'level=hall.json&pose=0,-6,20,0&size=160x120&quality=fast';
const LATER = /assets\/whole-picture-/;

/** The canvas after so many more frames. */
const pixels = (page, frames) =>
  page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) {
      rotunda.advance(0);
      nextFrame(0);
    }
    const context = new OffscreenCanvas(160, 120).getContext('2d');
    context.drawImage(inGame('canvas'), 0, 0);
    return [...context.getImageData(0, 0, 160, 120).data];
  }, frames);

test('the whole renderer takes over the first picture without a flash', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await open(SCENE, {
    async before(page) {
      await page.route(LATER, (route) => released.then(() => route.continue()));
      // The light stays as it is.
      await page.route(/assets\/page-updater-/, () => {});
    },
  });
  await page.evaluate(() => rotunda.pause());
  const first = await pixels(page, 1);
  expect(new Set(first).size).toBeGreaterThan(20);
  await page.evaluate(() => nextFrame(0));
  release();
  await page.waitForFunction(() => framesWaiting() > 0, null, { polling: 50 });
  for (let frame = 0; frame < 4; frame++) {
    const changed = (await pixels(page, 1)).filter((value, i) => Math.abs(value - first[i]) > 2);
    expect(changed.length / first.length).toBeLessThan(0.02);
  }
  await rig.finish(page);
});

test('without the later code it says so, and plays on', async () => {
  const page = await open(SCENE, { before: (page) => page.route(LATER, (route) => route.abort()) });
  await rig.seen(page, 'could not be downloaded');
  expect((await rig.hold(page, 'KeyW', 480)).y).toBeGreaterThan(-5.5);
  expect(new Set(await pixels(page, 1)).size).toBeGreaterThan(20);
  await rig.finish(page, /ERR_FAILED/);
});
