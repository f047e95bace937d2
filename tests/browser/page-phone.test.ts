// A phone: one with no pointer lock and no full screen, a notch, and three pixels to the point.

import { afterEach, expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, seen, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();
let page;
let fingers;

function likeAnIphone() {
  for (const name of ['requestPointerLock', 'requestFullscreen']) delete Element.prototype[name];
  for (const name of ['exitPointerLock', 'fullscreenEnabled']) delete Document.prototype[name];
  // On a software rasteriser the first size goes by the cores, and so many make it a phone's.
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 });
  window.resizes = 0;
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    ...width,
    set(value) {
      resizes++;
      width.set.call(this, value);
    },
  });
}

const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
const canvasSize = () =>
  page.evaluate(() => (nextFrame(0), [inGame('canvas').width, inGame('canvas').height]));

async function openPhone(query = rig.IN_HALL) {
  const before = (page) => page.addInitScript(likeAnIphone);
  page = await open(query, { ...rig.PHONE, deviceScaleFactor: 3, detail: false, before });
  fingers = await rig.fingersOn(page);
}
afterEach(() => rig.finish(page));

test('the picture has a budget of pixels, follows a rotation, and shrinks only while that helps', async () => {
  await openPhone('level=hall.json&quality=fast');
  const [width, height] = await canvasSize();
  expect(width / height).toBeCloseTo(390 / 844, 2);
  expect(width * height).toBeLessThan(1_200_000);
  expect(width).toBeGreaterThan(390);
  expect(await page.locator('.stage canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });

  await tap('Begin');
  await rig.hold(page, 'KeyD', 160);
  // A flurry of resizes reallocates the canvas once.
  const { x, seconds } = await stateOf(page);
  const resizes = await page.evaluate(async () => {
    const before = window.resizes;
    for (let width = 300; width < 330; width++) {
      document.querySelector('#page').style.width = `${width}px`;
      dispatchEvent(new Event('resize'));
      await Promise.resolve();
      if (width % 10 === 0) nextFrame(0);
    }
    document.querySelector('#page').style.width = '';
    return window.resizes - before;
  });
  expect(resizes).toBe(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await soon(async () => (await canvasSize()).reduce((width, height) => width / height)).toBeCloseTo(
    844 / 390,
    1,
  );
  expect(await stateOf(page)).toMatchObject({ screen: 'playing', x, seconds });

  const [usual] = await canvasSize();
  const widths = [];
  // As at a cap: however little is drawn, frames come at the same slow rate.
  // The governor passes over the frames in which shaders compile, so their number varies.
  const hasReturned = () => Math.min(...widths) < usual && widths.slice(-4).every((width) => width === usual);
  while (widths.length < 60 && !hasReturned())
    widths.push(await page.evaluate(() => (nextFrame(130), inGame('canvas').width)));
  expect(Math.min(...widths)).toBeLessThan(0.6 * usual);
  expect(widths.at(-1)).toBe(usual);
});

test('it plays without lock functions or full screen, does not zoom or scroll, and tracks each finger', async () => {
  await openPhone();
  await page.mouse.click(195, 422);
  expect((await stateOf(page)).screen).toBe('playing');
  await tap('Pause');
  await seen(page, 'Paused');
  expect(await page.getByText('Full screen').count()).toBe(0);
  await tap('Resume');

  await fingers.session.send('Input.synthesizeTapGesture', {
    x: 250,
    y: 300,
    tapCount: 2,
    gestureSourceType: 'touch',
  });
  await fingers.session.send('Input.synthesizePinchGesture', {
    x: 195,
    y: 400,
    scaleFactor: 2,
    relativeSpeed: 4000,
    gestureSourceType: 'touch',
  });
  await page.mouse.dblclick(30, 55);
  const found = await page.evaluate(() => [
    visualViewport.scale,
    getSelection().toString(),
    document.documentElement.scrollHeight,
  ]);
  expect(found).toEqual([1, '', 844]);

  await tap('Restart');
  await fingers.down(1, 90, 600);
  await fingers.move(1, 150, 600);
  await fingers.down(2, 300, 300);
  await fingers.up(2);
  expect((await advance(page, 160)).x).toBeCloseTo(0.96);
  await fingers.down(2, ...(await rig.centreOf(page, 'Jump')));
  await fingers.cancel();
  expect(await advance(page, 2000)).toMatchObject({ x: expect.closeTo(0.96), z: 0 });
});

const SCREENS = [
  [320, 568, { top: 20, bottom: 0, left: 0, right: 0 }],
  [568, 320, { top: 0, bottom: 0, left: 0, right: 0 }],
  [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
  [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  [820, 1180, { top: 24, bottom: 20, left: 0, right: 0 }],
];

test('at each size every button is 44 px or more, inside the safe area and clear of the others', async () => {
  await openPhone();
  await tap('Begin');
  for (const [width, height, insets] of SCREENS) {
    await page.setViewportSize({ width, height });
    await fingers.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    async function check(within, least) {
      const boxes = await page
        .locator(`${within} :is(button, a, .readout, .stick, .caption):visible`)
        .evaluateAll((all) =>
          all.map((one) => ({
            name: one.ariaLabel ?? one.textContent,
            ...one.getBoundingClientRect().toJSON(),
          })),
        );
      expect(boxes.length).toBeGreaterThanOrEqual(least);
      for (const box of boxes) {
        const margins = [
          box.left - insets.left,
          box.top - insets.top,
          width - insets.right - box.right,
          height - insets.bottom - box.bottom,
        ];
        expect(Math.min(box.width, box.height), box.name).toBeGreaterThanOrEqual(43.99);
        expect(Math.min(...margins), box.name).toBeGreaterThanOrEqual(0);
        const overlaps = (other) =>
          Math.min(
            box.right - other.left,
            other.right - box.left,
            box.bottom - other.top,
            other.bottom - box.top,
          ) > 0.5;
        expect(boxes.filter(overlaps)).toEqual([box]);
      }
    }
    await tap('Restart');
    await check('.layer', 7);
    await tap('Pause');
    await check('.menus', 7);
    await rig.hold(page, 'KeyW', 3000);
    await seen(page, 'Play again');
    await check('.menus', 5);
    await tap('Title');
    await page.locator('.title').waitFor();
    await check('.title', 12);
    await tap('Begin');
  }
});

test('left-handed touch swaps the thumbs, and tilting the device looks around', async () => {
  await openPhone();
  await page.setViewportSize({ width: 820, height: 1180 });
  await tap('Settings');
  await page.getByLabel('Left-handed touch').tap();
  await page.getByLabel('Look by tilting the device').tap();
  await tap('Close');
  await tap('Begin');
  await seen(page, 'right thumb walks');
  expect((await rig.centreOf(page, 'Jump'))[0]).toBeLessThan(200);
  await fingers.down(1, 700, 600);
  await fingers.move(1, 700, 500);
  expect((await advance(page, 160)).y).toBeCloseTo(-5.04);
  await fingers.up(1);

  const turnBy = (from, to) =>
    page.evaluate(
      (angles) => {
        for (const angle of angles)
          dispatchEvent(new DeviceOrientationEvent('deviceorientation', { gamma: 0, ...angle }));
        rotunda.advance(16);
        return rotunda.state();
      },
      [from, to],
    );
  const upright = { alpha: 10, beta: 90 };
  await soon(async () => (await turnBy(upright, { alpha: 340, beta: 105 })).pitch).toBeCloseTo(15, 1);
  expect((await tick(page, 0)).heading).toBeCloseTo(30, 1);
});
