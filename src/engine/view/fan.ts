// A fan of columns as one view has it: vertical planes through an eye. Depth is measured along the fan's forward
// axis and a slope is rise over depth, so that a column and a slope are a place in a flat picture.

import { FAN_COS, FAN_SIN } from './camera.ts';
import type { View } from './views.ts';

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

  standIn({ eye, right, forward }: View): void {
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
