// Links are checked against levels that need none: each must give the picture of its plain twin.

import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/engine/image/difference.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { Bindings } from '../../../src/engine/render/cpu/bindings.ts';
import { vec } from '../../../src/engine/render/cpu/common.ts';
import { throughHaze } from '../../../src/engine/render/cpu/haze.ts';
import { renderOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { rayThrough } from '../../../src/engine/render/cpu/rays.ts';
import { inspectPixel } from '../../../src/engine/render/inspect.ts';
import { projectPoint } from '../../../src/engine/view/lens.ts';
import { evenlyLit } from '../../support/stills.ts';

const paint = (tint, material = 'plain') => ({ material, tint });
const level = (parts, more) => ({
  version: 1,
  name: 'Twin',
  parts,
  start: [0, -4, 0, 0],
  goal: 'none',
  ...more,
});

/** A furnished room from y = -6 up to y = 0, with a polished floor. */
const room = (tint, floor = 'plain') => ({
  parts: [
    {
      fill: 'air',
      outline: { rect: [-4, -6, 4, 0] },
      bottom: 0,
      top: 4,
      wall: paint(tint),
      floor: paint('#889988', floor),
      ceiling: paint('#ddccbb'),
    },
    { fill: 'solid', outline: { circle: [-2, -2, 0.4] }, bottom: 0, top: 3, wall: paint('#cc4422') },
    {
      fill: 'solid',
      outline: { rect: [2, -3, 4, -1] },
      bottom: 0,
      top: {
        slope: [
          [2, 0, 0],
          [4, 0, 1],
        ],
      },
      wall: paint('#2244cc'),
    },
  ],
});
const pane = (left, right, bottom = 0) => ({ left, right, bottom });
const POSES = [
  [0, -4, 0, 0],
  [1, -5, 335, -12],
  [-3, -0.5, 50, 20],
];

/** At fast quality, since the grain of `full` goes by a point's place in the world. */
function expectSame(first, second, poses, { otherPose = (pose) => pose } = {}) {
  for (const pose of poses) {
    for (const [camera, stage] of [
      ['shear', 'final'],
      ['true', 'final'],
      ['shear', 'depth'],
    ]) {
      const a = first({ quality: 'fast', camera, stage, pose }).picture;
      const b = second({ quality: 'fast', camera, stage, pose: otherPose(pose) }).picture;
      expect(new Set(a.data).size, 'the picture is not blank').toBeGreaterThan(8);
      expect(compare(a, b).share, `${pose.join()} ${camera} ${stage}`).toBeGreaterThan(0.998);
    }
  }
}

describe('a portal', () => {
  const orb = (x, y, z) => ({ at: [x, y, z], radius: 0.3, tint: '#ff2020' });
  const joined = (orbs, alter = (same) => same) =>
    evenlyLit(
      alter(
        level([room('#aaaaaa', 'water'), { ...room('#55aa55', 'water'), turn: 180 }].map(dryStart), { orbs }),
      ),
    );
  const apart = (orbs, alter = (same) => same) =>
    evenlyLit(
      alter(
        level(
          [room('#aaaaaa', 'water'), { ...room('#55aa55', 'water'), turn: 270, at: [50, 7, -3] }].map(
            dryStart,
          ),
          {
            orbs,
            links: [{ portal: [pane([-4, 0], [4, 0]), pane([50, 3], [50, 11], -3)], height: 4 }],
          },
        ),
      ),
    );
  /** Only the far end of a room is flooded, since nobody may stand in water. */
  function dryStart({ parts: [hall, ...rest], ...placed }) {
    const pool = { ...hall, outline: { rect: [-1, -3.5, 1, -1] } };
    return { ...placed, parts: [{ ...hall, floor: paint('#889988') }, pool, ...rest] };
  }

  test('that changes nothing equals no portal, reflecting floors and all', () => {
    expectSame(joined(), apart(), POSES);
  });

  test('shows a billboard beyond it, and one half-way through it is whole from both sides', () => {
    expectSame(joined([orb(1, 3, 2)]), apart([orb(53, 6, -1)]), POSES);
    for (const y of [-0.1, 0.1]) {
      const inPortal = y < 0 ? orb(0, y, 2) : orb(50 + y, 7, -1);
      expectSame(joined([orb(0, y, 2)]), apart([inPortal]), [
        [0, -4, 0, 5],
        [-3, -0.5, 80, 5],
      ]);
    }
  });

  test('shows the dust of a sunbeam beyond it', () => {
    const shaft = { fill: 'air', outline: { circle: [2, -4.5, 1.2] }, bottom: 4, top: 'sky' };
    const opened = (plain) => ({
      ...plain,
      parts: [...plain.parts, shaft],
      oculus: { at: [2, -4.5, 5], radius: 1 },
    });
    const glowsOf = ({ frame }) =>
      Array.from({ length: 80 }, (_, i) => {
        const { depth, view } = inspectPixel(frame, 2 * i, 45);
        const bindings = Object.assign(new Bindings(frame, 'final', false), { x: 2 * i, y: 119 - 45 });
        const colour = Float64Array.of(0, 0, 0, depth);
        throughHaze(colour, bindings, rayThrough(vec(), bindings), view);
        return colour[0];
      });
    const direct = glowsOf(joined([], opened)({ quality: 'fast', pose: [0, 4, 180, 0] }));
    const beyond = glowsOf(apart([], opened)({ quality: 'fast', pose: [54, 7, 270, 0] }));
    expect(direct.filter((glow) => glow > 0.005).length).toBeGreaterThan(5);
    expect(beyond).toEqual(direct.map((glow) => expect.closeTo(glow, 4)));
  });

  test('gives the same frame just before it, exactly in it, and just after', () => {
    const still = apart();
    for (const turn of [0, 70, 90, 180]) {
      const before = [1.5, -1e-4, turn, -10];
      expectSame(still, still, [before], { otherPose: () => [1.5, 0, turn, -10] });
      expectSame(still, still, [before], { otherPose: () => [50.0001, 5.5, turn + 90, -10, -3] });
    }
  });

  test('is seen through 16 others, and fades at the cap', () => {
    const loop = { portal: [pane([-4, 0], [4, 0]), pane([4, -6], [-4, -6])], height: 4 };
    const { frame } = evenlyLit(level([room('#ffffff')], { links: [loop] }))({
      pose: [0, -4, 0, 0],
      size: '640x480',
      quality: 'fast',
    });
    // The player's own figure stands in the way.
    frame.billboards.count = 0;
    const { data } = renderOnCpu(frame);
    const colourAt = (x, y) => [...data.subarray(4 * (640 * Math.floor(y) + Math.floor(x))).subarray(0, 3)];
    const ceilingAt = (distance) => projectPoint(frame, vector(0, distance - 4, 4), vector()).slice(0, 2);
    expect(inspectPixel(frame, ...ceilingAt(6 * 17).map(Math.floor)).view).toBeGreaterThanOrEqual(16);
    expect(colourAt(...ceilingAt(6 * 15))[0]).toBeCloseTo(colourAt(...ceilingAt(6))[0], -0.6);
    expect(colourAt(320, 238)).toEqual([0, 0, 0]);
  });
});

test('a mirror equals the doubled room', () => {
  const doubled = evenlyLit(level([room('#aaaaaa'), { ...room('#aaaaaa'), mirror: true, turn: 180 }]));
  const mirrored = evenlyLit(
    level([room('#aaaaaa')], { links: [{ mirror: pane([-4, 0], [4, 0]), height: 4 }] }),
  );
  // The fine grain is laid out in the world's own coordinates, so it is not the same in the room's double.
  for (const still of [doubled, mirrored]) {
    const { layers, first } = still({ size: '8x8' }).frame.resources.materials;
    for (const bytes of layers.levels) {
      const length = bytes.length / layers.count;
      bytes.fill(128, first.grain * length, (first.grain + 1) * length);
    }
  }
  // Silver dims the final picture, which also has the player's figure in it.
  for (const pose of POSES) {
    for (const stage of ['albedo', 'depth']) {
      expect(
        compare(doubled({ pose, stage }).picture, mirrored({ pose, stage }).picture).share,
      ).toBeGreaterThan(0.998);
    }
  }
  const figure = [0, 4, 1];
  const away = (still) => still({ pose: POSES[0] }).colourOf(figure);
  expect(Math.max(...away(mirrored).map((value, i) => Math.abs(value - away(doubled)[i])))).toBeGreaterThan(
    15,
  );
});

test('a linked floor equals the stacked one, from above and from below', () => {
  const hole = { rect: [-1, -3.5, 1.5, -1] };
  const shaft = (bottom, at) => ({ fill: 'air', outline: hole, at, bottom, top: 0, wall: paint('#dddd22') });
  const cellar = (at) => ({ ...room('#55aa55'), at });
  const stacked = evenlyLit(level([room('#aaaaaa'), cellar([0, 0, -4.5]), shaft(-0.5)]));
  const offset = [30, 5, 2];
  const linked = evenlyLit(
    level([room('#aaaaaa'), cellar([30, 5, -2.5]), shaft(-0.5, offset)], {
      links: [{ well: hole, z: 0, offset }],
    }),
  );
  expectSame(stacked, linked, [
    [0, -4, 0, -50, 0],
    [-3, -4, 60, -30, 0],
  ]);
  expectSame(
    stacked,
    linked,
    [
      [0, -4, 0, 55, -4.5],
      [0, -2, 100, 70, -4.5],
    ],
    { otherPose: ([x, y, heading, pitch, z]) => [x + 30, y + 5, heading, pitch, z + 2] },
  );
});

test('a moved and turned level gives the same picture', () => {
  const parts = [
    {
      ...room('#ffffff'),
      parts: room().parts.map((part) => ({ ...part, wall: 'brick', floor: 'mosaic', ceiling: 'timber' })),
    },
  ];
  const [cos, sin] = [Math.cos(0.6), Math.sin(0.6)];
  const turn = (0.6 * 180) / Math.PI;
  const otherPose = ([x, y, heading, pitch]) => [
    70 + cos * x + sin * y,
    -20 + cos * y - sin * x,
    heading + turn,
    pitch,
    9,
  ];
  const moved = evenlyLit({ ...level([{ parts, at: [70, -20, 9], turn }]), start: otherPose([0, -4, 0, 0]) });
  expectSame(evenlyLit(level(parts)), moved, POSES, { otherPose });
});

test('each area fades with distance at its own rate', () => {
  const hall = (x, fade) => ({
    fill: 'air',
    outline: { rect: [x - 2, -6, x + 2, 16] },
    bottom: 0,
    top: 4,
    wall: 'plain',
    fade,
  });
  const still = evenlyLit(level([hall(0, 0), hall(10, 20), hall(20, 10)]));
  const end = (x, y) => still({ pose: [x, y, 0, 0], quality: 'fast' }).colourAt(80, 60)[0];
  expect(end(0, -4)).toBe(end(0, 6));
  expect(end(10, -4)).toBeLessThan(end(0, -4) - 20);
  expect(Math.abs(end(10, -4) - end(20, 6))).toBeLessThanOrEqual(1);
});
