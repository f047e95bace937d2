// The ending in the sunbeam. The view lifts to the oculus, and the sigils that were taken wind up the beam and out of
// it. The run is over by then, so none of this is state.

import { vec3 } from 'gl-matrix';
import { TAU, wrapDegrees } from '../../engine/math/trig.ts';
import { mix, smoothstep, vector } from '../../engine/math/vector.ts';
import type { Moment } from '../../engine/view/moment.ts';
import type { Level } from '../levels/format.ts';
import { LocalLight, type PropContext } from './context.ts';
import { addSigilAt } from './sigils.ts';
import { SPRITE } from './sprite-names.ts';

export const FINALE_SECONDS = 4;
/** The view takes this long to lift. */
const LIFT_SECONDS = 2;
/** Stops of exposure that the light swells by. */
const SWELL = 0.5;
/** Metres: from the eye to where the sigils gather, and the radius of their ring there. */
const GATHER = 3.2;
const RING = 1.5;
const SPARKS = 60;
const GOLD = vector(1, 0.6, 0.2);

const light = new LocalLight();
const [axis, right, up, point] = [vector(), vector(), vector(), vector()];

/** `time` is seconds since the win. */
export function liftView(moment: Moment, { oculus }: Level, time: number): void {
  const { camera } = moment;
  vec3.subtract(axis, oculus!.at, camera.position);
  const degrees = (y: number, x: number): number => (360 / TAU) * Math.atan2(y, x);
  const share = smoothstep(0, LIFT_SECONDS, time);
  camera.projection = 'true';
  camera.heading += share * (wrapDegrees(degrees(axis[0], axis[1]) - camera.heading + 180) - 180);
  camera.pitch = mix(camera.pitch, degrees(axis[2], Math.hypot(axis[0], axis[1])), share);
  moment.exposure += SWELL * smoothstep(0, FINALE_SECONDS, time);
}

export function addFinale(context: PropContext, time: number): void {
  const { eye, world } = context;
  const { oculus, sigils = [] } = world.level;
  const length = vec3.distance(oculus!.at, eye);
  vec3.normalize(axis, vec3.subtract(axis, oculus!.at, eye));
  vec3.normalize(right, vec3.cross(right, axis, [0, 1, 0.01]));
  vec3.cross(up, right, axis);
  const place = (along: number, radius: number, angle: number): void => {
    vec3.scaleAndAdd(point, eye, axis, along);
    vec3.scaleAndAdd(point, point, right, radius * Math.cos(angle));
    vec3.scaleAndAdd(point, point, up, radius * Math.sin(angle));
  };

  const share = time / FINALE_SECONDS;
  const left = 1 - smoothstep(0.85, 1, share);
  if (left === 0) return;
  sigils.forEach(({ planet }, i) => {
    const along = GATHER * smoothstep(0, 0.35, share) + (length - GATHER) * share ** 4;
    place(
      along,
      RING * (1.6 - 0.6 * smoothstep(0, 0.4, share)),
      (TAU * i) / sigils.length + 5 * share * share,
    );
    addSigilAt(context, point, planet, i, { time: time + i, burst: 1 - Math.min(left, 8 * share) });
  });
  const { brilliance } = context.lightAt(light, eye);
  for (let i = 0; i < SPARKS; i++) {
    const age = (0.35 * time + 0.618 * i) % 1;
    place(1 + 0.7 * length * age * age, RING * (0.7 + ((i * 0.381) % 1)), 2.4 * i + 2 * age);
    const spark = context.addBall(SPRITE.spark, point, 0.07 + 0.2 * age, GOLD, 4 * brilliance);
    spark.opacity = Math.min(4 * share, left, 1 - age);
  }
}
