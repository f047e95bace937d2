// A world that has been amended edit by edit must be the same solid as one that is compiled from nothing.

import { expect, test } from 'vitest';
import { LightingWorker } from '../../../src/engine/resources/lighting-worker.ts';
import { carriedOver, standInsFor } from '../../../src/engine/resources/stand-ins.ts';
import { deleted, duplicated, reordered } from '../../../src/tools/editor/model/arrange.ts';
import { itemsOf } from '../../../src/tools/editor/model/items.ts';
import { moved, turned } from '../../../src/tools/editor/model/move.ts';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { Recompiler } from '../../../src/tools/editor/model/recompile.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { Baker } from '../../../src/engine/light/bake/baker.ts';
import { bakeInPasses } from '../../../src/engine/light/bake/passes.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { placement } from '../../../src/engine/math/transform.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { flatTreeOf } from '../../../src/engine/view/flat-tree.ts';
import { castShadows } from '../../../src/engine/view/shadow-map.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { chartCoordinates } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { splittersUnder } from '../../../src/engine/world/world.ts';
import { ALBEDOS, DOWN, errorOf, lightAlong, sunFrom } from '../../engine/light/rig.ts';
import { dice, linkedLevel, randomLevel } from '../../support/random-levels.ts';

const YARD = { fill: 'air', outline: { rect: [-5, -5, 5, 5] }, bottom: 0, top: 'sky' };
const post = (x) => ({ fill: 'solid', outline: { rect: [x, 0, x + 1, 1] }, bottom: 0, top: 2 });

function randomEdit(level, { pick, between }) {
  const item = pick(itemsOf(level).filter(({ path }) => path[0] === 'parts' || path[0] === 'links'));
  const version = { level, selection: [item] };
  const nudged = ({ level, selection }) =>
    moved(level, selection, placement(between(-1, 1), between(-1, 1), 0));
  if (!item.brush) return [nudged(version), item];
  const edit = pick([
    () => nudged(version),
    // A sloped or curved surface would cross its copy, which no level may do.
    () => nudged(item.brush.bottom.level && item.brush.top.level ? duplicated(version) : version),
    () => turned(level, [item], 15),
    () => deleted(version).level,
    () => reordered(version, pick([1, -1])).level,
    () => withValue(level, [...item.path, 'wall'], { material: 'tufa', glow: between(0, 1) }),
  ]);
  return [edit(), item];
}

function seen(world, from, direction) {
  const hit = new Hit();
  if (!trace(world, from, direction, 1000, hit) || hit.surface.id === 0) return null;
  const surface = world.surfaces[hit.surface.id];
  if (hit.surface.finish !== surface.finish) expect(hit.surface.finish).toEqual(surface.finish);
  const { prism, face, finish, fade, bounds } = surface;
  const [a, b] = chartCoordinates(vector(), surface, hit.point);
  const charted =
    a > bounds[0] - 0.01 && b > bounds[1] - 0.01 && a < bounds[2] + 0.01 && b < bounds[3] + 0.01;
  return [hit.distance.toFixed(5), hit.links, prism.index, prism.path, face, finish, fade, charted].map(
    (part) => JSON.stringify(part),
  );
}

/** Returns the share of the splitters that were kept, edit by edit. */
function expectSameSolids(level, edits, seed) {
  const roll = dice(seed);
  const compiler = new Recompiler();
  let before = compiler.worldOf(level);
  return Array.from({ length: edits }, (_, step) => {
    const [next, { box, low, high }] = randomEdit(level, roll);
    const [amended, fresh] = [compiler.worldOf((level = next)), compile(level)];
    for (let ray = 0; ray < 200; ray++) {
      const margin = ray % 4 ? 2 : 30;
      const around = (least, most) => roll.between(least - margin, most + margin);
      const from = vector(around(box[0], box[2]), around(box[1], box[3]), around(low, high));
      const way = [0, 1, 2].map(() => roll.between(-1, 1));
      const direction = vector(...way.map((part) => part / Math.hypot(...way)));
      const [found, truth] = [amended, fresh].map((world) => seen(world, from, direction));
      if (found?.join() !== truth?.join()) expect(found, `${level.name}, edit ${step}`).toEqual(truth);
    }
    const [old, present] = [new Set(splittersUnder(before.root)), splittersUnder(amended.root)];
    before = amended;
    return present.filter((node) => old.has(node)).length / present.length;
  });
}

test('random levels stay the same solid through random edits', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const yard = { fill: 'air', outline: { rect: [-40, -20, 40, 20] }, bottom: -1, top: 20 };
    const blocks = [-1, 0, 1].map((i) => ({ at: [24 * i, 0], parts: randomLevel(3 * seed + i).parts }));
    expectSameSolids({ ...randomLevel(seed), parts: [yard, ...blocks] }, 12, seed);
    // Without the yard, edits at the rim stretch the ground.
    expectSameSolids({ ...randomLevel(seed), parts: blocks }, 8, seed);
    expectSameSolids(linkedLevel(seed), 5, seed);
  }
});

test.each(['rotunda', 'hypogeum'])('so does the %s, and most edits keep most of its tree', async (name) => {
  const kept = expectSameSolids(await loadBuiltIn(name), 11, 1);
  expect(kept.sort((a, b) => a - b)[5]).toBeGreaterThan(0.5);
});

test('markers and paint keep the tree, and a fade makes a new one', () => {
  const level = linkedLevel(1);
  const edits = [
    [true, ['parts', 1, 'wall'], { material: 'tufa', glow: 1 }],
    [true, ['sigils'], [{ planet: 'sol', at: [0, 0, 1] }]],
    [true, ['start', 0], 1],
    [true, ['ground', 'paint'], 'setts'],
    [false, ['parts', 0, 'fade'], 5],
  ];
  const faces = ({ surfaces }) =>
    surfaces.map(({ id, face, finish, fade, bounds, prism }) => [id, face, finish, fade, bounds, prism.path]);
  for (const [keeps, path, value] of edits) {
    const compiler = new Recompiler();
    const { root } = compiler.worldOf(level);
    const next = withValue(level, path, value);
    expect(compiler.worldOf(next).root === root).toBe(keeps);
    expect(faces(compiler.worldOf(next))).toEqual(faces(compile(next)));
  }
});

test('a compiler that forgets gives the very tree that a replay would compile', () => {
  const [before, after] = [-3, -1].map((x) => ({
    ...randomLevel(1),
    ground: { z: 3 },
    parts: [YARD, post(x), post(2)],
  }));
  const compiler = new Recompiler();
  const treeOf = (world) => {
    const { nodeReals, segReals, tags } = flatTreeOf(world);
    return [nodeReals, segReals, tags];
  };
  compiler.worldOf(before);
  expect(treeOf(compiler.worldOf(after))).not.toEqual(treeOf(compile(after)));
  compiler.forget();
  expect(treeOf(compiler.worldOf(after))).toEqual(treeOf(compile(after)));
});

test('a solid takes the fade of the air that an edit lays bare', () => {
  const box = (fill, half, more) => ({
    fill,
    outline: { rect: [-half, -half, half, half] },
    bottom: 0,
    top: 3,
    ...more,
  });
  const [hall, bay, pier] = [box('air', 9, { fade: 2 }), box('air', 3), box('solid', 1)];
  const levelWith = (...parts) => ({ ...randomLevel(1), ground: { z: 5 }, parts });
  const compiler = new Recompiler();
  const fadeOfPier = (level) => seen(compiler.worldOf(level), vector(0, 2, 1), vector(0, -1, 0))[6];
  expect(fadeOfPier(levelWith(hall, bay, pier))).toBe('0');
  expect(fadeOfPier(levelWith(hall, pier))).toBe('2');
  expect(fadeOfPier(levelWith(hall, bay, pier))).toBe('0');
});

test('until new shadows come, the sun reaches the same faces of a world that is numbered afresh', () => {
  const level = { ...randomLevel(1), ground: { z: 3 }, parts: [YARD, post(2)] };
  const [before, after] = [compile(level), compile({ ...level, parts: [YARD, post(2), post(-3)] })];
  const sun = sunFrom(50, 140);
  const shadow = castShadows(before, sun);
  const standIns = standInsFor(before, daylightOf(new Daylight(), sun, 0));
  const resources = carriedOver({ world: before, ...standIns, shadow, nextShadow: shadow }, after);
  const ofFirstPost = ({ reach }) =>
    after.surfaces.filter(({ prism }) => prism.index === 2).map(({ id }) => reach[id]);
  expect(ofFirstPost(resources.shadow)).toEqual(ofFirstPost(castShadows(after, sun)));
  expect(new Set(ofFirstPost(resources.shadow)).size).toBe(2);
});

test('a copy of an amended world is baked and shaded as a fresh one is', async () => {
  const levelWith = (...posts) => ({ ...randomLevel(1), ground: { z: 3 }, parts: [YARD, ...posts] });
  const compiler = new Recompiler();
  compiler.worldOf(levelWith(post(-3), post(2)));
  const level = levelWith(post(-1), post(2));
  const lit = async (world) => {
    const worker = new LightingWorker();
    const copy = structuredClone(world);
    worker.open(copy);
    for await (const { bake } of bakeInPasses(
      [new Baker()],
      copy,
      { ...ALBEDOS, clouds: [0, 0, 0] },
      { grade: 'quick' },
    ))
      worker.accept(bake, true);
    const { shadow, lighting } = worker.still(sunFrom(50, 140), 0);
    const faceOf = ({ prism, face, shape }) => [prism.index, face, shape.x, shape.y].join();
    return {
      reach: new Map(world.surfaces.map((surface) => [faceOf(surface), shadow.reach[surface.id]])),
      light: [DOWN, [1, 0, 0], [-1, 0, 0], [0, 1, 0]].map(
        (way) => lightAlong(world, lighting, [0.7, 0.2, 1], way)[1],
      ),
    };
  };
  const worlds = [compiler.worldOf(level), compile(level)];
  expect(worlds[0].surfaces.length).toBeGreaterThan(worlds[1].surfaces.length);
  const [amended, fresh] = await Promise.all(worlds.map(lit));
  expect(amended.reach).toEqual(fresh.reach);
  amended.light.forEach((light, i) => expect(errorOf(light, fresh.light[i])).toBeLessThan(0.1));
});
