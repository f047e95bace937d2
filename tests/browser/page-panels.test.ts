// The address, the sun study, the panels and the layout of what lies over the view.

import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';

const { advance, HALL, hold, PHONE, press, screenOf, seen, soon, stateOf, tick } = rig;
const open = rig.useBrowser();

const VISIT = {
  ...HALL,
  parts: [...HALL.parts, { fill: 'air', outline: { rect: [-1, -1, 1, 1] }, bottom: 3, top: 'sky' }],
  sigils: [],
  oculus: { at: [0, 0, 4], radius: 1 },
};
/** Its guide shows from the start. */
const ERRAND = {
  ...HALL,
  sigils: [{ planet: 'sol', at: [0, -6, 1.3] }],
  goal: { place: [-6, 6, 0], radius: 1 },
};
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [700, 900],
  [1280, 720],
];

const openLevel = (level, query, options) =>
  open(`level=own.json&size=96x72&quality=fast${query}`, {
    detail: false,
    ...options,
    before: (page) =>
      page.route(
        ({ pathname }) => pathname === '/own.json',
        (route) => route.fulfill({ json: level }),
      ),
  });
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

/** Checks that at least so many of these show, that all are on the screen, and that none lies over another. */
async function expectApart(page, selector, least) {
  const { width, height } = page.viewportSize();
  const boxes = await page
    .locator(`:is(${selector}):visible`)
    .evaluateAll((all) =>
      all.map((one) => ({ name: one.className || one.textContent, ...one.getBoundingClientRect().toJSON() })),
    );
  expect(boxes.length).toBeGreaterThanOrEqual(least);
  for (const box of boxes) {
    const label = `${box.name} at ${width}×${height}`;
    const overlaps = (other) =>
      Math.min(
        box.right - other.left,
        other.right - box.left,
        box.bottom - other.top,
        other.bottom - box.top,
      ) > 0.5;
    expect(
      boxes.filter(overlaps).map(({ name }) => name),
      label,
    ).toEqual([box.name]);
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom), label).toBeGreaterThanOrEqual(
      0,
    );
    if (box.name === 'chart') expect(Math.min(box.width, box.height), label).toBeGreaterThan(100);
  }
}

test('the address and the link follow the sun study, which outlasts a pause', async () => {
  const page = await openLevel(VISIT, '', { permissions: ['clipboard-read', 'clipboard-write'] });
  expect(await page.getByRole('button', { name: 'Scores' }).count()).toBe(0);
  const loaded = queryOf(page);
  for (const key of ['Enter', 'KeyT', 'KeyU']) await page.keyboard.press(key);
  await press(page, 'June solstice');
  await advance(page, 32);
  await press(page, 'Go to the beam');
  await soon(async () => (await stateOf(page)).y).not.toBe(-6);
  const { x, y, pitch } = await stateOf(page);
  expect([Math.hypot(x, y) < 2, pitch < 0]).toEqual([true, true]);
  await press(page, 'Copy link');
  await seen(page, 'is copied');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText())).searchParams;
  expect([link.get('rain'), link.get('time'), link.get('camera')]).toEqual(['1', '12:00', null]);

  await press(page, 'Time-lapse');
  for (let frame = 0; frame < 3; frame++) await tick(page, 250);
  await soon(() => queryOf(page).time).toMatch(/^12:1/);

  await page.evaluate(() => (Date.now = () => Date.parse('2027-06-21T00:30+02:00')));
  await press(page, 'Now');
  expect(await page.locator('.study').textContent()).toMatch(/21 June 2027.*00:30 CEST/);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await press(page, 'Resume');
  await page.getByLabel('Day', { exact: true }).fill('2030-06-21');
  await page.keyboard.press('Enter');
  await seen(page, 'June 2030');
  const left = await hold(page, 'KeyS', 160);
  expect(left.y).not.toBe(y);

  await page.keyboard.press('KeyR');
  await soon(() => queryOf(page)).toEqual(loaded);
  expect([await page.locator('.study').count(), (await stateOf(page)).y]).toEqual([0, -6]);
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Continue' }).click();
  await soon(async () => (await stateOf(page)).y).toBeCloseTo(left.y);
  await rig.finish(page);
});

test("a link's camera and an open map stay behind with their level", async () => {
  const page = await openLevel(VISIT, '&pose=0,-6,0,0&camera=shear');
  await page.keyboard.press('KeyM');
  await page.locator('.chart').waitFor();
  await rig.dropFile(page, 'hall.json', JSON.stringify(HALL));
  await soon(() => screenOf(page)).toBe('title');
  await page.keyboard.press('Enter');
  expect([queryOf(page).camera, (await hold(page, 'KeyQ', 4000)).pitch]).toEqual([undefined, 90]);
  expect(await page.locator('.chart').isVisible()).toBe(false);
  await rig.finish(page);
});

test('the panels answer every key, and a scroll leaves a slider alone', async () => {
  const page = await open(rig.IN_HALL, { ...PHONE, detail: false });
  const scrolled = () => page.evaluate(() => inGame('.body').scrollTop);
  await press(page, 'Controls');
  await seen(page, 'Keyboard and mouse');
  for (const key of ['ArrowDown', 'PageDown']) {
    const before = await scrolled();
    await page.keyboard.press(key);
    expect(await scrolled()).toBeGreaterThan(before);
  }
  await page.keyboard.press('Escape');

  await press(page, 'Settings');
  const slider = page.getByRole('slider', { name: 'Field of view' });
  const fingers = await rig.fingersOn(page);
  async function swipe(right, down) {
    const { x, y, width, height } = await slider.boundingBox();
    const [fromX, fromY] = [x + 0.8 * width, y + height / 2];
    await fingers.down(1, fromX, fromY);
    for (const share of [0.3, 0.6, 1]) await fingers.move(1, fromX + share * right, fromY + share * down);
    await fingers.up(1);
    return Number(await slider.inputValue());
  }
  expect(await swipe(0, 0)).toBeGreaterThan(85);
  const dragged = await swipe(-80, 0);
  expect(dragged).toBeLessThan(65);
  expect(await swipe(4, -80)).toBe(dragged);

  for (const key of ['Control', 'Alt']) {
    await press(page, 'Jump: Space');
    await page.keyboard.press(key);
    await seen(page, 'belong to the browser');
  }
  await press(page, 'Jump: Space');
  await page.keyboard.press('KeyN');
  await seen(page, 'N was the key for “Mute”, which now has Space.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  expect(await screenOf(page)).toBe('playing');
  await rig.finish(page);
});

test('the goal, the statistics and notices lie over neither the map nor a heading', async () => {
  const page = await openLevel(ERRAND, '', PHONE);
  await page.route(/soundscape/, (route) => route.abort());
  // The notice is to stay for as long as the test takes.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (act, ms) => (ms >= 5000 ? 0 : wait(act, ms));
  });
  await page.keyboard.press('KeyX');
  await seen(page, 'could not be downloaded');
  async function atEverySize(selector, least) {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expectApart(page, `.notices p, ${selector}`, least);
    }
  }
  await atEverySize('.title header, .brief', 3);
  for (const key of ['Enter', 'KeyF', 'KeyM']) await page.keyboard.press(key);
  await page.touchscreen.tap(300, 600);
  await advance(page, 32);
  for (const part of ['.stats', '.chart', '.jump']) await page.locator(part).waitFor();
  await atEverySize('.readout, .tools, .stats, .guide, .chart, .jump', 7);
  await page.keyboard.press('KeyP');
  await atEverySize('.card, .readout, .stats, .guide', 2);
  await rig.finish(page, /ERR_FAILED/);
});

test('the sun study leaves the map, the middle of the view and both thumbs clear', async () => {
  const page = await openLevel(VISIT, '&pose=0,-6,0,0', PHONE);
  for (const key of ['KeyM', 'KeyU']) await page.keyboard.press(key);
  for (const part of ['.study', '.chart']) await page.locator(part).waitFor();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expectApart(page, '.readout, .chart, .study', 3);
    if (Math.min(width, height) < 500)
      expect((await page.locator('.study').boundingBox()).y).toBeGreaterThan(height / 2);
  }
  await rig.finish(page);
});

test('the notice of a failed download is two sentences', async () => {
  const before = (page) => page.route(/\.ktx2/, (route) => route.fulfill({ status: 503 }));
  const page = await open('size=96x72&quality=fast', { before });
  await seen(page, /503\. The game goes on/);
  await rig.finish(page, /503/);
});
