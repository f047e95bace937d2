// Works out, once, what each gap on the near side of a boundary runs into: a wall wherever it meets solid
// on the far side, and an opening wherever it meets air. The walk then only has to project the result.

import type { Corner } from '../math/polygon.ts';
import type { CsgBrush, Faces } from './faces.ts';
import type { Stretch } from './edge-pieces.ts';
import type { LayeredSector, Stratum } from './sectors.ts';
import { heightAt, PLANE, SKY_ABOVE, TOUCHING, type Shape } from './shape.ts';
import type { Surface } from './surface.ts';
import { ceilingList, type Band, type Change, type Gap, type Seg } from './world.ts';

/** Sloped and curved heights are compared at this many steps along a boundary. */
const STEPS = 8;

/** The heights that two strata share along a boundary. */
interface Overlap {
  readonly foot: number;
  readonly head: number;
  /** Whether the first stratum is nowhere the taller. */
  readonly endsFirst: boolean;
}

export class SegMaker {
  private left: Corner = [0, 0];
  private right = this.left;
  /** The first `count` are those of the latest gap. */
  private readonly bands: Band[] = [];
  private count = 0;
  /** Each gap's latest change. The next seg often has the same, as round a column. */
  private readonly latest = new Map<Gap, Change>();
  private readonly changes: Change[] = [];

  constructor(private readonly faces: Faces) {}

  /** The boundary from `left` to `right`, which lies on the `sources`, or null if no gap changes there. */
  make(
    left: Corner,
    right: Corner,
    near: LayeredSector,
    far: LayeredSector,
    sources: readonly Stretch[],
  ): Seg | null {
    this.left = left;
    this.right = right;
    let count = 0;
    let ceilings = 0;
    let top = -Infinity;
    for (let i = 0; i < near.gaps.length; i++) {
      const gap = near.gaps[i];
      if (far.gaps.includes(gap)) continue;
      this.findBands(gap, near.strata, far.strata, sources);
      if (this.count === 1 && this.bands[0].beyond === gap) continue;
      this.changes[count++] = this.changeOf(gap);
      if (gap.top !== SKY_ABOVE) ceilings |= 1 << ceilingList(gap.ceiling.id);
      else top = Math.max(this.highest(gap.bottom), this.highest(far.gaps[far.gaps.length - 1].bottom));
    }
    if (count === 0) return null;
    const changes = this.changes.slice(0, count);
    return { x0: left[0], y0: left[1], x1: right[0], y1: right[1], near, far, changes, top, ceilings };
  }

  private changeOf(gap: Gap): Change {
    const { bands, count } = this;
    const latest = this.latest.get(gap);
    let same = latest?.bands.length === count;
    for (let i = 0; same && i < count; i++) {
      const { top, wall, beyond } = latest!.bands[i];
      same = top === bands[i].top && wall === bands[i].wall && beyond === bands[i].beyond;
    }
    if (same) return latest!;
    const own = bands.slice(0, count);
    const lowest = own[0]?.beyond;
    // A ray can pass through a curved floor and out again, and rain stops at the edge of a roof.
    const floorEnds =
      lowest?.floor !== gap.floor || gap.bottom.kind !== PLANE || lowest.inRain !== gap.inRain;
    const change = { gap, bands: own, floorEnds, ceilingEnds: own.at(-1)?.beyond?.ceiling !== gap.ceiling };
    this.latest.set(gap, change);
    return change;
  }

  private findBands(
    gap: Gap,
    near: readonly Stratum[],
    far: readonly Stratum[],
    sources: readonly Stretch[],
  ): void {
    let first = 0;
    while (near[first].gap !== gap) first++;
    let end = first + 1;
    while (end < near.length && near[end].gap === gap) end++;
    const { lowest } = near[first];
    const { highest } = near[end - 1];
    this.count = 0;
    for (let i = 0; i < far.length; i++) {
      const beyond = far[i];
      if (beyond.highest <= lowest || beyond.lowest >= highest) continue;
      for (let j = first; j < end; j++) {
        const air = near[j];
        const overlap = this.overlap(air, beyond);
        if (!overlap) continue;
        if (beyond.gap) this.addBand(beyond.gap.top, null, beyond.gap);
        else
          this.addBand(
            overlap.endsFirst ? air.top : beyond.top,
            this.wall(air.brush, beyond.brush!, overlap, sources),
            null,
          );
      }
    }
  }

  private addBand(top: Shape, wall: Surface | null, beyond: Gap | null): void {
    const { bands, count } = this;
    if (count > 0 && bands[count - 1].wall === wall && bands[count - 1].beyond === beyond) this.count--;
    bands[this.count++] = { top, wall, beyond };
  }

  /** The face between two brushes, grown to take in their overlap. */
  private wall(
    air: CsgBrush | null,
    solid: CsgBrush,
    { foot, head }: Overlap,
    sources: readonly Stretch[],
  ): Surface {
    // The later of the two volumes made this wall, so it has an edge here.
    const owner = air && air.prism.index > solid.prism.index ? air : solid;
    let i = 0;
    while (i < sources.length && !sources[i].edge.footprint.brushes.includes(owner)) i++;
    const { footprint, corner } = sources[i % sources.length].edge;
    const wall = this.faces.wall(i < sources.length ? owner : footprint.brushes[0], corner, air);
    const { bounds, shape } = wall;
    bounds[1] = Math.min(bounds[1], Math.max(foot - shape.z, 0));
    bounds[3] = Math.max(bounds[3], head - shape.z);
    this.faces.widen(wall, this.left);
    this.faces.widen(wall, this.right);
    return wall;
  }

  private overlap(a: Stratum, b: Stratum): Overlap | null {
    if (a.bottom === b.top || a.top === b.bottom) return null;
    const foot = Math.max(a.lowest, b.lowest);
    const head = Math.min(a.highest, b.highest);
    if (head - foot <= TOUCHING) return null;
    const level = a.bottom.level && a.top.level && b.bottom.level && b.top.level;
    return level ? { foot, head, endsFirst: a.highest <= b.highest } : this.overlapAtSteps(a, b);
  }

  private overlapAtSteps(a: Stratum, b: Stratum): Overlap | null {
    const { left, right } = this;
    let overlaps = false;
    let foot = Infinity;
    let head = -Infinity;
    let endsFirst = true;
    // For an opening, one step that overlaps is enough.
    for (let i = 0; i <= STEPS && !(overlaps && b.gap); i++) {
      const x = left[0] + (right[0] - left[0]) * (i / STEPS);
      const y = left[1] + (right[1] - left[1]) * (i / STEPS);
      const low = Math.max(heightAt(a.bottom, x, y), heightAt(b.bottom, x, y));
      const ownTop = heightAt(a.top, x, y);
      const high = Math.min(ownTop, heightAt(b.top, x, y));
      foot = Math.min(foot, low);
      head = Math.max(head, high);
      endsFirst &&= high === ownTop;
      overlaps ||= high - low > TOUCHING;
    }
    return overlaps ? { foot, head, endsFirst } : null;
  }

  /**
   * A shape's greatest height along the boundary. Infinite for a curved roof, whose edge the walk must visit at
   * any height.
   */
  private highest(shape: Shape): number {
    const { left, right } = this;
    if (shape.kind !== PLANE) return Infinity;
    return Math.max(heightAt(shape, left[0], left[1]), heightAt(shape, right[0], right[1]));
  }
}
