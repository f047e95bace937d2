// Everything that release 0.1.0 stores, as that release wrote it, opens whole. The files are never made again:
// if one of these tests fails, the code has to change.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fromBase64 } from '../../src/engine/image/base64.ts';
import { bestScores } from '../../src/game/storage/scores.ts';
import { loadSettings } from '../../src/game/storage/settings.ts';
import { scoreTableOf } from '../../src/game/ui/standing.ts';
import { openReplay } from '../../src/tools/cli/replay-files.ts';
import { workIn } from '../../src/tools/editor/store/drafts.ts';
import { levelOf } from '../../src/tools/editor/store/share.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { parseLevel } from '../../src/game/levels/schema.ts';
import { readBake } from '../../src/engine/light/bake-file.ts';
import { recordedScene } from '../../src/game/stills/record.ts';
import { hashLevel } from '../../src/game/rules/recorder.ts';
import { compile } from '../../src/game/levels/compile.ts';

const pathOf = (name) => fileURLToPath(new URL(`./0.1.0/${name}`, import.meta.url));
const bytesOf = (name) => new Uint8Array(readFileSync(pathOf(name)));
const textOf = (name) => readFileSync(pathOf(name), 'utf8');

const items = JSON.parse(textOf('local-storage.json'));
const storage = () => ({
  length: Object.keys(items).length,
  key: (index) => Object.keys(items)[index] ?? null,
  getItem: (key) => items[key] ?? null,
});
const [room, links] = ['room.json', 'links.json'].map((name) => parseLevel(textOf(name)));

test('settings', () => {
  const { version, ...chosen } = JSON.parse(items['rotunda:settings:0']);
  expect([version, Object.keys(chosen).length]).toEqual([1, 13]);
  expect(loadSettings(storage)).toMatchObject(chosen);
});

test.each([
  ['rotunda', 'rotunda', 11140],
  ['hypogeum', 'hypogeum', 10500],
  ['room', hashLevel(room), 8480],
])('the score of %s, with its replay', (name, table, score) => {
  const scores = bestScores(storage, table);
  expect(scores).toMatchObject([{ score }]);
  expect(fromBase64(scores[0].replay)).toEqual(bytesOf(`${name}.replay`));
});

test.each([
  ['rotunda', undefined, true, [-15.339248, 15.321482, 0]],
  ['hypogeum', undefined, true, [0.964304, -0.964393, 0]],
  ['pantheon', undefined, false, [-2.079615, 70.652387, -0.15]],
  ['room', pathOf('room.json'), true, [-2, 3.064, 0]],
  ['links', pathOf('links.json'), false, [15.662639, 2.843066, 0]],
])('the replay of %s ends where and as it did', async (name, level, won, end) => {
  const { playback } = await openReplay(pathOf(`${name}.replay`), level);
  while (playback.advance());
  expect([playback.matchesResult, playback.state.won]).toEqual([true, won]);
  expect([...playback.state.player.position]).toEqual(end.map((metres) => expect.closeTo(metres, 5)));
});

test.each(['rotunda', 'pantheon'])(
  'the released form of %s is kept, and scores in its table',
  async (name) => {
    const { world, playback } = await openReplay(pathOf(`${name}.replay`));
    expect(hashLevel(parseLevel(JSON.stringify(world.level)))).toBe(playback.replay.levelHash);
    expect(scoreTableOf({ level: world.level }, { world })).toBe(name);
  },
);

test("the editor's draft and link", () => {
  expect(Object.values(JSON.parse(textOf('drafts.json'))).map((draft) => workIn(draft).level)).toEqual([
    links,
  ]);
  expect(levelOf(textOf('link.txt').trim())).toEqual(links);
});

test('a bake still fits its level', () => {
  expect(readBake(bytesOf('room.light.ktx2'), compile(room))?.layout).toMatchObject({
    width: 60,
    height: 75,
  });
});

test('a frame in either format, with its scene', () => {
  const [png, ktx2] = ['room.png', 'room.ktx2'].map((name) => readPicture(bytesOf(name)));
  expect(png.data).toEqual(ktx2.data);
  expect(new Set(png.data).size).toBeGreaterThan(50);
  for (const { width, height, metadata } of [png, ktx2]) {
    expect([width, height]).toEqual([48, 36]);
    expect(recordedScene(metadata)).toMatchObject({
      level: 'room.json',
      pose: [-2, -5, 15, 5],
      time: '10:30',
    });
  }
});
