// The presenter on a simulated device, whose renderer compiles one program a frame and whose display is 60 Hz.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createMoment } from '../../src/engine/view/moment.ts';
import { Presenter } from '../../src/platform/presenter.ts';
import { costOf } from '../../src/platform/quality-levels.ts';

const PERIOD = 1000 / 60;
const PROGRAMS = 30;
let stored;

beforeEach(() => {
  stored = new Map();
  const globals = {
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
    },
    window: new EventTarget(),
    navigator: { hardwareConcurrency: 2 },
    devicePixelRatio: 1,
    matchMedia: () => ({ matches: false }),
    requestAnimationFrame() {},
    ResizeObserver: class {
      observe() {}
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});
afterEach(() => vi.unstubAllGlobals());

function visit({ name = 'A GPU', box = [1920, 1080], fixed = {} } = {}) {
  const device = { wantsFrame: false, cold: 0, expected: new Set() };
  const element = { clientWidth: box[0], clientHeight: box[1] };
  const presenter = new Presenter(element, new AbortController().signal, {
    redraw: () => (device.wantsFrame = true),
  });
  presenter.display.renderer = {
    name,
    get isWarm() {
      return device.cold === 0;
    },
    expect(quality) {
      if (!device.expected.has(quality)) device.cold += PROGRAMS;
      device.expected.add(quality);
    },
  };
  presenter.display.draw = () => ((device.cold = Math.max(0, device.cold - 1)), true);
  presenter.builder.build = (_resources, _moment, options) => Object.assign(presenter.frame, options);
  presenter.streamer = { follow() {} };
  presenter.fit(fixed);

  const draw = (ms) => ((device.wantsFrame = false), presenter.draw(createMoment(), ms));
  const cost = () =>
    costOf({ quality: presenter.sizing.quality, pixels: presenter.sizing.width * presenter.sizing.height });
  /** Plays for a minute on a device that can afford this cost in one refresh. */
  function play(affordable) {
    for (let time = 0, ms = PERIOD; time < 60_000; time += ms) {
      draw(ms);
      ms = Math.ceil(cost() / affordable) * PERIOD;
    }
  }
  return { presenter, device, draw, cost, play };
}

test('out of play it asks for frames until both qualities are compiled, and then for none', () => {
  const { device, draw } = visit();
  for (let frames = 0; device.wantsFrame && frames < 1000; frames++) draw(0);
  expect(device).toEqual({ wantsFrame: false, cold: 0, expected: new Set(['fast', 'full']) });
});

test('it goes on asking when only a frame tells the renderer what to compile', () => {
  const { presenter, device, draw } = visit();
  while (device.wantsFrame) draw(0);
  presenter.display.draw = () => ((device.cold = PROGRAMS), true);
  draw(0);
  expect(device.wantsFrame).toBe(true);
});

test('frames that compile do not lower the quality', () => {
  const { device, draw, cost } = visit();
  const first = cost();
  do draw(300);
  while (device.cold > 0);
  expect(cost()).toBe(first);
  for (let i = 0; i < 10; i++) draw(300);
  expect(cost()).toBeLessThan(first);
});

test('a new quality shows once its programs are ready, and in a still at once', () => {
  const { presenter, device, draw } = visit({ fixed: { quality: 'fast' } });
  while (device.wantsFrame) draw(0);
  expect([...device.expected]).toEqual(['fast']);
  presenter.fit({ quality: 'full' });
  const drawn = Array.from({ length: PROGRAMS + 1 }, () => draw(PERIOD).quality);
  expect(drawn).toEqual([...Array(PROGRAMS).fill('fast'), 'full']);

  const other = visit({ fixed: { quality: 'fast' } });
  other.draw(0);
  other.presenter.fit({ quality: 'full' });
  expect(other.presenter.drawStill(createMoment()).quality).toBe('full');
});

test('a software rasteriser starts small and fast, but its stills are full', () => {
  const { presenter, draw } = visit({ name: 'llvmpipe', box: [1280, 720] });
  const { width, height, quality } = draw(0);
  expect(width * height).toBeLessThanOrEqual(640 * 480);
  expect(quality).toBe('fast');
  presenter.drawStill(createMoment());
  expect(draw(0)).toMatchObject({ width: 1280, height: 720, quality: 'full' });
  expect(draw(PERIOD).width).toBe(width);
});

test('the next visit starts where the device held the rate, whatever a small window did since', () => {
  const guessed = visit().cost();
  visit().play(600_000);
  visit({ box: [320, 240] }).play(600_000);
  const recalled = visit().cost();
  expect(recalled).toBeLessThanOrEqual(600_000);
  expect(recalled).toBeGreaterThan(600_000 / Math.SQRT2);
  expect(visit({ name: 'Another GPU' }).cost()).toBe(guessed);

  expect([...stored.keys()]).toEqual(['rotunda:held-quality']);
  stored.set('rotunda:held-quality', '{"version":1,"renderer":"A GPU","cost":"');
  expect(visit().cost()).toBe(guessed);
});
