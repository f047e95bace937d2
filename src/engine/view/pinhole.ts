// Between places in the frame and the world, for tools that cast their own rays.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import type { Camera } from './camera.ts';

/** The part of a camera that gives each pixel its ray. */
export type Pinhole = Pick<Camera, 'position' | 'forward' | 'tilt' | 'pixel' | 'width' | 'height'>;

/** The unit direction through a place in the frame, in pixels from its top left corner. */
export function directionThrough(out: Vec3, camera: Pinhole, x: number, y: number): Vec3 {
  const { forward, tilt, pixel } = camera;
  const right = (x - camera.width / 2) * pixel;
  const up = (camera.height / 2 - y) * pixel;
  const ahead = tilt[0] + up * tilt[1];
  vec3.set(
    out,
    forward[0] * ahead + forward[1] * right,
    forward[1] * ahead - forward[0] * right,
    tilt[2] + up * tilt[3],
  );
  return vec3.normalize(out, out) as Vec3;
}

/** The place in the frame at which a point is, or null if it is behind the camera. */
export function placeInFrame(camera: Pinhole, point: Vec3): [x: number, y: number] | null {
  const { position, forward, tilt, pixel } = camera;
  const [east, north, up] = vec3.subtract(vector(), point, position);
  const ahead = east * forward[0] + north * forward[1];
  const depth = ahead * tilt[3] - up * tilt[1];
  if (depth <= 0) return null;
  return [
    camera.width / 2 + (east * forward[1] - north * forward[0]) / depth / pixel,
    camera.height / 2 - (up * tilt[0] - ahead * tilt[2]) / depth / pixel,
  ];
}
