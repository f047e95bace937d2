// Works out, once, what each gap on the near side of a boundary runs into: a wall wherever it meets solid
// on the far side, and an opening wherever it meets air. The walk then only has to project the result.

import { between, type Corner } from '../math/polygon.ts';
import type { Faces } from './faces.ts';
import type { Plot } from './plots.ts';
import type { LayeredSector, Stratum } from './sectors.ts';
import { heightAt, PLANE, SKY_ABOVE, TOUCHING, type Shape } from './shape.ts';
import { ceilingList, type Band, type Change, type Gap, type Seg } from './world.ts';

/** One edge of an outline. */
export interface Source {
  readonly plot: Plot;
  readonly edge: number;
}

/** Sloped and curved heights are compared at this many steps along a boundary. */
const STEPS = 8;

export class SegMaker {
  private ends: readonly Corner[] = [];
  private steps: readonly Corner[] | null = null;

  constructor(private readonly faces: Faces) {}

  /** The boundary from `left` to `right`, which lies on the `sources`, or null if no gap notices it. */
  make(
    left: Corner,
    right: Corner,
    near: LayeredSector,
    far: LayeredSector,
    sources: readonly Source[],
  ): Seg | null {
    this.ends = [left, right];
    this.steps = null;
    const changes: Change[] = [];
    let ceilings = 0;
    let top = -Infinity;
    for (const gap of near.gaps) {
      if (far.gaps.some(({ floor, ceiling }) => floor === gap.floor && ceiling === gap.ceiling)) continue;
      const bands = this.bandsOf(gap, near, far, sources);
      const lowest = bands[0]?.beyond;
      const ceilingEnds = bands.at(-1)?.beyond?.ceiling !== gap.ceiling;
      const floorChanges = lowest?.floor !== gap.floor;
      if (bands.length === 1 && !ceilingEnds && !floorChanges) continue;
      // A ray can pass through a curved floor and out again, and rain stops at the edge of a roof.
      const floorEnds =
        floorChanges || gap.bottom.kind !== PLANE || (lowest.top === SKY_ABOVE) !== (gap.top === SKY_ABOVE);
      changes.push({ gap, bands, floorEnds, ceilingEnds });
      if (gap.top === SKY_ABOVE) top = Math.max(this.highest(gap.bottom), this.roofOf(far));
      else ceilings |= 1 << ceilingList(gap.ceiling);
    }
    if (changes.length === 0) return null;
    return { x0: left[0], y0: left[1], x1: right[0], y1: right[1], near, far, changes, top, ceilings };
  }

  private bandsOf(gap: Gap, near: LayeredSector, far: LayeredSector, sources: readonly Source[]): Band[] {
    const bands: Band[] = [];
    const add = (band: Band): void => {
      const below = bands.at(-1);
      if (below?.wall === band.wall && below.beyond === band.beyond) bands.pop();
      bands.push(band);
    };
    const airs = near.strata.filter((stratum) => stratum.gap === gap);
    const { lowest } = airs[0];
    const { highest } = airs[airs.length - 1];
    for (const beyond of far.strata) {
      if (beyond.highest <= lowest || beyond.lowest >= highest) continue;
      for (const air of airs) {
        if (!this.overlap(air, beyond)) continue;
        if (!beyond.solid) {
          add({ top: beyond.gap!.top, wall: null, beyond: beyond.gap });
          continue;
        }
        // The later of the two volumes made this wall, so it has an edge here.
        const owner = (air.body?.prism.index ?? -1) > beyond.body!.prism.index ? air.body : beyond.body;
        const source = sources.find(({ plot }) => plot.bodies.includes(owner!));
        const wall = this.faces.wall(
          source ? owner! : sources[0].plot.bodies[0],
          (source ?? sources[0]).edge,
          air.body,
        );
        let airEndsFirst = true;
        for (const place of this.placesFor(air, beyond)) {
          const airTop = heightAt(air.top, place[0], place[1]);
          const solidTop = heightAt(beyond.top, place[0], place[1]);
          const foot = Math.max(
            heightAt(air.bottom, place[0], place[1]),
            heightAt(beyond.bottom, place[0], place[1]),
          );
          wall.bounds[1] = Math.min(wall.bounds[1], Math.max(foot - wall.shape.z, 0));
          wall.bounds[3] = Math.max(wall.bounds[3], Math.min(airTop, solidTop) - wall.shape.z);
          airEndsFirst &&= airTop <= solidTop;
        }
        for (const end of this.ends) this.faces.widen(wall, end);
        add({ top: airEndsFirst ? air.top : beyond.top, wall, beyond: null });
      }
    }
    return bands;
  }

  private placesFor(a: Stratum, b: Stratum): readonly Corner[] {
    if (a.bottom.level && a.top.level && b.bottom.level && b.top.level) return this.ends;
    return (this.steps ??= Array.from({ length: STEPS + 1 }, (_, i) =>
      between(this.ends[0], this.ends[1], i / STEPS),
    ));
  }

  private overlap(a: Stratum, b: Stratum): boolean {
    if (Math.min(a.highest, b.highest) - Math.max(a.lowest, b.lowest) <= TOUCHING) return false;
    for (const place of this.placesFor(a, b)) {
      const x = place[0];
      const y = place[1];
      const low = Math.max(heightAt(a.bottom, x, y), heightAt(b.bottom, x, y));
      if (Math.min(heightAt(a.top, x, y), heightAt(b.top, x, y)) - low > TOUCHING) return true;
    }
    return false;
  }

  private roofOf(sector: LayeredSector): number {
    return this.highest(sector.gaps.at(-1)!.bottom);
  }

  /** The walk must see where a ray comes over a curved roof and leaves it, however high the ray is by then. */
  private highest(shape: Shape): number {
    const left = this.ends[0];
    const right = this.ends[1];
    if (shape.kind !== PLANE) return Infinity;
    return Math.max(heightAt(shape, left[0], left[1]), heightAt(shape, right[0], right[1]));
  }
}
