// The sun study in a scored level with a site of its own: pointing, the overlay, the link, and the run that waits.

import { expect, test } from 'vitest';
import { readKtx2 } from '../../src/engine/image/ktx2-read.ts';
import * as rig from './page-rig.ts';

const { advance, hold, press, seen, soon, stateOf, tick } = rig;
const open = rig.useBrowser();

const YARD = {
  version: 1,
  name: 'Yard',
  site: { latitude: -33.857, longitude: 151.215, zone: 'Australia/Sydney' },
  date: '2027-06-21',
  ground: { z: 0, paint: 'plain' },
  parts: [{ fill: 'air', outline: { rect: [-9, -9, 9, 9] }, bottom: 0, top: 'sky', wall: 'plain' }],
  start: [0, -6, 0, -40],
  sigils: [{ planet: 'sol', at: [0, 5, 1.3] }],
};

const openYard = (query, options) =>
  open(`level=yard.json&size=64x48&quality=fast${query}`, {
    detail: false,
    ...options,
    before: (page) =>
      page.route(
        ({ pathname }) => pathname === '/yard.json',
        (route) => route.fulfill({ json: YARD }),
      ),
  });

test('a study of a scored run points, measures and links, and the run then keeps its score', async () => {
  const page = await openYard('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.keyboard.press('Enter');
  const left = await hold(page, 'KeyW', 320);
  await page.keyboard.press('KeyU');
  await seen(page, 'Your run waits');
  await hold(page, 'KeyW', 320);
  await tick(page);

  await page.mouse.click(200, 300);
  await seen(page, 'on 365 days');
  const chart = await page.locator('.plot canvas').boundingBox();
  await page.mouse.click(chart.x + 1, chart.y + chart.height / 2);
  await seen(page, /[12] January 2027/);
  expect((await stateOf(page)).sun.altitude).toBeCloseTo(79, 0);
  await page.getByLabel('Clock').fill('15:30');
  await seen(page, '15:30 UTC+11');

  await press(page, 'Sun hours');
  await tick(page);
  await soon(() => tick(page).then(() => page.locator('canvas.sun-hours').count())).toBe(1);
  await seen(page, 'Hours of sun on this day');
  const { metadata } = readKtx2(
    new Uint8Array(await page.evaluate(async () => [...(await rotunda.capture({ size: '32x24' }))])),
  );
  expect(metadata.RotundaStage).toBe('sunhours');
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 800 });
  await press(page, 'Controls of the sun study');
  expect((await page.locator('.study').boundingBox()).height).toBeLessThan(60);
  await page.setViewportSize(wide);
  await press(page, 'Copy link');
  await seen(page, 'is copied');
  const [link, { sun }] = [await page.evaluate(() => navigator.clipboard.readText()), await stateOf(page)];

  await page.keyboard.press('Escape');
  expect(await stateOf(page)).toMatchObject({ y: left.y, seconds: left.seconds, sun: left.sun });
  await tick(page);
  expect([await page.locator('canvas.sun-hours').count(), new URL(page.url()).hash]).toEqual([0, '']);
  await hold(page, 'KeyW', 3000);
  await seen(page, 'Your best score');

  await page.goto(link);
  await seen(page, 'Hours of sun on this day');
  expect((await advance(page, 1000)).sun.azimuth).toBeCloseTo(sun.azimuth, 2);

  // A clock holds through a change of date, and so through the end of summer time.
  await page.evaluate(() => (rotunda.set({ clock: '09:00' }), rotunda.set({ date: '2027-06-21' })));
  await tick(page);
  await seen(page, '09:00 UTC+10');
  await rig.finish(page);
});
