// An edit does only what it says, and a tool makes only what works. Each is driven through a session, as the page
// drives it, and judged by the compiled world.

import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../../src/game/check/check.ts';
import { Clipboard } from '../../../src/tools/editor/clipboard.ts';
import { COMMANDS } from '../../../src/tools/editor/commands.ts';
import { moved } from '../../../src/tools/editor/model/move.ts';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { fitPane } from '../../../src/tools/editor/model/pane-fit.ts';
import { targetAt } from '../../../src/tools/editor/model/targets.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';
import { Session } from '../../../src/tools/editor/session.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { sharedArea } from '../../../src/engine/math/overlap.ts';
import { distance } from '../../../src/engine/math/polygon.ts';
import { placement } from '../../../src/engine/math/transform.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { sectorAt } from '../../../src/engine/world/locate.ts';
import { heightAt } from '../../../src/engine/world/shape.ts';
import { dice, randomLevel } from '../../support/random-levels.ts';

const air = (rect, bottom = 0, top = 4) => ({ fill: 'air', outline: { rect }, bottom, top });
const solid = (rect, bottom = 0, top = 4) => ({ ...air(rect, bottom, top), fill: 'solid' });
const ROOM = air([-4, -4, 4, 4]);
const editing = (parts, more = {}) => new Session({ ...emptyRoom(), parts, ...more });
const at = (...indices) => targetAt(indices.flatMap((index) => ['parts', index]));
const [OCULUS, GOAL] = [targetAt(['oculus']), targetAt(['goal'])];

function use(session, tool, ...points) {
  session.use(tool);
  for (const point of points) session.addPoint(point);
  return session;
}

function run(session, command, ...selection) {
  session.select(selection);
  COMMANDS[command].run({ session });
}

function drag(session, selection, x, y) {
  session.select(selection);
  const { level } = session;
  for (const share of [0.5, 1]) session.showDrag(moved(level, selection, placement(x * share, y * share, 0)));
  session.edit('Move', (version) => version.level);
}

const round = (value) => Math.round(value * 1e3 + 0.123) / 1e3 + 0;
const heightsAt = ({ world }, x, y) => {
  const [{ bottom, top }] = sectorAt(world, x, y).gaps;
  return [round(heightAt(bottom, x, y)), heightAt(top, x, y) > 1e6 ? 'sky' : round(heightAt(top, x, y))];
};

/** The air over a lattice of places with the paint of its floors and ceilings, and everything that is not a part. */
function worldOf(level) {
  const world = compile(level);
  const columns = Array.from({ length: 900 }, (_, i) => {
    const [x, y] = [(i % 30) * 0.7013 - 10.1, Math.floor(i / 30) * 0.7031 - 10.2];
    return sectorAt(world, x, y).gaps.map(({ bottom, top, floor, ceiling }) => [
      ...[bottom, top].map((shape) => round(heightAt(shape, x, y))),
      ...[floor, ceiling].map(({ finish }) => finish.material),
    ]);
  });
  return JSON.stringify([columns, level.links, level.sigils, level.oculus, level.goal]);
}

test('the area that two concave polygons share', () => {
  const corners = (...xy) => xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1]]]));
  const cup = corners(0, 0, 3, 0, 3, 3, 2, 3, 2, 1, 1, 1, 1, 3, 0, 3);
  const shifted = (east, north) => cup.map(([x, y]) => [x + east, y + north]);
  expect(
    [shifted(0, 0), shifted(0, 2), shifted(1, 0), shifted(3, 0)].map((other) =>
      round(sharedArea(cup, other)),
    ),
  ).toEqual([7, 2, 2, 0]);
});

describe('grouping and the clipboard', () => {
  test('group, take apart, and cut then paste leave the world the same, or say why they cannot', () => {
    const made = { group: 0, ungroup: 0, cut: 0, refused: 0 };
    for (let seed = 1; seed <= 10; seed++) {
      const { whole, pick } = dice(1000 + seed);
      const [hall, ...rest] = randomLevel(seed).parts.map((part) => ({
        ...part,
        wall: pick(['brick', 'tufa', 'marble']),
      }));
      const repeated = { at: [1, 0], turn: 20, repeat: { count: 2, turn: 180 }, parts: rest.splice(0, 2) };
      const session = editing([{ ...hall, top: 9 }, repeated, ...rest], {
        sigils: ['sol', 'luna'].map((planet, i) => ({ planet, at: [i, 0, 1] })),
        goal: { place: [3, 3, 0], radius: 1 },
      });
      use(session, 'oculus', [-8, 8]);
      const clipboard = new Clipboard(session);
      const world = worldOf(session.level);
      for (let step = 0; step < 6; step++) {
        const { level } = session;
        const outer = whole(0, level.parts.length - 1);
        const inner = whole(0, 2) === 0 && level.parts[outer].parts;
        const any = () =>
          inner ? at(outer, whole(0, inner.length - 1)) : at(whole(0, level.parts.length - 1));
        const kind = pick(['group', 'group', 'ungroup', 'cut']);
        if (kind === 'cut') {
          session.select([any(), any(), pick([OCULUS, GOAL, targetAt(['sigils', 0])])]);
          clipboard.paste(clipboard.cut());
          expect([session.notice, session.level]).toEqual([null, level]);
        } else if (kind === 'group') run(session, kind, inner ? any() : pick([at(0), any()]), any());
        else
          run(
            session,
            kind,
            at(
              Math.max(
                0,
                level.parts.findIndex((part) => part.parts),
              ),
            ),
          );
        made[session.level === level ? 'refused' : kind]++;
        if (session.level === level) expect(session.notice.bad).toBe(true);
        else expect(worldOf(session.level), `${kind}, seed ${seed}`).toBe(world);
      }
    }
    expect(Object.keys(made).filter((kind) => made[kind] === 0)).toEqual([]);
  });

  test('the whole Hypogeum is cut and pasted back as it was', async () => {
    const level = await loadBuiltIn('hypogeum');
    const session = new Session(level);
    const clipboard = new Clipboard(session);
    run(session, 'selectAll');
    clipboard.paste(clipboard.cut());
    expect([session.history.undoLabel, session.level]).toEqual(['Paste', level]);
  });

  const TWO_ROOMS = [ROOM, solid([1, 1, 2, 2]), air([4, -4, 9, 4]), solid([6, 1, 7, 2])];

  test('solids of different rooms are grouped after both rooms, and the rooms before both solids', () => {
    for (const pair of [
      [1, 3],
      [0, 2],
    ]) {
      const session = editing(TWO_ROOMS);
      run(session, 'group', ...pair.map((i) => at(i)));
      expect(session.level.parts[session.selection[0].path[1]].parts).toEqual(pair.map((i) => TWO_ROOMS[i]));
      expect(worldOf(session.level)).toBe(worldOf(editing(TWO_ROOMS).level));
    }
  });

  test('a group that would change the level names the part in the way', () => {
    const session = editing([ROOM, { ...solid([1, 1, 3, 3]), name: 'Pier' }, air([1, 1, 2, 2], 0, 2)]);
    run(session, 'group', at(0), at(2));
    expect(session.notice.text).toContain('Pier');
    expect(session.level.parts).toHaveLength(3);
  });

  test('a cut goes back in its place after other edits, and a copy says what it overrides', () => {
    const session = editing(TWO_ROOMS);
    const clipboard = new Clipboard(session);
    session.select([at(0)]);
    const text = clipboard.cut();
    session.edit('Set', ({ level }) => withValue(level, ['parts', 0, 'top'], 2));
    clipboard.paste(text.replaceAll('\n', '\r\n'));
    expect(session.level.parts).toEqual(withValue(TWO_ROOMS, [1, 'top'], 2));
    clipboard.paste(text);
    expect(session.notice.text).toContain('overrides Solid 2');
  });

  test('the oculus, its hole, the goal and every copy that was cut come to another level', () => {
    const posts = { repeat: { count: 2, step: [2, 0] }, parts: [solid([-3, 2, -2, 3])] };
    const session = use(use(editing([ROOM, posts]), 'oculus', [0, 0]), 'goal', [2, -2]);
    const world = worldOf(session.level);
    const clipboard = new Clipboard(session);
    session.select([at(1, 0), OCULUS, GOAL]);
    const text = clipboard.cut();
    session.open({ ...emptyRoom(), parts: [ROOM] });
    clipboard.paste(text);
    expect(worldOf(session.level)).toBe(world);
    clipboard.paste(text);
    expect(session.notice.text).toContain('only one oculus');
    expect(JSON.stringify(session.level).match(/Oculus shaft/g)).toHaveLength(1);
  });
});

describe('an oculus', () => {
  const withOculus = (...parts) => use(editing([ROOM, ...parts]), 'oculus', [0, 0]);

  test('stays open when a second is asked for', () => {
    const session = use(withOculus(), 'oculus', [2.5, 2.5]);
    expect([session.notice.text, heightsAt(session, 0, 0)]).toEqual([
      expect.stringContaining('only one'),
      [0, 'sky'],
    ]);
  });

  test.each([
    ['low', -5, -2, -2],
    ['high', 5, 8, 8],
    ['tall', 0, 12, 12],
    ['vaulted', 0, { vault: [12, 0, 0.5], along: 0, radius: 4, rise: 1.5 }, 2],
  ])('dragged to a %s room opens its ceiling and leaves its floor', (_, floor, top, ceiling) => {
    const session = withOculus(air([8, -4, 16, 4], floor, top));
    drag(session, [OCULUS], 12, 0);
    expect([0, 12, 13.4].map((x) => heightsAt(session, x, 0))).toEqual([
      [0, 4],
      [floor, 'sky'],
      [floor, 'sky'],
    ]);
    expect([session.level.oculus.at, checkLevel(session.level)]).toEqual([[12, 0, ceiling], []]);
  });

  test('is reported outside the rooms, and cuts through a roof that was built after it', () => {
    const session = withOculus();
    session.edit('Build', ({ level }) => ({
      ...level,
      parts: [...level.parts, air([8, -4, 16, 4]), solid([8, -4, 16, 4], 3, 5)],
    }));
    drag(session, [OCULUS], 0, 20);
    expect(checkLevel(session.level)).toMatchObject([{ path: ['oculus'] }]);
    drag(session, [OCULUS], 12, -20);
    expect([heightsAt(session, 12, 0), session.level.oculus.at]).toEqual([
      [0, 'sky'],
      [12, 0, 3],
    ]);
  });

  test('follows its ceiling, and keeps its hole when they are grouped and turned', () => {
    const session = withOculus();
    session.edit('Set', ({ level }) => withValue(level, ['parts', 0, 'top'], 1.9));
    expect([heightsAt(session, 0, 0), session.level.oculus.at]).toEqual([
      [0, 'sky'],
      [0, 0, 1.9],
    ]);
    run(session, 'group', at(0), at(1));
    drag(session, [OCULUS], 2, 0);
    run(session, 'turn', at(0), OCULUS);
    expect(
      [
        [0, -2],
        [2, 0],
        [-2, 0],
      ].map(([x, y]) => heightsAt(session, x, y)[1]),
    ).toEqual(['sky', 1.9, 1.9]);
  });
});

describe('a tool', () => {
  const FAR_ROOM = air([20, -4, 28, 4]);
  const slope = (from, to) => ({
    slope: [
      [0, 4, from],
      [0, 10, to],
    ],
  });
  const RAMP = air([-1.5, 4, 1.5, 10], slope(0, 1.5), slope(3, 4.5));
  const VAULT = air([-4, -4, 4, 4], 0, { vault: [0, 0, 3], along: 0, radius: 4, rise: 2 });

  test.each([1.5, 3, 6])(
    'makes a portal that can be walked through in a round room of radius %s',
    (radius) => {
      const room = { ...ROOM, outline: { circle: [0, 0, radius] } };
      const session = editing([room, FAR_ROOM], {
        start: [0, 0, 0, 0],
        sigils: [{ planet: 'sol', at: [24, 0, 1.3] }],
      });
      const { level } = use(session, 'portal', [0.5, radius - 0.5], [24, 3.5]);
      expect(level.links[0].portal.map(({ left, right }) => round(distance(left, right)))).toEqual([2, 2]);
      expect(checkLevel(level)).toEqual([]);
    },
  );

  test.each([
    ['portal', 'on the side of a ramp', [ROOM, RAMP], [[1, 7]], 'slopes'],
    ['portal', 'at the end of a slit', [air([0, 0, 0.6, 9])], [[0.3, 8.9]], '0.6 m wide'],
    ['portal', 'in a crawlway', [air([-4, -4, 4, 4], 0, 1.5)], [[0, 3.5]], '1.5 m high'],
    [
      'portal',
      'by a double click',
      [ROOM],
      [
        [0, 3.5],
        [0, 3.5],
      ],
      'on each other',
    ],
    [
      'portal',
      'whose ends overlap',
      [ROOM],
      [
        [0, 3.5],
        [1, 3.5],
      ],
      'on each other',
    ],
    [
      'well',
      'by a double click',
      [ROOM],
      [
        [0, 0],
        [0, 0],
      ],
      'over itself',
    ],
    ['well', 'half in a wall', [ROOM], [[3.5, 0]], 'further from the wall'],
    ['well', 'on a ramp', [ROOM, RAMP], [[0, 7]], 'not level'],
    ['start', 'in a slit', [air([0, 0, 0.6, 9])], [[0.3, 4]], 'no room for a body'],
    ['sigil', 'in a ceiling', [air([-4, -4, 4, 4], 0, 1)], [[0, 0]], 'too low'],
    [
      'ramp',
      'narrower than a body',
      [ROOM],
      [
        [0, 4],
        [0.5, 8],
      ],
      'no room for a body',
    ],
    [
      'room',
      'that crosses itself',
      [ROOM],
      [
        [0, 0],
        [6, 0],
        [0, 2],
        [4, 3],
        [0, 0],
      ],
      'crosses itself',
    ],
  ])('refuses a %s %s', (tool, _, parts, points, reason) => {
    const session = editing(parts);
    const { level } = session;
    session.shape = 'polygon';
    use(session, tool, ...points);
    expect(session.notice.text).toContain(reason);
    expect(session.level).toBe(level);
  });

  test('keeps a portal’s first end after a double click, and hangs no mirror on it', () => {
    const session = use(editing([ROOM]), 'portal', [0, 3.5], [0, 3.5], [0, -3.5]);
    use(session, 'mirror', [0.5, 3.5]);
    expect([session.level.links.length, session.notice.text]).toEqual([
      1,
      expect.stringContaining('lies on'),
    ]);
  });

  test('keeps a pane clear of a doorway, and a sliding pane at its width', () => {
    const session = use(editing([ROOM, air([0.5, 4, 2, 8], 0, 3)]), 'mirror', [0, 3.5]);
    expect(session.level.links[0].mirror).toEqual({ left: [-1.5, 4], right: [0.5, 4], bottom: 0 });
    const { left, right } = fitPane(session.world, [1.25, 7.9], 0, 2, 0.5).pane;
    expect(distance(left, right)).toBe(2);
  });

  test('ends a portal where a vault springs', () => {
    const low = withValue(VAULT, ['top', 'vault', 2], 2);
    const { level } = use(editing([low, FAR_ROOM]), 'portal', [3.5, 0], [24, 3.5]);
    expect([level.links[0].height, checkLevel(level)]).toEqual([2, []]);
  });

  test('fits a solid and a well under a vault', () => {
    const session = use(use(editing([VAULT]), 'solid', [-3.5, 2], [-2, 3]), 'well', [-2, -1], [3, 0]);
    expect([session.level.parts.length, session.level.links.length, checkLevel(session.level)]).toEqual([
      2,
      1,
      [],
    ]);
  });

  const NORTH = air([-4, 7, 4, 14], 1.5, 5.5);
  test.each([
    ['wider than long', [ROOM, NORTH], [-2, 4], [2, 7], [0.25, 1.25]],
    ['drawn backwards', [ROOM, NORTH], [2, 7], [-2, 4], [0.25, 1.25]],
    [
      'up to a platform',
      [air([-4, -4, 4, 14]), solid([-4, 7, 4, 14], 0, 1.5)],
      [-2, 4],
      [2, 7],
      [0.25, 1.25],
    ],
    ['between equal floors', [ROOM, air([-4, 7, 4, 14])], [-2, 4], [2, 7], [0, 0]],
    ['from the rock to a room', [ROOM], [2, 7], [-2, 4], [0.167, 0.833]],
  ])('runs a ramp %s from floor to floor', (_, parts, from, to, floors) => {
    const session = use(editing(parts), 'ramp', from, to);
    for (const x of [-1.5, 1.5]) expect([4.5, 6.5].map((y) => heightsAt(session, x, y)[0])).toEqual(floors);
  });
});

test('the check finds in a file the links that the tools refuse', () => {
  const pane = (x, width, y = 4) => ({ left: [x, y], right: [x + width, y], bottom: 0 });
  const well = (x, radius) => ({ well: { circle: [x, 0, radius] }, z: 0, offset: [0, 2, 4] });
  for (const [links, reason, ...parts] of [
    [[{ portal: [pane(-3, 0.67), pane(1, 0.67)], height: 2.75 }], '0.67 m wide'],
    [[{ portal: [pane(-3, 2), pane(1, 2)], height: 1.5 }], '1.5 m high'],
    [[{ portal: [pane(-3, 2), pane(1, 2)], height: 2 }], 'm high', solid([-4, 3, 4, 4], 1, 4)],
    [[{ portal: [pane(0, 2), pane(0, 2)], height: 2 }], 'on each other'],
    [[0, 1].map((x) => ({ mirror: pane(x, 2), height: 2 })), 'lies on links[0]'],
    [[well(0, 1), well(1, 1)], 'lies on links[0]'],
    [[well(0, 0.3)], '0.6 m wide'],
  ]) {
    expect(checkLevel({ ...emptyRoom(), parts: [ROOM, ...parts], links })).toMatchObject([
      { message: expect.stringContaining(reason) },
    ]);
  }
});

test('Flip turns no mirror to the rock, but flips one with its room, or one that stands free', () => {
  const session = use(editing([ROOM]), 'mirror', [3.5, 1]);
  const [mirror] = session.selection;
  run(session, 'flip', mirror);
  expect([session.notice.text, checkLevel(session.level)]).toEqual([
    expect.stringContaining('to the rock'),
    [],
  ]);
  run(session, 'flip', at(0), mirror);
  expect(session.level.links[0].mirror).toMatchObject({ left: [-4, 0], right: [-4, 2] });
  drag(session, [mirror], 4, 0);
  run(session, 'flip', mirror);
  expect(session.level.links[0].mirror).toMatchObject({ left: [0, 2], right: [0, 0] });
});
