// Edits are judged by the volumes that the level then has in the world, whatever groups they lie in.

import { expect, test } from 'vitest';
import {
  deleted,
  duplicated,
  grouped,
  reordered,
  ungrouped,
} from '../../../src/tools/editor/model/arrange.ts';
import { clipping, pasted } from '../../../src/tools/editor/model/clipping.ts';
import { planHandles, sectionHandles } from '../../../src/tools/editor/model/handles.ts';
import { fittedCap, turnedCap } from '../../../src/tools/editor/model/heights.ts';
import { chosenItems, itemsOf } from '../../../src/tools/editor/model/items.ts';
import { moved, turned } from '../../../src/tools/editor/model/move.ts';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { targetAt } from '../../../src/tools/editor/model/targets.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { formatLevel } from '../../../src/engine/level/load.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { prismsOf } from '../../../src/engine/level/prisms.ts';
import { placement } from '../../../src/engine/math/transform.ts';
import { heightAt, shapeOf } from '../../../src/engine/world/shape.ts';

const round = (value) => Math.round(value * 1e4 + 0.123) / 1e4 + 0;
const cornersOf = (points, map = (point) => point) =>
  points.map((point) => map(point).map(round).join()).sort();

/** Everything about each volume that shows in the world. */
const looks = (level) =>
  prismsOf(level).map((prism) => {
    const heights = (point) =>
      [prism.bottom, prism.top].map((cap) => heightAt(shapeOf(prism, cap), ...point));
    return [
      prism.fill,
      cornersOf(prism.points, (point) => [...point, ...heights(point)]),
      prism.wall,
      prism.floor,
      prism.fade,
    ];
  });

const post = {
  fill: 'solid',
  outline: { rect: [1, 2, 2, 4] },
  bottom: 0,
  top: {
    slope: [
      [1, 2, 1],
      [1, 4, 2],
    ],
  },
};
const nested = {
  ...emptyRoom(),
  parts: [
    {
      at: [3, 1, 0.5],
      turn: 30,
      mirror: true,
      wall: 'brick',
      repeat: { count: 2, step: [20, 0, 1] },
      parts: [
        { ...post, repeat: { count: 3, turn: 50 } },
        { turn: 90, floor: 'marble', parts: [post] },
      ],
    },
    post,
  ],
};
const at = (...indices) => targetAt(indices.flatMap((index) => ['parts', index]));

test.each(['rotunda', 'hypogeum'])(
  'anything in the %s goes where it is pushed, and comes back',
  async (name) => {
    const level = parseLevel(formatLevel(await loadBuiltIn(name)));
    const items = itemsOf(level);
    const kinds = new Map(items.map((item) => [`${item.kind}${item.path[2] === 'offset'}`, item]));
    for (const item of [...items.filter((_, i) => i % 131 === 7), ...kinds.values()]) {
      const after = moved(level, [item], placement(1.5, -2, 0.25));
      const [now] = chosenItems(after, [item]);
      expect(cornersOf(now.points)).toEqual(cornersOf(item.points, ([x, y]) => [x + 1.5, y - 2]));
      expect(now.low).toBeCloseTo(item.low + 0.25, 5);
      const [back] = chosenItems(moved(after, [item], placement(-1.5, 2, -0.25)), [item]);
      expect(cornersOf(back.points)).toEqual(cornersOf(item.points));
    }
  },
);

test('a copy inside turned, mirrored and repeated groups turns and flips about its own middle', () => {
  for (const item of itemsOf(nested).filter(({ brush }) => brush)) {
    const [x, y] = [0, 1].map((axis) => (item.box[axis] + item.box[axis + 2]) / 2);
    const after = (degrees, flip) =>
      cornersOf(chosenItems(turned(nested, [item], degrees, flip), [item])[0].points);
    expect(after(90, false)).toEqual(cornersOf(item.points, (p) => [x + p[1] - y, y - p[0] + x]));
    expect(after(0, true)).toEqual(cornersOf(item.points, (p) => [2 * x - p[0], p[1]]));
  }
});

test('an edit shares all that it does not touch with the version before', () => {
  const after = moved(nested, [at(0, 0)], placement(1, 0, 0));
  expect(after.parts[1]).toBe(nested.parts[1]);
  expect(after.parts[0].parts[1]).toBe(nested.parts[0].parts[1]);
  expect(after.parts[0].parts[0].repeat).toBe(nested.parts[0].parts[0].repeat);
});

test('grouping, taking apart, and cutting and pasting change nothing in the world', () => {
  let level = nested;
  for (let i; (i = level.parts.findIndex((part) => part.repeat ?? part.parts?.[1])) >= 0;) {
    level = ungrouped({ level, selection: [at(i)] }).level;
    expect(looks(level)).toEqual(looks(nested));
  }
  expect(level.parts).toHaveLength(5);
  expect(looks(grouped({ level, selection: [at(2), at(1)] }).level)).toEqual(looks(nested));

  const copied = parseLevel(formatLevel(clipping({ level: nested, selection: [at(0, 0), at(0, 1, 0)] })));
  expect(looks(pasted({ ...nested, parts: [] }, copied).version.level)).toEqual(looks(nested).slice(0, 4));
});

test('duplicating, reordering and deleting keep hold of the right parts', () => {
  const named = (name) => ({ ...post, name });
  const level = { ...emptyRoom(), parts: [named('a'), { parts: [named('b'), named('c')] }, named('d')] };
  const names = ({ parts }) => parts.map((part) => part.name ?? `(${names(part)})`).join('');

  const doubled = duplicated({ level, selection: [at(2), at(1, 1), at(0)] });
  expect(names(doubled.level)).toBe('aa(bcc)dd');
  expect(doubled.selection).toEqual([at(1), at(2, 2), at(4)]);
  expect(deleted(doubled).level).toEqual(level);

  const later = reordered({ level, selection: [at(0), at(1)] }, 1);
  expect(names(later.level)).toBe('da(bc)');
  expect(reordered(later, 1)).toBe(later);
  expect(reordered(later, -1).level).toEqual(level);
  expect(() => reordered({ level, selection: [at(0), at(1, 0)] }, 1)).toThrow('side by side');
  expect(() => deleted({ level, selection: [targetAt(['start'])] })).toThrow('needs its start');
});

test('handles reshape an outline, and its vault keeps to it', () => {
  const room = emptyRoom();
  const level = withValue(room, ['parts', 0, 'top'], fittedCap('vault', 3, room.parts[0].outline));
  const pull = (from, handles, start, end) =>
    handles(from, [at(0)])
      .find((handle) => start.every((value, i) => value === handle.at[i]))
      .pull(end);

  const [wider] = pull(level, planHandles, [4, 0], [8, 1, 0]).parts;
  expect(wider.outline).toEqual({ rect: [-4, -4, 8, 4] });
  expect(wider.top).toMatchObject({ vault: [2, 0, 3], along: 0, radius: 6 });
  expect(turnedCap(wider.top, wider.outline)).toMatchObject({ along: 90, radius: 4 });
  expect(pull(level, sectionHandles, [0, 0, 5.5], [0, 0, 7]).parts[0].top.rise).toBe(4);

  const triangle = withValue(room, ['parts', 0, 'outline'], {
    path: [
      [0, 0],
      [4, 0],
      [0, 4],
    ],
  });
  const square = pull(triangle, planHandles, [2, 2], [4, 4, 0]);
  expect(square.parts[0].outline.path).toEqual([
    [0, 0],
    [4, 0],
    [4, 4],
    [0, 4],
  ]);
  expect(pull(square, planHandles, [4, 4], [4, 0, 0])).toEqual(triangle);
});
