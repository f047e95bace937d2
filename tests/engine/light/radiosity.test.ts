// The light that no bake holds, in rooms that see little or no sky, against the path tracer.

import { expect, test } from 'vitest';
import { ambientAt } from '../../../src/engine/light/ambient.ts';
import { inputHash } from '../../../src/engine/light/fingerprint.ts';
import { skyColourOf } from '../../../src/engine/light/local-exposure.ts';
import { unpackLight } from '../../../src/engine/light/packing.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { CameraPath } from '../../../src/engine/render/trace/camera-path.ts';
import { LightingWorker } from '../../../src/engine/resources/lighting-worker.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { normalAt } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { dice } from '../../support/random-levels.ts';
import { ALBEDO, GREY, sceneOf } from '../render/trace-rig.ts';
import { bakeOf, levelOf, lightAlong, lightUp, room, sunFrom } from './rig.ts';
import { twinsOf } from './sun-rooms.ts';

/** With so few paths, the tracer's own noise is a third or more of each error. */
const [PLACES, PATHS] = [24, 400];

/** The lightmap over the tracer's light, less one, on faces in the shade all round the eye: its mean size, and its mean. */
function compare(level, { under }, sun, eye, movers = null) {
  const daylight = daylightOf(new Daylight(), sun, 0);
  const scene = sceneOf(level, eye, { sun, sunlight: daylight.sun[1], sky: skyColourOf(daylight)[1] });
  const world = withMovers(scene.world, movers);
  const path = new CameraPath({ ...scene, world });
  const light = under(sun, { movers });
  const paths = sunPaths(world, sun);
  const { between } = dice(1);
  const hit = new Hit();
  const errors = [];
  while (errors.length < PLACES) {
    const [up, round] = [Math.asin(between(-1, 1)), between(0, 360)];
    const direction = sunFrom((180 * up) / Math.PI, round);
    if (!trace(world, vector(...eye), direction, 6, hit, false) || hit.surface.link) continue;
    const normal = normalAt(vector(), hit.surface, hit.point);
    const start = hit.point.map((metres, axis) => metres + 0.004 * normal[axis]);
    if (sunlightAt(world, paths, start, normal) > 0) continue;
    const sum = vector();
    for (let i = 0; i < PATHS; i++) path.addSample(sum, vector(...eye), direction);
    errors.push(light(eye, [...direction])[1] / (sum[1] / PATHS / ALBEDO) - 1);
  }
  const mean = (values) => values.reduce((a, b) => a + b) / PLACES;
  return { error: mean(errors.map(Math.abs)), bias: mean(errors) };
}

function expectClose({ error, bias }, most = 0.16) {
  expect(error).toBeLessThan(most);
  expect(Math.abs(bias)).toBeLessThan(0.8 * most);
}

const SUN = sunFrom(40, 180);
const twins = twinsOf({ wall: GREY });

test.each([
  ['mirror', [0, -1.5, 2]],
  ['portal', [22.5, 0, -4]],
  ['well', [20, 2, 1.5]],
])('sunlight bounces beyond a %s', async (name, eye) => {
  const level = twins[name].linked;
  expectClose(compare(level, await lightUp(level), SUN, eye));
});

/** A yard with a heliostat, and east of it a dark room behind a doorway, and a sealed one behind a thin wall. */
const houseOf = (rest) =>
  levelOf(
    [
      {
        wall: GREY,
        parts: [
          room([-6, -8, 0, 3], 'sky'),
          room([0.3, -3, 6, 6], 3),
          room([0, -1, 0.3, 1], 2.5),
          { fill: 'solid', outline: { rect: [0.3, 3, 6, 3.1] }, bottom: 0, top: 3 },
        ],
      },
    ],
    { ground: { z: 3.1, paint: GREY }, ...rest },
  );
const HELIOSTAT = { at: [-2, 0, 0], facing: 270, paint: GREY };
const DOOR = { pane: { left: [0.15, 1], right: [0.15, -1], bottom: 0 }, height: 2.5, paint: GREY };
const [INSIDE, SEALED] = [
  [3, 0, 1.5],
  [3, 4, 1.5],
];
const LOW_SUN = sunFrom(20, 180);

test('a heliostat lights a room when it is turned to it, with its probes and its billboards', async () => {
  const level = houseOf({ heliostats: [HELIOSTAT], orbs: [{ at: INSIDE, radius: 0.2 }] });
  const house = await lightUp(level);
  const movers = { facings: [135], openings: [] };
  expectClose(compare(level, house, LOW_SUN, INSIDE, movers));

  const [away, turned] = [null, movers].map((pose) => house.under(LOW_SUN, { movers: pose }).lighting);
  const ambient = (lighting) => ambientAt(vector(), lighting, vector(...INSIDE))[1];
  expect(ambient(turned)).toBeGreaterThan(1.1 * ambient(away));
  const bright = ({ probes }) => probes.filter((texel) => unpackLight(vector(), texel)[1] > 0.1).length;
  expect(bright(turned)).toBeGreaterThan(bright(away) + 10);
});

test('an open door lets in the light of the yard and the sun, and none passes a wall', async () => {
  const level = houseOf({ doors: [DOOR] });
  const house = await lightUp(level);
  const opened = (opening) => ({ facings: [], openings: [opening] });
  expectClose(compare(level, house, LOW_SUN, INSIDE, opened(1)), 0.25);
  expectClose(compare(level, house, LOW_SUN, INSIDE, opened(0.5)), 0.3);
  expectClose(compare(level, house, sunFrom(35, 260), INSIDE, opened(1)));

  const shown = house.under(sunFrom(35, 260), { movers: opened(1), physical: false });
  for (let x = 0.5; x < 6; x += 0.25) expect(shown([x, 3.25, 1], [0, 0, -1])[1]).toBe(0);
  expect(shown(SEALED, [0, -1, 0])[1]).toBe(0);
  expect(house.under(LOW_SUN, { movers: opened(0) })(INSIDE, [0, 0, -1])[1]).toBe(0);
});

test('a still follows the movers, whatever was lit before, and has linear light only if asked', async () => {
  const level = houseOf({ doors: [DOOR], heliostats: [HELIOSTAT] });
  const bake = await bakeOf(level, { grade: 'preview' });
  const [fresh, used] = [0, 1].map(() => {
    const worker = new LightingWorker();
    worker.open(compile(level));
    worker.accept(bake, true);
    return (facing, opening, linear = false) =>
      worker.still(LOW_SUN, 0, undefined, { facings: [facing], openings: [opening] }, linear).lighting;
  });
  const [shut, turnedAway] = [used(135, 0), used(200, 1)];
  used(150, 0.5);
  const [plain, linear] = [fresh(135, 1), used(135, 1, true)];
  expect(linear.lightmap).toEqual(plain.lightmap);
  expect([plain.linearLightmap, linear.linearLightmap.length]).toEqual([undefined, plain.lightmap.length]);
  const walls = [shut, turnedAway, plain].map(
    (lighting) => lightAlong(compile(level), lighting, [5, 0, 1], [1, 0, 0])[1],
  );
  expect(walls[1]).toBeGreaterThan(walls[0] + 0.01);
  expect(walls[2]).toBeGreaterThan(1.05 * walls[1]);
});

test('a bake is stale when a heliostat or a door is changed', () => {
  const hashes = [
    {},
    { heliostats: [HELIOSTAT] },
    { heliostats: [{ ...HELIOSTAT, facing: 90 }] },
    { heliostats: [{ ...HELIOSTAT, width: 2 }] },
    { doors: [DOOR] },
    { doors: [{ ...DOOR, height: 2 }] },
    { doors: [{ ...DOOR, paint: 'brick' }] },
  ].map((rest) => inputHash(compile(houseOf(rest))));
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(inputHash(compile(houseOf({ heliostats: [], doors: [] })))).toBe(hashes[0]);
});
