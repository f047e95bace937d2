// Decides which parts of which floors are worth a second layer of spans. Open water always is, and so is
// a puddle; polished marble and wet paving are at full quality.

import { materialOf } from '../materials/catalog.ts';
import { clamp } from '../math/vector.ts';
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
  /** For each: its middle on its floor, and a radius that holds all of it, which is 0 when it is dry. */
  puddles: number[][] = [];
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
    const { columns } = this;
    const id = tag & SURFACE_MASK;
    columns[0] = first;
    columns[1] = end;
    if (Math.max(lines.at(top, first), lines.at(top, end - 1)) >= 0) return false;
    if (this.gloss[id] >= this.leastGloss || (this.wetPaving && tag & UNDER_SKY)) return true;

    columns[0] = end;
    columns[1] = first;
    for (const puddle of this.puddles) {
      const radius = puddle[3];
      if (radius === 0 || Math.abs(this.world!.surfaces[id].shape.z - puddle[2]) > 0.01) continue;
      const across = (puddle[0] - fan.eyeX) * fan.rightX + (puddle[1] - fan.eyeY) * fan.rightY;
      const along = (puddle[0] - fan.eyeX) * fan.forwardX + (puddle[1] - fan.eyeY) * fan.forwardY;
      const drop = puddle[2] - fan.eyeZ;
      if (along + radius < drop / Math.min(lines.at(bottom, first), lines.at(bottom, end - 1))) continue;
      if (along - radius > drop / Math.max(lines.at(top, first), lines.at(top, end - 1))) continue;
      // Between the two tangents from the eye to the puddle, if it is all ahead.
      const squared = along * along - radius * radius;
      const middle = along > radius ? fan.centre + (fan.focal * across * along) / squared : 0;
      const half =
        along > radius ? (fan.focal * radius * Math.sqrt(squared + across * across)) / squared : end;
      const left = clamp(Math.floor(middle - half), first, end);
      const right = clamp(Math.ceil(middle + half) + 1, first, end);
      if (right <= left) continue;
      columns[0] = Math.min(columns[0], left);
      columns[1] = Math.max(columns[1], right);
    }
    return columns[1] > columns[0];
  }
}
