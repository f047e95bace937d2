// Stacks the prisms over a point into strata of air and solid, and the strata into a sector's gaps.

import type { Corner } from '../math/polygon.ts';
import type { CsgBrush, Faces } from './faces.ts';
import { heightAt, SKY_ABOVE, TOUCHING, VOID_BELOW, type Shape } from './shape.ts';
import type { Gap, Sector } from './world.ts';

/** A range of heights, and the last brush to fill it. */
export interface Stratum {
  /** Null for the open air around the level. */
  readonly brush: CsgBrush | null;
  /** The brush whose face is its bottom. */
  readonly by: CsgBrush | null;
  readonly bottom: Shape;
  readonly top: Shape;
  /** Heights that it stays between. */
  readonly lowest: number;
  readonly highest: number;
  /** The gap that it is part of, or null if it is solid. */
  gap: Gap | null;
}

export interface LayeredSector extends Sector {
  /** From the bottom up. */
  readonly strata: readonly Stratum[];
}

/** The bottom of a stratum: its height, the brush whose face it is, and the brush that fills the stratum. */
export interface Cut {
  z: number;
  by: CsgBrush | null;
  above: CsgBrush | null;
  /** Given only where `by` and `above` do not tell it. */
  shape?: Shape;
}

export const shapeOfCut = ({ by, above, shape }: Cut): Shape =>
  shape ?? (!by ? VOID_BELOW : by === above ? by.bottom : by.top);

export const isAir = (brush: CsgBrush | null): boolean => brush?.prism.fill !== 'solid';

export class Sectors {
  /** By a hash of their strata. */
  private readonly known = new Map<number, LayeredSector>();
  private readonly gaps = new Map<number, Gap>();
  /** The first `count` are the stack at the latest point. The rest are spare. */
  protected readonly cuts: Cut[] = [];
  protected count = 0;

  constructor(private readonly faces: Faces) {}

  /** The sector at a point under these brushes. Equal stacks share one object, as equal gaps do. */
  at(cover: readonly CsgBrush[], point: Corner): LayeredSector {
    this.stack(cover, point);
    const { cuts, count, known } = this;
    let hash = 0;
    for (let i = 1; i < count; i++) {
      hash = Math.imul(hash ^ cuts[i].by!.prism.index, 0x9e3779b1) >> 2;
      hash = Math.imul(hash ^ (cuts[i].above?.prism.index ?? -1), 0x9e3779b1) >> 2;
    }
    let sector = known.get(hash);
    while (sector && !this.matches(sector.strata)) sector = known.get(++hash);
    if (!sector) known.set(hash, (sector = this.build(cuts.slice(0, count))));
    return sector;
  }

  protected stack(cover: readonly CsgBrush[], point: Corner): void {
    const { cuts } = this;
    while (cuts.length < 2 * cover.length + 1) cuts.push({ z: 0, by: null, above: null });
    cuts[0].z = VOID_BELOW.z;
    cuts[0].by = cuts[0].above = null;
    let count = 1;
    for (let i = 0; i < cover.length; i++) {
      const brush = cover[i];
      const low = heightAt(brush.bottom, point[0], point[1]);
      const high = heightAt(brush.top, point[0], point[1]);
      if (!(high - low > TOUCHING)) continue;
      let end = count;
      while (end > 0 && cuts[end - 1].z > high + TOUCHING) end--;
      let first = end;
      while (first > 0 && cuts[first - 1].z >= low - TOUCHING) first--;
      const above = end > 0 ? cuts[end - 1].above : null;
      // The brush's own one or two cuts take the place of those from `first` to `end`.
      const shift = first + (brush.top === SKY_ABOVE ? 1 : 2) - end;
      if (shift > 0) for (let j = count - 1; j >= end; j--) this.swap(j, j + shift);
      else if (shift < 0) for (let j = end; j < count; j++) this.swap(j, j + shift);
      count += shift;
      cuts[first].z = low;
      cuts[first].by = cuts[first].above = brush;
      if (brush.top === SKY_ABOVE) continue;
      cuts[first + 1].z = high;
      cuts[first + 1].by = brush;
      cuts[first + 1].above = above;
    }
    this.count = count;
  }

  private swap(i: number, j: number): void {
    const { cuts } = this;
    const cut = cuts[i];
    cuts[i] = cuts[j];
    cuts[j] = cut;
  }

  private matches(strata: readonly Stratum[]): boolean {
    const { cuts, count } = this;
    if (strata.length !== count) return false;
    for (let i = 0; i < count; i++)
      if (strata[i].by !== cuts[i].by || strata[i].brush !== cuts[i].above) return false;
    return true;
  }

  /** `isSheltered` is for the gap under the sky. */
  protected build(cuts: readonly Cut[], isSheltered = false): LayeredSector {
    const { faces } = this;
    const strata = cuts.map((cut, i): Stratum => {
      const bottom = shapeOfCut(cut);
      const top = i + 1 < cuts.length ? shapeOfCut(cuts[i + 1]) : SKY_ABOVE;
      const lowest = bottom.level ? bottom.z : cut.by!.low;
      const highest = top.level ? top.z : cuts[i + 1].by!.high;
      return { brush: cut.above, by: cut.by, bottom, top, lowest, highest, gap: null };
    });
    const gaps: Gap[] = [];
    for (let first = 0; first < strata.length; first++) {
      const { brush, by, bottom } = strata[first];
      if (!isAir(brush)) continue;
      let end = first + 1;
      while (end < strata.length && isAir(strata[end].brush)) end++;
      const last = strata[end - 1];
      const floor = faces.cap(by, 'floor', brush);
      const ceiling = faces.cap(end < strata.length ? strata[end].by : null, 'ceiling', last.brush);
      const inRain = ceiling.id === 0 && !isSheltered;
      const key = floor.id * 0x1000000 + (inRain ? -1 : ceiling.id);
      let gap = this.gaps.get(key);
      if (!gap) this.gaps.set(key, (gap = { floor, ceiling, bottom, top: last.top, inRain }));
      gaps.push(gap);
      for (; first < end; first++) strata[first].gap = gap;
    }
    return { gaps: gaps.slice(), strata };
  }
}
