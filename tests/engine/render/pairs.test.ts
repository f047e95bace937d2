// Engines tend to fail where two features meet. This follows pixels' rays by brute force through a level that
// has them all, checks what the frame shows, and then checks that every ordered pair was met on the way.

import { expect, test } from 'vitest';
import { inspectPixel } from '../../../src/engine/render/inspect.ts';
import { Bindings } from '../../../src/engine/render/cpu/bindings.ts';
import { vec } from '../../../src/engine/render/cpu/common.ts';
import { expand } from '../../../src/engine/render/cpu/expand.ts';
import { glossAt } from '../../../src/engine/render/cpu/shade.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { evenlyLit } from '../../support/stills.ts';

const grey = { material: 'plain', tint: '#a0a0a0' };
const pane = (left, right, bottom) => ({ left, right, bottom });
const RAMP = 3;
const ORBS = [
  [0.5, 3, 3],
  [-3, 1, 0.8],
  [40, 0, 7],
  [41, -1, 9.3],
];

/** Two rooms, each the other's upper and lower storey and joined by a portal too, with mirrors, pools and ramps. */
const furnished = (at) => ({
  at,
  parts: [
    { fill: 'air', outline: { rect: [-5, -5, 5, 5] }, bottom: 0, top: 4, wall: grey },
    {
      fill: 'air',
      outline: { rect: [-5, -3, -1.5, 5] },
      bottom: 0,
      top: 4,
      wall: grey,
      floor: { material: 'water', tint: '#000000' },
    },
    {
      fill: 'solid',
      outline: { rect: [3, -4, 5, 4] },
      bottom: 0,
      top: {
        slope: [
          [3, 0, 0],
          [5, 0, 0.7],
        ],
      },
      wall: grey,
    },
  ],
});
const level = {
  version: 1,
  name: 'Pairs',
  ground: { z: 12 },
  parts: [furnished([0, 0, 0]), furnished([40, 0, 6])],
  links: [
    { portal: [pane([-5, 5], [3, 5], 0), pane([43, -5], [35, -5], 6)], height: 4 },
    { portal: [pane([35, 5], [43, 5], 6), pane([3, -5], [-5, -5], 0)], height: 4 },
    ...[0, 40].flatMap((x) => [
      { mirror: pane([x - 5, -4], [x - 5, 4], x && 6), height: 4 },
      { mirror: pane([x + 5, 4], [x + 5, -4], (x && 6) + 1), height: 3 },
    ]),
    { well: { rect: [-1, -2, 2.5, 4] }, z: 0, offset: [40, 0, 10] },
    { well: { rect: [39, -2, 42.5, 4] }, z: 6, offset: [-40, 0, -2] },
  ],
  orbs: ORBS.map((at) => ({ at, radius: 0.35, tint: '#ff0000' })),
  start: [0, -4, 0, 0],
};

const DOORS = ['portal', 'mirror', 'storey', 'pool'];

/** How near the legs pass to an orb's centre, and on which. */
function nearestOrb(legs) {
  const passes = legs.flatMap(({ from, direction, length }, leg) =>
    ORBS.map((at) => {
      const t =
        at.reduce((sum, value, i) => sum + (value - from[i]) * direction[i], 0) /
        Math.hypot(...direction) ** 2;
      const miss = Math.hypot(
        ...at.map((value, i) => from[i] + direction[i] * Math.min(Math.max(t, 0), length) - value),
      );
      return { miss, leg };
    }),
  );
  return passes.reduce((a, b) => (b.miss < a.miss ? b : a));
}

test('every ordered pair of portal, mirror, storey, reflecting floor, slope and billboard is drawn right', () => {
  const world = compile(level);
  const oracle = bruteForce(level, world.prisms[0]);
  const still = evenlyLit(level);
  const met = new Set();
  let [checked, wrong] = [0, 0];
  const check = (right, features) => {
    checked++;
    if (!right) wrong++;
    else features.forEach((feature, i) => i > 0 && met.add(`${features[i - 1]} then ${feature}`));
  };

  const around = [0, 40, 80, 270, 300, 330].flatMap((heading) =>
    [-45, -12, 30].map((pitch) => [-1.2, -3.6, heading, pitch]),
  );
  for (const pose of [...around, [3.4, 1, 270, -35, 0.14], [-4.5, -3.6, 40, -40]]) {
    const { frame, colourAt } = still({ pose, quality: 'fast', size: '320x240' });
    const { eye, right, forward } = frame.views.list[0];
    const { focal, tilt } = frame.camera;
    const reflection = new Bindings(frame, 'final', true);
    const rayAt = (x, y) => [
      ...[0, 1].map((i) => forward[i] + (right[i] * (x - 160)) / focal),
      tilt[2] + (120 - y) / focal,
    ];
    for (let y = 1; y < 240; y += 6) {
      for (let x = 1; x < 320; x += 6) {
        const legs = [];
        const hit = oracle.cast([...eye], rayAt(x + 0.5, y + 0.5), legs);
        if (legs.length > 4) continue;
        const doors = legs.slice(1).map(({ kind }) => kind);
        const { surface, depth } = inspectPixel(frame, x, y);
        const onRamp = ({ prism, wall }) => (prism % RAMP === 0 && !wall ? ['slope'] : []);
        check(surface.prism.index === hit.prism && Math.abs(depth - hit.t) < 0.01, [
          ...doors,
          ...onRamp(hit),
        ]);

        const [red, green] = colourAt(x, y);
        const { miss, leg } = nearestOrb(legs);
        if (miss < 0.2) check(red > green + 20, [...doors.slice(0, leg), 'billboard']);
        if (surface.finish.material !== 'water') continue;

        // The reflection has a ray at every other column and row.
        const [here, bounced] = [[], []];
        const pool = oracle.cast([...eye], rayAt(x + 0.5, y), here);
        if (pool.prism !== hit.prism || here.length !== legs.length) continue;
        const { from, direction, length } = here.at(-1);
        const bounce = from.map((value, i) => value + direction[i] * length + (i === 2 ? 1e-7 : 0));
        const beyond = oracle.cast(bounce, [direction[0], direction[1], -direction[2]], bounced);
        if (bounced.length > 3 || !beyond) continue;
        const path = [...doors, 'pool', ...bounced.slice(1).map(({ kind }) => kind)];
        const last = bounced.at(-1);
        expand(vec(), Object.assign(reflection, { x: (x - 1) / 2, y: (239 - y) / 2 }));
        const apart = Math.hypot(
          ...last.from.map((value, i) => value + last.direction[i] * last.length - glossAt[i]),
        );
        check(apart < 0.02 * (pool.t + beyond.t), [...path, ...onRamp(beyond)]);
        const mirrored = nearestOrb(bounced);
        if (mirrored.miss < 0.15 && miss > 0.6)
          check(red > green + 5, [...path.slice(0, doors.length + 1 + mirrored.leg), 'billboard']);
      }
    }
  }

  // Slopes and billboards end a ray, and a ray that has left one floor cannot reach another.
  const pairs = DOORS.flatMap((first) =>
    [...DOORS, 'slope', 'billboard'].map((second) => `${first} then ${second}`),
  );
  expect(pairs.filter((pair) => !met.has(pair))).toEqual(['pool then pool']);
  // The player's own figure covers a few orbs, and a half-size ray falls the other side of a few edges.
  expect(wrong / checked).toBeLessThan(0.003);
});
