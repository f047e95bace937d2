// What lies under the oculus: the drain holes in the floor, and motes that drift through the sunbeam.

import { SPRITE } from './sprite-names.ts';
import { hash } from '../../engine/math/random.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { airspaceOf } from '../rules/birds/airspace.ts';
import { LocalLight, type PropContext } from './context.ts';

/** Metres from the eye beyond which a drain is too small to see. */
const DRAIN_RANGE = 35;
/** The hole's share of its sprite's radius. */
const BORE = 0.7;

const MOTES = 260;
/** Metres. Motes are tiled through the air, and drawn in the cube about the eye that reaches this far. */
const MOTE_REACH = 4;
/** Metres inside the beam's edge that the rim may shade. */
const PENUMBRA = 0.4;
/** Each mote's start, drift in a second, and rate of tumbling. */
const SEEDS = Float64Array.from({ length: 7 * MOTES }, (_, i) => hash(i, 0x6d07e));

const light = new LocalLight();
const point = vector();

export function addDrains(context: PropContext): void {
  const { world } = context;
  const drains = world.level.oculus?.drains;
  if (!drains) return;
  const { x, y, floor } = airspaceOf(world);
  const east = context.eye[0] - x;
  const north = context.eye[1] - y;
  if (!world.hasLinks && east * east + north * north > DRAIN_RANGE * DRAIN_RANGE) return;
  point[0] = x;
  point[1] = y;
  point[2] = floor;
  const { ambient } = context.lightAt(light, point);
  for (let i = 0; i < drains.count; i++) {
    const hole = context.addDecal(SPRITE.drain, point, drains.radius / BORE, ambient, 0.4);
    hole.centre[0] += drains.circle * Math.sin((TAU * i) / drains.count);
    hole.centre[1] += drains.circle * Math.cos((TAU * i) / drains.count);
  }
}

export function addMotes(context: PropContext): void {
  const { oculus } = context.world.level;
  const { eye, seconds } = context;
  if (!oculus || eye[2] > oculus.at[2]) return;
  if (context.distanceToBeam(eye) > 2 * MOTE_REACH) return;
  const side = 2 * MOTE_REACH;
  for (let i = 0; i < SEEDS.length; i += 7) {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const within = SEEDS[i + axis] + (seconds * (SEEDS[i + 3 + axis] - 0.45) * 0.09) / side;
      point[axis] = side * (within + Math.round(eye[axis] / side - within));
      squared += (point[axis] - eye[axis]) * (point[axis] - eye[axis]);
    }
    if (squared > MOTE_REACH * MOTE_REACH || !context.mayShow(point)) continue;
    const presence = Math.min(
      1,
      -2 * (context.distanceToBeam(point) + PENUMBRA),
      3 - (3 * squared) / (MOTE_REACH * MOTE_REACH),
    );
    if (presence <= 0) continue;
    const radius = 0.006 + 0.003 * Math.sqrt(squared);
    const mote = context.addBall(SPRITE.glow, point, radius, context.daylight.sun, 1.4);
    mote.opacity = presence * (0.55 + 0.4 * Math.sin(i + seconds * (0.6 + 2 * SEEDS[i + 6])));
    mote.speck = true;
  }
}
