// The GPU against the CPU reference, through the page's own handle.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compare } from '../../src/image/difference.ts';
import { readKtx2 } from '../../src/image/ktx2-read.ts';
import { loadBuiltIn } from '../../src/level/builtin.ts';
import views from '../../src/render/views.json';
import { createState } from '../../src/sim/state.ts';
import { compile } from '../../src/world/compile.ts';
import { launch, openPage } from '../support/browser.ts';
import { dice } from '../support/random-levels.ts';

let browser;
let page;

async function open(prepare) {
  const opened = await openPage(browser, 'size=64x48');
  if (prepare) {
    await opened.addInitScript(prepare);
    await opened.reload();
  }
  await opened.waitForFunction(() => window.rotunda);
  await opened.evaluate(() => window.rotunda.ready);
  return opened;
}

async function difference(on, { name: _name, ...scene }, size = '640x480') {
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
  expect.soft(found, JSON.stringify(scene)).toMatchObject({ withinBudget: true });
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

  test.each([
    ['rotunda', 8],
    ['hypogeum', 6],
    ['pantheon', 4],
  ])('on random views of the %s', async (level, count) => {
    for (const [i, scene] of (await randomScenes(level, count)).entries())
      await expectParity(scene, i % 3 ? '480x360' : '301x533');
    expect(page.errors).toEqual([]);
  });
});

test("so do a real GPU's shaders, and a wrong constant or a missing sigil breaks that agreement", async () => {
  const faulty = await open(() => {
    const { getParameter, shaderSource, drawArrays } = Object.getOwnPropertyDescriptors(
      WebGL2RenderingContext.prototype,
    );
    // Only a software rasteriser has its uniforms relayed.
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      const value = getParameter.value.call(this, name);
      return /llvmpipe|swiftshader/i.test(value) ? 'A GPU' : value;
    };
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.value.call(this, shader, source.replace(/WET_ALBEDO \(.*\)/, 'WET_ALBEDO 0.6'));
    };
    WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
      if (!(window.dropBillboards && this.isEnabled(this.BLEND)))
        drawArrays.value.call(this, mode, first, count);
    };
  });
  const atSigil = { pose: [20, 0, 90, 0], quality: 'fast' };
  expect((await difference(faulty, atSigil)).withinBudget).toBe(true);
  expect((await difference(faulty, { ...views[3], quality: 'full' })).withinBudget).toBe(true);
  expect((await difference(faulty, { ...views.at(-1), quality: 'fast' })).withinBudget).toBe(false);
  await faulty.evaluate(() => (window.dropBillboards = true));
  expect((await difference(faulty, atSigil)).withinBudget).toBe(false);
  await faulty.close();
});
