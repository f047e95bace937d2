// One column's line of sight across the plan, and the slopes at which it sees heights. A slope is rise over
// distance, and distance is measured along the fan's forward axis, so that a slope is also a screen row.

import { vector } from '../math/vector.ts';
import { CONE, PLANE, raiseTo, VAULT, type Shape } from '../world/shape.ts';

const point = vector();

export class Sight {
  eyeX = 0.5;
  eyeY = 0.5;
  eyeZ = 0.5;
  /** The fan's axes in the plan. */
  rightX = 0.5;
  rightY = 0.5;
  forwardX = 0.5;
  forwardY = 0.5;
  /** Columns to a unit of tangent and its reciprocal, and the fractional column that looks straight ahead. */
  focal = 0.5;
  step = 0.5;
  centre = 0.5;
  /** The seg being crossed: 1 / distance is linear in the column. And how far its top is above the eye. */
  nearnessAtZero = 0.5;
  nearnessStep = 0.5;
  segRise = 0.5;
  /** One column: its tangent, and 1 / distance to the seg and to where its gap began. */
  across = 0.5;
  nearness = 0.5;
  since = 0.5;
  /** The result: height above the eye at the seg. It is a field because a returned number would be boxed. */
  rise = 0.5;

  measure(shape: Shape): void {
    const distance = 1 / this.nearness;
    point[0] = this.eyeX + (this.forwardX + this.rightX * this.across) * distance;
    point[1] = this.eyeY + (this.forwardY + this.rightY * this.across) * distance;
    raiseTo(point, shape);
    this.rise = point[2] - this.eyeZ;
  }

  /** Measures the highest ray that a floor has stopped. For a dome or cone seen from outside, that may be its tangent. */
  skim(shape: Shape): void {
    this.measure(shape);
    if (shape.kind !== PLANE) this.skimCurved(shape);
  }

  private skimCurved(shape: Shape): void {
    const { cos, sin, radius, rise, kind } = shape;
    const dx = (this.forwardX + this.rightX * this.across) / radius;
    const dy = (this.forwardY + this.rightY * this.across) / radius;
    const ox = (this.eyeX - shape.x) / radius;
    const oy = (this.eyeY - shape.y) / radius;
    // The column's plane cuts the shape in an ellipse or hyperbola. Measure along it from the curve's middle.
    const rate = kind === VAULT ? Math.abs(cos * dy - sin * dx) : Math.sqrt(dx * dx + dy * dy);
    const middle =
      kind === VAULT ? (sin * ox - cos * oy) / (cos * dy - sin * dx) : -(ox * dx + oy * dy) / (rate * rate);
    const miss = kind === VAULT ? 0 : (ox * dy - oy * dx) / rate;
    const x = -middle * rate;
    const z = (this.eyeZ - shape.z) / rise;
    // The curve is z² + k·x² = size.
    const k = kind === CONE ? -1 : 1;
    const size = kind === CONE ? miss * miss : 1 - miss * miss;
    const eye = z * z + k * x * x;
    const spread = z * Math.sqrt(k * size * (eye - size));

    const { nearness } = this;
    let greatest = this.rise * nearness;
    for (let sign = -1; sign <= 1; sign += 2) {
      const distance = middle + (size * x + sign * spread) / eye / rate;
      if (!(distance * this.since > 1 && distance * nearness < 1)) continue;
      this.nearness = 1 / distance;
      this.measure(shape);
      greatest = Math.max(greatest, this.rise / distance);
    }
    this.nearness = nearness;
    this.rise = greatest / nearness;
  }
}
