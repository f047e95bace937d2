// One column's line of sight across the plan, and the slopes at which it sees heights. A slope is rise over
// distance, and distance is measured along the fan's forward axis, so that a slope is also a screen row.

import { CONE, heightAt, PLANE, VAULT, type Shape } from '../world/shape.ts';

export class Sight {
  eyeX = 0.5;
  eyeY = 0.5;
  eyeZ = 0.5;
  /** The fan's axes in the plan. */
  rightX = 0.5;
  rightY = 0.5;
  forwardX = 0.5;
  forwardY = 0.5;
  /** The column's tangent, right of forward. */
  across = 0.5;
  /** Where it crosses the current seg, and the reciprocal. */
  distance = 0.5;
  nearness = 0.5;
  /** For `skim`: where the rays came over the floor. */
  since = 0.5;
  /** The result. Results are fields because a returned number would be boxed. */
  slope = 0.5;

  /** Finds the slope of a height at the current distance. */
  measure(shape: Shape): void {
    if (shape.level) this.slope = (shape.z - this.eyeZ) * this.nearness;
    else this.measureShaped(shape);
  }

  /** Finds the greatest slope of a floor so far. That of a dome or cone seen from outside is at its tangent. */
  skim(shape: Shape): void {
    this.measure(shape);
    if (shape.kind !== PLANE) this.skimCurved(shape);
  }

  private measureShaped(shape: Shape): void {
    const x = this.eyeX + (this.forwardX + this.rightX * this.across) * this.distance;
    const y = this.eyeY + (this.forwardY + this.rightY * this.across) * this.distance;
    this.slope = (heightAt(shape, x, y) - this.eyeZ) / this.distance;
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

    const { distance } = this;
    let greatest = this.slope;
    for (let sign = -1; sign <= 1; sign += 2) {
      this.distance = middle + (size * x + sign * spread) / eye / rate;
      if (!(this.distance > this.since && this.distance < distance)) continue;
      this.measureShaped(shape);
      greatest = Math.max(greatest, this.slope);
    }
    this.distance = distance;
    this.slope = greatest;
  }
}
