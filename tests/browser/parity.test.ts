// The GPU against the CPU reference, through the page's own handle.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compare } from '../../src/engine/image/difference.ts';
import { readKtx2 } from '../../src/engine/image/ktx2-read.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import views from '../../src/game/levels/views.json';
import { createState } from '../../src/game/rules/state.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { relay } from '../support/beam-levels.ts';
import { launch, openPage } from '../support/browser.ts';
import { dice } from '../support/random-levels.ts';

let browser;
let page;

async function open() {
  const opened = await openPage(browser, 'size=64x48&quality=fast');
  await opened.waitForFunction(() => window.rotunda);
  await opened.evaluate(() => window.rotunda.ready);
  return opened;
}

async function difference(on, { name: _name, ...scene }, size = '320x240') {
  const files = await on.evaluate(
    async ([shown, frameSize]) => {
      await window.rotunda.show(shown);
      const capture = (backend) => window.rotunda.capture({ backend, size: frameSize });
      return [await capture('gpu'), await capture('cpu')];
    },
    [scene, size],
  );
  return compare(...files.map((bytes) => readKtx2(bytes)), 'strict');
}

async function expectParity(scene, size) {
  const { histogram: _histogram, ...found } = await difference(page, scene, size);
  expect.soft(found, JSON.stringify({ scene, size, found })).toMatchObject({ withinBudget: true });
}

/** Seeded scenes at places where a player could stand. */
async function randomScenes(level, count) {
  const world = compile(await loadBuiltIn(level));
  const { between, whole, pick } = dice(11);
  const scenes = [];
  while (scenes.length < count) {
    const [x, y] = pick([
      world.level.start,
      ...(world.level.sigils ?? []).map(({ at }) => at),
      [0, 0],
      [0, 40],
    ]);
    const scene = {
      level,
      pose: [x + between(-5, 5), y + between(-5, 5), between(0, 360), between(-70, 70)],
      time: `${whole(8, 16)}:${whole(10, 59)}`,
      rain: pick([0, 0, 0.4, 1]),
      seed: whole(1, 99),
      camera: scenes.length % 4 < 2 ? 'shear' : 'true',
      quality: scenes.length % 2 ? 'fast' : 'full',
    };
    try {
      if (createState(world, scene).player.position[2] < 2) scenes.push(scene);
    } catch {
      // Inside a wall.
    }
  }
  return scenes;
}

beforeAll(async () => {
  browser = await launch();
  page = await open();
});
afterAll(() => browser?.close());

describe('the GPU and the CPU agree within the budget', () => {
  test.each(['fast', 'full'])('on the standard views at %s quality', async (quality) => {
    for (const view of views) await expectParity({ ...view, quality });
  });

  test('at best quality, with glare, shafts, highlights and sharp reflections', async () => {
    const portico = { pose: [-13.5, 41.8, 121.5, 9], time: '7:00', camera: 'true' };
    for (const view of [views[3], views[7], views[8], portico])
      await expectParity({ ...view, level: 'rotunda', quality: 'best' }, '201x150');
    await expectParity({ level: 'hypogeum', pose: [-19.6, 1.2, 275, 0], quality: 'best' }, '201x150');
  });

  test.each([
    ['hypogeum', 6],
    ['pantheon', 4],
  ])('on random views of the %s', async (level, count) => {
    for (const [i, scene] of (await randomScenes(level, count)).entries())
      await expectParity(scene, i % 3 ? '320x240' : '201x355');
    expect(page.errors).toEqual([]);
  });
});

test('they agree far from the origin, however the room was put there, and through ninety slats', async () => {
  const paint = { wall: 'brick', floor: 'mosaic', ceiling: { material: 'plaster', glow: 0.1 } };
  const room = { fill: 'air', outline: { rect: [-4, -6, 4, 6] }, bottom: 0, top: 4, ...paint };
  const slats = {
    fill: 'solid',
    outline: { rect: [-4, 0, 4, 0.04] },
    bottom: 0.02,
    top: 0.04,
    repeat: { count: 90, step: [0, 0, 0.04] },
  };
  const parts = [
    { ...room, at: [9900, -9900] },
    { ...room, outline: { rect: [9896, -9886, 9904, -9874] } },
    { at: [9900, -9860], parts: [room, slats] },
  ];
  const level = { version: 1, name: 'Far', parts, start: [9898, -9905, 15, 0] };
  for (const y of [-9905, -9885, -9865])
    for (const quality of ['fast', 'full'])
      await expectParity({ level, pose: [9898, y, 15, 0], quality }, '320x240');
});

test('they agree on sunbeams, from beside them, within them and through links', async () => {
  const scene = {
    level: { ...relay, site: { latitude: 54.5, longitude: 0 } },
    date: '2027-12-21',
    time: '12:00',
  };
  await expectParity({ ...scene, pose: [4, -7, -10, 0], facings: [137], openings: [0.4] }, '160x119');
  await expectParity({ ...scene, pose: [2, -2.2, 90, -10], quality: 'fast' }, '160x119');
  await expectParity({ ...scene, pose: [22, -6, 50, -50], camera: 'true', quality: 'fast' }, '160x119');
});

test('they agree with the uniforms relayed, as a software rasteriser has them', async () => {
  const relaying = await openPage(browser, 'size=64x48', { relay: true });
  await relaying.evaluate(async () => {
    const shaderSource = Reflect.get(WebGL2RenderingContext.prototype, 'shaderSource');
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      window.relays ||= source.includes('flat in vec3 sun;');
      shaderSource.call(this, shader, source);
    };
    await window.rotunda.ready;
  });
  for (const quality of ['fast', 'full'])
    expect((await difference(relaying, { ...views[8], quality }, '144x108')).withinBudget).toBe(true);
  expect(await relaying.evaluate(() => window.relays)).toBe(true);
  await relaying.close();
});
