// The faults that other web games have shipped with the pointer lock, the mouse, keys, timing,
// gamepads and sound. page-phone, page-faults and page-offline have the rest.

import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, hold, press, screenOf, seen, soon, tick } from './page-rig.ts';

const open = rig.useBrowser();
const isLocked = (page) => page.evaluate(() => !!document.pointerLockElement);

/** Returns whether the page kept the event from the browser. */
const key = (page, type, init) =>
  page.evaluate(
    ([type, init]) => !dispatchEvent(new KeyboardEvent(type, { cancelable: true, ...init })),
    [type, init],
  );

const moveMouse = (page, moves) =>
  page.evaluate((moves) => {
    for (const movementX of moves) inGame('.stage').dispatchEvent(new MouseEvent('mousemove', { movementX }));
  }, moves);

function fakeDevices() {
  window.pads = [];
  const waiting = [];
  window.nextPoll = () => new Promise((resolve) => waiting.push(resolve));
  navigator.getGamepads = () => {
    for (const resolve of waiting.splice(0)) resolve();
    return [null, ...pads];
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

describe('at a desk', () => {
  let page;
  beforeAll(async () => {
    page = await open(rig.IN_HALL, { before: (page) => page.addInitScript(fakeDevices) });
    await page.evaluate(() => rotunda.show({}));
  });
  beforeEach(() => page.keyboard.press('KeyR'));
  afterAll(() => rig.finish(page));

  describe('keys', () => {
    test('every key of the description does what it says', async () => {
      const after = async (code) => (await page.keyboard.press('KeyR'), hold(page, code, 160));
      for (const code of ['KeyW', 'ArrowUp']) expect((await after(code)).y).toBeCloseTo(-6 + 0.96);
      for (const code of ['KeyS', 'ArrowDown']) expect((await after(code)).y).toBeCloseTo(-6 - 0.96);
      expect([(await after('KeyA')).x, (await after('KeyD')).x].map((x) => x.toFixed(2))).toEqual([
        '-0.96',
        '0.96',
      ]);
      expect((await after('ArrowLeft')).heading).toBeCloseTo(336);
      expect((await after('ArrowRight')).heading).toBeCloseTo(24);
      for (const code of ['KeyQ', 'PageUp']) expect((await after(code)).pitch).toBeGreaterThan(10);
      for (const code of ['KeyE', 'PageDown']) expect((await after(code)).pitch).toBeLessThan(-10);
      expect((await after('Space')).z).toBeGreaterThan(0.5);
      expect((await after('KeyT')).rain).toBeGreaterThan(0);
      for (const code of ['KeyP', 'Escape']) {
        expect((await after(code)).screen).toBe('paused');
        await page.keyboard.press(code);
        expect(await screenOf(page)).toBe('playing');
      }
    });

    test('movement goes by position, on any layout or script', async () => {
      await key(page, 'keydown', { code: 'KeyW', key: 'ц' });
      await key(page, 'keydown', { code: 'KeyZ', key: 'd' });
      expect(await advance(page, 160)).toMatchObject({ x: 0, y: expect.closeTo(-5.04) });
      await key(page, 'keyup', { code: 'KeyW', key: 'z' });
      expect((await advance(page, 160)).y).toBeCloseTo(-5.04);
    });

    test('nothing stays held after blur or Cmd', async () => {
      await key(page, 'keydown', { code: 'KeyW' });
      await key(page, 'keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true });
      expect((await advance(page, 160)).y).toBe(-6);
      await key(page, 'keydown', { code: 'KeyW' });
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      expect(await advance(page, 160)).toMatchObject({ y: -6, screen: 'paused' });
    });

    test('chords belong to the browser, and Space and the arrows do not scroll', async () => {
      for (const chord of ['ctrlKey', 'metaKey', 'altKey']) {
        for (const code of ['KeyW', 'KeyP', 'ArrowLeft'])
          expect(await key(page, 'keydown', { code, [chord]: true })).toBe(false);
      }
      expect(await advance(page, 160)).toMatchObject({ screen: 'playing', y: -6, heading: 0 });
      for (const code of ['Space', 'ArrowDown', 'ArrowLeft', 'PageDown']) {
        for (const repeat of [false, true]) expect(await key(page, 'keydown', { code, repeat })).toBe(true);
        await key(page, 'keyup', { code });
      }
      for (const code of ['Tab', 'F5']) expect(await key(page, 'keydown', { code, key: code })).toBe(false);
    });

    test.each(['KeyP', 'Escape'])('auto-repeat of %s toggles nothing', async (code) => {
      for (let presses = 0; presses < 4; presses++) await page.keyboard.down(code);
      await page.keyboard.up(code);
      expect(await screenOf(page)).toBe('paused');
    });
  });

  describe('timing', () => {
    /** How many different pictures four frames give, between one step and the next. */
    const picturesBetweenSteps = (dragPixels = 0) =>
      page.evaluate((dragPixels) => {
        const { seconds } = rotunda.state();
        const pointer = (type, clientX) =>
          inGame('.stage').dispatchEvent(
            new PointerEvent(type, { clientX, bubbles: true, composed: true, pointerType: 'pen' }),
          );
        const pictures = [1, 2, 3, 4].map((frame) => {
          if (frame === 1) pointer('pointerdown', 400);
          pointer('pointermove', 400 + frame * dragPixels);
          nextFrame(3.5);
          return inGame('canvas').toDataURL();
        });
        pointer('pointerup', 0);
        return rotunda.state().seconds === seconds ? new Set(pictures).size : 'a step ran';
      }, dragPixels);

    test('drawing is interpolated between steps, and looking applies on every frame', async () => {
      await page.evaluate(() => rotunda.show({ pose: [0, 0, 180, 0] }));
      await page.keyboard.press('KeyP');
      await tick(page);
      expect(await picturesBetweenSteps()).toBe(1);
      await advance(page, 2);
      expect(await picturesBetweenSteps(10)).toBe(4);
      await hold(page, 'ArrowLeft', 2);
      expect(await picturesBetweenSteps()).toBe(4);
      await page.evaluate(() => rotunda.show({}));
    });

    test('a late frame runs eight steps at most, and a pause loses no time', async () => {
      await tick(page, 0);
      const { seconds } = await tick(page, 16);
      expect((await tick(page, 5000)).seconds).toBeCloseTo(seconds + 0.128);
      await page.keyboard.press('KeyP');
      await page.keyboard.press('KeyP');
      expect((await tick(page, 60_000)).seconds).toBeCloseTo(seconds + 0.128);
    });

    test('the title, pause and end screens schedule no frames', async () => {
      const waiting = () => page.evaluate(() => (nextFrame(16), framesWaiting()));
      expect(await waiting()).toBe(1);
      await page.keyboard.press('KeyP');
      expect(await waiting()).toBe(0);
      expect((await hold(page, 'KeyW', 3000)).screen).toBe('won');
      expect(await waiting()).toBe(0);
      await press(page, 'Title');
      await soon(() => screenOf(page)).toBe('title');
      expect(await waiting()).toBe(0);
      await page.keyboard.press('Enter');
    });
  });

  test('sound resumes on any gesture, and is silent when paused or muted', async () => {
    const audio = () => page.evaluate(() => window.audio?.state);
    await soon(audio).toBe('running');
    for (const gesture of [() => page.keyboard.press('KeyX'), () => press(page, 'Rain')]) {
      await page.evaluate(() => window.audio.suspend());
      await gesture();
      await soon(audio).toBe('running');
    }
    for (const toggle of [() => page.keyboard.press('KeyN'), () => press(page, 'Mute')]) {
      await toggle();
      await soon(audio).toBe('suspended');
      await toggle();
      await soon(audio).toBe('running');
    }
    await page.keyboard.press('Escape');
    await soon(audio).toBe('suspended');
  });
});

test('a standard gamepad plays the whole game, menus included, and an odd one does nothing', async () => {
  const page = await open(rig.IN_HALL, { detail: false, before: (page) => page.addInitScript(fakeDevices) });
  await page.keyboard.press('Enter');
  const plug = (mapping, axes) =>
    page.evaluate(
      ([mapping, axes]) => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        pads.unshift({ index: pads.length + 1, mapping, axes, buttons });
        dispatchEvent(new Event('gamepadconnected'));
      },
      [mapping, axes],
    );
  const polled = () => page.evaluate(() => nextPoll());
  const sticks = (axes) => page.evaluate((axes) => (pads[0].axes = axes), axes).then(polled);
  // Each is down for one poll, so that a slow machine does not make it repeat.
  const push = (...buttons) =>
    page.evaluate(async (buttons) => {
      for (const index of buttons) {
        for (const pressed of [true, false]) {
          pads[0].buttons[index].pressed = pressed;
          await nextPoll();
        }
      }
    }, buttons);
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];

  await plug('', [0, 0, 0, 0]);
  await page.evaluate(() => (pads[0].axes = [1, 1, 1, 1]));
  await plug('standard', [0.1, -0.1, -1, 0]);
  await polled();
  expect(await advance(page, 160)).toMatchObject({ x: 0, y: -6, heading: 0 });

  // Settings is the sixth button.
  await push(START, DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, A);
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  await push(DOWN, DOWN, RIGHT);
  await seen(page, '×1.05');
  await push(14, B, B);
  await seen(page, 'Left stick to walk');
  await push(A);
  expect((await advance(page, 160)).z).toBeGreaterThan(0.5);
  await sticks([0, -1, -1, 0]);
  expect(await advance(page, 3000)).toMatchObject({ screen: 'won', heading: 0 });
  await sticks([0, 0, 0, 0]);
  await seen(page, 'Play again');
  await push(A);
  await sticks([0, 0, 1, 0]);
  expect(await advance(page, 160)).toMatchObject({ screen: 'playing', z: 0, heading: expect.closeTo(24) });

  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pads.shift() })),
  );
  expect(await advance(page, 160)).toMatchObject({ screen: 'paused', heading: expect.closeTo(24) });
  await rig.finish(page);
});

test('the pointer lock comes with a click, drops noise, and pauses when it is lost', async () => {
  const page = await open(rig.IN_HALL, { detail: false });
  await page.keyboard.press('Enter');

  async function lock() {
    await page.mouse.click(320, 300);
    await seen(page, '· Mouse to look');
  }

  // It comes with a click although raw movement is refused; noise is dropped, and a flick is not.
  await lock();
  await moveMouse(page, [500, 100, -50, 700, 0, 50]);
  expect((await advance(page, 16)).heading).toBeCloseTo(14, 1);
  await moveMouse(page, [0, 300, 400, 300]);
  expect((await advance(page, 16)).heading).toBeCloseTo(154, 1);

  // Its loss pauses the game. A refused re-lock still resumes, with the mouse dragging.
  await page.evaluate(() => rotunda.set({ pose: [0, -6, 0, 0] }));
  await page.evaluate(() => {
    document.exitPointerLock();
    inGame('.stage').requestPointerLock = () => Promise.reject(new DOMException('Too soon', 'SecurityError'));
  });
  await soon(() => screenOf(page)).toBe('paused');
  await press(page, 'Resume');
  await seen(page, 'Click to look with the mouse');
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  expect(await advance(page, 16)).toMatchObject({ screen: 'playing', heading: expect.closeTo(14, 1) });
  await page.evaluate(() => delete inGame('.stage').requestPointerLock);

  // It is released by a pause, and is asked for before full screen.
  await lock();
  await page.keyboard.press('Escape');
  await soon(() => isLocked(page)).toBe(false);
  await page.evaluate(() => {
    window.asked = [];
    for (const name of ['requestPointerLock', 'requestFullscreen'])
      Element.prototype[name] = async () => asked.push(name);
  });
  await press(page, 'Full screen');
  expect((await page.evaluate(() => asked)).slice(0, 2)).toEqual(['requestPointerLock', 'requestFullscreen']);
  await rig.finish(page);
});
