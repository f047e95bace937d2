// The command line, as built. What needs a browser or the site is in tests/browser/package.test.ts.

import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { NodeStudio } from '../../../src/tools/cli/node-studio.ts';
import { readPicture } from '../../../src/engine/image/formats.ts';
import { writeKtx2 } from '../../../src/engine/image/ktx2-write.ts';
import { writePng } from '../../../src/engine/image/png.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { encodeReplay } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { noise } from '../../engine/image/samples.ts';
import { run, scratchFolder, succeed } from '../../support/shell.ts';

const folder = scratchFolder();
const at = (name) => join(folder, name);
const CLI = [process.execPath, at('code/cli.js')];
const options = { cwd: folder };

const rotunda = (line) => run([...CLI, ...line.split(' ').filter(Boolean)], options);
const json = async (line) => JSON.parse((await rotunda(`${line} --json`)).stdout);
const open = (name) => readPicture(readFileSync(at(name)));
const sceneIn = (name) => Object.fromEntries(new URLSearchParams(open(name).metadata.RotundaScene));

const ROOM = {
  version: 1,
  name: 'Cell',
  parts: [{ fill: 'air', outline: { rect: [-2, -2, 2, 6] }, bottom: 0, top: 'sky' }],
  ground: { z: 3 },
  start: [0, -1, 0, 0],
  sigils: [{ planet: 'sol', at: [0, 5, 1.3] }],
};

/** Walks north until the room is won. */
function winningRun() {
  const world = compile(parseLevel(JSON.stringify(ROOM)));
  const state = createState(world);
  const recorder = new Recorder(world, {});
  while (!state.won) {
    const input = { ...noInput(), forward: 1 };
    recorder.record(input);
    step(world, state, input);
  }
  return recorder.finish(state);
}
const won = winningRun();

beforeAll(async () => {
  const build = ['build', '--mode', 'cli', '--outDir', at('code')];
  await succeed([process.execPath, 'node_modules/vite/bin/vite.js', ...build]);
  symlinkSync(resolve('node_modules'), at('node_modules'));
  const files = {
    'package.json': '{ "type": "module" }',
    'room.json': JSON.stringify(ROOM),
    'typo.json': JSON.stringify(ROOM, null, 2).replace('"bottom"', '"botom"'),
    'won.replay': encodeReplay(won),
    'forged.replay': encodeReplay({ ...won, result: { ...won.result, score: 99999 } }),
    'a.ktx2': writeKtx2(noise(16, 8)),
    'a.png': writePng(noise(16, 8)),
    'b.png': writePng(noise(16, 8, 2)),
    'elsewhere.png': writePng(noise(16, 8), { RotundaScene: 'level=crypt.json' }),
    'tall.png': writePng(noise(8, 16)),
    'cut.ktx2': writeKtx2(noise(16, 8)).subarray(0, 400),
    'huge.png': '',
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(at(name), contents);
  truncateSync(at('huge.png'), 3e9);
});

test('--help lists every command, and --version gives the package’s', async () => {
  const { status, stdout } = await rotunda('--help');
  expect(status).toBe(0);
  for (const name of ['play', 'render', 'compare', 'parity', 'replay', 'check', 'bake', 'publish']) {
    expect(stdout).toContain(`\n  ${name} `);
  }
  expect((await rotunda('render --help')).stdout).toContain('--pose');
  expect((await rotunda('help render')).stdout).toContain('--pose');
  expect((await rotunda('--version')).stdout).toContain(version);
});

test.concurrent.each([
  ['', /name a command/],
  ['paint', /"paint" is not a command/],
  ['render --colour red -o x.png', /--colour/],
  ['render --rasterizer llvmpipe -o x.png', /Did you mean --rasteriser\?/],
  ['render --rasteriser llvmpipe -o x.png', /--rasteriser goes with --backend gpu/],
  ['render --pose 0, 29, 180, 9 -o x.png', /needs quotes \(see rotunda render --help\)/],
  ['render room.json --until 25:00 -o x.png', /--until: .*"25:00"/],
  ['render --from elsewhere.png -o x.png', /elsewhere\.png: it shows crypt\.json, .* --level/],
  ['render', /name the file to write/],
  ['render -o x.jpg', /x\.jpg: .*\.ktx2 or \.png/],
  ['render room.json -o absent/x.png', /absent: no such file/],
  ['render --pose 1,2 -o x.png', /pose cannot be/],
  ['render --size 99999x2 -o x.png', /size cannot be/],
  ['render room.json --pose 500,0,0,0 -o x.png', /pose cannot be at 500,0/],
  ['render --level crypt -o x.png', /crypt: no such file, .* hypogeum/],
  ['render --from a.png -o x.png', /a\.png: .* records no scene/],
  ['render --fps 10 -o x.png', /--fps goes with --replay/],
  ['render --replay won.replay --time 12:00 -o x.png', /--time does not go with --replay/],
  ['compare a.png', /missing required/],
  ['compare a.png absent.png', /absent\.png: no such file/],
  ['compare a.png code', /code: this is a folder/],
  ['compare a.png cut.ktx2', /cut\.ktx2: .* truncated/],
  ['compare a.png huge.png', /huge\.png: .* too large/],
  ['compare a.png tall.png', /16x8 and 8x16/],
  ['compare a.png b.png --diff ./b.png', /would replace a frame/],
  ['replay a.png', /not a Rotunda replay/],
  ['replay won.replay', /another level.*--level/],
  ['play --port 70000', /--port must be/],
  ['render --size 0x480 -o x.png', /size cannot be "0x480"/],
  ['render --size=0x10 -o x.png', /size cannot be "0x10"/],
  ['render --seed 0x10 -o x.png', /seed cannot be "0x10"/],
  ['render --pose 0x1,0,0,0 -o x.png', /pose cannot be "0x1,/],
  ['render --time 12.30 -o x.png', /time cannot be "12\.30"/],
  ['render --level 007 -o x.png', /007: no such file/],
  ['render --until= -o x.png', /--until cannot be empty/],
  ['check 1e3', /1e3: no such file/],
  ['play --port 0x50', /--port must be .*"0x50"/],
  ['compare a.png b.png --gain 0b11', /--gain must be .*"0b11"/],
])('"%s" is refused in one line', async (line, message) => {
  const { status, stdout, stderr } = await rotunda(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^rotunda: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});

describe('compare', () => {
  test('exits 0 for a match, across formats', async () => {
    expect(await rotunda('compare a.ktx2 a.png')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Match/),
    });
    expect(await json('compare a.ktx2 a.png')).toMatchObject({ ok: true, maxError: 0, psnr: null, share: 1 });
  });

  test('exits 1 for a mismatch, and maps it', async () => {
    expect((await rotunda('compare a.png b.png --diff map.png')).status).toBe(1);
    expect(open('map.png')).toMatchObject({ width: 16, height: 8 });
  });

  test('an error is JSON too', async () => {
    expect(await json('compare a.png tall.png')).toEqual({
      ok: false,
      error: 'the sizes differ: 16x8 and 8x16',
    });
  });
});

describe('render', () => {
  beforeAll(async () => {
    const flags = '--pose -1.5,-1,20,-5 --time 11:30 --rain 0.5 --seed 7 --size 64x48';
    expect((await rotunda(`render ${at('room.json')} ${flags} -o first.ktx2`)).status).toBe(0);
    await rotunda('render --from first.ktx2 --pose 1.5,-1,20,-5 -o moved.png');
  });

  test('a frame records its scene, and is drawn again from that', async () => {
    expect(sceneIn('first.ktx2')).toMatchObject({ level: 'room.json', pose: '-1.5,-1,20,-5', time: '11:30' });
    await rotunda('render --from first.ktx2 -o again.png');
    expect(open('again.png').data).toEqual(open('first.ktx2').data);
    expect(open('moved.png').data).not.toEqual(open('first.ktx2').data);
  });

  test('a frame of a stage is drawn again as that stage', async () => {
    await rotunda('render room.json --stage depth --size 32x24 -o depth.png');
    await rotunda('render --from depth.png -o depth.ktx2');
    expect(open('depth.ktx2').data).toEqual(open('depth.png').data);
  });

  test('a mismatch between two scenes says so', async () => {
    const { stdout } = await rotunda('compare first.ktx2 moved.png');
    expect(stdout).toMatch(/different scenes:\n.*pose=-1\.5.*\n.*pose=1\.5/);
  });

  test('a level that was kept on disk draws as one that is compiled afresh', async () => {
    const scene = { pose: [0, 29, 180, 9], time: '13:00', size: '64x48' };
    await rotunda('render --size 8x8 -o keeps.png');
    await rotunda('render --pose 0,29,180,9 --time 13:00 --size 64x48 -o kept.png');
    const world = compile(await loadBuiltIn('rotunda'));
    expect(open('kept.png').data).toEqual(
      (await new NodeStudio(world).draw(createState(world, scene), scene)).data,
    );
  });

  test('a write that fails part-way leaves the old file whole', async () => {
    mkdirSync(at('full'));
    copyFileSync(at('a.ktx2'), at('full/frame.ktx2'));
    const command = [...CLI, 'compare', 'first.ktx2', 'moved.png', '--diff', 'full/frame.ktx2'];
    const { status, stderr } = await run(['sh', '-c', 'ulimit -f 2 && exec "$@"', 'sh', ...command], options);
    expect({ status, stderr }).toEqual({ status: 2, stderr: 'rotunda: full/frame.ktx2: file too large\n' });
    expect(readFileSync(at('full/frame.ktx2'))).toEqual(readFileSync(at('a.ktx2')));
    expect(readdirSync(at('full'))).toEqual(['frame.ktx2']);
  });

  test('a range of times gives the frames that each time gives alone', async () => {
    const { files } = await json(
      'render room.json --time 09:00 --until 15:00 --every 180 --size 32x24 -o day/##.png',
    );
    expect(files).toEqual(['day/01.png', 'day/02.png', 'day/03.png']);
    expect(files.map((file) => sceneIn(file).time)).toEqual(['09:00', '12:00', '15:00']);
    await rotunda('render room.json --time 15:00 --size 32x24 -o three.png');
    expect(open('day/03.png').data).toEqual(open('three.png').data);
    expect(open('day/02.png').data).not.toEqual(open('three.png').data);
  });

  test('frames are numbered in ffmpeg’s way too', async () => {
    const { files } = await json('render room.json --until 10:10 --size 8x8 -o f%03d.png');
    expect(files).toEqual(['f001.png', 'f002.png']);
  });

  test('a replay gives frames from its first step to its last', async () => {
    const { files } = await json('render room.json --replay won.replay --fps 2.5 --size 32x24 -o run.png');
    expect(files).toEqual(['run-0001.png', 'run-0002.png', 'run-0003.png', 'run-0004.png']);
    // At 6 m/s from y = -1, until the sigil at y = 5 is within a metre.
    const norths = files.map((file) => Number(sceneIn(file).pose.split(',')[1]).toFixed(1));
    expect(norths).toEqual(['-1.0', '1.4', '3.8', '4.1']);
  });

  test.runIf(process.platform === 'linux')(
    'long work shows a bar on a terminal, and nothing in a pipe',
    async () => {
      const line = 'render room.json --until 14:00 --every 10 --size 160x120 -o bar/#.ktx2';
      const terminal = await run(['script', '-qec', `${CLI.join(' ')} ${line}`, at('typescript')], options);
      expect(terminal.stdout).toMatch(/Drawing [█░]+ \d+%/);
      expect((await rotunda('render room.json --size 32x24 -o quiet.png')).stderr).toBe('');
    },
  );
});

test('replay prints the result, and exits 1 if the file claims another', async () => {
  const result = { won: true, sigils: 1, score: won.result.score };
  expect(await json('replay won.replay --level room.json')).toMatchObject({ ok: true, ...result });
  const forged = await rotunda('replay forged.replay --level room.json');
  expect(forged.status).toBe(1);
  expect(forged.stdout).toMatch(/Mismatch.*99999/);
});

test('bake writes the light beside the level, and render then uses it', async () => {
  copyFileSync(at('room.json'), at('baked.json'));
  expect(await json('bake baked.json --grade preview')).toMatchObject({ ok: true, file: 'baked.light.ktx2' });
  for (const level of ['room', 'baked']) await rotunda(`render ${level}.json --size 32x24 -o ${level}.png`);
  const { maxError, meanError } = await json('compare room.png baked.png');
  expect(maxError).toBeGreaterThan(0);
  expect(meanError).toBeLessThan(10);
});

test('a stale bake is said every time, and a damaged one is refused', async () => {
  copyFileSync('tests/released/0.1.0/room.light.ktx2', at('edited.light.ktx2'));
  copyFileSync(at('room.json'), at('edited.json'));
  const line = 'render edited.json --size 8x8 -o edited.png';
  for (let time = 0; time < 2; time++) {
    const { status, stderr } = await rotunda(line);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^rotunda: edited\.light\.ktx2 is stale.*\n$/),
    ]);
  }
  truncateSync(at('edited.light.ktx2'), 2000);
  expect(await rotunda(`${line} --backend gpu`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/edited\.light\.ktx2: .*truncated/),
  });
});

test('a file that cannot be written is found before any work', async () => {
  mkdirSync(at('taken.ktx2'));
  mkdirSync(at('frames/3.png'), { recursive: true });
  // Baking or drawing would fill the cache.
  const env = { XDG_CACHE_HOME: at('untouched') };
  for (const [line, message] of [
    ['bake room.json --grade preview -o taken.ktx2', /taken\.ktx2: this is not a plain file/],
    ['bake room.json --grade preview -o a.png/x.ktx2', /not a directory/],
    [`render room.json -o ${'long'.repeat(99)}.png`, /name too long/],
    ['render room.json --until 11:00 --size 8x8 -o frames/#.png', /3\.png: this is not a plain file/],
  ]) {
    const refused = await run([...CLI, ...line.split(' ')], { ...options, env });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  }
  expect(readdirSync(at('frames'))).toEqual(['3.png']);
  expect(readdirSync(folder)).not.toContain('untouched');
});

test('a level with errors exits 1 from every command, with the place of each', async () => {
  expect((await rotunda('check room.json')).status).toBe(0);
  expect((await rotunda('check absent.json')).status).toBe(2);
  for (const command of ['check', 'render -o x.png', 'bake', 'parity', 'publish -o site']) {
    const { status, stdout, stderr } = await rotunda(`${command} typo.json`);
    expect(status).toBe(1);
    expect(stdout + stderr).toMatch(/typo\.json: ?\d+:\d+ .*botom/);
  }
  expect((await json('check typo.json')).problems[0].line).toBeGreaterThan(1);
});
