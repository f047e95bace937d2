// Where a visitor should stand to see the sunbeam land.

import { vec3 } from 'gl-matrix';
import type { Pose } from '../../../engine/level/format.ts';
import { DEGREE } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { beamCentre } from '../../rules/beam.ts';
import { EYE_HEIGHT, PLAYER } from '../../rules/player.ts';
import type { Clock } from '../../../engine/sky/sun.ts';
import { createBody } from '../../../engine/world/body.ts';
import { Hit, lineOfSight, trace } from '../../../engine/world/trace.ts';
import type { World } from '../../../engine/world/world.ts';

/** How far to stand from under the oculus, towards the sun, as shares of its height. The best comes first. */
const STEPS_BACK = [0.25, 0.12, 0];

/** Faces the beam's patch, or the oculus if no sun comes through. Null if there is no floor under it. */
export function beamViewpoint(world: World, clock: Clock): Pose | null {
  const { oculus } = world.level;
  if (!oculus) return null;
  const opening = vector(...oculus.at);
  const ground = new Hit();
  if (!trace(world, opening, vector(0, 0, -1), opening[2] - world.min[2] + 1, ground, false)) return null;
  const height = opening[2] - ground.point[2];
  const target = vector();
  if (!beamCentre(world, clock, target)) target.set(opening);

  const bearing = clock.sun.azimuth * DEGREE;
  const eyes = STEPS_BACK.flatMap((share) => {
    const x = opening[0] + share * height * Math.sin(bearing);
    const y = opening[1] + share * height * Math.cos(bearing);
    const body = createBody(world, PLAYER, x, y, ground.point[2]);
    return body ? [vector(x, y, body.floor + EYE_HEIGHT)] : [];
  });
  // The patch is as wide as the oculus, so it shows even if a ledge hides its centre.
  const seesPatch = (eye: Vec3): boolean => {
    const edge = vector();
    vec3.lerp(edge, target, eye, Math.min(oculus.radius / vec3.distance(eye, target), 0.5));
    return lineOfSight(world, eye, edge);
  };
  const eye = eyes.find(seesPatch) ?? eyes.at(-1);
  if (!eye) return null;

  const [east, north, up] = target.map((part, axis) => part - eye[axis]);
  const heading = Math.atan2(east, north) / DEGREE;
  const pitch = Math.atan2(up, Math.hypot(east, north)) / DEGREE;
  return [eye[0], eye[1], heading, pitch, eye[2] - EYE_HEIGHT];
}
