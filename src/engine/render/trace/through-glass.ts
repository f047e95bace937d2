// A ray from the eye, in a world with glass. Each face that it comes to mirrors it, by a chance that is the Fresnel term,
// or else tints it. Like a polished floor, glass mirrors only for the eye.

import { vec3 } from 'gl-matrix';
import { random, type Stream } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { crossings, findCrossings } from '../../world/glass/crossings.ts';
import { passLink, trace, type Hit } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { fresnelOf } from '../cpu/glass.ts';

/** Links and reflections after which a ray is lost. */
const MOST_LEGS = 64;

const [start, direction] = [vector(), vector()];

/** As `trace`, and multiplies `tint` by that of the glass which the ray passes. */
export function traceThroughGlass(
  world: World,
  origin: Vec3,
  heading: Vec3,
  hit: Hit,
  tint: Vec3,
  stream: Stream,
): boolean {
  if (!world.glass) return trace(world, origin, heading, Infinity, hit);
  vec3.copy(start, origin);
  vec3.copy(direction, heading);
  for (let leg = 0, travelled = 0, mirrors = 0; leg < MOST_LEGS; leg++) {
    const met = trace(world, start, direction, Infinity, hit, false);
    findCrossings(world.glass, start, direction, 0, hit.distance);
    const faces = crossings.list.slice(0, crossings.count).sort((a, b) => a.distance - b.distance);
    const mirror = faces.find(({ normal }) => random(stream) < fresnelOf(-vec3.dot(normal, direction)));
    for (const face of mirror ? faces.slice(0, faces.indexOf(mirror)) : faces)
      vec3.multiply(tint, tint, face.tint);
    travelled += (mirror ?? hit).distance;
    if (mirror) {
      vec3.scaleAndAdd(start, start, direction, mirror.distance);
      vec3.scaleAndAdd(direction, direction, mirror.normal, -2 * vec3.dot(mirror.normal, direction));
    } else if (hit.surface.link) {
      mirrors += Number(hit.surface.mirror);
      passLink(start, direction, hit);
    } else {
      hit.distance = travelled;
      hit.mirrors = mirrors;
      return met;
    }
  }
  hit.surface = world.surfaces[0];
  return true;
}
