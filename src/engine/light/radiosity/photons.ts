// Where the sunlight lands that has passed a link or an open door. Photons set out from each of those that the sun
// shines on directly, and are followed through any more to the first matt face.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { tintAlong, tintTo } from '../../world/glass/crossings.ts';
import { SILVER } from '../../world/links.ts';
import { withMovers } from '../../world/movers.ts';
import { aperturesOf } from '../../world/sun-paths.ts';
import { normalAt, type Surface } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { openFacesOf } from '../door-faces.ts';
import { pointsOn, type FacePoint } from '../face-points.ts';

export interface Photon extends FacePoint {
  readonly surface: Surface;
  /** RGB: the square metres of full sun that it carries. */
  readonly power: Vec3;
}

/** Photons to a square metre of opening. */
const DENSITY = 64;
/** Metres towards the sun from an opening, at which they start. */
const LEAD_IN = 1e-3;
/** A photon that grazes a face is spread over no more than it would be at this cosine. */
const GRAZING = 0.1;

const hit = new Hit();

/**
 * The photons of each opening in turn. `world` has its movers where they are now. `reach` is 0 for each surface that the
 * sun is known to miss.
 */
export function* sunPhotons(world: World, sun: Vec3, reach?: ArrayLike<number>): Generator<Photon[]> {
  if (sun[2] <= 0) return;
  const movers = world.moving?.movers;
  // With the doors shut, no light is counted at a second opening after it has passed a first.
  const shut = withMovers(world, movers && { ...movers, openings: movers.openings.map(() => 0) });
  const down = vec3.negate(vector(), sun) as Vec3;
  const start = vector();

  const shineOn = (face: Surface, share: number): Photon[] => {
    const photons: Photon[] = [];
    const facing = vec3.dot(normalAt(start, face, start), sun);
    if (facing <= 0) return photons;
    for (const { position, area } of pointsOn(face, DENSITY, share)) {
      vec3.scaleAndAdd(start, position, sun, LEAD_IN);
      if (trace(shut, start, sun, Infinity, hit, false)) continue;
      if (!trace(world, start, down, Infinity, hit)) continue;
      const { surface, point, direction, links, mirrors } = hit;
      if (surface.id === 0 || surface.link || (face.link && links === 0)) continue;
      const normal = normalAt(vector(), surface, point);
      const power = vector().fill(area * facing * SILVER ** mirrors);
      tintTo(tintAlong(power, world, start, sun, Infinity), world, start, down, hit);
      photons.push({
        surface,
        position: point.slice(),
        normal,
        area: (area * facing) / Math.max(GRAZING, -vec3.dot(normal, direction)),
        power,
      });
    }
    return photons;
  };
  for (const { surface } of aperturesOf(world)) if (reach?.[surface.id] !== 0) yield shineOn(surface, 1);
  for (const { face, opening } of openFacesOf(world)) yield shineOn(face, opening);
}
