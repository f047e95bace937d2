// Each skylight has its own rain.

import { expect, test } from 'vitest';
import { checkLevel } from '../../src/game/check/check.ts';
import { brightness, evenlyLit } from '../support/stills.ts';

const PLACES = [
  [-3, 6],
  [3, 6],
  [0, 30],
];

const HALL = {
  version: 1,
  name: 'Three skylights',
  ground: { z: 5 },
  parts: [
    {
      fill: 'air',
      outline: { rect: [-7, -1, 7, 34] },
      bottom: 0,
      top: 4,
      wall: { material: 'plain', tint: '#808080' },
    },
    ...PLACES.map(([x, y]) => ({ fill: 'air', outline: { circle: [x, y, 1.2] }, bottom: 3.9, top: 'sky' })),
  ],
  skylights: PLACES.map(([x, y]) => ({ at: [x, y, 4], radius: 1.2 })),
  start: [0, 0, 0, 0],
};
const UNMARKED = { ...HALL, skylights: undefined };
const GLAZED = {
  ...HALL,
  parts: [
    ...HALL.parts,
    { fill: 'solid', outline: { circle: [-3, 6, 1.2] }, bottom: 4, top: 4.05, wall: 'glass' },
  ],
};

test('rain leaves a puddle under each skylight that is open, and nowhere else', () => {
  // Beside each opening, where the sky alone wets nothing, and then between them.
  const points = [
    [-3, 4.7, 0],
    [3, 4.7, 0],
    [0, 6, 0],
  ];
  const dampness = (level) => {
    const still = evenlyLit(level);
    const [wet, dry] = [1, 0].map((rain) =>
      points.map(still({ rain, stage: 'albedo', size: '64x48' }).colourOf),
    );
    return wet.map((colour, i) => brightness(colour) < 0.95 * brightness(dry[i]));
  };
  expect(dampness(HALL)).toEqual([true, true, false]);
  expect(dampness(GLAZED)).toEqual([false, true, false]);
  expect(dampness(UNMARKED)).toEqual([false, false, false]);
});

test('a far skylight shows its drops and its mist, and costs nothing in dry weather', () => {
  const scene = { rain: 1, pose: [0, 10, 0, 0], size: '64x48', fov: 30 };
  const [marked, unmarked] = [HALL, UNMARKED].map(evenlyLit);
  expect(unmarked(scene).frame.billboards.count).toBe(0);
  expect(marked(scene).frame.billboards.count).toBeGreaterThan(10);
  // Through the column, and past it.
  const differences = (seed) => {
    const [a, b] = [marked, unmarked].map((still) =>
      [
        [0, 34, 2],
        [3, 34, 2],
      ].map(still({ ...scene, seed }).colourOf),
    );
    return a.map((colour, i) => Math.abs(brightness(colour) - brightness(b[i])));
  };
  for (const seed of [1, 2])
    expect(differences(seed).map((difference) => difference > 0)).toEqual([true, false]);
  expect(marked({ ...scene, rain: 0 }).frame.uniforms.skylightCount).toBe(0);
});

test('a skylight with no opening is reported, and a glazed one is not', () => {
  expect([...checkLevel(HALL), ...checkLevel(GLAZED)]).toEqual([]);
  expect(
    checkLevel({ ...HALL, skylights: [HALL.skylights[0], { at: [0, 15, 3.9], radius: 1 }] }),
  ).toMatchObject([{ path: ['skylights', 1], message: expect.stringContaining('no sky over it') }]);
});
