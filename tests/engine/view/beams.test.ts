import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { beamsOn } from '../../../src/engine/render/cpu/beams.ts';
import { Beams } from '../../../src/engine/view/beams.ts';
import { castShadows } from '../../../src/engine/view/shadow-map.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { normalAt } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { LOW_SUN, relay } from '../../support/beam-levels.ts';
import { dice } from '../../support/random-levels.ts';
import { brightness, evenlyLit } from '../../support/stills.ts';

const frameOf = (world, sun) => ({
  world,
  resources: { nextShadow: castShadows(world, sun) },
  camera: { position: vector() },
});
const beamsIn = (world, sun) => new Beams().follow(frameOf(world, sun), sun, true);

/** Points on faces, in and around each beam, with the light that is drawn there and the light that `trace` finds. */
function* samplesOf(world, sun, beams, count) {
  const { between } = dice(3);
  // Points all over the sun's disc.
  const suns = Array.from({ length: 16 }, (_, i) => {
    const [radius, angle] = [0.00465 * Math.sqrt((i + 0.5) / 16), 2.4 * i];
    const way = vec3.normalize(
      vector(),
      sun.map((value, axis) => value + radius * [Math.cos(angle), 0, Math.sin(angle)][axis]),
    );
    return sunPaths(world, way);
  });
  const hit = new Hit();
  for (const { corners, toSun } of beams) {
    for (let i = 0; i < count; i++) {
      const [x, y] = [between(-0.2, 1.2), between(-0.2, 1.2)];
      const start = corners[0].map(
        (at, axis) => at + x * (corners[1][axis] - at) + y * (corners[2][axis] - at),
      );
      vec3.scaleAndAdd(start, start, toSun, -between(0.01, vec3.distance(corners[0], corners[4])));
      if (!trace(world, start, vec3.negate(vector(), toSun), 100, hit, false)) continue;
      const { surface, point } = hit;
      if (surface.id === 0 || surface.link) continue;
      const normal = normalAt(vector(), surface, point);
      const mask = beams.reduce((bits, { lands }, bit) => bits | (lands.has(surface.id) << bit), 0);
      const [drawn] = beamsOn(
        vector(),
        { frame: { beams, origin: vector() }, face: { beams: mask }, full: true },
        point,
        normal,
      );
      const near = vec3.scaleAndAdd(vector(), point, normal, 1e-4);
      const linked = suns.map(
        (paths) =>
          sunlightAt(world, paths, near, normal) - sunlightAt(world, paths.slice(0, 1), near, normal),
      );
      const inPenumbra = Math.max(...linked) - Math.min(...linked) > 0.03;
      yield { drawn, inPenumbra, traced: linked.reduce((sum, light) => sum + light) / suns.length };
    }
  }
}

test.each([
  [135, 0, 0],
  [138, 0.4, -2],
])('beams light what trace finds, four links deep, with the mirror at %s°', (facing, opening, turn) => {
  const world = withMovers(compile(relay), { facings: [facing], openings: [opening] });
  const sun = vec3.rotateZ(vector(), LOW_SUN, vector(), (turn * Math.PI) / 180);
  const beams = beamsIn(world, sun);
  // The window's shaft, and a beam from each of the four links.
  expect(beams.map(({ colour }) => colour[0])).toEqual(
    [0.9, 0.9, 0.81, 0.81, 1].map((share) => expect.closeTo(share)),
  );
  const samples = [...samplesOf(world, sun, beams, 2500)];
  const total = (of) => samples.reduce((sum, sample) => sum + of(sample), 0);
  const traced = total(({ traced }) => traced);
  const isWrong = ({ drawn, traced, inPenumbra }) => !inPenumbra && Math.abs(drawn - traced) > 0.08;
  expect(total((sample) => sample.traced > 0 && !sample.inPenumbra)).toBeGreaterThan(300);
  expect(Math.abs(total(({ drawn }) => drawn) / traced - 1)).toBeLessThan(0.06);
  expect(total(isWrong)).toBeLessThan(0.003 * samples.length);
});

test('tinted glass colours the beams that have passed it, and a skylight has a shaft', () => {
  const pane = {
    fill: 'solid',
    outline: { rect: [20, -7, 34, -6.98] },
    bottom: 0,
    top: 6,
    wall: { material: 'glass', tint: '#ff0000' },
  };
  const skylight = { fill: 'air', outline: { circle: [-5, -5, 1] }, bottom: 5, top: 'sky' };
  const level = {
    ...relay,
    parts: [...relay.parts, pane, skylight],
    skylights: [{ at: [-5, -5, 9], radius: 1 }],
  };
  const isRed = ({ colour }) => colour[0] > 0.8 && colour[1] < 0.01;
  expect(beamsIn(compile(level), LOW_SUN).slice(0, 4).map(isRed)).toEqual([false, true, true, true]);
  const [shaft] = beamsIn(
    compile({ ...level, shafts: [], heliostats: [] }),
    vector(0, -0.1, Math.sqrt(0.99)),
  );
  expect(Math.min(...shaft.corners.map(([, , z]) => z))).toBeCloseTo(0, 0);
});

test('in play, beams follow the movers and the sun to what a fresh cast gives, and rest when nothing moves', () => {
  const { between, pick } = dice(5);
  const rest = compile(relay);
  const [live, { resources, camera }] = [new Beams(), frameOf(rest, LOW_SUN)];
  const movers = { facings: [135], openings: [0] };
  const sun = LOW_SUN.slice();
  for (let change = 0; change < 24; change++) {
    pick([
      () => (movers.facings[0] = pick([135, 137, 250, 10])),
      () => (movers.openings[0] = between(0, 1)),
      () => vec3.rotateZ(sun, LOW_SUN, vector(), between(-0.03, 0.03)),
    ])();
    const frame = { world: withMovers(rest, movers), resources, camera };
    const [, , before, after] = Array.from({ length: 4 }, () => live.follow(frame, sun, false));
    expect(after).toBe(before);
    const fresh = new Beams().follow(frame, sun, true);
    expect(after.map(({ corners }) => corners.join())).toEqual(fresh.map(({ corners }) => corners.join()));
    expect(
      after.every(({ depths }, i) => Buffer.from(depths.buffer).equals(Buffer.from(fresh[i].depths.buffer))),
    ).toBe(true);
  }
});

test('a level with no sun on any link has no beams', async () => {
  const world = compile(await loadBuiltIn('hypogeum'));
  for (const sun of [LOW_SUN, vector(0, -0.6, 0.8), vector(0.6, 0, 0.8)])
    expect(beamsIn(world, sun)).toEqual([]);
  expect(beamsIn(compile({ ...relay, shafts: [] }), vector(0, 0.6, 0.8))).toEqual([]);
});

test("a mirror lights a room as its doubled room would, which has the mirror's sun", () => {
  // The morning's sun passes a window and meets a mirror. Seen in that mirror, it is the afternoon's.
  const hall = (rect) => ({ fill: 'air', outline: { rect }, bottom: 0, top: 5, wall: 'plain' });
  const skylight = (side) => ({
    fill: 'air',
    outline: { rect: [side * 0.5, -8, side * 3, -5] },
    bottom: 4,
    top: 'sky',
  });
  const post = (side) => ({
    fill: 'solid',
    outline: { circle: [side * 2, -2.6, 0.2] },
    bottom: 0,
    top: 5,
    wall: 'plain',
  });
  const level = { version: 1, name: 'Room', start: [3, 3, 0, 0], date: '2027-03-01', ground: { z: 5.05 } };
  const mirror = { mirror: { left: [0, -9], right: [0, 9], bottom: 0 }, height: 5 };
  const mirrored = evenlyLit({
    ...level,
    time: '09:30',
    parts: [hall([0, -9, 8, 9]), skylight(1), post(1)],
    links: [mirror],
  });
  const doubled = evenlyLit({
    ...level,
    time: '14:30',
    parts: [hall([-8, -9, 8, 9]), skylight(-1), post(1), post(-1)],
  });
  const floor = Array.from({ length: 900 }, (_, i) => [
    2 + (i % 30) * 0.16,
    -1.9 + Math.floor(i / 30) * 0.16,
    0,
  ]);
  const [seen, expected] = [mirrored, doubled].map((still) => {
    const { colourOf } = still({ pose: [4, 6, 180, -15], stage: 'light', size: '320x240' });
    const tones = floor.map((point) => brightness(colourOf(point)));
    const middle = (Math.min(...tones) + Math.max(...tones)) / 2;
    return tones.map((tone) => tone > middle);
  });
  // The mirror's patch has a soft edge.
  const isClear = (i) => [-30, -1, 1, 30].every((step) => expected[i + step] === expected[i]);
  expect(expected.filter((isLit, i) => isLit && isClear(i)).length).toBeGreaterThan(100);
  expect(floor.filter((_, i) => isClear(i) && seen[i] !== expected[i])).toEqual([]);
});

test('a level with no beams keeps nothing of the last that had some', () => {
  const beams = new Beams();
  const lit = compile(relay);
  expect(beams.follow(frameOf(lit, LOW_SUN), LOW_SUN, true).length).toBeGreaterThan(0);
  const plain = compile({ version: 1, name: 'Plain', start: relay.start, parts: relay.parts });
  beams.follow(frameOf(plain, LOW_SUN), LOW_SUN, true);
  expect([beams.world, beams.reach, beams.casts.size, beams.list]).toEqual([null, null, 0, []]);
});
