// The resource pipeline, with its workers in this thread and its files and cache in memory.

import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { generateMaterial } from '../../../src/engine/materials/generate.ts';
import { materialsOf } from '../../../src/engine/materials/catalog.ts';
import { readLayers, writeLayers } from '../../../src/engine/resources/layers-file.ts';
import { ResourceLoader } from '../../../src/engine/resources/resource-loader.ts';
import { ResourceStreamer } from '../../../src/engine/resources/resource-streamer.ts';
import { ResourceUpdater } from '../../../src/engine/resources/resource-updater.ts';
import { ResourceWorker } from '../../../src/engine/resources/resource-worker.ts';
import { WorkerPool } from '../../../src/engine/resources/worker-pool.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { makeSprites } from '../../../src/game/props/sprites.ts';
import { sunFrom } from '../light/rig.ts';

const released = (name) =>
  new Uint8Array(readFileSync(new URL(`../../released/0.1.0/${name}`, import.meta.url)));
const level = parseLevel(new TextDecoder().decode(released('room.json')));
const world = compile(level);
const oldBake = released('room.light.ktx2');
const sky = { sun: sunFrom(50, 140), seconds: 0, weather: { cloud: 0 } };
const at = (name) => new URL(`memory:/${name}`);

/** Full-size materials are stood in for by their smallest, to save time. `done` lists the work that was asked for. */
function hostWith(files = {}, entries = new Map()) {
  const done: string[] = [];
  class Worker extends ResourceWorker {
    open(...given) {
      done.push('bake');
      super.open(...given);
    }
    generate({ id: name }, size) {
      if (size > 32) done.push(name);
      return size > 32 ? tiny(size) : generateMaterial(name, size);
    }
  }
  const tiny = (size) => ({ size, count: 1, levels: Array.from({ length: 10 }, () => new Uint8Array(4)) });
  const threads = { count: 1, start: () => ({ remote: new Worker(), end() {} }), sleep: async () => {} };
  const cache = {
    read: async (url) => new Blob([files[url.pathname.slice(1)]]),
    get: async (kind, key) => entries.get(kind + key),
    async set(kind, key, value) {
      if (kind === 'bake') entries.set(kind + key, value);
    },
  };
  const materialFiles = (name) => (name in files ? at(name) : undefined);
  return { pool: new WorkerPool(threads), cache, materialFiles, done, threads };
}

async function stillOf(host, world, options = {}) {
  const errors: string[] = [];
  const onError = ({ message }) => errors.push(message);
  const loader = new ResourceLoader(host, { grade: 'quick', onError, ...options });
  await loader.load(world);
  return { errors, ...(await loader.still(sky)) };
}

test('a file of layers gives back every byte: of materials, of sprites and of noise', () => {
  for (const layers of [generateMaterial('pavement', 16), generateMaterial('setts', 32), makeSprites(16)])
    expect(readLayers(writeLayers(layers))).toEqual(layers);
  const level = (side) => fc.uint8Array({ minLength: 8 * side * side, maxLength: 8 * side * side });
  fc.assert(
    fc.property(fc.tuple(...[8, 4, 2, 1].map(level)), (levels) => {
      const layers = { size: 8, count: 2, levels: levels.map((bytes) => bytes.slice()) };
      expect(readLayers(writeLayers(layers)).levels).toEqual([...levels]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a flipped bit in a file of layers is noticed, or changes nothing', () => {
  const layers = generateMaterial('brick', 8);
  const file = writeLayers(layers);
  const wrong = [...file.keys()].filter((i) => {
    try {
      return readLayers(file.with(i, file[i] ^ (1 << (i % 8)))).levels.join() !== layers.levels.join();
    } catch {
      return false;
    }
  });
  expect(wrong).toEqual([]);
});

test('a stored bake is used; one that is stale or damaged is reported, and another is made', async () => {
  async function saidOf(bake, world) {
    const host = hostWith({ 'room.light.ktx2': bake });
    const { errors } = await stillOf(host, world, { bake: at('room.light.ktx2') });
    return [...errors, ...host.done.filter((work) => work === 'bake')];
  }
  const edited = compile({ ...level, parts: level.parts.slice(0, 1) });
  expect(await saidOf(oldBake, world)).toEqual([]);
  expect(await saidOf(oldBake, edited)).toEqual([
    expect.stringMatching(/^room\.light\.ktx2 is stale/),
    'bake',
  ]);
  expect(await saidOf(oldBake.with(4000, ~oldBake[4000]), world)).toEqual([
    expect.stringMatching(/damaged/),
    'bake',
  ]);
});

test('a bake that was made on one visit serves the next', async () => {
  const entries = new Map();
  const [first, second] = [hostWith({}, entries), hostWith({}, entries)];
  const [made, kept] = [await stillOf(first, world), await stillOf(second, world)];
  expect([first, second].map(({ done }) => done.includes('bake'))).toEqual([true, false]);
  expect(kept.lighting.lightmap).toEqual(made.lighting.lightmap);
});

test('a material comes from its file, and is generated if that is damaged or there is none', async () => {
  const levels = Array.from({ length: 10 }, (_, i) => new Uint8Array(4 * (512 >> i) ** 2).fill(77));
  const clouds = writeLayers({ size: 512, count: 1, levels });
  const host = hostWith({ clouds, grain: clouds.slice(0, -1), bake: oldBake });
  const { errors, materials } = await stillOf(host, world, { bake: at('bake') });
  expect(errors).toEqual([]);
  expect(host.done.sort()).toEqual(
    materialsOf(world)
      .filter((name) => name !== 'clouds')
      .sort(),
  );
  expect(materials.layers.levels[3][4 * 64 * 64 * materials.first.clouds + 99]).toBe(77);
});

test('workers that fail are reported once, are all ended, and end every wait', async () => {
  const host = hostWith();
  let running = 0;
  host.threads.start = (onError) => {
    running++;
    queueMicrotask(() => onError('no script'));
    const silent = new Proxy(() => {}, { get: () => silent, apply: () => new Promise(() => {}) });
    return { remote: silent, end: () => running-- };
  };
  const errors: string[] = [];
  const loadUpdater =
    async () =>
    (...given) =>
      new ResourceUpdater(host, ...given);
  const streamer = await ResourceStreamer.open({ loadUpdater }, world, sky, {
    onError: ({ message }) => errors.push(message),
  });
  await expect(streamer.settle(sky)).rejects.toThrow('worker');
  await expect(streamer.settle(sky)).rejects.toThrow('worker');
  expect([errors, running]).toEqual([['A worker could not be started.'], 0]);
});
