// The camera, and the fans of vertical planes that the walk fills. Directions are in the heading's frame:
// x right, y forward, z up.
//
// A sheared view needs one fan, with a column to each pixel. A truly pitched one may see all the way round
// the zenith, so it uses up to four, at right angles, and a pixel finds its column from its own direction.

import { vec3 } from 'gl-matrix';
import { DEGREE } from '../math/trig.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import type { Quality } from './quality.ts';
import { MAX_PITCH, type Viewpoint } from './moment.ts';

/** Pixels of focal length for each pixel of the frame's shorter side. */
export const FOCAL = 340 / 480;
/** The slope that stands in for straight up. */
export const STEEPEST = 1e5;
/** Pixels around the frame that the fans also cover, for smooth edges and rounding. */
const MARGIN = 3;

/** The fans face forward, right, back and left. */
export const FAN_COS = [1, 0, -1, 0];
export const FAN_SIN = [0, 1, 0, -1];

export class Camera {
  readonly position: Vec3 = vector();
  heading = 0;
  pitch = 0;
  width = 0;
  height = 0;
  sheared = true;
  /** Columns to a pixel. */
  density = 1;

  /** A unit vector in the plan. */
  readonly forward: Vec3 = vector();
  /** In pixels, and its reciprocal. */
  focal = 1;
  pixel = 1;
  /** A pixel Y focal lengths above the centre looks forward by [0] + Y·[1] and up by [2] + Y·[3]. */
  readonly tilt = new Float64Array(4);

  fans = 1;
  /** In each fan. */
  columns = 0;
  /** Columns to a unit of tangent. */
  fanFocal = 1;
  /** Columns to each one of the reflections' layer, which is drawn at half size below best quality. */
  floorStride = 2;
  /** Over all columns: the least and the greatest slope. */
  lowest = 0;
  highest = 0;
  /** The inward normals of the planes through the frame's bottom, top, left and right. */
  readonly frustum = [vector(), vector(), vector(), vector()];

  aim(
    { position, heading, pitch, zoom, projection }: Viewpoint,
    width: number,
    height: number,
    quality: Quality,
  ): void {
    const { tilt } = this;
    const sheared = (this.sheared = projection === 'shear');
    this.position.set(position);
    this.heading = heading;
    this.pitch = clamp(pitch, -MAX_PITCH[projection], MAX_PITCH[projection]);
    this.width = width;
    this.height = height;
    const density = (this.density = quality === 'fast' ? 1 : 2);
    this.floorStride = quality === 'best' ? 1 : 2 * density;
    const sin = Math.sin(this.pitch * DEGREE);
    const cos = Math.cos(this.pitch * DEGREE);
    vec3.set(this.forward, Math.sin(this.heading * DEGREE), Math.cos(this.heading * DEGREE), 0);
    tilt[0] = sheared ? 1 : cos;
    tilt[1] = sheared ? 0 : -sin;
    tilt[2] = sheared ? sin / cos : sin;
    tilt[3] = sheared ? 1 : cos;
    this.focal = FOCAL * Math.min(width, height) * zoom;
    this.pixel = 1 / this.focal;
    this.fanFocal = this.focal * density;

    const halfWidth = (width / 2 + MARGIN) / this.focal;
    const halfHeight = (height / 2 + MARGIN) / this.focal;
    for (let side = 0; side < 2; side++) {
      const sign = side ? -1 : 1;
      vec3.set(
        this.frustum[side],
        0,
        halfHeight * tilt[3] - sign * tilt[2],
        sign * tilt[0] - halfHeight * tilt[1],
      );
      vec3.set(this.frustum[2 + side], sign, halfWidth * tilt[3], -halfWidth * tilt[1]);
    }

    // An edge's steepest rays are in its middle, and its flattest at its corners.
    const slopeAt = (y: number, steepest: boolean): number => {
      const ahead = tilt[0] + y * tilt[1];
      const level = steepest || sheared ? ahead : Math.sqrt(ahead * ahead + halfWidth * halfWidth);
      return (tilt[2] + y * tilt[3]) / Math.max(level, 1 / STEEPEST);
    };
    this.lowest = slopeAt(-halfHeight, tilt[2] - halfHeight * tilt[3] < 0);
    this.highest = slopeAt(halfHeight, tilt[2] + halfHeight * tilt[3] > 0);

    const leastForward = tilt[0] - halfHeight * Math.abs(tilt[1]);
    if (leastForward > 0.6) {
      const extra = Math.ceil((width / 2) * density * (1 / leastForward - 1));
      this.fans = 1;
      this.columns = width * density + 2 * extra;
    } else {
      // Columns close up towards the zenith, so a view that shows no horizon needs fewer.
      const reach = cos + halfHeight * Math.abs(sin);
      const rise = Math.max(0, Math.abs(sin) - halfHeight * cos);
      const spread = Math.sqrt(1 - (rise * rise) / (rise * rise + reach * reach + halfWidth * halfWidth));
      this.fans = 4;
      this.fanFocal = Math.ceil(this.fanFocal * spread);
      this.columns = 2 * this.fanFocal;
    }
  }
}
