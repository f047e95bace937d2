// Emitters for the light that a bake lacks: patches of sun beyond links and doors, and the links themselves, which pass
// on the light that falls on them as if they were matt.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../../math/transform.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { SILVER } from '../../world/links.ts';
import type { Surface } from '../../world/surface.ts';
import { RAY_OFFSET } from '../bake/sample-points.ts';
import type { Palette } from '../palette.ts';
import { pointsOn } from '../face-points.ts';
import { Batch, GatherPoint, type Emitter, type Source } from './gathering.ts';
import type { Photon } from './photons.ts';

/** Emitters to a square metre. */
const LINK_DENSITY = 2;

export const justOff = (position: Vec3, normal: Vec3): Vec3 =>
  vec3.scaleAndAdd(vector(), position, normal, RAY_OFFSET) as Vec3;

export function photonEmitters(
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

/** Those at the far end of one linked face. `ignored` is the radiance below which it passes nothing on. */
export function linkEmitters(face: Surface, sources: readonly Source[], ignored: number): Emitter[] {
  const link = face.link!;
  const points = Array.from(pointsOn(face, LINK_DENSITY), ({ position, normal, area }) =>
    Object.assign(new GatherPoint(), { position: justOff(position, normal), normal, area, ignored }),
  );
  new Batch(points).gatherFrom(sources);
  return points
    .filter(({ light }) => Math.max(...light) >= ignored)
    .map(({ position, normal, area, light }) => {
      const outwards = vec3.negate(vector(), moveDirection(vector(), link, normal)) as Vec3;
      vec3.scaleAndAdd(position, position, normal, -RAY_OFFSET);
      return {
        position: justOff(movePoint(position, link, position), outwards),
        normal: outwards,
        area,
        flux: vec3.scale(light, light, area * (face.mirror ? SILVER : 1)) as Vec3,
      };
    });
}
