// Decides which parts of which floors are worth a second layer of spans. Open water always is, and so is
// a puddle; polished marble and wet paving are at full quality.

import { materialOf } from '../materials/catalog.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import type { Fan } from './fan.ts';
import { SURFACE_MASK, UNDER_SKY } from './layout.ts';
import type { Lines } from './lines.ts';

export class Reflections {
  /** The least gloss that reflects. */
  leastGloss = 1;
  wetPaving = false;
  /** Only one column in this many is walked again. */
  stride = 1;
  /** The middle of the puddle, on its floor, and a radius that holds all of it: 0 when dry. */
  readonly puddle: Vec3 = vector();
  puddleRadius = 0;
  /** What `narrow` found: the first column that reflects, and the end. */
  readonly columns = new Int32Array(2);

  private world: World | null = null;
  private gloss = new Float32Array(0);

  survey(world: World): void {
    if (world === this.world) return;
    this.world = world;
    this.gloss = Float32Array.from(world.surfaces, ({ finish }) => materialOf(world, finish.material).gloss);
  }

  /** Finds the columns in which a level floor's span reflects, and returns whether there are any. */
  narrow(
    tag: number,
    first: number,
    end: number,
    bottom: number,
    top: number,
    lines: Lines,
    fan: Fan,
  ): boolean {
    const { columns, puddle, puddleRadius: radius } = this;
    const id = tag & SURFACE_MASK;
    columns[0] = first;
    columns[1] = end;
    if (Math.max(lines.at(top, first), lines.at(top, end - 1)) >= 0) return false;
    if (this.gloss[id] >= this.leastGloss || (this.wetPaving && tag & UNDER_SKY)) return true;
    if (radius === 0 || Math.abs(this.world!.surfaces[id].shape.z - puddle[2]) > 0.01) return false;

    const across = (puddle[0] - fan.eyeX) * fan.rightX + (puddle[1] - fan.eyeY) * fan.rightY;
    const along = (puddle[0] - fan.eyeX) * fan.forwardX + (puddle[1] - fan.eyeY) * fan.forwardY;
    const drop = puddle[2] - fan.eyeZ;
    if (along + radius < drop / Math.min(lines.at(bottom, first), lines.at(bottom, end - 1))) return false;
    if (along - radius > drop / Math.max(lines.at(top, first), lines.at(top, end - 1))) return false;
    if (along <= radius) return true;
    // Between the two tangents from the eye to the puddle.
    const squared = along * along - radius * radius;
    const middle = fan.centre + (fan.focal * across * along) / squared;
    const half = (fan.focal * radius * Math.sqrt(squared + across * across)) / squared;
    columns[0] = clamp(Math.floor(middle - half), first, end);
    columns[1] = clamp(Math.ceil(middle + half) + 1, first, end);
    return columns[1] > columns[0];
  }
}
