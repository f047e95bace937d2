// Decides which parts of which floors are worth a second layer of spans. Open water always is, and so is
// the puddle under the oculus; polished marble and wet paving are at full quality.

import { MATERIALS } from '../materials/catalog.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { SURFACE_MASK, UNDER_SKY } from './layout.ts';
import type { Sight } from './sight.ts';

export class Reflections {
  /** The least gloss that reflects. */
  leastGloss = 0.5;
  wetPaving = false;
  /** Only one column in this many is walked again. */
  stride = 1;
  /** The middle of the puddle, on its floor, and a radius that holds all of it: 0 when dry. */
  readonly puddle: Vec3 = vector();
  puddleRadius = 0.5;
  /** The slopes that `narrow` works on. */
  bottom = 0.5;
  top = 0.5;

  private world: World | null = null;
  private gloss = new Float32Array(0);

  survey(world: World): void {
    if (world === this.world) return;
    this.world = world;
    this.gloss = Float32Array.from(world.surfaces, ({ finish }) => MATERIALS[finish.material].gloss);
  }

  /** Whether any of a level floor's span could reflect. */
  may(tag: number): boolean {
    return (
      this.allOver(tag) ||
      (this.puddleRadius > 0 &&
        Math.abs(this.world!.surfaces[tag & SURFACE_MASK].shape.z - this.puddle[2]) < 0.01)
    );
  }

  /** Narrows a floor's span to the slopes that reflect, and returns whether there are any. */
  narrow(floor: Surface, tag: number, sight: Sight): boolean {
    if (this.top >= 0) return false;
    if (this.allOver(tag)) return true;

    const dx = sight.forwardX + sight.rightX * sight.across;
    const dy = sight.forwardY + sight.rightY * sight.across;
    const x = this.puddle[0] - sight.eyeX;
    const y = this.puddle[1] - sight.eyeY;
    const squared = dx * dx + dy * dy;
    const middle = (x * dx + y * dy) / squared;
    const half = Math.sqrt(
      middle * middle - (x * x + y * y - this.puddleRadius * this.puddleRadius) / squared,
    );
    if (!(middle + half > 0)) return false;
    const drop = floor.shape.z - sight.eyeZ;
    this.top = Math.min(this.top, drop / (middle + half));
    if (middle > half) this.bottom = Math.max(this.bottom, drop / (middle - half));
    return this.top > this.bottom;
  }

  private allOver(tag: number): boolean {
    return this.gloss[tag & SURFACE_MASK] >= this.leastGloss || (this.wetPaving && (tag & UNDER_SKY) !== 0);
  }
}
