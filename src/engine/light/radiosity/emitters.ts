// Emitters for the light that a bake lacks: patches of sun beyond links and doors, and the links themselves, which pass
// on the light that falls on them as if they were matt.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../../math/transform.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { SILVER } from '../../world/links.ts';
import type { World } from '../../world/world.ts';
import { RAY_OFFSET } from '../bake/sample-points.ts';
import type { Palette } from '../palette.ts';
import { pointsOn } from '../apertures.ts';
import type { Emitter, Source } from './light-tree.ts';
import type { Photon } from './photons.ts';

/** Emitters to a square metre. */
const LINK_DENSITY = 2;

export const justOff = (position: Vec3, normal: Vec3): Vec3 =>
  vec3.scaleAndAdd(vector(), position, normal, RAY_OFFSET) as Vec3;

export function patchEmitters(
  photons: readonly Photon[],
  { reflectance }: Palette,
  sunlight: Vec3,
): Emitter[] {
  return photons.map(({ surface, position, normal, area, power }) => ({
    position: justOff(position, normal),
    normal,
    area,
    flux: sunlight.map((light, c) => light * power[c] * reflectance[3 * surface.id + c]),
  }));
}

/** `ignored` is the radiance below which a link passes nothing on. */
export function linkEmitters(world: World, sources: readonly Source[], ignored: number): Emitter[] {
  const emitters: Emitter[] = [];
  for (const surface of world.surfaces) {
    const { link, mirror } = surface;
    if (!link) continue;
    for (const { position, normal, area } of pointsOn(surface, LINK_DENSITY)) {
      const flux = vector();
      const receiver = { position: justOff(position, normal), normal, area, ignored };
      for (const source of sources) source.gather(flux, receiver);
      if (Math.max(...flux) < ignored) continue;
      const outwards = vec3.negate(vector(), moveDirection(vector(), link, normal)) as Vec3;
      vec3.scale(flux, flux, area * (mirror ? SILVER : 1));
      const start = justOff(movePoint(position, link, position), outwards);
      emitters.push({ position: start, normal: outwards, area, flux });
    }
  }
  return emitters;
}
