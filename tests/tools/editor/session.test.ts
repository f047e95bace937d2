// The tools, the history, the keys and the links, without a page.

import { readFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { checkLevel } from '../../../src/game/check/check.ts';
import { commandFor, COMMANDS, TOOL_KEYS } from '../../../src/tools/editor/commands.ts';
import { grouped } from '../../../src/tools/editor/model/arrange.ts';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';
import { Session } from '../../../src/tools/editor/session.ts';
import { hashOf, levelOf, MOST_BYTES } from '../../../src/tools/editor/store/share.ts';
import { fly } from '../../../src/tools/editor/views/flight.ts';
import { formatLevel } from '../../../src/engine/level/load.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { WALK_SPEED } from '../../../src/game/rules/player.ts';
import { lineOfSight } from '../../../src/engine/world/trace.ts';
import { dice } from '../../support/random-levels.ts';

function use(session, tool, ...points) {
  session.use(tool);
  for (const point of points) session.addPoint(point);
}

const set = (session, path, value) => session.edit('Set', ({ level }) => withValue(level, path, value));

const FURNISHING = {
  room: [
    [8, -4],
    [16, 4],
  ],
  ramp: [
    [4, -1],
    [8, 1],
  ],
  solid: [
    [-3, 2],
    [-2, 3],
  ],
  portal: [
    [0, 3.8],
    [12, -3.7],
  ],
  mirror: [[-3.8, 0]],
  well: [
    [14, 2],
    [2, 2],
  ],
  sigil: [[14, -2]],
  start: [[1, -2]],
  oculus: [[0, 0]],
  birds: [[11, 0]],
  orb: [[-2, -2]],
  goal: [[10, 2]],
  caption: [[0, 0]],
  fountain: [[0, 1]],
  glass: [[-3.5, 2.5]],
  skylight: [[10, -2]],
  sunbeam: [[5, 0]],
  lamp: [[2, -2]],
  jet: [[-1, 2]],
  heliostat: [[12, 2]],
  receiver: [[0, 0]],
  door: [[6, 0]],
  gnomon: [[3, -3]],
  hint: [[0, 0]],
};

function furnished() {
  const session = new Session(emptyRoom());
  const versions = [session.level];
  for (const [tool, points] of Object.entries(FURNISHING)) {
    session.storey = tool === 'room' ? 1 : 0;
    use(session, tool, ...points);
    expect([tool, session.notice, session.tool]).toEqual([tool, null, null]);
    versions.push(session.level);
  }
  return { session, versions };
}

test('every tool adds something sound, on the floor or wall that was meant', () => {
  const { level } = furnished().session;
  expect(Object.keys(FURNISHING).sort()).toEqual(Object.keys(TOOL_KEYS).sort());
  expect(checkLevel(level)).toEqual([]);
  expect(level.parts[2].bottom).toEqual({
    slope: [
      [4, 0, 0],
      [8, 0, 1],
    ],
  });
  expect(level.links[0].portal).toEqual([
    { left: [-1, 4], right: [1, 4], bottom: 0 },
    { left: [13, -4], right: [11, -4], bottom: 1 },
  ]);
  expect(level.links[2]).toMatchObject({ z: 1, offset: [-12, 0, 3] });
  expect(level.sigils).toEqual([{ planet: 'sol', at: [14, -2, 2.25] }]);
});

test('the eye flies through a portal as a player walks through it', () => {
  const { session } = furnished();
  session.eye.position.set([0, 3, 0]);
  fly(session.world, session.eye, 'shear', { ...noInput(), forward: 1 }, 3 / WALK_SPEED);
  expect([...session.eye.position]).toEqual([12, -2, 1].map((value) => expect.closeTo(value, 4)));
});

test('the eye looks only as far up as the camera lets a player', () => {
  const { world, eye } = new Session(emptyRoom());
  const pitches = ['shear', 'true'].map((camera) => {
    fly(world, eye, camera, { ...noInput(), lookY: 120 }, 0);
    return eye.pitch;
  });
  expect(pitches).toEqual([75, 90]);
});

test('undo and redo pass through every version, however many', () => {
  const { session, versions } = furnished();
  for (let i = 0; i < 400; i++) versions.push(set(session, ['name'], `${i}`) && session.level);
  for (const version of versions.toReversed()) {
    expect(session.level).toBe(version);
    session.stepHistory('undo');
  }
  for (const version of versions) {
    expect(session.level).toBe(version);
    session.stepHistory('redo');
  }
  session.stepHistory('undo');
  set(session, ['name'], 'another way');
  expect(session.history.redoLabel).toBeUndefined();
});

test('a drag is one step, and can be dropped', () => {
  const session = new Session(emptyRoom());
  const before = session.level;
  const drag = () =>
    [5, 6, 7].forEach((top) => session.showDrag(withValue(before, ['parts', 0, 'top'], top)));
  drag();
  session.cancelDrag();
  expect(session.level).toBe(before);
  drag();
  session.edit('Reshape', ({ level }) => level);
  expect(session.level.parts[0].top).toBe(7);
  session.stepHistory('undo');
  expect([session.level, session.history.undoLabel]).toEqual([before, undefined]);
});

test('a drag that snaps to where it was shows nothing new', () => {
  const session = new Session(emptyRoom());
  const before = session.level;
  const shown = [5, 5, 6].map((top) => {
    session.showDrag(withValue(before, ['parts', 0, 'top'], top));
    return session.level;
  });
  expect(new Set(shown).size).toBe(2);
});

test('a mirror goes on the wall, not on a side of the column before it', () => {
  const session = new Session(emptyRoom());
  session.shape = 'circle';
  use(session, 'solid', [0, 2.5], [0, 3]);
  use(session, 'mirror', [0, 3.2]);
  expect(session.level.links).toMatchObject([{ mirror: { left: [-1, 4], right: [1, 4] } }]);
});

test('a start that is put on top of a wall gets its height', () => {
  const session = new Session({ ...emptyRoom(), ground: { z: 0 }, parts: [] });
  use(session, 'solid', [2, 2], [4, 4]);
  use(session, 'start', [3, 3]);
  expect([session.level.start, checkLevel(session.level)]).toEqual([[3, 3, 0, 0, 4], []]);
});

test('an edit that cannot be made says why, and changes nothing', () => {
  const session = new Session(emptyRoom());
  const before = session.level;
  const refusals = [
    [() => use(session, 'sigil', [20, 20]), 'only rock'],
    [() => use(session, 'mirror', [0, 0]), 'no wall'],
    [() => use(session, 'portal', [0, 0]), 'no wall'],
    [() => use(session, 'well', [20, 20]), 'only rock'],
    [() => use(session, 'room', [1, 1], [1, 5]), 'encloses nothing'],
    [() => set(session, ['parts', 0, 'repeat'], { count: 1e6 }), '1 to 1,000'],
    [() => set(session, ['parts', 0, 'top'], 1e9), '10,000'],
  ];
  for (const [attempt, reason] of refusals) {
    attempt();
    expect(session.notice).toEqual({ text: expect.stringContaining(reason), bad: true });
    expect(session.level).toBe(before);
  }
});

test('no edit can make a level that would not load again', () => {
  const session = new Session(emptyRoom());
  session.select([{ path: ['parts', 0], copy: 0 }]);
  for (let i = 0; i < 25; i++) session.edit('Group', grouped);
  expect(session.notice.text).toContain('any deeper');
  expect(parseLevel(formatLevel(session.level))).toEqual(session.level);

  const inner = ['parts', 0, 'parts', 0, 'parts', 0];
  expect(set(session, [...inner, 'wall'], 'cheese')).toBe(false);
  expect(set(session, [...inner, 'repeat'], { count: 50, step: [0, 9] })).toBe(true);
  expect(set(session, ['parts', 0, 'repeat'], { count: 1000, step: [9, 0] })).toBe(false);
  expect(session.notice.text).toContain('past the limit');
});

test('a polygon ends on its first corner, and an oculus takes its hole with it', () => {
  const session = new Session(emptyRoom());
  session.shape = 'polygon';
  use(session, 'room', [4, 0], [8, 0], [4, 3], [4, 0]);
  expect(session.level.parts[1].outline).toEqual({
    path: [
      [4, 0],
      [8, 0],
      [4, 3],
    ],
  });

  const seesSky = (x) => lineOfSight(session.world, vector(x, 0, 1), vector(x, 0, 50));
  use(session, 'oculus', [-2, 0]);
  expect([-2, 2].map(seesSky)).toEqual([true, false]);
  set(session, ['oculus', 'at', 0], 2);
  expect([-2, 2].map(seesSky)).toEqual([false, true]);
  set(session, ['oculus'], undefined);
  expect([-2, 2].map(seesSky)).toEqual([false, false]);
});

test('shortcuts work on other layouts, and the manual lists them all', () => {
  const label = (key, code, more = {}) => commandFor({ key, code, ...more })?.label;
  expect(label('z', 'KeyY', { ctrlKey: true })).toBe('Undo');
  expect(label('Z', 'KeyZ', { metaKey: true, shiftKey: true })).toBe('Redo');
  expect(label('я', 'KeyZ', { ctrlKey: true })).toBe('Undo');
  expect(label('&', 'Digit1')).toBe('room');
  expect(label('[', 'Digit8', { ctrlKey: true, altKey: true })).toBe('Finer grid');
  expect(label('r', 'KeyR', { ctrlKey: true })).toBeUndefined();

  const keys = [...Object.values(COMMANDS).flatMap((command) => command.keys), ...Object.values(TOOL_KEYS)];
  const manual = readFileSync('docs/editor.md', 'utf8');
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test('a link carries a small level exactly, and refuses what is large or damaged', () => {
  const level = { ...parseLevel(readFileSync('examples/links.json', 'utf8')), name: 'Æ 🏛 <b>' };
  const hash = hashOf(level);
  expect(hash).toMatch(/^#edit=1\.[\w-]+\.\w+$/);
  expect(levelOf(hash)).toEqual(level);

  const { between } = dice(1);
  const parts = Array.from({ length: 2000 }, () => ({ ...emptyRoom().parts[0], top: between(1, 9) }));
  expect(() => hashOf({ ...level, parts })).toThrow('too large');
  const bomb = Buffer.from(deflateSync(strToU8(' '.repeat(20 * MOST_BYTES)))).toString('base64url');
  expect(bomb.length).toBeLessThan(8000);
  expect(() => levelOf(`#edit=1.${bomb}`)).toThrow('250,000 bytes');
  expect(() => levelOf(`#edit=1.${'A'.repeat(9000)}`)).toThrow('8,000 characters');
  expect(() => levelOf(hash.slice(0, -40))).toThrow('cut short');
  expect(() => levelOf('#edit=1.%%')).toThrow('damaged');
  expect(() => levelOf(hash.replace('=1', '=2'))).toThrow('later version');
});
