// One bake, many suns: the bounce from the patch under a skylight, against direct integration.

import { beforeAll, expect, test } from 'vitest';
import type { Volume } from '../../../src/engine/level/format.ts';
import { ambientAt } from '../../../src/engine/light/ambient.ts';
import { PROBE_SIZE } from '../../../src/engine/light/lighting.ts';
import { unpackLight } from '../../../src/engine/light/packing.ts';
import { Daylight, daylightOf, SUN_THROUGH_CLOUD } from '../../../src/engine/sky/daylight.ts';
import { vector, type Vec3 } from '../../../src/engine/math/vector.ts';
import { ALBEDOS, BLACK, errorOf, levelOf, lightUp, NIGHT, room, sunFrom } from './rig.ts';

const [HALF, HEIGHT, RADIUS] = [9, 7, 1.5];
const EYE = [0, 0, 3.5];
const skylight: Volume = {
  fill: 'air',
  outline: { circle: [0, 0, RADIUS], sides: 48 },
  bottom: 5,
  top: 'sky',
};

let hall: Awaited<ReturnType<typeof lightUp>>;

beforeAll(async () => {
  // Only the floor reflects, so there is one bounce.
  const parts = [room([-HALF, -HALF, HALF, HALF], HEIGHT), skylight];
  hall = await lightUp(
    levelOf([{ wall: BLACK, floor: 'plaster', parts }], {
      ground: { z: HEIGHT + 0.02, paint: BLACK },
      orbs: [{ at: [0, 0, 2], radius: 0.3 }],
    }),
    { grade: 'finished' },
  );
});

/** Places on a wall: metres along it from its middle, and up. */
const SPOTS = [-6, -3, 0, 3, 6].flatMap((along) => [1.5, 3.5, 5.5].map((up) => [along, up]));

/** The sun's share of the light on the wall in this direction, summed over the spots. */
function bounceOn(way: number[], sun: Vec3, cloud = 0): number {
  const [lit, unlit] = [true, false].map((shines) => hall.under(sun, { cloud, shines }));
  const eyes = SPOTS.map(([along, up]) => [along * way[1], along * way[0], up]);
  return eyes.reduce((sum, eye) => sum + lit(eye, way)[1] - unlit(eye, way)[1], 0);
}

function integrated([wayX, wayY]: number[], sun: Vec3): number {
  const step = 0.1;
  let formFactors = 0;
  for (let x = step / 2 - RADIUS; x < RADIUS; x += step) {
    for (let y = step / 2 - RADIUS; y < RADIUS; y += step) {
      for (const [along, up] of Math.hypot(x, y) < RADIUS ? SPOTS : []) {
        const dx = HALF * wayX + along * wayY - (x - (HEIGHT * sun[0]) / sun[2]);
        const dy = HALF * wayY + along * wayX - (y - (HEIGHT * sun[1]) / sun[2]);
        formFactors += (step ** 2 * up * (dx * wayX + dy * wayY)) / (Math.PI * Math.hypot(dx, dy, up) ** 4);
      }
    }
  }
  return formFactors * ALBEDOS.plaster[1] * sun[2] * daylightOf(new Daylight(), sun, 0).sun[1];
}

const EAST = [1, 0, 0];
const WEST = [-1, 0, 0];
const NORTH = [0, 1, 0];

test.each([
  [55, 270],
  [55, 90],
  [60, 180],
  [75, 20],
])('the walls get the light of the patch when the sun is %i° up on bearing %i', (altitude, azimuth) => {
  const sun = sunFrom(altitude, azimuth);
  for (const way of [EAST, WEST, NORTH])
    expect(errorOf(bounceOn(way, sun), integrated(way, sun))).toBeLessThan(0.15);
});

test('the wall by the patch is the bright one, and the glow moves on smoothly', () => {
  expect(bounceOn(EAST, sunFrom(55, 270))).toBeGreaterThan(5 * bounceOn(WEST, sunFrom(55, 270)));
  const shown = Array.from(
    { length: 8 },
    (_, i) => hall.under(sunFrom(55, 220 + 0.25 * i), { physical: false })(EYE, EAST)[1],
  );
  shown.slice(1).forEach((light, i) => expect(errorOf(light, shown[i])).toBeLessThan(0.025));
});

test('cloud dims the bounce as it dims the sun, and night ends it', () => {
  const sun = sunFrom(55, 270);
  expect(bounceOn(EAST, sun, 1) / bounceOn(EAST, sun)).toBeCloseTo(SUN_THROUGH_CLOUD, 1);
  expect(bounceOn(EAST, NIGHT)).toBe(0);
});

test('the air is brighter by the patch than across the hall', () => {
  const { lighting } = hall.under(sunFrom(55, 270), { physical: false });
  const [near, far] = [7.5, -7.5].map((x) => ambientAt(vector(), lighting, vector(x, 0, 3))[1]);
  expect(near).toBeGreaterThan(1.2 * far);
});

test('a probe sees the sky overhead, and the patch on the side where it lies', () => {
  const sun = sunFrom(55, 270);
  const { probes } = hall.under(sun).lighting;
  const seen = (x: number, z: number): Vec3 => {
    // Along the map's middle row above the horizon, and up its edge below.
    const share = x / (Math.abs(x) + Math.abs(z));
    const [u, v] = z > 0 ? [share, 0] : [Math.sign(x), 1 - Math.abs(share)];
    const [column, row] = [u, v].map((value) =>
      Math.min(PROBE_SIZE - 1, Math.floor(((value + 1) / 2) * PROBE_SIZE)),
    );
    return unpackLight(vector(), probes[column + PROBE_SIZE * row]);
  };
  const daylight = daylightOf(new Daylight(), sun, 0);
  const patch = -(HEIGHT * sun[0]) / sun[2];
  expect(errorOf(seen(0, 1)[2], daylight.zenith[2])).toBeLessThan(0.02);
  expect(errorOf(seen(patch, -2)[1], ALBEDOS.plaster[1] * sun[2] * daylight.sun[1])).toBeLessThan(0.05);
  expect(seen(-patch, -2)[1]).toBeLessThan(0.01);
});
