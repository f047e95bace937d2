// The moves that keep a vertical plane vertical: yaw, translation and reflection. One such transform
// places a group of volumes, and carries the camera, a body or a ray through a link.

import { mat2d } from 'gl-matrix';
import { atan2Degrees, cosDegrees, sinDegrees, wrapDegrees } from './trig.ts';
import type { Vec3 } from './vector.ts';

export interface Transform {
  /** A gl-matrix mat2d, acting on x and y. */
  readonly plan: Float64Array;
  /** z becomes z × flip + lift. */
  flip: number;
  lift: number;
}

export const identity = (): Transform => ({ plan: Float64Array.of(1, 0, 0, 1, 0, 0), flip: 1, lift: 0 });

/** Mirrors x if asked, turns clockwise by `turn` degrees, then moves. */
export function placement(x: number, y: number, z: number, turn = 0, mirror = false): Transform {
  const cos = cosDegrees(turn);
  const sin = sinDegrees(turn);
  const hand = mirror ? -1 : 1;
  return { plan: Float64Array.of(cos * hand, -sin * hand, sin, cos, x, y), flip: 1, lift: z };
}

/** Whether it swaps left for right. */
export const flips = ({ plan }: Transform): boolean => plan[0] * plan[3] < plan[1] * plan[2];

/** Sets `out` to `first` followed by `second`. */
export function compose(out: Transform, second: Transform, first: Transform): Transform {
  mat2d.multiply(out.plan, second.plan, first.plan);
  out.lift = first.lift * second.flip + second.lift;
  out.flip = first.flip * second.flip;
  return out;
}

export function invert(out: Transform, transform: Transform): Transform {
  mat2d.invert(out.plan, transform.plan);
  out.lift = -transform.lift * transform.flip;
  out.flip = transform.flip;
  return out;
}

export function moveDirection(out: Vec3, { plan, flip }: Transform, direction: Vec3): Vec3 {
  const x = direction[0];
  const y = direction[1];
  out[0] = plan[0] * x + plan[2] * y;
  out[1] = plan[1] * x + plan[3] * y;
  out[2] = direction[2] * flip;
  return out;
}

export function movePoint(out: Vec3, transform: Transform, point: Vec3): Vec3 {
  moveDirection(out, transform, point);
  out[0] += transform.plan[4];
  out[1] += transform.plan[5];
  out[2] += transform.lift;
  return out;
}

/** Where a compass heading points after the transform. */
export function moveHeading({ plan }: Transform, heading: number): number {
  const x = sinDegrees(heading);
  const y = cosDegrees(heading);
  return wrapDegrees(atan2Degrees(plan[0] * x + plan[2] * y, plan[1] * x + plan[3] * y));
}
