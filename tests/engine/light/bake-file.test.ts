// Bakes on disk: the format, and which one `loadResources` picks.

import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bakeLevel } from '../../../src/tools/cli/bake-level.ts';
import { bakePathFor, loadResources } from '../../../src/tools/cli/resources.ts';
import { openKtx2 } from '../../../src/engine/image/ktx2-open.ts';
import { writeKtx2 } from '../../../src/engine/image/ktx2-write.ts';
import type { Level, Volume } from '../../../src/engine/level/format.ts';
import { PLANES } from '../../../src/engine/light/atlas.ts';
import { readBake, writeBake } from '../../../src/engine/light/bake-file.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { bakeOf, levelOf, room } from './rig.ts';

const skylight: Volume = { fill: 'air', outline: { circle: [0, 0, 1] }, bottom: 2, top: 'sky' };
const level = levelOf([room([-2, -2, 2, 2], 3), skylight]);
const world = compile(level);

let bake, bytes, folder;

beforeAll(async () => {
  bake = await bakeOf(level);
  bytes = writeBake(bake);
  folder = await mkdtemp(join(tmpdir(), 'rotunda-light-'));
  vi.stubEnv('XDG_CACHE_HOME', folder);
});

afterAll(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

test('a bake is a KTX2 array of greyscale planes under zlib, and comes back whole', () => {
  expect(openKtx2(bytes)).toMatchObject({ vkFormat: 9, supercompressionScheme: 3, layerCount: PLANES });
  expect(readBake(bytes, world)).toEqual(bake);
});

test('a bake goes stale when shape or paint changes, but not when the start or a sigil moves', () => {
  const fits = (change: Partial<Level>): boolean =>
    readBake(bytes, compile({ ...level, ...change })) !== null;
  expect(fits({ start: [1, 1, 90, 0], name: 'Other', sigils: [{ planet: 'sol', at: [0, 0, 1] }] })).toBe(
    true,
  );
  expect(fits({ parts: [room([-2, -2, 2, 2], 3.01), skylight] })).toBe(false);
  expect(fits({ parts: [level.parts[0], { ...skylight, at: [0.01, 0] }] })).toBe(false);
  for (const wall of [
    'brick',
    { material: 'plaster', tint: '#ffeeee' },
    { material: 'plaster', glow: 0.1 },
  ]) {
    expect(fits({ parts: [room([-2, -2, 2, 2], 3, { wall }), skylight] })).toBe(false);
  }
});

test('a file that is not a whole bake is refused with the reason', () => {
  expect(() => readBake(bytes.subarray(0, bytes.length - 50), world)).toThrow('truncated');
  expect(() => readBake(writeKtx2({ width: 1, height: 1, data: new Uint8Array(4) }), world)).toThrow(
    'not a bake',
  );
  expect(() =>
    readBake(writeBake({ ...bake, layout: { ...bake.layout, rectangles: new Uint16Array(4) } }), world),
  ).toThrow('damaged');
});

test('a level file is lit by the bake beside it while that fits, and else by a quick bake that is cached', async () => {
  const levelFile = join(folder, 'hall.json');
  const lightOf = async (options = {}) => {
    const fresh = compile(level);
    return (await loadResources(fresh, createState(fresh, {}), options)).lighting;
  };
  const onProgress = vi.fn();
  const quick = await lightOf({ levelFile, onProgress });
  expect(onProgress.mock.lastCall![0]).toBeCloseTo(1);
  expect(await readdir(join(folder, 'rotunda'))).toContainEqual(expect.stringMatching(/^bake-/));

  const baked = await bakeLevel(world, { grade: 'good' });
  expect(baked.rays).toBeGreaterThan(64 * 500);
  expect(bakePathFor(levelFile)).toBe(join(folder, 'hall.light.ktx2'));
  await writeFile(bakePathFor(levelFile), baked.bytes);
  expect((await lightOf({ levelFile })).charts.width).toBe(baked.bake.layout.width);

  onProgress.mockClear();
  await writeFile(bakePathFor(levelFile), writeBake({ ...baked.bake, hash: 'of another level' }));
  expect(await lightOf({ levelFile, onProgress })).toEqual(quick);
  expect(onProgress).not.toHaveBeenCalled();
});
