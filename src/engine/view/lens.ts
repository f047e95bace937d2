// Projects points, and small offsets from them, from one view onto the screen.

import { vector, type Vec3 } from '../math/vector.ts';
import type { Camera } from './camera.ts';
import type { View, Views } from './views.ts';

export class Lens {
  /** From the world to focal lengths right and up of the centre, each times depth, and to depth. */
  private readonly across = vector();
  private readonly up = vector();
  private readonly ahead = vector();
  private eye = vector();
  private camera!: Camera;
  /** The last point: pixels from the bottom left, depth, and its ray's tangents. */
  x = 0.5;
  y = 0.5;
  depth = 0.5;
  /** The most that any offset from it changes its depth, as a share. The projection of offsets is good while this is small. */
  distortion = 0.5;
  private tangentX = 0.5;
  private tangentY = 0.5;

  aim(camera: Camera, { eye, right, forward, reflected }: View): void {
    const { tilt } = camera;
    this.camera = camera;
    this.eye = eye;
    // The inverse of the camera's tilt, whose determinant is 1.
    for (let i = 0; i < 2; i++) {
      this.across[i] = right[i];
      this.ahead[i] = forward[i] * tilt[3];
      this.up[i] = -forward[i] * tilt[2];
    }
    this.ahead[2] = reflected ? tilt[1] : -tilt[1];
    this.up[2] = reflected ? -tilt[0] : tilt[0];
  }

  project(point: Vec3): void {
    const { across, up, ahead, eye, camera } = this;
    const x = point[0] - eye[0];
    const y = point[1] - eye[1];
    const z = point[2] - eye[2];
    this.depth = ahead[0] * x + ahead[1] * y + ahead[2] * z;
    this.distortion = 0;
    this.tangentX = (across[0] * x + across[1] * y) / this.depth;
    this.tangentY = (up[0] * x + up[1] * y + up[2] * z) / this.depth;
    this.x = camera.width / 2 + camera.focal * this.tangentX;
    this.y = camera.height / 2 + camera.focal * this.tangentY;
  }

  /** Writes the pixels that a small offset from the last point moves it by. */
  projectOffset(offset: Vec3, out: Float64Array, at: number): void {
    const { across, up, ahead } = this;
    const scale = this.camera.focal / this.depth;
    const deeper = ahead[0] * offset[0] + ahead[1] * offset[1] + ahead[2] * offset[2];
    this.distortion = Math.max(this.distortion, Math.abs(deeper) / this.depth);
    out[at] = scale * (across[0] * offset[0] + across[1] * offset[1] - this.tangentX * deeper);
    out[at + 1] =
      scale * (up[0] * offset[0] + up[1] * offset[1] + up[2] * offset[2] - this.tangentY * deeper);
  }
}

const shared = new Lens();

/** Sets `out` to where a point is in the eye's own view: pixels from the top left, and depth, negative behind. */
export function projectPoint(
  { camera, views }: { camera: Camera; views: Views },
  point: Vec3,
  out: Vec3,
): Vec3 {
  shared.aim(camera, views.list[0]);
  shared.project(point);
  out[0] = shared.x;
  out[1] = camera.height - shared.y;
  out[2] = shared.depth;
  return out;
}
