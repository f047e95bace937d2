// One flipped bit in anything that is stored is noticed, or else changes nothing that is read.

import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeStamp } from '../../src/tools/cli/code-stamp.ts';
import { recall, remember } from '../../src/tools/cli/cache.ts';
import { hashOf, levelOf } from '../../src/tools/editor/store/share.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { openKtx2 } from '../../src/engine/image/ktx2-open.ts';
import { adler32 } from '../../src/engine/image/zlib.ts';
import { parseLevel } from '../../src/game/levels/schema.ts';
import { readBake, writeBake } from '../../src/engine/light/bake-file.ts';
import { readPreview } from '../../src/engine/light/preview.ts';
import { shippedFiles } from '../../src/game/levels/shipped.ts';
import { Daylight } from '../../src/engine/sky/daylight.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { scratchFolder } from '../support/shell.ts';

const folder = scratchFolder();
const bytesOf = (name) => new Uint8Array(readFileSync(new URL(`./0.1.0/${name}`, import.meta.url)));
const level = parseLevel(new TextDecoder().decode(bytesOf('room.json')));
const world = compile(level);
const oldBake = bytesOf('room.light.ktx2');

/** Flips one bit at a time: in each of the first 1,000 bytes, then in every 11th. Gives what `read` accepts, by place. */
function accepted(bytes, read, from = 0) {
  const results = [];
  for (let at = from; at < bytes.length; at += at < 1000 ? 1 : 11) {
    try {
      results.push([at, read(bytes.with(at, bytes[at] ^ (1 << (at % 7))))]);
    } catch (error) {
      expect(error.message).toMatch(/damaged|truncated|not a|too large|empty|not supported|may have/);
    }
  }
  return results;
}

test('Adler-32 is as zlib writes it', () => {
  for (const bytes of [new Uint8Array(0), oldBake, new Uint8Array(100_000).fill(255)]) {
    const stream = deflateSync(bytes);
    expect(adler32(bytes)).toBe(stream.readUint32BE(stream.length - 4));
  }
});

test('in a bake, anywhere', () => {
  const bytes = writeBake(readBake(oldBake, world));
  expect(accepted(bytes, (flipped) => readBake(flipped, world)).map(([at]) => at)).toEqual([]);
});

test('in the light of a bake from 0.1.0', () => {
  const { levels, keyValue } = openKtx2(oldBake);
  const whole = readBake(oldBake, world);
  const lightOf = (bake) => [...bake.planes, bake.layout.rectangles, bake.transfer.shares].join();
  expect(levels[0].levelData.byteOffset).toBeGreaterThan(keyValue.RotundaCharts.byteOffset);
  const results = accepted(oldBake, (bytes) => readBake(bytes, world), keyValue.RotundaCharts.byteOffset);
  expect(results.filter(([, bake]) => lightOf(bake) !== lightOf(whole)).map(([at]) => at)).toEqual([]);
});

test('in a preview', async () => {
  const bytes = readFileSync(shippedFiles('rotunda').preview);
  bytes[50_000] ^= 4;
  await expect(readPreview(new Blob([bytes]), world, new Daylight())).rejects.toThrow('preview is damaged');
});

test('in a PNG', () => {
  expect(accepted(bytesOf('room.png'), readPicture).map(([at]) => at)).toEqual([]);
});

test('in a link', () => {
  const link = new TextEncoder().encode(hashOf(level));
  for (const [, read] of accepted(link, (bytes) => levelOf(new TextDecoder().decode(bytes))))
    expect(read).toEqual(level);
});

test('in the cache, whose entry is then made again', async () => {
  vi.stubEnv('XDG_CACHE_HOME', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const value = await remember('entry', { texels: new Uint8Array(40).fill(7) });
  expect(recall('entry').texels.join()).toBe(value.texels.join());
  const path = join(folder, 'rotunda', 'entry');
  const results = accepted(new Uint8Array(readFileSync(path)), (bytes) => {
    writeFileSync(path, bytes);
    return recall('entry');
  });
  expect(results.filter(([, entry]) => entry !== undefined)).toEqual([]);
});

test("the cache's stamp changes with any code or data that a module reaches, and with no other", () => {
  const files = {
    'cli/main.ts':
      "import { paint } from '../paint.ts'; new Worker(new URL(`worker-1a.js`, import.meta.url));",
    'cli/worker-1a.js': '',
    'paint.ts': 'await import("./noise.ts"); import "./cli/main.ts";',
    'noise.ts': "new URL('./light.ktx2', import.meta.url);",
    'light.ktx2': '',
    'unused.ts': '',
  };
  mkdirSync(join(folder, 'cli'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const stamp = () => codeStamp(pathToFileURL(join(folder, 'cli/main.ts')).href);
  const unnoticed = Object.keys(files).filter((name) => {
    const before = stamp();
    appendFileSync(join(folder, name), ' ');
    return stamp() === before;
  });
  expect(unnoticed).toEqual(['unused.ts']);
});
