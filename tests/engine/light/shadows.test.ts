// The sun on the faces of small levels, as the CPU reference draws it, against rays traced to the sun.

import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { sunAt } from '../../../src/engine/render/cpu/light.ts';
import { ShadowScheduler } from '../../../src/engine/resources/shadow-scheduler.ts';
import { castShadows, SHADOW_SIZE, SHADOW_SPREAD } from '../../../src/engine/view/shadow-map.ts';
import { Uniforms } from '../../../src/engine/view/uniforms.ts';
import { normalAt } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import farVolume from './levels/far-volume.json';
import thinWalls from './levels/thin-walls.json';
import wideField from './levels/wide-field.json';
import windowRoom from './levels/window-room.json';
import { sunFrom } from './rig.ts';

const UP = vector(0, 0, 1);
const hit = new Hit();
const depths = new Uint16Array(SHADOW_SIZE ** 2);

/** The share of the sun that a still shows at a point, on a face that is not ruled out beforehand. */
function drawn(world, sun, eye) {
  const shadow = castShadows(world, sun, eye, depths);
  const u = Object.assign(new Uniforms(), {
    sun,
    shadowBlend: 0.5,
    shadowSpread: SHADOW_SPREAD / SHADOW_SIZE,
  });
  const bindings: any = { u, frame: { origin: vector(), resources: { shadow, nextShadow: shadow } } };
  return (point, normal = UP) => sunAt(bindings, point, normal, -1) / Math.abs(vec3.dot(normal, sun));
}

const isLit = (world, sun, [x, y, z]) => !trace(world, vector(x, y, z + 1e-4), sun, Infinity, hit);

test.each([
  ['a field 2 km wide', wideField],
  ['a volume 2 km away', farVolume],
])('shadows in a room are right to 4 cm in spite of %s', (_, level: any) => {
  const world = compile(level);
  const sun = sunFrom(55, 205);
  const shareAt = drawn(world, sun, vector(0, 0, 0));
  let lit = 0;
  for (let x = -3; x < 3; x += 0.037) {
    for (let y = -3; y < 3; y += 0.037) {
      const around = [-0.04, 0.04].flatMap((a) =>
        [-0.04, 0.04].map((b) => isLit(world, sun, [x + a, y + b, 0])),
      );
      if (around.includes(!around[0]) || Math.hypot(x - 2, y - 2) < 0.5) continue;
      lit += Number(around[0]);
      if (Math.abs(shareAt(vector(x, y, 0)) - Number(around[0])) > 0.01) expect.fail(`wrong at ${x}, ${y}`);
    }
  }
  expect(lit).toBeGreaterThan(1000);
});

test.each([
  [48, 180, 0],
  [15, 130, 0],
  [35, 75, 8],
  [40, 268, 4],
])('a sun at %i°, %i° lights no seam behind walls 1 cm thick, from %i m away', (altitude, azimuth, away) => {
  const world = compile({ ...thinWalls, parts: thinWalls.parts.slice(0, -1) } as any);
  const shareAt = drawn(world, sunFrom(altitude, azimuth), vector(away, away, 0));
  const [centre, normal] = [vector(0, 0, 1.5), vector()];
  let most = 0;
  for (let along = -2.95; along < 2.95; along += 0.013) {
    // Along the foot and the head of each wall, on the floor and on the wall.
    for (const [x, y] of [
      [along, 3],
      [along, -3],
      [3, along],
      [-3, along],
    ]) {
      for (const aim of [vector(0.999 * x, 0.999 * y, -1.5), vector(x, y, -1.497), vector(x, y, 1.497)]) {
        trace(world, centre, vec3.normalize(aim, aim) as any, Infinity, hit);
        most = Math.max(most, shareAt(hit.point, normalAt(normal, hit.surface, hit.point)) || 0);
      }
    }
  }
  expect(most).toBeLessThan(0.02);
});

test("a window's patch has a straight, soft edge, and shows the mullion", () => {
  const world = compile(windowRoom as any);
  const sun = sunFrom(46, 159);
  const shareAt = drawn(world, sun, vector(1.2, 2, 0.1));
  const onFloor = ([x, y, z]) => [x - (sun[0] * (z - 0.1)) / sun[2], y - (sun[1] * (z - 0.1)) / sun[2]];
  const lintel = onFloor([0.4, -2.8, 2.4]);
  const edges = [];
  for (let x = lintel[0] - 0.15; x < lintel[0] + 0.15; x += 0.003) {
    const across = Array.from({ length: 200 }, (_, i) =>
      shareAt(vector(x, lintel[1] + (i - 100) / 1000, 0.1)),
    );
    edges.push(across.reduce((sum, share) => sum + share) - 100);
    expect(across.filter((share) => share > 0.05 && share < 0.95).length).toBeGreaterThan(10);
  }
  // In millimetres from the true edge.
  expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(10);
  expect(Math.max(...edges.map(Math.abs))).toBeLessThan(25);
  const [x, y] = onFloor([0, -2.675, 2]);
  expect([-0.08, 0, 0.08].map((aside) => Math.round(100 * shareAt(vector(x + aside, y, 0.1))))).toEqual([
    100, 0, 100,
  ]);
});

test('under a sun that stands still, detail follows the eye by a fade', async () => {
  const sun = sunFrom(40, 180);
  const eye = vector(30, 0, 0);
  const first: any = { centre: vector() };
  const shadows = { shadow: first, nextShadow: first, shadowBlend: 0, comingShadow: null };
  const made: any = { centre: eye, depths: new Uint16Array(1) };
  let casts = 0;
  const scheduler = new ShadowScheduler(
    shadows,
    sun,
    async () => (casts++, made),
    () => scheduler.follow(sun),
  );
  let shown = 0;
  for (let frame = 0; frame < 100; frame++) {
    scheduler.follow(sun);
    scheduler.recentre(sun, eye, 1 / 60);
    await Promise.resolve();
    const now = shadows.shadow === made ? 1 : shadows.nextShadow === made ? shadows.shadowBlend : 0;
    expect(Math.abs(now - shown)).toBeLessThan(0.04);
    shown = now;
  }
  expect([shown, casts]).toEqual([1, 1]);
});
