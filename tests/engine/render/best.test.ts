// What best quality adds, each held to geometry or to theory.

import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { Bindings } from '../../../src/engine/render/cpu/bindings.ts';
import { withGlare } from '../../../src/engine/render/cpu/glare.ts';
import { sunHighlight } from '../../../src/engine/render/cpu/highlight.ts';
import { store } from '../../../src/engine/render/cpu/layer.ts';
import { sunlitAlong } from '../../../src/engine/render/cpu/shafts.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { dice } from '../../support/random-levels.ts';
import { evenlyLit } from '../../support/stills.ts';

const box = (fill, rect, bottom, top, rest = {}) => ({ fill, outline: { rect }, bottom, top, ...rest });

/** A hut with a south window and a polished floor, and no marked oculus. */
const still = evenlyLit({
  version: 1,
  name: 'Hut',
  ground: { z: 0 },
  parts: [
    box('air', [-12, -12, 12, 12], 0, 'sky'),
    box('solid', [-4.3, -4.3, 4.3, 4.3], 0, 5.3),
    box('air', [-4, -4, 4, 4], 0, 5, { floor: 'pavement' }),
    box('air', [-1, -4.4, 1, -3.9], 2.5, 4.5),
    box('solid', [1, 1, 1.5, 1.5], 0, 5, { turn: 20, wall: { material: 'plain', tint: '#202020' } }),
  ],
  start: [-3.5, -2, 90, 0],
  date: '2027-03-20',
  time: '12:00',
});

test('a shaft comes through any window, with the length of ray that trace finds in the sun', () => {
  const { frame } = still({ quality: 'best', size: '16x12' });
  const b = new Bindings(frame, 'final', false);
  const { between } = dice(1);
  const hit = new Hit();
  const eye = frame.camera.position;
  let longest = 0;
  for (let ray = 0; ray < 30; ray++) {
    const direction = vector(1, between(-0.3, 0.2), between(-0.2, 0.3));
    const size = Math.hypot(...direction);
    let lit = 0;
    for (let t = 0.01; t < 6; t += 0.02) {
      const point = vector(...eye.map((value, i) => value + t * direction[i]));
      if (!trace(frame.resources.world, point, frame.uniforms.sun, 99, hit)) lit += 0.02 * size;
    }
    b.x = ray;
    expect(Math.abs(sunlitAlong(b, direction, 6) - lit)).toBeLessThan(0.5);
    longest = Math.max(longest, lit);
  }
  expect(longest).toBeGreaterThan(1.8);
  expect(frame.uniforms.roomDust).toBeGreaterThan(0);
  expect(still({ pose: [8, -8, 0, 0], quality: 'best', size: '16x12' }).frame.uniforms.roomDust).toBe(0);
});

test.each([0.3, 0.6])(
  'a highlight of roughness %f gives back about what glass does, round the mirror direction',
  (roughness) => {
    const [normal, sun] = [vector(0, 0, 1), vector(0.5, 0, Math.sqrt(0.75))];
    let [share, best] = [0, { value: 0 }];
    for (let z = 0.0025; z < 1; z += 0.005) {
      for (let turn = 0; turn < 200; turn++) {
        const [level, angle] = [Math.sqrt(1 - z * z), (Math.PI * turn) / 100];
        const toEye = vector(level * Math.cos(angle), level * Math.sin(angle), z);
        const value = sunHighlight({ u: { sun } }, normal, toEye, roughness);
        share += (value * z * 2) / 200 ** 2;
        if (value > best.value) best = { value, toEye };
      }
    }
    expect(share).toBeGreaterThan(0.03);
    expect(share).toBeLessThan(0.045);
    expect(best.toEye[0]).toBeCloseTo(-0.55, 0);
    expect(best.toEye[1]).toBeCloseTo(0);
  },
);

test('a bright spot glares, less with distance, and a dim one does not', () => {
  const b = new Bindings(still({ quality: 'best', size: '16x12' }).frame, 'final', false);
  b.u.exposure = 1;
  const rowBeside = (radiance) => {
    const data = new Float32Array(4 * 128 * 128);
    for (let at = 0; at < 128 * 128; at++) {
      const colour = vector().fill(Math.hypot((at % 128) - 64, (at >> 7) - 64) < 6 ? radiance : 0.01);
      store(colour, b);
      data.set(colour, 4 * at);
    }
    const picture = withGlare(b, { width: 128, height: 128, data });
    return [9, 16, 32, 60].map((away) => picture.data[4 * (64 * 128 + 64 + away)]);
  };
  const [bright, dim] = [rowBeside(20), rowBeside(0.3)];
  expect(Math.max(...dim) - Math.min(...dim)).toBeLessThanOrEqual(1);
  expect(bright).toEqual(bright.toSorted((one, other) => other - one));
  expect(bright[0]).toBeGreaterThan(bright[3] + 40);
});

test('up close, a polished ball shows each wall where a reflected ray finds them', () => {
  const lamp = (tint) => ({ material: 'plain', tint, glow: 1 });
  const [red, green, blue] = ['#ff0000', '#00ff00', '#0000ff'].map(lamp);
  const centre = [0, 0, 1.6];
  const room = evenlyLit({
    version: 1,
    name: 'Ball',
    parts: [
      box('air', [-5, -5, 5, 5], 0, 4, { wall: red, floor: green, ceiling: green }),
      box('solid', [-5, -5, -4, 0], 0, 4, { wall: blue }),
      box('solid', [3, -1.5, 3.5, -1], 0, 4, { wall: blue }),
      box('solid', [0, -3, 2, -1], 3.9, 4, { wall: blue, ceiling: blue }),
      box('solid', [-2, -2, -0.5, 0], 0, 0.1, { wall: blue, floor: blue }),
    ],
    orbs: [{ at: centre, radius: 0.5 }],
    start: [0, -4, 0, 0],
  });
  const { frame, colourOf } = room({ quality: 'best', size: '200x200', fov: 18, exposure: -2 });
  const hit = new Hit();
  const tintAlong = (direction) => {
    trace(frame.resources.world, vector(...centre), direction, 99, hit);
    return [red, green, blue].findIndex(({ tint }) => tint === hit.surface.finish.tint);
  };
  const eye = frame.camera.position;
  const right = [0, 0, 0];
  let wrong = 0;
  for (let x = -0.42; x < 0.42; x += 0.01) {
    for (let z = -0.42; z < 0.42; z += 0.01) {
      if (Math.hypot(x, z) > 0.42) continue;
      const point = vector(x, 0, centre[2] + z);
      const ray = vec3.normalize(vector(), vec3.subtract(vector(), point, eye));
      const fromBall = vec3.subtract(vector(), eye, centre);
      const along = -vec3.dot(fromBall, ray);
      const distance = along - Math.sqrt(0.25 - vec3.squaredLength(fromBall) + along ** 2);
      const normal = vec3.normalize(vector(), vec3.scaleAndAdd(vector(), fromBall, ray, distance));
      const expected = tintAlong(vec3.scaleAndAdd(vector(), ray, normal, -2 * vec3.dot(ray, normal)));
      const colour = colourOf(point);
      if (colour.indexOf(Math.max(...colour)) === expected) right[expected]++;
      else wrong++;
    }
  }
  expect(Math.min(...right)).toBeGreaterThan(200);
  expect(wrong).toBeLessThan(0.02 * (right[0] + right[1] + right[2]));
});
