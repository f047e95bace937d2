// The camera, and the fans of vertical planes that the walk fills. Directions are in the heading's frame:
// x right, y forward, z up.
//
// A sheared view needs one fan, with a column to each pixel. A truly pitched one may see all the way round
// the zenith, so it uses up to four, at right angles, and a pixel finds its column from its own direction.

import { DEGREE } from '../math/trig.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';

/** Pixels of focal length for each pixel of the frame's shorter side. */
const FOCAL = 340 / 480;
/** Stands in for straight up. */
const STEEPEST = 1e5;
/** Pixels around the frame that the fans also cover, for ripples and rounding. */
const MARGIN = 2;

export class Camera {
  readonly position: Vec3 = vector();
  heading = 0.5;
  pitch = 0.5;
  width = 0;
  height = 0;
  zoom = 0.5;
  sheared = true;
  /** Columns to a pixel. */
  density = 1;

  focal = 0.5;
  /** A pixel Y focal lengths above the centre looks forward by [0] + Y·[1] and up by [2] + Y·[3]. */
  readonly tilt = new Float64Array(4);

  fans = 1;
  /** In each fan. */
  columns = 0;
  /** Columns to a unit of tangent. */
  fanFocal = 0.5;
  /** The slopes that each column shows. It is unused where the top is not above the bottom. */
  bottoms = new Float64Array(0);
  tops = new Float64Array(0);
  /** Over all columns. */
  lowest = 0.5;
  highest = 0.5;

  /** Columns to each one of the reflected layer, which is drawn at half size. */
  get reflectionStride(): number {
    return 2 * this.density;
  }

  /** Works out the rest from the fields above `focal`. */
  focus(): void {
    const { tilt, sheared } = this;
    const sin = Math.sin(this.pitch * DEGREE);
    const cos = Math.cos(this.pitch * DEGREE);
    tilt[0] = sheared ? 1 : cos;
    tilt[1] = sheared ? 0 : -sin;
    tilt[2] = sheared ? sin / cos : sin;
    tilt[3] = sheared ? 1 : cos;
    this.focal = FOCAL * Math.min(this.width, this.height) * this.zoom;
    this.fanFocal = this.focal * this.density;

    const halfWidth = this.width / 2 / this.focal;
    const halfHeight = (this.height / 2 + MARGIN) / this.focal;
    const leastForward = tilt[0] - halfHeight * Math.abs(tilt[1]);
    if (leastForward > 0.6) {
      this.fans = 1;
      const extra = Math.max(0, Math.ceil((halfWidth / leastForward - halfWidth) * this.fanFocal - 1e-6));
      this.columns = this.width * this.density + 2 * extra;
    } else {
      // Columns close up towards the zenith, so a view that shows no horizon needs fewer.
      const reach = cos + halfHeight * Math.abs(sin);
      const rise = Math.max(0, Math.abs(sin) - halfHeight * cos);
      const spread = Math.sqrt(1 - (rise * rise) / (rise * rise + reach * reach + halfWidth * halfWidth));
      this.fans = 4;
      this.fanFocal = Math.ceil(this.fanFocal * spread);
      this.columns = 2 * this.fanFocal;
    }

    const total = this.fans * this.columns;
    if (this.tops.length < total) {
      this.bottoms = new Float64Array(2 * total);
      this.tops = new Float64Array(2 * total);
    }
    if (sheared) {
      this.lowest = tilt[2] - halfHeight;
      this.highest = tilt[2] + halfHeight;
      for (let column = 0; column < total; column++) {
        this.bottoms[column] = this.lowest;
        this.tops[column] = this.highest;
      }
    } else this.clipColumns();
  }

  /** Cuts each column to the four planes of the frustum. */
  private clipColumns(): void {
    const { columns, bottoms, tops } = this;
    const cos = this.tilt[0];
    const sin = this.tilt[2];
    const halfWidth = (this.width / 2 + MARGIN) / this.focal;
    const halfHeight = (this.height / 2 + MARGIN) / this.focal;
    this.lowest = STEEPEST;
    this.highest = -STEEPEST;
    for (let column = 0; column < this.fans * columns; column++) {
      const fan = Math.floor(column / columns);
      const across = (column - fan * columns + 0.5 - columns / 2) / this.fanFocal;
      const x = FAN_COS[fan] * across + FAN_SIN[fan];
      const y = FAN_COS[fan] - FAN_SIN[fan] * across;
      let bottom = -STEEPEST;
      let top = STEEPEST;
      for (let plane = 0; plane < 3; plane++) {
        // The ray is inside the plane where base + rate × slope ≥ 0. The nearer side plane stands for both.
        const sign = plane === 1 ? 1 : -1;
        const base = plane === 0 ? halfWidth * cos * y - Math.abs(x) : y * (halfHeight * cos + sign * sin);
        const rate = plane === 0 ? halfWidth * sin : halfHeight * sin - sign * cos;
        if (rate > 0) bottom = Math.max(bottom, -base / rate);
        else if (rate < 0) top = Math.min(top, -base / rate);
        else if (base < 0) top = -STEEPEST;
      }
      bottoms[column] = clamp(bottom, -STEEPEST, STEEPEST);
      tops[column] = clamp(top, -STEEPEST, STEEPEST);
      if (top <= bottom) continue;
      this.lowest = Math.min(this.lowest, bottom);
      this.highest = Math.max(this.highest, top);
    }
  }
}

/** The fans face forward, right, back and left. */
export const FAN_COS = [1, 0, -1, 0];
export const FAN_SIN = [0, 1, 0, -1];
