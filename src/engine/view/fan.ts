// A fan of columns as one view has it: vertical planes through an eye. Depth is measured along the fan's forward
// axis and a slope is rise over depth, so that a column and a slope are a place in a flat picture.

import type { Vec3 } from '../math/vector.ts';
import { FAN_COS, FAN_SIN } from './camera.ts';
import type { View } from './views.ts';

/** Vertical planes through one eye: see Camera. */
export interface Fans {
  readonly position: Vec3;
  /** A unit vector in the plan. */
  readonly forward: Vec3;
  readonly fans: number;
  readonly columns: number;
  readonly fanFocal: number;
  readonly floorStride: number;
  /** The inward normals of the planes that bound the picture, in the heading's frame. */
  readonly frustum: readonly Vec3[];
  /** A pixel's width, as a tangent. With 0, curves are exact in every column and no view is too small to walk. */
  readonly pixel: number;
}

export class Fan {
  index = 0;
  eyeX = 0;
  eyeY = 0;
  eyeZ = 0;
  /** Its axes in the plan. */
  rightX = 0;
  rightY = 0;
  forwardX = 0;
  forwardY = 0;
  /** True beyond an odd number of mirrors, where left and right have changed places. */
  mirrored = false;
  /** Columns to a unit of tangent, and the fractional column that looks straight ahead. */
  focal = 0;
  centre = 0;
  /** Column c looks along (x + c·stepX, y + c·stepY) in the plan. */
  x = 0;
  y = 0;
  stepX = 0;
  stepY = 0;

  /** The frame's columns to each of its own. Its column c is the frame's column stride·c + stride / 2, rounded down. */
  stride = 1;

  /** `fans` are the frame's. A reflection in a floor has only every so many of their columns. */
  standIn({ eye, right, forward, reflected }: View, fans: Fans): void {
    const stride = (this.stride = reflected ? fans.floorStride : 1);
    this.focal = fans.fanFocal / stride;
    this.centre = (fans.columns / 2 - 0.5 - (stride >> 1)) / stride;
    const cos = FAN_COS[this.index];
    const sin = FAN_SIN[this.index];
    this.eyeX = eye[0];
    this.eyeY = eye[1];
    this.eyeZ = eye[2];
    this.forwardX = cos * forward[0] + sin * right[0];
    this.forwardY = cos * forward[1] + sin * right[1];
    this.rightX = cos * right[0] - sin * forward[0];
    this.rightY = cos * right[1] - sin * forward[1];
    this.mirrored = right[0] * forward[1] < right[1] * forward[0];
    this.stepX = this.rightX / this.focal;
    this.stepY = this.rightY / this.focal;
    this.x = this.forwardX - this.stepX * this.centre;
    this.y = this.forwardY - this.stepY * this.centre;
  }
}
