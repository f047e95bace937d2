import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { createBody } from '../../../src/engine/world/body.ts';
import { moveBody } from '../../../src/engine/world/collision.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { dice } from '../../support/random-levels.ts';

const hall = { fill: 'air', outline: { rect: [-2, -8, 2, 8] }, bottom: 0, top: 3 };
const room = { version: 1, name: 'Hall', parts: [hall], start: [0, -6, 0, 0] };
const door = { pane: { left: [-2, 3], right: [2, 3], bottom: 0 }, height: 3 };
const world = compile({ ...room, heliostats: [{ at: [0, -2, 0], facing: 0 }], doors: [door] });
const moved = (facing, opening) => withMovers(world, { facings: [facing], openings: [opening] });

test('a turned heliostat and a raised door meet rays as a mirror and a solid built in their places do', () => {
  const { between } = dice(1);
  const [hit, truth] = [new Hit(), new Hit()];
  let mirrored = 0;
  for (const facing of [200, 135, 247.5]) {
    const [x, y] = [Math.cos, Math.sin].map((of) => 0.6 * of((facing * Math.PI) / 180));
    const built = compile({
      ...room,
      parts: [hall, { fill: 'solid', outline: { rect: [-2, 2.96, 2, 3.04] }, bottom: 1.2, top: 3 }],
      links: [{ mirror: { left: [x, -2 - y], right: [-x, -2 + y], bottom: 0.5 }, height: 1.8 }],
    });
    for (let i = 0; i < 600; i++) {
      const start = vector(between(-1, 1), i % 2 ? -5 : 0, between(1.3, 2));
      const aim = vector(between(-0.4, 0.4), 1, between(-0.1, 0.1));
      const direction = aim.map((value) => value / Math.hypot(...aim));
      trace(moved(facing, 0.4), start, direction, Infinity, hit);
      trace(built, start, direction, Infinity, truth);
      // The built mirror has no frame or post, and the door no underside.
      if (hit.surface.prism.path[0] === 'heliostats' || truth.surface.face === 'ceiling') continue;
      expect(hit.distance).toBeCloseTo(truth.distance, 4);
      expect(hit.mirrors).toBe(truth.mirrors);
      mirrored += hit.mirrors;
    }
  }
  expect(mirrored).toBeGreaterThan(150);
});

function walkNorth(world, x, y) {
  const body = createBody(world, { radius: 0.35, height: 1.75, step: 0.5 }, x, y);
  for (let i = 0; i < 100; i++) moveBody(world, body, vector(0, 0.1, 0));
  return body.position[1];
}

test('a door stops a body until it is open above its head', () => {
  expect([0, 0.55].map((opening) => walkNorth(moved(0, opening), 0, 0))).toEqual(
    Array(2).fill(expect.closeTo(2.61)),
  );
  expect([0.6, 1].map((opening) => walkNorth(moved(0, opening), 0, 0))).toEqual(
    Array(2).fill(expect.closeTo(7.65)),
  );
});

test('a body keeps out of the circle that a heliostat sweeps, however it is turned', () => {
  for (const facing of [0, 45, 90]) expect(walkNorth(moved(facing, 0), 0, -6)).toBeCloseTo(-3.05);
});

test('moving keeps the ids of surfaces, shares the compiled tree, and leaves the world at rest as it was', () => {
  const other = moved(90, 1);
  expect(other.surfaces.map(({ id }) => id)).toEqual(world.surfaces.map((_, i) => i));
  expect(other.root).toBe(world.root);
  expect(moved(90, 1)).toBe(other);
  expect(walkNorth(world, 0, 0)).toBeCloseTo(2.61);
});
