// Bakes small levels in this thread, and reads their light as a shader would.

import type { Level, Part, Volume } from '../../../src/engine/level/format.ts';
import type { Bake } from '../../../src/engine/light/atlas.ts';
import { Baker } from '../../../src/engine/light/bake/baker.ts';
import { bakeInPasses, type BakeOptions } from '../../../src/engine/light/bake/passes.ts';
import { Composer } from '../../../src/engine/light/compose/composer.ts';
import { LIGHT_RANGE, type Lighting } from '../../../src/engine/light/lighting.ts';
import { vector, type Vec3 } from '../../../src/engine/math/vector.ts';
import { castShadows, sunOnFace } from '../../../src/engine/view/shadow-map.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { chartCoordinates } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import type { World } from '../../../src/engine/world/world.ts';

export const ALBEDOS = {
  plain: [1, 1, 1],
  plaster: [0.6, 0.6, 0.6],
  marble: [0.5, 0.7, 0.6],
  granite: [0, 0, 0],
  brick: [0.8, 0.05, 0.05],
};
export const BLACK = 'granite';
export const RED = 'brick';

export const NIGHT = vector(0, 0, -1);
export const DOWN = [0, 0, -1];

export const levelOf = (parts: Part[], rest: Partial<Level> = {}): Level => ({
  version: 1,
  name: 'Test',
  start: [0, 0, 0, 0],
  parts,
  ...rest,
});

export const room = (rect, top, rest: Partial<Volume> = {}): Volume => ({
  fill: 'air',
  outline: { rect },
  bottom: 0,
  top,
  ...rest,
});

export async function bakeOf(level: Level, options: BakeOptions = {}, bakers = 1): Promise<Bake> {
  const team = Array.from({ length: bakers }, () => new Baker());
  let last;
  for await (const { bake } of bakeInPasses(team, compile(level), ALBEDOS, { grade: 'quick', ...options }))
    last = bake;
  return last;
}

export function sunFrom(altitude: number, azimuth: number): Vec3 {
  const [up, round] = [altitude, azimuth].map((degrees) => (degrees * Math.PI) / 180);
  return vector(Math.cos(up) * Math.sin(round), Math.cos(up) * Math.cos(round), Math.sin(up));
}

/** The lightmap, filtered bilinearly, where a ray lands. */
export function lightAlong(
  world: World,
  { charts, lightmap }: Lighting,
  from: number[],
  direction: number[],
): number[] {
  const hit = new Hit();
  const length = Math.hypot(...direction);
  trace(world, vector(...from), vector(...direction.map((value) => value / length)), 1000, hit);
  if (hit.surface.id === 0) throw new Error(`the ray from ${from.join()} meets nothing`);
  const [a, b] = chartCoordinates(vector(), hit.surface, hit.point);
  const [scaleA, scaleB, offsetA, offsetB] = charts.mapping.subarray(4 * hit.surface.id);
  const [x, y] = [a * scaleA + offsetA - 0.5, b * scaleB + offsetB - 0.5];
  return [0, 10, 20].map((shift) => {
    let code = 0;
    for (const column of [Math.floor(x), Math.floor(x) + 1]) {
      for (const row of [Math.floor(y), Math.floor(y) + 1]) {
        const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
        code += weight * ((lightmap[column + row * charts.width] >>> shift) & 1023);
      }
    }
    return LIGHT_RANGE * (code / 1023) ** 3;
  });
}

export async function lightUp(level: Level, options?: BakeOptions) {
  const world = compile(level);
  const composer = new Composer(world, await bakeOf(level, options));
  /** A reader for the physical light of one moment. `shines: false` leaves only the sky. */
  const under = (sun: Vec3, { cloud = 0, shines = true, physical = true, movers = null } = {}) => {
    const moved = withMovers(world, movers);
    const map = castShadows(moved, sun);
    const lighting = composer.compose({
      sun,
      cloud,
      physical,
      movers,
      sunlit: (point, normal) => (shines ? sunOnFace(map, point, normal) : 0),
    });
    return Object.assign(
      (from: number[], direction: number[]) => lightAlong(moved, lighting, from, direction),
      {
        lighting,
      },
    );
  };
  return { world, composer, under };
}

export const errorOf = (value: number, expected: number): number => Math.abs(value / expected - 1);
