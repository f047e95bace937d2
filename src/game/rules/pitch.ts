// How far and how fast the view tilts, with each camera.

import { atan2Degrees, cosDegrees, DEGREE, sinDegrees } from '../../engine/math/trig.ts';
import { clamp } from '../../engine/math/vector.ts';
import type { Camera } from './scene.ts';

export const DEGREES_PER_PIXEL = 0.14;
export const MAX_PITCH: Readonly<Record<Camera, number>> = { shear: 75, true: 90 };

/**
 * The pitch after the mouse has moved up by so many pixels. A sheared view slides its horizon at an even
 * rate, which matches the true camera's rate when level.
 */
export function pitchAfter(pitch: number, pixels: number, camera: Camera): number {
  const limit = MAX_PITCH[camera];
  const degrees = pixels * DEGREES_PER_PIXEL;
  if (camera === 'true' || pixels === 0) return clamp(pitch + degrees, -limit, limit);
  const cos = cosDegrees(pitch);
  return clamp(atan2Degrees(sinDegrees(pitch) + cos * degrees * DEGREE, cos), -limit, limit);
}
