// The page's resource streamer with its real workers, built, and served from a sub-path under a strict policy.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { loadResources } from '../../src/tools/cli/resources.ts';
import { createState } from '../../src/game/rules/state.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { levelOf, room } from '../engine/light/rig.ts';
import { launch } from '../support/browser.ts';

declare const rig: any;

const hall = levelOf([
  room([-2, -2, 2, 2], 3),
  { fill: 'air', outline: { circle: [0, 0, 1] }, bottom: 2, top: 'sky' },
]);

let folder, server, browser, page, requests;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'rotunda-streamer-'));
  const config = {
    base: './',
    worker: { format: 'es' },
    build: { rolldownOptions: { input: 'tests/browser/resources-rig.html' } },
  };
  writeFileSync(join(folder, 'config.mjs'), `export default ${JSON.stringify(config)}`);
  const outDir = join(folder, 'site');
  const build = ['build', '--config', join(folder, 'config.mjs'), '--outDir', outDir, '--logLevel=error'];
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  server = await preview({
    configFile: false,
    base: '/some/where/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  browser = await launch();
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(folder, { recursive: true });
});

beforeEach(async () => {
  page = await browser.newPage();
  requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${server.resolvedUrls.local[0]}tests/browser/resources-rig.html`);
});

afterEach(() => page.close());

const until = (condition) => expect.poll(() => page.evaluate(condition), { timeout: 120_000 }).toBe(true);

test('a level with no bake is lit at once, converges by itself, settles to what Node makes, and keeps its light', async () => {
  const scene = { time: '11:00', rain: 0.5 };
  await page.evaluate(([level, scene]) => rig.open(level, scene), [hall, scene]);
  expect(
    await page.evaluate(() => [rig.streamer.resources.lighting.charts.height, rig.streamer.resources.detail]),
  ).toEqual([1, 0]);

  const world = compile(hall);
  const expected = await loadResources(world, createState(world, scene));
  await page.evaluate((quick) => ((rig.quick = quick), rig.follow()), expected.lighting.lightmap.length);
  await until(
    () =>
      rig.streamer.resources.detail === 1 &&
      rig.streamer.resources.lighting.lightmap.length > 2.5 * rig.quick,
  );
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);

  const settled = await page.evaluate(async () => {
    await rig.streamer.settle(rig.skyOf(rig.state));
    await new Promise((resolve) => setTimeout(resolve, 400));
    const { lighting, materials, shadow, nextShadow } = rig.streamer.resources;
    return {
      lightmap: [...lighting.lightmap],
      first: materials.first,
      isOneMap: shadow === nextShadow,
      errors: rig.errors,
      progress: rig.progress.at(-1),
    };
  });
  expect(settled).toEqual({
    lightmap: [...expected.lighting.lightmap],
    first: expected.materials.first,
    isOneMap: true,
    errors: [],
    progress: 1,
  });

  // The next visit has the finished bake from the start, and needs no baker.
  let workers = 0;
  page.on('worker', () => workers++);
  await page.reload();
  await page.evaluate(([level, scene]) => rig.open(level, scene), [hall, scene]);
  await page.evaluate((quick) => ((rig.quick = quick), rig.follow()), expected.lighting.lightmap.length);
  await until(() => rig.streamer.resources.lighting.lightmap.length > 2.5 * rig.quick);
  expect(workers).toBe(1);
});

test('a burst of edits is usable throughout, and ends with the light and the materials of the last', async () => {
  const edits = [1, 2, 3, 4].map((i) => ({
    ...hall,
    parts: [room([-2, -2, 2 + i, 2], 3, { wall: { material: 'plain', glow: 0.1 * i } })],
  }));
  const result = await page.evaluate(
    async ([level, edits]) => {
      await rig.open(level);
      await rig.streamer.settle(rig.skyOf(rig.state));
      const usable: boolean[] = [];
      for (const edit of edits) {
        const world = rig.compile(edit);
        rig.streamer.restart(rig.carriedOver(rig.streamer.resources, world));
        const { materials, lighting } = rig.streamer.resources;
        usable.push(
          'plain' in materials.first && lighting.charts.mapping.length === 4 * world.surfaces.length,
        );
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
      await rig.streamer.settle(rig.skyOf(rig.state));
      const { lighting, materials } = rig.streamer.resources;
      return { usable, lightmap: [...lighting.lightmap], first: materials.first, errors: rig.errors };
    },
    [hall, edits],
  );
  const world = compile(edits.at(-1)!);
  const { lighting, materials } = await loadResources(world, createState(world, {}));
  expect(result).toEqual({
    usable: [true, true, true, true],
    lightmap: [...lighting.lightmap],
    first: materials.first,
    errors: [],
  });
});

test('an edited level that is compiled afresh is lit as Node lights it', async () => {
  const post = (x) => ({ fill: 'solid', outline: { rect: [x, 1, x + 0.5, 1.5] }, bottom: 0, top: 2 });
  const [before, after] = [-1, 0].map((x) => ({ ...hall, parts: [...hall.parts, post(x)] }));
  const result = await page.evaluate(
    async ([before, after]) => {
      await rig.open(before);
      const compiler = new rig.Recompiler();
      compiler.worldOf(before);
      const settled = async (world) => {
        rig.streamer.restart(rig.carriedOver(rig.streamer.resources, world));
        await rig.streamer.settle(rig.skyOf(rig.state));
        return rig.streamer.resources.lighting.charts.mapping;
      };
      const amended = await settled(compiler.worldOf(after));
      const fresh = await settled(rig.compile(after));
      return {
        grown: amended.length > fresh.length,
        mapping: [...fresh],
      };
    },
    [before, after],
  );
  const world = compile(after);
  const { lighting } = await loadResources(world, createState(world, {}));
  expect(result).toEqual({ grown: true, mapping: [...lighting.charts.mapping] });
});

test('a built-in level opens lit from its preview alone, and disposing of it ends its workers and any wait', async () => {
  await page.evaluate(() => rig.open('rotunda'));
  expect(await page.evaluate(() => rig.streamer.resources.lighting.charts.height)).toBeGreaterThan(100);
  expect(requests.filter((url) => /\.(preview|ktx2)$|worker/.test(url))).toEqual([
    expect.stringMatching(/\.preview$/),
  ]);
  await page.evaluate(
    () => void (rig.waiting = rig.streamer.settle(rig.skyOf(rig.state)).catch((error) => error.message)),
  );
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  expect(await page.evaluate(() => (rig.streamer.dispose(), rig.waiting))).toMatch('disposed');
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  expect(await page.evaluate(() => rig.errors)).toEqual([]);
});

test('failed downloads are reported, and the level is baked on the spot', async () => {
  await page.route(/(hall|plaster-.*)\.(preview|ktx2)$/, (route) => route.fulfill({ status: 503 }));
  await page.evaluate(async (level) => {
    const file = (name) => new URL(name, location.href);
    await rig.open(level, {}, { preview: file('hall.preview'), bake: file('hall.ktx2') });
    await rig.streamer.settle(rig.skyOf(rig.state));
  }, hall);
  expect(await page.evaluate(() => rig.errors)).toEqual([
    expect.stringMatching(/preview could not be downloaded: the server answered 503/),
    expect.stringMatching(/^hall.ktx2 could not be downloaded/),
  ]);
  expect(await page.evaluate(() => rig.streamer.resources.lighting.charts.height)).toBeGreaterThan(10);
});

test('a worker that cannot be loaded is reported, and a wait for the detail ends', async () => {
  await page.route(/resource-worker/, (route) => route.abort());
  await page.evaluate((level) => rig.open(level), hall);
  expect(
    await page.evaluate(() => rig.streamer.settle(rig.skyOf(rig.state)).catch((error) => error.message)),
  ).toMatch('worker');
  expect(await page.evaluate(() => rig.errors)).toEqual(['A worker could not be started.']);
});

test('as the clock runs, shadows and lighting are replaced, and the old arrays go back to the worker', async () => {
  await page.evaluate(async (level) => {
    await rig.open(level);
    await rig.streamer.settle(rig.skyOf(rig.state));
    rig.maps = new Set();
    rig.lightmaps = new Set();
    setInterval(() => {
      rig.setClock(rig.state, rig.state.date, rig.state.hour + 0.001);
      rig.follow();
      const { shadow, lighting, shadowBlend } = rig.streamer.resources;
      rig.maps.add(shadow.depths);
      rig.lightmaps.add(lighting.lightmap);
      rig.hasFaded ||= shadowBlend > 0.2 && shadowBlend < 0.8;
      if (shadow.depths.length === 0 || lighting.lightmap.length === 0)
        rig.errors.push('an array in use was sent');
    }, 16);
  }, hall);
  await until(() => rig.hasFaded && rig.maps.size >= 8 && rig.lightmaps.size >= 8);
  const held = await page.evaluate(() =>
    [rig.maps, rig.lightmaps].map((all) => [...all].filter(({ length }) => length > 0).length),
  );
  expect(Math.max(...held)).toBeLessThanOrEqual(3);
  expect(await page.evaluate(() => rig.errors)).toEqual([]);
});
