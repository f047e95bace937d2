// Stacks the prisms over a point into strata of air and solid, and the strata into a sector's gaps.

import type { Body, Faces } from './faces.ts';
import { heightAt, SKY_ABOVE, TOUCHING, VOID_BELOW, type Shape } from './shape.ts';
import type { Cover } from './plots.ts';
import type { Gap, Sector } from './world.ts';

/** A stretch of the vertical that one prism filled last. */
export interface Stratum {
  /** Null for the open air around the level. */
  readonly body: Body | null;
  readonly solid: boolean;
  readonly bottom: Shape;
  readonly top: Shape;
  /** Heights that it stays between. */
  readonly lowest: number;
  readonly highest: number;
  /** The gap that it is part of, if it is air. */
  gap: Gap | null;
}

export interface LayeredSector extends Sector {
  /** From the bottom up. */
  readonly strata: readonly Stratum[];
}

/** Where a stratum starts, and whose face that is. */
interface Cut {
  z: number;
  shape: Shape;
  by: Body | null;
  above: Body | null;
}

function cutsAt(bodies: readonly Body[], x: number, y: number): Cut[] {
  const cuts: Cut[] = [{ z: VOID_BELOW.z, shape: VOID_BELOW, by: null, above: null }];
  for (const body of bodies) {
    const low = heightAt(body.bottom, x, y);
    const high = heightAt(body.top, x, y);
    if (!(high - low > TOUCHING)) continue;
    let first = 0;
    while (first < cuts.length && cuts[first].z < low - TOUCHING) first++;
    let end = first;
    while (end < cuts.length && cuts[end].z <= high + TOUCHING) end++;
    const start: Cut = { z: low, shape: body.bottom, by: body, above: body };
    if (body.top === SKY_ABOVE) cuts.splice(first, end - first, start);
    else
      cuts.splice(first, end - first, start, {
        z: high,
        shape: body.top,
        by: body,
        above: cuts[end - 1]?.above ?? null,
      });
  }
  return cuts;
}

export class Sectors {
  private readonly known = new Map<string, LayeredSector>();

  constructor(private readonly faces: Faces) {}

  /** The sector at a point under this cover. Equal stacks share one object. */
  at(cover: Cover, x: number, y: number): LayeredSector {
    const order = cover.orderAt(x, y);
    let sector = cover.sectors.get(order);
    if (!sector) cover.sectors.set(order, (sector = this.sectorOf(cutsAt(cover.bodies, x, y))));
    return sector as LayeredSector;
  }

  private sectorOf(cuts: readonly Cut[]): LayeredSector {
    let key = '';
    for (const { by, above } of cuts) key += `${by?.prism.index},${above?.prism.index} `;
    let sector = this.known.get(key);
    if (!sector) this.known.set(key, (sector = this.build(cuts)));
    return sector;
  }

  private build(cuts: readonly Cut[]): LayeredSector {
    const strata = cuts.map(({ above, shape, by }, i): Stratum => {
      const top = cuts[i + 1]?.shape ?? SKY_ABOVE;
      const lowest = shape.level ? shape.z : by!.low;
      const highest = top.level ? top.z : cuts[i + 1].by!.high;
      return {
        body: above,
        solid: above?.prism.fill === 'solid',
        bottom: shape,
        top,
        lowest,
        highest,
        gap: null,
      };
    });
    const gaps: Gap[] = [];
    for (let first = 0; first < strata.length; first++) {
      if (strata[first].solid) continue;
      let last = first;
      while (strata[last + 1]?.solid === false) last++;
      const gap: Gap = {
        floor: this.faces.cap(cuts[first].by, 'floor', strata[first].body),
        ceiling: this.faces.cap(cuts[last + 1]?.by ?? null, 'ceiling', strata[last].body),
        bottom: strata[first].bottom,
        top: strata[last].top,
      };
      gaps.push(gap);
      for (; first <= last; first++) strata[first].gap = gap;
    }
    return { gaps, strata };
  }
}
