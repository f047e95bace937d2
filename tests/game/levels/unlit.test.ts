// Nothing that a player can see is left black by the baker.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellOf, Explorer } from '../../../src/game/check/explore.ts';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { readBake } from '../../../src/engine/light/bake-file.ts';
import { Composer } from '../../../src/engine/light/compose/composer.ts';
import { shippedFor } from '../../../src/game/levels/shipped.ts';
import { hash } from '../../../src/engine/math/random.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { moversAtRest, withMovers } from '../../../src/engine/world/movers.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { DOWN, levelOf, lightAlong, lightUp, NIGHT, room, sunFrom } from '../../engine/light/rig.ts';

/** Less light than this is drawn as black. The darkest niche has three times as much. */
const UNLIT = 0.001;
const RAYS = 150_000;

/** A place in every half-metre cell that can be reached by walking and dropping. */
function footholdsOf(world, state) {
  const explorer = new Explorer(world, state, () => {});
  const start = vector(...state.player.position);
  const found = new Map([[cellOf(start), start]]);
  for (const at of found.values()) {
    for (const to of explorer.around(at, [])) if (!found.has(cellOf(to))) found.set(cellOf(to), to);
  }
  return [...found.values()];
}

test.each(LEVEL_NAMES)('no face in sight of the floor of %s is unlit', async (name) => {
  const world = compile(await loadBuiltIn(name));
  const state = createState(world);
  const composer = new Composer(world, readBake(readFileSync(shippedFor(world).bake), world));
  const lighting = composer.compose({ sun: state.sun.direction, cloud: 0, sunlit: () => 0 });
  const open = withMovers(world, {
    ...moversAtRest(world.level),
    openings: world.level.doors?.map(() => 1) ?? [],
  });
  const footholds = footholdsOf(open, state);
  const hit = new Hit();
  const seen = new Set();
  const unlit = new Map();
  for (let ray = 0; ray < RAYS; ray++) {
    const [x, y, z] = footholds[ray % footholds.length];
    const eye = [x, y, z + 1.6];
    const way = sunFrom((Math.asin(2 * hash(ray, 1) - 1) * 180) / Math.PI, 360 * hash(ray, 2));
    trace(world, vector(...eye), way, 1000, hit);
    const { id, link, finish } = hit.surface;
    if (id === 0 || link || finish.glow) continue;
    seen.add(id);
    if (Math.max(...lightAlong(world, lighting, eye, [...way])) < UNLIT) unlit.set(id, hit.point.join());
  }
  expect(seen.size).toBeGreaterThan(1000);
  expect([...unlit.values()]).toEqual([]);
});

const hall = {
  parts: [room([-3, -3, 3, 3], 3), room([-2, -2, 2, 2], 3.1, { ceiling: { material: 'plaster', glow: 1 } })],
};
const mirror = (y, half, height) => ({
  links: [{ mirror: { left: [-half, y], right: [half, y], bottom: 0 }, height }],
});
const panel = (y) => ({ fill: 'solid', outline: { rect: [-3, y, 3, y + 0.02] }, bottom: 0, top: 3 });

test.each([
  ['a mirror from wall to wall', 2.8, levelOf([hall], mirror(2.8, 3, 3))],
  ['a mirror that is open behind', 2.7, levelOf([hall], mirror(2.7, 2.5, 2.8))],
  ['a thin panel', 2.6, levelOf([hall, panel(2.6)])],
])('the slot behind %s throws no dark band on the floor', async (_, y, level) => {
  const light = (await lightUp(level)).under(NIGHT);
  const floorAt = (north) => light([0, north, 1], DOWN)[1];
  expect(floorAt(y - 0.02)).toBeGreaterThan(0.7 * floorAt(y - 1));
});
