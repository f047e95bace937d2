// The ending. The view lifts, to the oculus if the win was in its beam, and the sigils that were taken wind up and
// away. The run is over by then, so none of this is state.

import { vec3 } from 'gl-matrix';
import { hash } from '../../engine/math/random.ts';
import { cosDegrees, sinDegrees, TAU, wrapDegrees } from '../../engine/math/trig.ts';
import { mix, smoothstep, vector, type Vec3 } from '../../engine/math/vector.ts';
import type { Moment } from '../../engine/view/moment.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import type { World } from '../levels/format.ts';
import { EYE_HEIGHT } from '../rules/player.ts';
import type { State } from '../rules/state.ts';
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
/** Away from a beam: the pitches at which the sigils may rise, and the least and most metres that they need. */
const PITCHES = [55, 75, 35];
const ROOM = { least: 6, most: 24 };
const SPARKS = 60;
const GOLD = vector(1, 0.6, 0.2);

const light = new LocalLight();
const [axis, right, up, point] = [vector(), vector(), vector(), vector()];

export interface Finale {
  /** Where the sigils go. */
  readonly summit: Vec3;
  /** Seconds since the win. */
  readonly time: number;
}

/** Null for a win that has no ending: one that is no place to reach, has no sigils, or has no room overhead. */
export function summitOf(world: World, { player: { position, heading }, sigils }: State): Vec3 | null {
  const { goal, oculus } = world.level;
  if (goal === 'beam') return vector(...oculus!.at);
  if (typeof goal !== 'object' || sigils === 0) return null;
  const [eye, hit] = [vector(position[0], position[1], position[2] + EYE_HEIGHT), new Hit()];
  for (const pitch of PITCHES) {
    const level = cosDegrees(pitch);
    vec3.set(axis, level * sinDegrees(heading), level * cosDegrees(heading), sinDegrees(pitch));
    trace(world, eye, axis, ROOM.most, hit, false);
    if (hit.distance >= ROOM.least) return hit.point;
  }
  return null;
}

export function liftView(moment: Moment, { summit, time }: Finale): void {
  const { camera } = moment;
  vec3.subtract(axis, summit, camera.position);
  const degrees = (y: number, x: number): number => (360 / TAU) * Math.atan2(y, x);
  const share = smoothstep(0, LIFT_SECONDS, time);
  camera.projection = 'true';
  camera.heading += share * (wrapDegrees(degrees(axis[0], axis[1]) - camera.heading + 180) - 180);
  camera.pitch = mix(camera.pitch, degrees(axis[2], Math.hypot(axis[0], axis[1])), share);
  moment.exposure += SWELL * smoothstep(0, FINALE_SECONDS, time);
}

export function addFinale(context: PropContext, { summit, time }: Finale): void {
  const { eye, world } = context;
  const { sigils = [] } = world.level;
  const length = vec3.distance(summit, eye);
  vec3.normalize(axis, vec3.subtract(axis, summit, eye));
  vec3.normalize(right, vec3.set(right, axis[1] + 1e-6, -axis[0], 0));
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
    place(1 + 0.7 * length * age * age, RING * (0.7 + hash(i)), TAU * hash(i, 1) + 2 * age);
    const spark = context.addBall(SPRITE.spark, point, 0.07 + 0.2 * age, GOLD, 4 * brilliance);
    spark.opacity = Math.min(4 * share, left, 1 - age);
  }
}
