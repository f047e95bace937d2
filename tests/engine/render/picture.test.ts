// What the Rotunda's frames must show, checked against geometry.

import { beforeAll, describe, expect, test } from 'vitest';
import { compare } from '../../../src/engine/image/difference.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { Bindings } from '../../../src/engine/render/cpu/bindings.ts';
import { vec } from '../../../src/engine/render/cpu/common.ts';
import { throughHaze } from '../../../src/engine/render/cpu/haze.ts';
import { sunAt } from '../../../src/engine/render/cpu/light.ts';
import { rayThrough } from '../../../src/engine/render/cpu/rays.ts';
import { wetnessAt } from '../../../src/engine/render/cpu/water.ts';
import { inspectPixel } from '../../../src/engine/render/inspect.ts';
import { IN_SHAFT } from '../../../src/engine/view/layout.ts';
import { normalAt } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { dice } from '../../support/random-levels.ts';
import { asShipped, brightness } from '../../support/stills.ts';

let world;
let still;
beforeAll(async () => ({ world, still } = await asShipped('rotunda')));

const noBirds = (state) => (state.birds.length = 0);

function pixelsWhere({ width, height }, holds) {
  const found = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (holds(x, y)) found.push([x, y]);
  return found;
}
const spread = (pixels, axis) =>
  Math.max(...pixels.map((pixel) => pixel[axis])) - Math.min(...pixels.map((pixel) => pixel[axis])) + 1;

describe('the view', () => {
  test('shears: the horizon row moves and walls stay upright', async () => {
    const rows = async (pitch) => {
      const { frame } = await still({ pose: [0, 56, 180, pitch], quality: 'fast', stage: 'surface' });
      return Array.from(
        { length: 160 },
        (_, x) => inspectPixel(frame, x, 40 + Math.round(85 * Math.tan((pitch * Math.PI) / 180))).surface.id,
      );
    };
    expect(await rows((Math.atan(34 / 85) * 180) / Math.PI)).toEqual(await rows(0));
  });

  test('is the same under both cameras at zero pitch', async () => {
    for (const size of ['320x240', '391x180', '181x390']) {
      const [sheared, pitched] = [
        await still({ pose: [3, -9, 20, 0], size }),
        await still({ pose: [3, -9, 20, 0], size, camera: 'true' }),
      ];
      expect(compare(sheared.picture, pitched.picture).withinBudget).toBe(true);
    }
  });

  test('with true pitch shows the oculus as a circle of the right size, and as one in the puddle', async () => {
    const { frame } = await still({ pose: [0, 0, 30, 90], camera: 'true', size: '320x240' });
    const sky = pixelsWhere(frame, (x, y) => inspectPixel(frame, x, y).surface.id === 0);
    const diameter = (2 * 170 * 4.1) / (23.2 - 1.6);
    for (const across of [spread(sky, 0), spread(sky, 1), 2 * Math.sqrt(sky.length / Math.PI)])
      expect(Math.abs(across - diameter)).toBeLessThan(2);

    const scene = { pose: [0, 0, 30, -90], camera: 'true', size: '320x240', rain: 1 };
    const puddle = await still(scene, (state) => (noBirds(state), (state.weather.rain = 0)));
    const bright = pixelsWhere(
      puddle.picture,
      (x, y) =>
        Math.hypot(x - 160, y - 120) < 50 && puddle.colourAt(x, y)[2] > 0.8 * puddle.colourAt(160, 120)[2],
    );
    for (const axis of [0, 1])
      expect(Math.abs(spread(bright, axis) - (2 * 170 * 4.1) / (23.2 + 1.6))).toBeLessThan(4);
  });

  test.each(['shear', 'true'])('has smooth edges at full quality (%s)', async (camera) => {
    const inBetween = async (quality) => {
      const { frame, colourAt } = await still(
        { pose: [0, -15, 0, 45], camera, quality, rain: 1 },
        (state) => (noBirds(state), (state.weather.rain = 0)),
      );
      const isSky = (x, y) =>
        x > 0 && x < 159 && y > 0 && y < 119 && inspectPixel(frame, x, y).surface.id === 0;
      const rim = pixelsWhere(frame, (x, y) => isSky(x, y) && isSky(x, y - 2) && !isSky(x, y + 1));
      return (
        rim.filter(([x, y]) => brightness(colourAt(x, y)) < brightness(colourAt(x, y - 2)) - 8).length /
        rim.length
      );
    };
    expect(await inBetween('fast')).toBeLessThan(0.1);
    expect(await inBetween('full')).toBeGreaterThan(0.25);
  });
});

test('a sigil beside the eye is not smeared across the frame', async () => {
  // At full quality the floor would rightly reflect it.
  const scene = { pose: [22.9, 0.23, 6, -58], camera: 'true', quality: 'fast' };
  const [beside, taken] = [await still(scene), await still(scene, (state) => state.taken.fill(true))];
  expect(compare(beside.picture, taken.picture).share).toBeGreaterThan(0.995);
});

describe('the sun', () => {
  test.each([
    ['10:00', [7, 84, 188, -5]],
    ['13:30', [-20, 60, 120, 5]],
    ['17:00', [9, 52, 220, 10]],
    ['10:00', [0, 0, 310, 0]],
    ['08:00', [0, 0, 275, 20]],
  ])('at %s lights just the faces that trace says can see it', async (time, pose) => {
    const { frame } = await still({ time, pose, quality: 'fast' });
    const bindings = new Bindings(frame, 'final', false);
    const sun = vector(...frame.uniforms.sun.slice(0, 3));
    const [normal, hit] = [vector(), new Hit()];
    const tally = { lit: 0, shaded: 0, wrong: 0 };
    pixelsWhere(frame, (x, y) => {
      const { surface, point } = inspectPixel(frame, x, y);
      if (surface.id === 0) return;
      const facing = normalAt(normal, surface, point).reduce((sum, value, i) => sum + value * sun[i], 0);
      const drawn = sunAt(bindings, point, normal, frame.resources.shadow.reach[surface.id]);
      // Away from the edge of a shadow, points a hand's breadth around agree.
      const around = [
        [0, 0, 0],
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
        [0, 0, 1],
        [0, 0, -1],
      ].map((offset) => {
        const from = point.map(
          (value, i) => value + 0.3 * offset[i] + (0.31 * Math.hypot(...offset) + 0.03) * normal[i],
        );
        return facing > 0 && !trace(world, from, sun, 1000, hit);
      });
      if (around.includes(!around[0])) return;
      tally[around[0] ? 'lit' : 'shaded']++;
      if (Math.abs(drawn - (around[0] ? facing : 0)) > 0.1) tally.wrong++;
    });
    expect(Math.min(tally.lit, tally.shaded)).toBeGreaterThan(15);
    expect(tally.wrong / (tally.lit + tally.shaded)).toBeLessThan(0.002);
  });

  test('is seen through the oculus from inside the beam, and faintly through cloud', async () => {
    const glare = async (rain) => {
      const { frame, colourOf } = await still({ pose: [0, 12.5, 180, 56], rain, size: '320x240' }, noBirds);
      const [x, y, z] = frame.uniforms.sun;
      const towards = (aside) => brightness(colourOf([100 * x + aside, 12.5 + 100 * y, 1.6 + 100 * z]));
      return towards(0) - towards(10);
    };
    const [clear, overcast] = [await glare(0), await glare(1)];
    expect(overcast).toBeGreaterThan(8);
    expect(clear).toBeGreaterThan(30);
  });

  test('makes a patch with a soft edge, in which the marble is not clipped', async () => {
    const { frame, colourOf } = await still({ pose: [0, 6, 0, -20], size: '320x240' }, noBirds);
    const bindings = new Bindings(frame, 'final', false);
    const across = Array.from({ length: 100 }, (_, i) =>
      sunAt(bindings, vector(3.4 + i / 100, 13.3, 0), vector(0, 0, 1), IN_SHAFT),
    );
    expect(
      across.filter((share) => share > 0.05 * across[0] && share < 0.95 * across[0]).length,
    ).toBeGreaterThan(15);
    expect(across.at(-1)).toBe(0);
    const patch = Array.from({ length: 60 }, (_, i) => brightness(colourOf([i / 10 - 3, 12, 0])));
    expect(Math.max(...patch)).toBeLessThan(254);
    expect(Math.max(...patch) - Math.min(...patch)).toBeGreaterThan(20);
  });
});

describe('haze', () => {
  test.each([
    ['dust, from the side', [0, -14, 0, 25], 0],
    ['dust, from inside the beam', [0, 12.5, 160, 30], 0],
    ['mist, in the column of rain', [10, -12, 320, 20], 1],
  ])('rises with the length of ray inside it: %s', async (_name, pose, rain) => {
    const { frame } = await still({ pose, rain, quality: 'fast' });
    const bindings = new Bindings(frame, 'final', false);
    const { sun } = frame.uniforms;
    if (rain) frame.uniforms.dust = 0;
    const lean = rain ? [0, 0] : [sun[0] / sun[2], sun[1] / sun[2]];
    const eye = frame.camera.position;
    const { whole } = dice(1);
    const samples = Array.from({ length: 400 }, () => {
      const [x, y] = [whole(0, 159), whole(0, 119)];
      const { point, depth, surface } = inspectPixel(frame, x, y);
      const length = Math.hypot(...point.map((value, i) => value - eye[i]));
      let inside = 0;
      for (let t = 0.01; t < Math.min(length, 60); t += 0.02) {
        const [px, py, pz] = point.map((value, i) => eye[i] + ((value - eye[i]) * t) / length);
        if (pz < 23 && Math.hypot(px + lean[0] * (23 - pz), py + lean[1] * (23 - pz)) < 4.1) inside += 0.02;
      }
      const colour = Float64Array.of(0, 0, 0, depth);
      throughHaze(colour, bindings, rayThrough(vec(), Object.assign(bindings, { x, y: 119 - y })), 0);
      return { inside, glow: colour[0], surface };
    });
    const full = Math.max(...samples.map(({ glow }) => glow));
    expect(samples.filter(({ inside }) => inside > 3).length).toBeGreaterThan(20);
    for (const { inside, glow } of samples) {
      if (inside === 0) expect(glow / full).toBeLessThan(0.001);
      if (inside > 3) expect(glow / full).toBeGreaterThan(0.25);
      if (inside < 0.5) expect(glow / full).toBeLessThan(0.1);
    }
  });
});

describe('rain', () => {
  test('the wet patch spreads with an uneven edge, and shrinks back to the 22 drains', async () => {
    const wetness = async (water) => {
      const { frame } = await still(
        { pose: [0, -7, 0, -10], size: '16x16' },
        (state) => (state.weather.water = water),
      );
      const bindings = new Bindings(frame, 'final', false);
      return (radius, turns) => {
        const out = vec();
        wetnessAt(
          out,
          bindings,
          vector(radius * Math.sin(2 * Math.PI * turns), radius * Math.cos(2 * Math.PI * turns), 0),
          false,
        );
        return out[0];
      };
    };
    const full = await wetness(1);
    const edges = Array.from({ length: 60 }, (_, i) =>
      Array.from({ length: 160 }, (_, r) => r / 20).find((radius) => full(radius, i / 60) < 0.5),
    );
    expect(edges.reduce((a, b) => a + b) / 60).toBeCloseTo(5.8, 0);
    expect(Math.max(...edges) - Math.min(...edges)).toBeGreaterThan(0.4);

    const last = await wetness(0.04);
    const round = Array.from({ length: 440 }, (_, i) => last(3, i / 440) > 0.3);
    expect(round.filter((wet, i) => wet && !round.at(i - 1)).length).toBe(22);
    expect([last(0, 0), last(2, 0), last(3.6, 0)]).toEqual([0, 0, 0]);
  });

  test.each(['fast', 'full'])(
    'standing in the puddle and looking down shows the oculus, its rim and the sky (%s)',
    async (quality) => {
      const { frame, colourOf } = await still(
        { pose: [0, -5, 0, -70], rain: 1, quality, size: '320x240' },
        noBirds,
      );
      // What the floor mirrors lies as far below it as the real thing is above.
      const [sky, dome] = [colourOf([0, 2.6, -23]), colourOf([0, 6.5, -22.6])];
      expect(sky[2]).toBeGreaterThan(dome[2] + 25);
      expect(frame.views.list[1].reflected).toBe(true);
    },
  );

  test('darkens the open paving, but not the portico floor', async () => {
    const dampening = async (pose) => {
      const mean = async (wet) => {
        const { picture } = await still({ pose, stage: 'albedo' }, (state) => (state.weather.wet = wet));
        return picture.data.reduce((sum, value, i) => (i % 4 < 3 ? sum + value : sum), 0);
      };
      return (await mean(1)) / (await mean(0));
    };
    expect(await dampening([10, 80, 180, -70])).toBeLessThan(0.8);
    expect(await dampening([0, 38, 180, -70])).toBe(1);
  });
});

test('polished marble reflects more at a grazing angle, at full quality', async () => {
  const doorInFloor = async (y) => {
    const shown = async (quality) =>
      brightness(
        (await still({ pose: [0, y, 0, -10], quality, size: '320x240' }, noBirds)).colourOf([0.9, 30, -4]),
      );
    return (await shown('full')) - (await shown('fast'));
  };
  expect(await doorInFloor(-12)).toBeGreaterThan(15);
});

test('the dome is even round the zenith, wherever that falls in a pixel', async () => {
  for (let pitch = 57; pitch < 59; pitch += 0.2) {
    const { colourOf } = await still({ pose: [0, -19, 70, pitch], camera: 'true', size: '48x28' });
    const [at, beside] = [0, 0.3].map((north) => colourOf([0, -19 + north, 14])[1]);
    expect(Math.abs(at - beside), `${pitch}`).toBeLessThan(40);
  }
});
