import { describe, expect, test } from 'vitest';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { Camera, FAN_COS, FAN_SIN } from '../../../src/engine/view/camera.ts';
import { MAX_DEPTH, SURFACE_MASK } from '../../../src/engine/view/layout.ts';
import { Reflections } from '../../../src/engine/view/reflections.ts';
import { CHORD_ERROR, Walk } from '../../../src/engine/view/walk.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { intersect } from '../../../src/engine/world/intersect.ts';
import { gapAt } from '../../../src/engine/world/locate.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { Hit, lineOfSight, trace } from '../../../src/engine/world/trace.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { dice, linkedLevel, randomLevel, withRandomMovers } from '../../support/random-levels.ts';

const walk = new Walk();

/** Unless it is `asDrawn`, curves are exact in every column, so that any ray can be held to brute force. */
function look(world, { eye, heading, pitch, sheared = true, width = 33, gloss = Infinity, asDrawn = false }) {
  const camera = new Camera();
  const viewpoint = { position: eye, heading, pitch, zoom: 1, projection: sheared ? 'shear' : 'true' };
  camera.aim(viewpoint, width, Math.round(0.75 * width), 'fast');
  camera.floorStride = 1;
  if (!asDrawn) camera.pixel = 0;
  walk.cutter.reflections = Object.assign(new Reflections(), { leastGloss: gloss });
  walk.cutter.reflections.survey(world);
  walk.run(world, camera);
  return camera;
}

/** From the bottom up. */
function spansOf(camera, column, inFloor = false) {
  const { spans, spanCount, lines, views } = walk.cutter;
  const at = column % camera.columns;
  return spans
    .slice(0, spanCount)
    .filter(({ fan, first, end }) => fan === Math.floor(column / camera.columns) && first <= at && at < end)
    .filter(({ view }) => views.list[view].reflected === inFloor)
    .map(({ bottom, top, invDepth, tag, view }) => ({
      bottom: lines.at(bottom, at),
      top: lines.at(top, at),
      distance: 1 / lines.at(invDepth, at),
      tag,
      view: views.list[view],
    }))
    .sort((a, b) => a.bottom + a.top - b.bottom - b.top);
}

/** The slopes of a column that are inside every plane of the frustum. */
function extentOf(camera, column) {
  const [x, y] = rayIn({ right: [1, 0], forward: [0, 1] }, camera, column, 0);
  let [bottom, top] = [-1e5, 1e5];
  for (const [nx, ny, nz] of camera.frustum) {
    if (nz > 0) bottom = Math.max(bottom, -(nx * x + ny * y) / nz);
    else if (nz < 0) top = Math.min(top, -(nx * x + ny * y) / nz);
    else if (nx * x + ny * y < 0) top = -1e5;
  }
  return [bottom, top];
}

const meets = (a, b) => Math.abs(a - b) < 1e-9 * (1 + Math.abs(a));

function rayIn({ right, forward }, camera, column, slope) {
  const fan = Math.floor(column / camera.columns);
  const across = ((column % camera.columns) + 0.5 - camera.columns / 2) / camera.fanFocal;
  const [x, y] = [FAN_COS[fan] * across + FAN_SIN[fan], FAN_COS[fan] - FAN_SIN[fan] * across];
  return [right[0] * x + forward[0] * y, right[1] * x + forward[1] * y, slope];
}

function seenBy(world, camera, column, span, slope) {
  const surface = world.surfaces[span.tag & SURFACE_MASK];
  const { view } = span;
  if (surface.id === 0) return null;
  const line = { start: view.eye, direction: rayIn(view, camera, column, slope), distance: span.distance };
  if (surface.face !== 'wall') intersect(line, surface);
  return { t: line.distance, prism: surface.prism.index, wall: surface.face === 'wall', links: view.depth };
}

const differs = (a, b) =>
  !a || !b
    ? a !== b
    : Math.abs(a.t - b.t) > 1e-3 || a.prism !== b.prism || a.wall !== b.wall || a.links !== b.links;

function randomPose(world, oracle, { between, whole, pick }, [min, max] = [world.min, world.max]) {
  for (;;) {
    const onGrid = whole(0, 2) === 0;
    const plan = [0, 1].map((i) =>
      onGrid ? Math.round(between(min[i], max[i]) * 2) / 2 : between(min[i], max[i]),
    );
    const corner = pick(pick(world.prisms).points);
    const eye = [...(whole(0, 5) === 0 ? corner : plan), between(min[2], max[2])];
    const around = Array.from({ length: 16 }, (_, i) => [
      eye[0] + 1e-6 * Math.cos(0.4 * i),
      eye[1] + 1e-6 * Math.sin(0.4 * i),
      eye[2],
    ]);
    const clear = around.every(oracle.isAir);
    if (clear)
      return {
        eye,
        heading: onGrid ? 45 * whole(0, 7) : between(0, 360),
        pitch: between(-70, 70),
        sheared: whole(0, 3) > 0,
      };
  }
}

/** Brute force knows no movers. `trace` tests each of their panels in turn, and movers.test.ts holds it to solids. */
const tracerOf = (world) => ({
  isAir: (point) => gapAt(world, point) !== null,
  cast(start, ray) {
    const [hit, size] = [new Hit(), Math.hypot(...ray)];
    if (
      !trace(
        world,
        start,
        ray.map((value) => value / size),
        Infinity,
        hit,
      )
    )
      return null;
    const { prism, face } = hit.surface;
    return { t: hit.distance / size, prism: prism.index, wall: face === 'wall', links: hit.links };
  },
});

/** Checks a random ray in every span of every `stride`th column. */
function expectAgreement(level, poses, seed, { stride = 1, box, movers } = {}) {
  const world = withMovers(compile(level), movers);
  const oracle = movers ? tracerOf(world) : bruteForce(level, world.prisms[0]);
  const roll = dice(seed);
  let checked = 0;
  for (let i = 0; i < poses; i++) {
    const pose = randomPose(world, oracle, roll, box);
    const camera = look(world, pose);
    const [root] = walk.cutter.views.list;
    for (let column = 0; column < camera.fans * camera.columns; column += stride) {
      const [bottom, top] = extentOf(camera, column);
      let reached = bottom;
      for (const span of spansOf(camera, column)) {
        if (!meets(span.bottom, reached) || span.top <= span.bottom)
          expect.fail(`${level.name}: column ${column} is not tiled`);
        reached = span.top;
        const [low, high] = [Math.atan(span.bottom), Math.atan(span.top)];
        if (high - low < 1e-5 || span.view.depth === MAX_DEPTH) continue;
        const slope = Math.tan(low + (high - low) * roll.between(0.01, 0.99));
        const seen = seenBy(world, camera, column, span, slope);
        const truth = oracle.cast([...root.eye], rayIn(root, camera, column, slope));
        if (differs(seen, truth))
          expect(seen, `${level.name} ${JSON.stringify({ ...pose, column, slope })}`).toEqual(truth);
        checked++;
      }
      if (top > bottom) expect(meets(reached, top)).toBe(true);
    }
  }
  expect(checked).toBeGreaterThan(poses * 5);
}

describe('the walk tiles each column exactly once, and agrees with brute force on surface and depth', () => {
  test('in random small levels', () => {
    for (let seed = 1; seed <= 120; seed++) expectAgreement(randomLevel(seed), 5, seed);
  });

  test('through portals, mirrors and wells', () => {
    for (let seed = 1; seed <= 12; seed++) {
      expectAgreement(linkedLevel(seed), 10, seed, {
        box: [
          [-5, -5, -4],
          [5, 35, 5],
        ],
      });
    }
  });

  test('among heliostats and doors, at rest and moved', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const { level, movers } = withRandomMovers(seed % 5 ? randomLevel(seed) : linkedLevel(seed), seed);
      expectAgreement(level, 6, seed, {
        movers,
        box: [
          [-6, -6, -1],
          [6, 6, 5],
        ],
      });
    }
  });

  test.each(['rotunda', 'pantheon', 'hypogeum'])('in the %s', async (name) => {
    expectAgreement(await loadBuiltIn(name), 24, 7, { stride: 3 });
  });
});

test("a floor's second layer is what brute force sees along the reflected ray", () => {
  let checked = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const level = seed % 4 ? randomLevel(seed) : linkedLevel(seed);
    const world = compile(level);
    const oracle = bruteForce(level, world.prisms[0]);
    const roll = dice(seed);
    const camera = look(world, {
      ...randomPose(world, oracle, roll, [
        [-5, -5, 0.5],
        [5, 5, 4],
      ]),
      pitch: -15,
      sheared: true,
      gloss: 0,
    });
    for (let column = 0; column < camera.columns; column++) {
      for (const span of spansOf(camera, column, true)) {
        if (span.top - span.bottom < 1e-4 || span.view.depth > 8) continue;
        const slope = span.bottom + (span.top - span.bottom) * roll.between(0.05, 0.95);
        const floorSpan = spansOf(camera, column).find(({ top }) => top > -slope);
        const floor = seenBy(world, camera, column, floorSpan, -slope);
        const { view } = floorSpan;
        const [x, y] = rayIn(view, camera, column, slope);
        const bounce = [
          view.eye[0] + x * floor.t,
          view.eye[1] + y * floor.t,
          view.eye[2] - slope * floor.t + 1e-9,
        ];
        const beyond = oracle.cast(bounce, [x, y, slope]);
        const truth = beyond && { ...beyond, t: beyond.t + floor.t, links: beyond.links + floor.links + 1 };
        const seen = seenBy(world, camera, column, span, slope);
        if (differs(seen, truth))
          expect(seen, `${level.name}, column ${column}, slope ${slope}`).toEqual(truth);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('trace and line of sight agree with brute force', async () => {
  const levels = [
    await loadBuiltIn('rotunda'),
    ...Array.from({ length: 60 }, (_, i) => (i % 5 ? randomLevel : linkedLevel)(i)),
  ];
  const hit = new Hit();
  for (const level of levels) {
    const world = compile(level);
    const oracle = bruteForce(level, world.prisms[0]);
    const roll = dice(3);
    for (let i = 0; i < (level === levels[0] ? 600 : 80); i++) {
      const { eye } = randomPose(world, oracle, roll);
      const [z, angle] = [roll.between(-1, 1), roll.between(0, 7)];
      const direction = [Math.cos(angle) * Math.sqrt(1 - z * z), Math.sin(angle) * Math.sqrt(1 - z * z), z];
      const found = trace(world, vector(...eye), vector(...direction), 1000, hit);
      const seen = found
        ? {
            t: hit.distance,
            prism: hit.surface.prism.index,
            wall: hit.surface.face === 'wall',
            links: hit.links,
          }
        : null;
      const truth = oracle.cast(eye, direction);
      if (differs(seen, truth))
        expect(seen, `${level.name} ${JSON.stringify({ eye, direction })}`).toEqual(truth);
      if (!truth || truth.links > 0) continue;
      const at = (t) => vector(...eye.map((value, axis) => value + direction[axis] * t));
      expect([
        lineOfSight(world, at(0), at(0.999 * truth.t)),
        lineOfSight(world, at(0), at(1.001 * truth.t)),
      ]).toEqual([true, false]);
    }
  }
});

test('the walk stops once every column is closed', () => {
  const cell = { fill: 'air', outline: { rect: [-1, -1, 1, 1] }, bottom: 0, top: 3 };
  const parts = [
    { repeat: { count: 30, step: [0, 3] }, parts: [{ ...cell, repeat: { count: 30, step: [3, 0] } }] },
  ];
  const world = compile({ version: 1, name: 'Cells', parts, start: [0, 0, 0, 0] });
  look(world, { eye: [45, 45, 1.6], heading: 45, pitch: 0 });
  expect(world.root.size).toBeGreaterThanOrEqual(3600);
  expect(walk.nodes).toBeLessThan(40);
});

test('a column holds any number of spans, and a frame any number of views', () => {
  const room = { fill: 'air', outline: { rect: [-11, -9, 11, 6] }, bottom: 0, top: 4 };
  const slat = {
    fill: 'solid',
    outline: { rect: [-9, 4, 9, 4.001] },
    bottom: 1,
    top: 1.005,
    repeat: { count: 150, step: [0, 0, 0.01] },
  };
  const slats = { version: 1, name: 'Slats', parts: [room, slat], start: [0, 0, 0, 0] };
  const pose = { eye: [0, -8.5, 1.6], heading: 0, pitch: 0, width: 640, asDrawn: true };
  expect(spansOf(look(compile(slats), pose), 320).length).toBeGreaterThan(300);
  expectAgreement(slats, 2, 1, { stride: 8 });

  const links = Array.from({ length: 200 }, (_, i) => ({
    mirror: { left: [-10 + 0.1 * i, 6], right: [-9.91 + 0.1 * i, 6], bottom: 0.5 },
    height: 2,
  }));
  look(compile({ ...slats, parts: [room], links }), pose);
  const { spans, spanCount } = walk.cutter;
  expect(new Set(spans.slice(0, spanCount).map(({ view }) => view)).size).toBe(201);
});

test.each(['rotunda', 'hypogeum'])(
  'chords stay within a fraction of a pixel of their curves in the %s',
  async (name) => {
    const level = await loadBuiltIn(name);
    const world = compile(level);
    const oracle = bruteForce(level, world.prisms[0]);
    const roll = dice(5);
    let [pixels, wrong] = [0, 0];
    for (let i = 0; i < 12; i++) {
      const pose = { ...randomPose(world, oracle, roll), sheared: true, width: 320 };
      const [exact, drawn] = [false, true].map((asDrawn) => {
        const camera = look(world, { ...pose, asDrawn });
        return Array.from({ length: 40 }, (_, column) => spansOf(camera, 8 * column)).flatMap((spans) =>
          Array.from({ length: 240 }, (_, row) => {
            const slope = camera.tilt[2] + (row - 119.5) / camera.focal;
            const span = spans.find(({ top }) => top > slope);
            return {
              tag: span.tag & SURFACE_MASK,
              inside: Math.min(span.top - slope, slope - span.bottom) * camera.focal,
            };
          }),
        );
      });
      pixels += exact.length;
      wrong += exact.filter(({ tag }, at) => tag !== drawn[at].tag).length;
      // A miss is measured square to the chord, so up a column it may be several times as long.
      const worst = Math.max(
        0,
        ...exact.filter(({ tag }, at) => tag !== drawn[at].tag).map(({ inside }) => inside),
      );
      expect(worst).toBeLessThan(16 * CHORD_ERROR);
    }
    expect(wrong / pixels).toBeLessThan(0.001);
  },
);

test('the spans follow the scene, and not the width', async () => {
  const world = compile(await loadBuiltIn('rotunda'));
  const [narrow, wide] = [2000, 8000].map((width) => {
    look(world, { eye: [0, 29, 1.6], heading: 180, pitch: 9, width, asDrawn: true });
    return walk.cutter.spanCount;
  });
  // Four times the columns halve the length of a chord, and show a few more slivers.
  expect(wide / narrow).toBeLessThan(1.5);
});

test('a ray through the very corner of a column meets its wall', () => {
  const column = {
    fill: 'solid',
    outline: { circle: [0, 0, 0.8], sides: 16 },
    bottom: 0,
    top: 5,
    repeat: { count: 9, step: [4.5, 0] },
  };
  const world = compile({ version: 1, name: 'Row', ground: { z: 0 }, parts: [column], start: [0, 3, 0, 0] });
  const hit = new Hit();
  for (let i = 0; i < 9; i++) {
    trace(world, vector(4.5 * i, 2, 3), vector(0, -1, 0), 10, hit);
    expect([hit.distance, hit.surface.prism.index]).toEqual([expect.closeTo(1.2), i + 1]);
  }
});
