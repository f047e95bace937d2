// Mechanisms, glass, skylights, underlays and the level's own materials, through a session's edits.

import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { dataUrlOf } from '../../../src/engine/image/data-url.ts';
import { formatLevel } from '../../../src/engine/level/load.ts';
import { LIMITS } from '../../../src/engine/level/limits.ts';
import { placement } from '../../../src/engine/math/transform.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { Clipboard } from '../../../src/tools/editor/clipboard.ts';
import { COMMANDS } from '../../../src/tools/editor/commands.ts';
import { renamedMaterial, withMaterial } from '../../../src/tools/editor/model/materials.ts';
import { moved } from '../../../src/tools/editor/model/move.ts';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { startingSun } from '../../../src/tools/editor/model/resting-state.ts';
import { targetAt } from '../../../src/tools/editor/model/targets.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';
import { coordinatesOf, lengthOf, zoneOf } from '../../../src/tools/editor/model/typed.ts';
import { calibrated, cornersOfUnderlay, underlaysOn } from '../../../src/tools/editor/model/underlays.ts';
import { renamedReceiver } from '../../../src/tools/editor/model/wiring.ts';
import { Session } from '../../../src/tools/editor/session.ts';
import { workIn } from '../../../src/tools/editor/store/drafts.ts';
import { exportOf } from '../../../src/tools/editor/store/export.ts';
import { levelOf, linkTo } from '../../../src/tools/editor/store/share.ts';
import { sunlightIn } from '../../../src/tools/editor/views/sunlight.ts';

const air = (rect, bottom = 0, top = 4) => ({ fill: 'air', outline: { rect }, bottom, top });
const opened = (keys) => new Session({ ...emptyRoom(), ...keys });
const set = (session, path, value) => session.edit('Set', ({ level }) => withValue(level, path, value));
const select = (session, ...paths) => session.select(paths.map(targetAt));
const run = (session, command) => COMMANDS[command].run({ session });
const push = (session, x, y) =>
  session.edit('Move', ({ level, selection }) => moved(level, selection, placement(x, y, 0)));

function click(session, tool, point) {
  session.use(tool);
  session.addPoint(point);
  expect(session.notice).toBeNull();
}

describe('what people type', () => {
  test.each([
    ['12.5', 12.5],
    [' 12,5 m', 12.5],
    ['3600mm', 3.6],
    ['3,600 mm', 3.6],
    ['3 600 MM', 3.6],
    ['250 cm', 2.5],
    ['10 ft', 3.048],
    [`12' 6"`, 3.81],
    ['12′-6″', 3.81],
  ])('the length %s', (text, metres) => expect(lengthOf(text)).toBe(metres));

  test('a length that is none, or that could be two', () => {
    for (const text of ['', '0', '-3', 'far', '3 furlongs', '1.2.3'])
      expect(() => lengthOf(text)).toThrow('such as');
    expect(() => lengthOf('3,600')).toThrow('3.600 or 3600');
  });

  test.each([
    '-33.857, 151.215',
    '-33.857,151.215',
    '(−33.857 151.215)',
    '-33,857 151,215',
    '-33,857; 151,215',
    '33.857° S, 151.215° E',
    '151.215E 33.857S',
    `33°51'25.2"S 151°12'54.0"E`,
    'S 33 51.42 E 151 12.9',
    'https://maps.example/place/Opera/@-33.9,151.3,17z/data=!3d-33.857!4d151.215',
    'https://maps.example/#map=17/-33.857/151.215',
  ])('the place %s, in either field', (text) => {
    for (const axis of ['latitude', 'longitude'])
      expect(coordinatesOf(text, axis)).toEqual({ latitude: -33.857, longitude: 151.215 });
  });

  test('one coordinate, and a zone', () => {
    expect(coordinatesOf('54,5', 'latitude')).toEqual({ latitude: 54.5 });
    expect(coordinatesOf('1 30 W', 'longitude')).toEqual({ longitude: -1.5 });
    expect(coordinatesOf('54, 2', 'latitude')).toEqual({ latitude: 54, longitude: 2 });
    expect(() => coordinatesOf('Sydney', 'latitude')).toThrow('-33.857');
    expect(['new york', ' australia/sydney', 'UTC+10'].map(zoneOf)).toEqual([
      'America/New_York',
      'Australia/Sydney',
      'UTC+10',
    ]);
  });
});

describe('mechanisms', () => {
  /** Two rooms, joined by a doorway through a wall 0.2 m thick that lies off the grid. */
  const ROOMS = [air([-4, -4, 4, 4.1]), air([-0.6, 4.1, 0.6, 4.3], 0, 2.1), air([-4, 4.3, 4, 9])];
  const wires = ({ level }) => [level.doors?.map(({ receivers }) => receivers), level.hints?.[0].until];

  function puzzle() {
    const session = opened({ parts: ROOMS });
    click(session, 'receiver', [-3.5, 0]);
    click(session, 'door', [0.1, 4.2]);
    click(session, 'hint', [0, 0]);
    set(session, ['hints', 0, 'until'], 'Receiver 1');
    return session;
  }

  test('a door fills its doorway, a shutter and glass their window, and a receiver hangs on its wall', () => {
    const session = puzzle();
    expect(session.level).toMatchObject({
      receivers: [{ at: [-4, 0, 1], facing: 90 }],
      doors: [{ pane: { left: [-0.6, 4.2], right: [0.6, 4.2], bottom: 0 }, height: 2.1, latch: true }],
    });
    set(session, ['parts', 3], { ...air([-0.5, 3, 0.5, 6], 2.5, 3.5), turn: 120 });
    const inWindow = [5 * Math.sin(Math.PI / 1.5), 5 * Math.cos(Math.PI / 1.5)];
    session.grid = 0;
    click(session, 'door', inWindow);
    const { pane, ...shutter } = session.level.doors[1];
    expect([pane.bottom, shutter]).toEqual([2.5, { height: 1 }]);
    expect(Math.hypot(pane.left[0] - pane.right[0], pane.left[1] - pane.right[1])).toBeCloseTo(1, 2);
    expect(Math.atan2(pane.right[0] - pane.left[0], pane.right[1] - pane.left[1])).toBeCloseTo(
      Math.PI / 6,
      2,
    );
    click(session, 'glass', [0, 4.25]);
    expect(session.level.parts[4]).toMatchObject({
      outline: { rect: [-0.6, 4.24, 0.6, 4.26] },
      top: 2.1,
      wall: 'glass',
    });
    expect(session.paints.solid.wall).toBe('marble');
    // Neither the glass beside it nor the corner of a room is taken for a jamb.
    click(session, 'sunbeam', [0.3, 4.15]);
    expect(session.level.shafts).toMatchObject([
      { pane: { left: [-0.6, 4.15], right: [0.6, 4.15] }, height: 2.1 },
    ]);
    click(session, 'door', [-3, -3.5]);
    expect(session.level.doors[2].pane).toEqual({ left: [-4, -3.5], right: [-2, -3.5], bottom: 0 });
  });

  test('wires follow a receiver that is renamed, deleted, cut or copied', () => {
    const session = puzzle();
    const clipboard = new Clipboard(session);
    session.edit('Name', ({ level }) => renamedReceiver(level, 0, 'east'));
    const whole = session.level;
    expect(wires(session)).toEqual([[['east']], 'east']);

    select(session, ['receivers', 0]);
    const text = clipboard.cut();
    expect(wires(session)).toEqual([[undefined], undefined]);
    clipboard.paste(text);
    expect(session.level).toEqual(whole);

    select(session, ['receivers', 0], ['doors', 0]);
    run(session, 'duplicate');
    clipboard.paste(clipboard.copy());
    select(session, ['doors', 0]);
    run(session, 'duplicate');
    expect(wires(session)).toEqual([[['east'], ['east'], ['east 2'], ['east 3']], 'east']);
    expect(session.edit('Name', ({ level }) => renamedReceiver(level, 1, 'east'))).toBe(false);

    const other = opened();
    new Clipboard(other).paste(clipboard.copy());
    expect(wires(other)).toEqual([[undefined], undefined]);
    select(session, ['receivers', 0]);
    run(session, 'delete');
    expect(wires(session)).toEqual([[undefined, undefined, ['east 2'], ['east 3']], undefined]);
  });

  test('bearings, limits, aims and velocities turn and flip with their things', () => {
    const session = opened({
      heliostats: [{ at: [0, 0, 0], facing: 350, range: [300, 20] }],
      lamps: [{ at: [0, 0, 3], brightness: 4, aim: [0, 2, 0] }],
      jets: [{ at: [0, 0, 1], velocity: [0, 1, 4], z: 0 }],
    });
    select(session, ['heliostats', 0], ['lamps', 0], ['jets', 0]);
    push(session, 1, 1);
    for (const command of ['turn', 'flip', 'raise']) run(session, command);
    expect(session.level).toMatchObject({
      heliostats: [{ at: [1, 1, 0.5], facing: 280, range: [250, 330] }],
      lamps: [{ aim: [-1, 1, 0.5] }],
      jets: [{ velocity: [-1, 0, 4], z: 0.5 }],
    });
  });

  test('the edited world meets rays as a fresh one does, and its beams obey the law of reflection', () => {
    const session = opened({ parts: [air([-9, -9, 9, 9], 0, 'sky')], ground: { z: 0.5 }, time: '07:00' });
    const agree = () => {
      const worlds = [session.world, compile(session.level)];
      for (let turn = 0; turn < 6.28; turn += 0.02) {
        const [edited, fresh] = worlds.map((world) => {
          const hit = new Hit();
          trace(
            world,
            vector(0.3, -2, 1),
            vector(0.99 * Math.sin(turn), 0.99 * Math.cos(turn), -0.141),
            50,
            hit,
          );
          return hit.distance;
        });
        expect(edited).toBeCloseTo(fresh, 6);
      }
    };
    for (const edit of [
      () => click(session, 'door', [-3, -4]),
      () => click(session, 'heliostat', [1, 0]),
      () => push(session, -1, 0),
      () => set(session, ['heliostats', 0, 'facing'], 45),
      () => click(session, 'receiver', [0, 4]),
    ]) {
      edit();
      agree();
    }
    const { rays, lit } = sunlightIn(session.world);
    expect([rays.length, lit]).toEqual([12, [true]]);
    const mirrored = ((90 - startingSun(session.level).azimuth) * Math.PI) / 180;
    for (const [from, to] of rays)
      expect(Math.atan2(to[0] - from[0], to[1] - from[1])).toBeCloseTo(mirrored, 6);
  });
});

test('each skylight keeps a shaft of its own as it is moved, copied and deleted', () => {
  const session = opened();
  const clipboard = new Clipboard(session);
  const expectOpenings = (...centres) => {
    const { skylights, parts } = session.level;
    const sorted = (list) => list.map(String).sort();
    expect(sorted(skylights.map(({ at }) => at.slice(0, 2)))).toEqual(sorted(centres));
    expect(sorted(parts.slice(1).map(({ outline }) => outline.circle.slice(0, 2)))).toEqual(sorted(centres));
  };
  click(session, 'skylight', [-2, 2]);
  click(session, 'skylight', [2, 2]);
  push(session, -3.5, 0);
  expectOpenings([-2, 2], [-1.5, 2]);
  run(session, 'duplicate');
  expectOpenings([-2, 2], [-1.5, 2], [-0.5, 1]);
  const text = clipboard.copy();
  clipboard.paste(text);
  run(session, 'delete');
  expectOpenings([-2, 2], [-1.5, 2], [-0.5, 1]);
  clipboard.paste(text);
  push(session, 2, -3);
  expectOpenings([-2, 2], [-1.5, 2], [-0.5, 1], [1.5, -2]);
  select(session, ['skylights', 1]);
  run(session, 'delete');
  expectOpenings([-2, 2], [-0.5, 1], [1.5, -2]);
  set(session, ['parts', 0, 'top'], 6);
  expect(session.level.skylights.map(({ at }) => at[2])).toEqual([6, 6, 6]);
});

describe('images', () => {
  const image = (text) => `data:image/png;base64,${btoa(text)}`;
  const scan = { image: image('scan'), at: [3, 1, 0], size: [20, 10] };

  test('two points and a length set an underlay’s scale, and square it to the grid', () => {
    const level = { ...emptyRoom(), underlays: [{ ...scan, turn: 97 }] };
    const [from, to] = cornersOfUnderlay(level.underlays[0]);
    const [fitted] = calibrated(level, 0, [from, to], 36, true).level.underlays;
    expect(fitted).toMatchObject({ size: [36, 18], turn: 90 });
    for (const value of cornersOfUnderlay(fitted).flat()) expect(value).toBeCloseTo(Math.round(value), 3);
  });

  test('the plan shows the underlays of the nearest storey, and any that is selected', () => {
    const level = { ...emptyRoom(), underlays: [0, 3, 3].map((z) => ({ ...scan, at: [0, 0, z] })) };
    expect([0, 2].map((storey) => underlaysOn({ level, selection: [] }, storey))).toEqual([[0], [1, 2]]);
    expect(underlaysOn({ level, selection: [targetAt(['underlays', 2])] }, 0)).toEqual([0, 2]);
  });

  test('paints follow a material that is renamed, deleted or pasted where its name is taken', () => {
    const session = opened({ ground: {} });
    session.edit(
      'Add',
      ({ level }) => withMaterial(level, 'Brick', { image: image('a'), size: [1, 1] }).level,
    );
    set(session, ['parts', 0, 'floor'], { material: 'Brick 2', tint: '#ff0000' });
    set(session, ['ground', 'paint'], 'Brick 2');
    const rename = (name) => session.edit('Name', ({ level }) => renamedMaterial(level, 'Brick 2', name));
    expect(['marble', '', '__proto__', 'tiles'].map(rename)).toEqual([false, false, false, true]);
    expect(session.level).toMatchObject({
      ground: { paint: 'tiles' },
      parts: [{ floor: { material: 'tiles', tint: '#ff0000' } }],
    });

    select(session, ['parts', 0]);
    const other = opened({ materials: { tiles: { image: image('b'), size: [2, 2] } } });
    new Clipboard(other).paste(new Clipboard(session).copy());
    expect(other.level.materials[other.level.parts[1].floor.material].image).toBe(image('a'));
    expect(other.level.materials.tiles.image).toBe(image('b'));

    select(session, ['materials', 'tiles']);
    run(session, 'delete');
    session.use('room');
    for (const corner of [5, 7]) session.addPoint([corner, corner]);
    expect(session.level.parts).toHaveLength(2);
    expect(formatLevel(session.level)).not.toContain('tiles');
  });

  test('a level with more images than a file may hold is kept whole, and a link says what it leaves out', () => {
    const large = (byte) => ({ image: image('') + byte.repeat(LIMITS.bytes / 2), size: [1, 1] });
    const level = { ...emptyRoom(), materials: { a: large('A'), b: large('B') } };
    expect(
      workIn({ version: 1, text: JSON.stringify(level) }).level.materials.b.image === level.materials.b.image,
    ).toBe(true);
    const { name, contents } = exportOf(level);
    const files = unzipSync(contents);
    const { materials } = parseLevel(new TextDecoder().decode(files['untitled.json']));
    expect([name, files[materials.b.image].length]).toEqual(['untitled.zip', 6_000_000]);
    expect(dataUrlOf(files[materials.b.image].subarray(0, 3), 'image/png')).toBe(`${image('')}BBBB`);
    expect(() => linkTo(level)).toThrow('Export it as a file, or publish it');

    const traced = opened({ underlays: [{ ...scan, image: level.materials.a.image }] });
    const { hash, isWhole } = linkTo(traced.level);
    expect([levelOf(hash), isWhole]).toEqual([emptyRoom(), false]);
    select(traced, ['underlays', 0]);
    run(traced, 'duplicate');
    expect([traced.level.underlays.length, traced.notice.text]).toEqual([
      1,
      expect.stringContaining('12 MB'),
    ]);
  });
});
