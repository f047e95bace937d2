// Hashes of what a bake depends on. They cover geometry and paint alone, so moving the start or changing a
// game's own keys keeps a level's bake.

import { materialOf } from '../materials/catalog.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { vastnessOf } from './chart-mapping.ts';

/** Raise this when a stored bake would no longer light its level as it did, so that it is made again. */
const BAKER_REVISION = 3;

const mixHash = (bits: number, value: number): number => {
  const mixed = Math.imul(bits ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

/** Numbers count to four decimal places. */
const mixAll = (bits: number, values: readonly number[]): number => {
  for (let i = 0; i < values.length; i++) bits = mixHash(bits, Math.round(values[i] * 1e4));
  return bits;
};

function shapeKey({ shape, side }: Surface): number {
  const { kind, x, y, z, cos, sin, slope, radius, rise } = shape;
  return mixAll(1, [kind, side, x, y, z, cos, sin, slope, radius, rise]);
}

/** The same for a face that has the same place and extent in two versions of a level. */
export const surfaceKey = (surface: Surface): number => mixAll(shapeKey(surface), surface.bounds);

/** Sixteen hexadecimal digits. */
export function inputHash(world: World): string {
  let faces = BAKER_REVISION;
  for (const surface of world.surfaces) {
    const { finish, link } = surface;
    faces = mixAll(mixHash(faces, surfaceKey(surface)), [
      finish.glow ?? 0,
      link?.lift ?? 0,
      ...(link?.plan ?? []),
    ]);
    const paint = materialOf(world, finish.material).id + (finish.tint ?? '');
    for (let i = 0; i < paint.length; i++) faces = mixHash(faces, paint.charCodeAt(i));
  }
  if (world.glass?.isTinted) faces = world.glass.words.reduce(mixHash, faces);
  let plan = 1;
  for (const { points } of world.prisms) for (const point of points) plan = mixAll(plan, point);
  // A weld may open a wall and move nothing by as much as the last decimal place.
  if (world.prisms.some(({ welded }) => welded)) plan = mixHash(plan, 1);
  // Version 0.1.0 baked vast faces like any other, and its bakes lack their receivers.
  if (world.surfaces.some(vastnessOf)) plan = mixHash(plan, 2);
  return [faces, plan].map((bits) => (bits >>> 0).toString(16).padStart(8, '0')).join('');
}
