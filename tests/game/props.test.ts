// What is drawn as billboards, checked as geometry in the world, and then as pixels.

import { describe, expect, test } from 'vitest';
import { loadResources } from '../../src/tools/cli/resources.ts';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import { SPRITE } from '../../src/game/props/sprite-names.ts';
import { makeSprites } from '../../src/game/props/sprites.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { renderOnCpu } from '../../src/engine/render/cpu/renderer.ts';
import { stillOptions } from '../../src/game/stills/studio.ts';
import { eyeAt } from '../../src/game/rules/eye.ts';
import { createState } from '../../src/game/rules/state.ts';
import { Camera } from '../../src/engine/view/camera.ts';
import { createMoment } from '../../src/engine/view/moment.ts';
import { ORB, Billboards, SHADOW } from '../../src/engine/view/billboards.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { castShadows } from '../../src/engine/view/shadow-map.ts';
import { Viewer } from '../../src/game/viewer.ts';
import { Hit, trace } from '../../src/engine/world/trace.ts';
import { air, apart, hold, small, solid, world, wrap } from './rules/play.ts';

const shadow = castShadows(world, createState(world, { time: '12:00' }).sun.direction);
const ambient = { origin: vector(), spacing: 1, counts: [2, 2, 2], samples: new Float32Array(24).fill(0.2) };
const props = new Billboards();

function gather(state, { on = world, blend = 1, cull = false } = {}) {
  const resources = { world: on, lighting: { ambient }, shadow, nextShadow: shadow, shadowBlend: 0 };
  const [camera, viewpoint] = [new Camera(), createMoment().camera];
  eyeAt(on, state, blend, viewpoint);
  camera.aim(viewpoint, 640, 480, 'fast');
  props.count = 0;
  const daylight = daylightOf(new Daylight(), state.sun.direction, state.weather.cloud);
  gatherProps(props, resources, state, blend, camera.position, daylight, cull ? camera : undefined);
  return structuredClone(props.list.slice(0, props.count));
}

const at = (x, y, scene = {}) => createState(world, { pose: [x, y, 0, 0], time: '12:00', ...scene });
const wearing = (list, ...names) =>
  list.filter(({ form, sprite }) => form !== ORB && names.some((name) => SPRITE[name] === sprite));

describe('rain', () => {
  const dropsOf = (state) =>
    wearing(gather(state), 'streak').map(({ centre: [x, y, z], c }) => [x, y, z - c[2]]);

  test('falls at 9 m/s', () => {
    const state = at(9, 76, { rain: 1 });
    const before = dropsOf(state);
    state.seconds = 0.02;
    const falls = dropsOf(state).flatMap((drop) =>
      before.filter((old) => apart(old, drop) === 0).map((old) => old[2] - drop[2]),
    );
    expect(falls.length).toBeGreaterThan(300);
    expect([Math.min(...falls), Math.max(...falls)]).toEqual([
      expect.closeTo(0.18, 6),
      expect.closeTo(0.18, 6),
    ]);
  });

  test('falls only where sky is overhead: under the oculus, and outdoors within 15 m of the player', () => {
    for (const pose of [
      [9, 76],
      [0, 45],
      [0, -12],
    ]) {
      const drops = dropsOf(at(...pose, { rain: 1 }));
      expect(drops.filter((drop) => trace(world, vector(...drop), vector(0, 0, 1), 99, new Hit()))).toEqual(
        [],
      );
      const outdoors = drops.filter((drop) => apart(drop, [0, 0]) > 4.1);
      expect(drops.length - outdoors.length).toBeGreaterThan(150);
      expect(outdoors.length > 0).toBe(pose[1] > 0);
      expect(Math.max(0, ...outdoors.map((drop) => apart(drop, pose)))).toBeLessThan(15);
    }
  });

  test('splashes on the ground near the player, and thins as the shower fades', () => {
    const splashes = wearing(gather(at(-20, 80, { rain: 1 })), 'ripple');
    expect(splashes.length).toBeGreaterThan(10);
    for (const { centre } of splashes)
      expect([centre[2], apart(centre, [-20, 80]) < 9]).toEqual([expect.closeTo(-1.5), true]);
    const [dry, half, full] = [0, 0.5, 1].map((rain) => dropsOf(at(9, 76, { rain })).length);
    expect([dry, half / full]).toEqual([0, expect.closeTo(0.5, 1)]);
  });

  test('depends on the scene alone, and not on what was drawn before', () => {
    const first = dropsOf(at(9, 76, { rain: 1 }));
    expect(dropsOf(at(9, 76, { rain: 1, seed: 2 }))).not.toEqual(first);
    dropsOf(hold(world, at(0, 44, { rain: 1 }), {}, 7));
    expect(dropsOf(at(9, 76, { rain: 1 }))).toEqual(first);
  });
});

test("the Pantheon's floor has 22 small drain holes", () => {
  const holes = wearing(gather(at(0, -5)), 'drain').map(({ centre }) => centre);
  expect(new Set(holes.map(([x, y]) => Math.round((11 * Math.atan2(x, y)) / Math.PI + 22) % 22)).size).toBe(
    22,
  );
  for (const hole of holes)
    expect([apart(hole, [0, 0]), hole[2]]).toEqual([expect.closeTo(3), expect.closeTo(0)]);
});

test('motes drift in the sunbeam and nowhere else', () => {
  const motes = gather(at(3, 12)).filter(({ speck }) => speck);
  const { direction } = at(0, 0).sun;
  expect(motes.length).toBeGreaterThan(30);
  const above = motes.filter(({ centre }) => centre[2] > 0);
  expect(above.filter(({ centre }) => trace(world, centre, direction, 99, new Hit()))).toEqual([]);
  expect(gather(at(0, -15)).filter(({ speck }) => speck)).toEqual([]);
});

describe('birds', () => {
  const WINGS = ['pigeonArm', 'pigeonHand', 'swiftWing'];

  test('on the line to the sun throw their shadows across the sun patch, and others do not', () => {
    const state = at(0, 5);
    const swift = state.birds.at(-1);
    state.birds = [swift];
    swift.position.set([1, 0, 20]);
    const shadows = gather(state).filter(({ form }) => form === SHADOW);
    const north = 20.1 / Math.tan((state.sun.altitude * Math.PI) / 180);
    expect(wearing(shadows, 'swiftWing').length).toBe(2);
    for (const { centre } of shadows)
      expect([apart(centre, [1, north]) < 0.5, centre[2]]).toEqual([true, expect.closeTo(0)]);
    swift.position.set([6, 0, 20]);
    expect(gather(state).filter(({ form }) => form === SHADOW)).toEqual([]);
  });

  test('move without a jump from one step to the next, as they peck, take off, flap, turn and land', () => {
    const hall = small([air([-9, -9, 9, 9], 0, 8)], {
      flocks: [{ circle: [0, 5, 0.5], z: 0, pigeons: 1 }],
      swifts: 1,
    });
    const state = createState(hall);
    const seen = new Set();
    // Each sprite's parts, summed, so that parts may fade in and out.
    const sums = (blend) => {
      const list = gather(state, { on: hall, blend });
      return ['ball', 'foldedWing', 'pigeonTail', ...WINGS].flatMap((name) =>
        [0, 1, 2].map((i) =>
          wearing(list, name).reduce((sum, { a, centre, opacity }) => sum + opacity * (centre[i] + a[i]), 0),
        ),
      );
    };
    for (let i = 0; i < 700; i++) {
      const before = sums(1);
      hold(hall, state, { forward: i > 300 && i < 330 ? 1 : 0 }, 1);
      const jump = Math.max(...sums(0).map((value, j) => Math.abs(value - before[j])));
      if (jump > 0.01) expect.fail(`step ${i}: ${jump}`);
      seen.add(`${i > 400 ? 'later' : 'early'} ${state.birds[0].activity}`);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['early peck', 'early walk', 'early fly', 'later stand']),
    );
  });

  test('are hidden by masonry, pixel by pixel', async () => {
    const yard = (parts) =>
      small([air([-5, -5, 5, 9], 0, 'sky'), ...parts], {
        ground: { z: 3 },
        flocks: [{ circle: [0, 4.5, 0.001], z: 0, pigeons: 1 }],
      });
    const columnsOfBird = async (on) => {
      const state = createState(on, { pose: [0, 0, 0, -17] });
      state.birds[0].heading = 90;
      const [resources, viewer] = [await loadResources(on, state), new Viewer(gatherProps)];
      const options = { ...stillOptions(state, { size: '80x60', quality: 'fast' }), zoom: 10 };
      const [bird, none] = [state, { ...state, birds: [] }].map(
        (each) => renderOnCpu(viewer.look(resources, each, options)).data,
      );
      const columns = [...bird.keys()].filter((i) => bird[i] !== none[i]).map((i) => (i >> 2) % 80);
      return [Math.min(...columns), Math.max(...columns)];
    };
    const [left, right] = await columnsOfBird(yard([]));
    expect([left < 30, right > 50]).toEqual([true, true]);
    const [leftOfWall, edge] = await columnsOfBird(yard([solid([0, 3, 2, 3.5], 0, 3)]));
    expect([leftOfWall < 30, edge]).toEqual([true, 39]);
  });
});

describe('sigils', () => {
  const PLANETS = world.level.sigils.map(({ planet }) => planet);

  test("each bears its planet's symbol, until a moment after it is taken", () => {
    const list = gather(at(0, 0));
    for (const { planet, at: place } of world.level.sigils) {
      expect(wearing(list, planet).map(({ centre }) => apart(centre, place))).toEqual([0]);
    }
    const state = hold(world, at(23, 0), {}, 10);
    expect(wearing(gather(state), 'luna')[0].opacity).toBeLessThan(1);
    expect(wearing(gather(hold(world, state, {}, 50)), ...PLANETS).length).toBe(6);
  });

  test('from as near as a player gets, its rings are whole and its halo is too shallow to fade', () => {
    const near = gather(at(22.8, 0.6)).filter(({ centre }) => apart(centre, [23.6, 0]) < 0.3);
    const halves = wearing(near, 'halfRing');
    expect(halves.length).toBe(4);
    for (const { centre } of halves) expect(apart(centre, [23.6, 0])).toBeLessThan(0.005);
    const [{ a, b, c }] = wearing(near, 'glow');
    expect(Math.hypot(...b)).toBeGreaterThan(0.8);
    for (const [x, y] of [a, b, c]) expect(Math.abs(0.8 * x - 0.6 * y)).toBeLessThan(0.4);
  });

  test('the seven symbols differ plainly from one another, and keep clear of their borders', () => {
    const { levels, size } = makeSprites(32);
    const inks = PLANETS.map((planet) =>
      Array.from({ length: size * size }, (_, i) => levels[0][4 * (SPRITE[planet] * size * size + i)] > 200),
    );
    inks.forEach((ink, i) => {
      expect([...ink.slice(0, size), ...ink.slice(-size)]).not.toContain(true);
      for (const other of inks.slice(0, i))
        expect(ink.filter((texel, j) => texel !== other[j]).length).toBeGreaterThan(40);
    });
  });

  test('after the seventh, chevrons lead to the beam', () => {
    const state = at(10, -5);
    expect(wearing(gather(state), 'chevron')).toEqual([]);
    state.taken.fill(true);
    state.sigils = 7;
    const chevrons = wearing(gather(state), 'chevron');
    expect(chevrons.length).toBeGreaterThan(5);
    for (const { centre, b } of chevrons) {
      const ahead = apart(centre, [0, 13.3]) / Math.hypot(...b);
      expect(apart([centre[0] + ahead * b[0], centre[1] + ahead * b[1]], [0, 13.3])).toBeLessThan(0.05);
    }
  });
});

test('the player has a figure only where a link could show it, and orbs take the probes after the sigils', () => {
  const more = {
    sigils: [{ planet: 'sol', at: [0, 2, 1] }],
    orbs: [{ at: [2, 0, 1], radius: 0.4, tint: '#ff0000' }],
  };
  const mirror = { mirror: { left: [-2, 3], right: [2, 3], bottom: 0 }, height: 3 };
  const [plain, mirrored] = [[], [mirror]].map((links) => {
    const on = small([air([-3, -3, 3, 3])], { ...more, links });
    return gather(createState(on), { on });
  });
  expect(plain.filter(({ self }) => self)).toEqual([]);
  const [face] = wearing(mirrored, 'face');
  expect([face.self, ...face.centre]).toEqual([true, 0, expect.closeTo(0.1, 1), expect.closeTo(1.6, 1)]);
  expect(plain.findLast(({ form }) => form === ORB)).toMatchObject({ sprite: 1, colour: vector(1, 0, 0) });
});

test('culling to the camera leaves out much, and nothing that is in view', () => {
  const state = createState(world, { pose: [2, 6, 40, 0], time: '12:00', rain: 1 });
  const inView = ({ centre: [x, y] }) =>
    Math.abs(wrap((Math.atan2(x - 2, y - 6) * 180) / Math.PI - 40)) < 43.5;
  const [all, culled] = [gather(state), gather(state, { cull: true })];
  expect(culled.length).toBeLessThan(all.length / 2);
  expect(culled.filter(inView).map(({ centre }) => centre)).toEqual(
    all.filter(inView).map(({ centre }) => centre),
  );
});
