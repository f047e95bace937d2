// What best quality adds, each held to geometry or to theory.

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
