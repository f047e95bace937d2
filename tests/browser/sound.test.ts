import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { launch } from '../support/browser.ts';

let browser;
let page;

beforeAll(async () => {
  const lib = { entry: 'tests/browser/sound-rig.ts', formats: ['iife'], name: 'unused' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  browser = await launch();
  page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
});
afterAll(() => browser.close());

const record = (setting) => page.evaluate((each) => rig.record(each), setting);
const air = (rect, bottom, top) => ({ fill: 'air', outline: { rect }, bottom, top });
const level = (parts, more) => ({ version: 1, name: 'Test', parts, start: [0, 0, 0, 0], ...more });
const PLANETS = ['saturn', 'jupiter', 'mars', 'sol', 'venus', 'mercury', 'luna'];
const FIELD = level([air([-60, -60, 60, 60], 0, 'sky')], {
  ground: { z: 0 },
  sigils: PLANETS.map((planet) => ({ planet, at: [9, 9, 1] })),
});
const inField = (kind, at, more) => record({ level: FIELD, event: { kind, at }, ...more });

test('nothing happening makes no sound', async () => expect((await record({ level: FIELD })).peak).toBe(0));

test.each(['footstep', 'land', 'take-off', 'alight', 'swift-call', 'sigil', 'win'])(
  '%s is heard, and does not clip',
  async (kind) => {
    const { peak } = await inField(kind, [0, 1, 1]);
    expect(peak).toBeGreaterThan(0.03);
    expect(peak).toBeLessThan(1);
  },
);

test('each mechanism is heard, and does not clip', async () => {
  const doors = [{ pane: { left: [-1, 1], right: [1, 1], bottom: 0 }, height: 2 }];
  for (const kind of ['turn', 'wind', 'end-stop', 'receiver-on', 'receiver-off', 'door-start', 'door-stop']) {
    const event = { kind, at: [0, 1, 1] };
    const { peak } = await record({
      level: { ...FIELD, doors },
      scene: { openings: [1] },
      event,
      seconds: 0.5,
    });
    expect(peak > 0.03 && peak < 1, `${kind}: ${peak}`).toBe(true);
  }
});

test('a minute of play that is run in an instant is no louder than a second of it', async () => {
  const levelOf = async (steps) => (await inField('footstep', [0, 30, 1], { steps, seconds: 0.25 })).level;
  const [step, second, minute] = [await levelOf(1), await levelOf(63), await levelOf(3750)];
  expect(second).toBeGreaterThan(2 * step);
  expect(minute / second).toBeCloseTo(1);
});

test('swifts scream high and footsteps thud low', async () => {
  expect((await inField('swift-call', null, { pitched: true })).pitch).toBeGreaterThan(4000);
  expect((await inField('footstep', null, { pitched: true })).pitch).toBeLessThan(400);
});

test('each sigil has its own tone, and the finish outlasts them', async () => {
  const pitches = [];
  for (const index of PLANETS.keys())
    pitches.push((await record({ level: FIELD, event: { kind: 'sigil', index }, pitched: true })).pitch);
  // D, E, F, G, A, B and C.
  expect(pitches.map(Math.round)).toEqual([294, 330, 349, 392, 440, 494, 523]);
  const [sigil, finish] = [
    await inField('sigil', null, { seconds: 4 }),
    await inField('win', null, { seconds: 4 }),
  ];
  expect(finish.decay).toBeGreaterThan(sigil.decay);
});

describe('sound is placed in space', () => {
  test('it comes from its side, and swaps as the player turns', async () => {
    const east = await inField('take-off', [5, 0, 1]);
    const turned = await inField('take-off', [5, 0, 1], { scene: { pose: [0, 0, 180, 0] } });
    const ahead = await inField('take-off', [0, 5, 1]);
    expect(east.right).toBeGreaterThan(4 * east.left);
    expect(turned.left).toBeGreaterThan(4 * turned.right);
    expect(ahead.left / ahead.right).toBeCloseTo(1);
  });

  test('twice as far is half as strong', async () => {
    const [near, far] = [await inField('take-off', [0, 10, 1.4]), await inField('take-off', [0, 20, 1.4])];
    expect(near.level / far.level).toBeCloseTo(2, 1);
  });

  const ROOMS = [air([-4, -4, 4, 4], 0, 'sky'), air([496, -4, 504, 4], 0, 'sky')];
  const fountain = (links, parts = ROOMS) =>
    record({ level: level(parts, { links, fountains: [[500, 0, 1]] }) });
  const WEST = { left: [-4, -2], right: [-4, 2], bottom: 0 };

  test('a portal on the left brings a fountain from far off on the right, as a doorway would', async () => {
    const apart = await fountain([]);
    const linked = await fountain([
      { portal: [WEST, { left: [502, -4], right: [498, -4], bottom: 0 }], height: 3 },
    ]);
    const adjoining = await record({
      level: level([air([-12, -4, 4, 4], 0, 'sky')], { fountains: [[-8, 0, 1]] }),
    });
    expect(linked.level).toBeGreaterThan(50 * apart.level);
    expect(linked.left).toBeGreaterThan(2 * linked.right);
    expect(Math.abs(linked.left / adjoining.left - 1)).toBeLessThan(0.15);
  });

  test('so does a well, and a mirror does not', async () => {
    const parts = [ROOMS[0], air([496, -4, 504, 4], 0, 3)];
    const apart = await fountain([], parts);
    const well = await fountain([{ well: { circle: [2, 0, 1] }, z: 0, offset: [498, 0, 3] }], parts);
    expect(well.level).toBeGreaterThan(50 * apart.level);
    expect(well.right).toBeGreaterThan(well.left);
    expect((await fountain([{ mirror: WEST, height: 3 }], parts)).level).toBeCloseTo(apart.level, 6);
  });

  test('a wall muffles it', async () => {
    const wall = { ...air([-9, 2, 9, 3], 0, 2.5), fill: 'solid' };
    const behind = await inField('take-off', [0, 5, 1], {
      level: { ...FIELD, parts: [...FIELD.parts, wall] },
    });
    expect(behind.level).toBeLessThan((await inField('take-off', [0, 5, 1])).level / 4);
  });
});

describe('in the Rotunda', async () => {
  const rotunda = await loadBuiltIn('rotunda');
  const at = (x, y, more) =>
    record({ level: rotunda, ...more, scene: { pose: [x, y, 180, 0], ...more?.scene } });

  test("the dome's echo is long, a cellar's is short, and the open air has none", async () => {
    const step = { event: { kind: 'footstep' }, seconds: 6, level: FIELD };
    const open = await record(step);
    const cellar = await record({ ...step, level: level([air([-3, -3, 3, 3], 0, 3)]) });
    const dome = await at(0, -8, { ...step, level: { ...rotunda, fountains: [] } });
    expect(open.decay).toBeLessThan(0.4);
    expect(cellar.decay).toBeGreaterThan(0.6);
    expect(cellar.decay).toBeLessThan(1.5);
    expect(dome.decay).toBeGreaterThan(4);
  });

  test('the fountain fills the piazza and barely reaches the apse', async () => {
    expect((await at(0, 75)).level).toBeGreaterThan(20 * (await at(5, -14)).level);
  });

  test('rain is all around outdoors, and indoors comes from under the oculus', async () => {
    const wet = { scene: { rain: 1 } };
    const [dry, outdoors, indoors] = [await at(25, 85), await at(25, 85, wet), await at(12, 0, wet)];
    expect(outdoors.level).toBeGreaterThan(3 * dry.level);
    expect(indoors.level).toBeLessThan(outdoors.level);
    expect(indoors.right).toBeGreaterThan(1.1 * indoors.left);
  });
});

test('it starts on a gesture, and is silent when muted, paused or hidden; only the finish rings on', async () => {
  await page.evaluate((field) => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.context = this;
      }
    };
    globalThis.sound = new rig.Sound();
    globalThis.win = rig.stage({ level: field, event: { kind: 'win' } });
    globalThis.hide = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    sound.setActive(true);
    addEventListener('click', () => sound.wake());
  }, FIELD);
  // A suspended context renders nothing at all.
  const after = async (action, state) => {
    await page.evaluate(action);
    await expect.poll(() => page.evaluate('context.state'), { message: action, timeout: 10_000 }).toBe(state);
  };
  expect(await page.evaluate('typeof context')).toBe('undefined');
  await page.mouse.click(5, 5);
  await after('0', 'running');
  for (const [off, on] of [
    ['sound.setVolume(0)', 'sound.setVolume(1)'],
    ['sound.setActive(false)', 'sound.setActive(true)'],
    ['hide(true)', 'hide(false)'],
    ['context.suspend()', 'sound.wake()'],
  ]) {
    await after(off, 'suspended');
    await after(on, 'running');
  }
  await after('sound.hear(...win), sound.setActive(false), hide(true)', 'suspended');
  await after('hide(false)', 'running');
  await after('sound.dispose()', 'closed');
});

test('of many skylights, the rain is heard under the nearest', async () => {
  const places = [-100, -90, -80, -70, 4];
  const shafts = places.map((x) => air([x - 0.5, -0.5, x + 0.5, 0.5], 3, 'sky'));
  const skylights = places.map((x) => ({ at: [x, 0, 4], radius: 0.5 }));
  const [marked, unmarked] = [{ skylights }, {}].map((more) =>
    level([air([-101, -3, 9, 3], 0, 4), ...shafts], more),
  );
  const heard = await record({ level: marked, scene: { rain: 1 } });
  expect(heard.level).toBeGreaterThan(2 * (await record({ level: unmarked, scene: { rain: 1 } })).level);
  expect(heard.right).toBeGreaterThan(1.2 * heard.left);
});
