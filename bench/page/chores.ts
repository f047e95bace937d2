// What the page measures besides frames. It is loaded on demand, so it is no part of the download.

import type { Pose } from '../../src/engine/level/format.ts';
import { random } from '../../src/engine/math/random.ts';
import { mix } from '../../src/engine/math/vector.ts';
import { renderOnCpu } from '../../src/engine/render/cpu/renderer.ts';
import { PLAYER } from '../../src/game/rules/player.ts';
import type { Scene } from '../../src/game/rules/scene.ts';
import { createState } from '../../src/game/rules/state.ts';
import { createBody } from '../../src/engine/world/body.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { splittersUnder, type World } from '../../src/engine/world/world.ts';
import { median, sum } from '../statistics.ts';
import { city } from './city.ts';
import type { Rig } from './rig.ts';

/** Metres above or below the start beyond which a place is a roof or a pit, where nobody walks. */
const WITHIN_REACH = 6;

function timed<Result>(work: () => Result): [ms: number, result: Result] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

export async function cpuReferenceMs(rig: Rig, scene: Scene): Promise<number> {
  const frame = (await rig.take(scene)).look();
  return timed(() => renderOnCpu(frame))[0];
}

/** Places where the player can stand, looking any way. */
export function randomPoses({ supply }: Rig, count: number): Pose[] {
  const { world } = supply.resources;
  const stream = { seed: 1, drawn: 0 };
  const between = (low: number, high: number): number => mix(low, high, random(stream));
  const start = createState(world).player.position[2];
  const poses: Pose[] = [];
  while (poses.length < count) {
    const [x, y] = [0, 1].map((axis) => between(world.min[axis], world.max[axis]));
    const z = createBody(world, PLAYER, x, y)?.position[2] ?? Infinity;
    if (Math.abs(z - start) < WITHIN_REACH) poses.push([x, y, between(0, 360), between(-30, 60), z]);
  }
  return poses;
}

/** The size of every array that the GPU keeps a copy of. */
export async function textureBytes(rig: Rig, scene: Scene): Promise<number> {
  const { resources, texels, runs } = (await rig.take(scene)).look();
  const { materials, sprites, lighting, shadow } = resources;
  const lists = [0, 1, 2].flatMap(() => [texels.words, runs.index]);
  const pictures = [
    ...materials.layers.levels,
    ...sprites.levels,
    lighting.lightmap,
    lighting.lightmap,
    lighting.probes,
  ];
  // Three lists, two lightmaps and three shadow maps take turns, and a fourth map may be on its way.
  return sum([...lists, ...pictures].map((array) => array.byteLength)) + 4 * shadow.depths.byteLength;
}

const wallsOf = (world: World): number => sum(world.prisms.map(({ points }) => points.length));

/** Compiles the rig's level, or a city with so many times its walls, and turns on the spot at its start. */
export async function scaling(
  rig: Rig,
  times: number | null,
  frames: number,
): Promise<Record<string, number>> {
  const { resources } = rig.supply;
  const level = times ? city(times * wallsOf(resources.world)) : resources.world.level;
  const [compileMs, world] = timed(() => compile(level));
  const { options } = await rig.take({});
  // The walk reads no light and no materials, so the rig's own will do.
  const [town, state] = [{ ...resources, world }, createState(world)];
  const looks = Array.from({ length: frames }, (_, i) => {
    options.turn = (360 * i) / frames;
    const [ms, { stats }] = timed(() => rig.engine.viewer.look(town, state, options));
    return { ms, ...stats };
  });
  return {
    walls: wallsOf(world),
    nodes: splittersUnder(world.root).length,
    'compile ms': compileMs,
    'walk ms': median(looks.map(({ ms }) => ms)),
    'nodes visited': median(looks.map(({ nodes }) => nodes)),
    spans: median(looks.map(({ spans }) => spans)),
  };
}
