// A billboard that is part way through a portal or a well is also just behind its other end. A copy there makes it
// whole from both sides.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../math/transform.ts';
import { WALL } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { isPassage } from '../world/travel.ts';
import type { World } from '../world/world.ts';
import type { Billboard, Billboards } from './billboards.ts';

/** Metres from a link within which a billboard may reach through it. */
const STRADDLE = 0.5;

export class Straddlers {
  /** Weak, or the last level with links would be kept through any that has none. */
  private readonly passagesIn = new WeakMap<World, readonly Surface[]>();

  copy(billboards: Billboards, world: World): void {
    const passages = this.passagesIn.get(world) ?? world.surfaces.filter(isPassage);
    this.passagesIn.set(world, passages);
    for (let i = 0, count = billboards.count; i < count; i++) {
      const billboard = billboards.list[i];
      if (billboard.speck || billboard.self) continue;
      for (const passage of passages) {
        if (!straddles(billboard, passage)) continue;
        const copy = billboards.add(billboard.form, billboard.sprite);
        movePoint(copy.centre, passage.link!, billboard.centre);
        moveDirection(copy.a, passage.link!, billboard.a);
        moveDirection(copy.b, passage.link!, billboard.b);
        moveDirection(copy.c, passage.link!, billboard.c);
        vec3.copy(copy.colour, billboard.colour);
        copy.opacity = billboard.opacity;
        copy.bias = billboard.bias;
        copy.plaque = billboard.plaque;
      }
    }
  }
}

function straddles({ centre }: Billboard, { shape, bounds }: Surface): boolean {
  const x = centre[0] - shape.x;
  const y = centre[1] - shape.y;
  const z = centre[2] - shape.z;
  const along = shape.cos * x + shape.sin * y;
  const across = shape.cos * y - shape.sin * x;
  const b = shape.kind === WALL ? z : across;
  const off = shape.kind === WALL ? across : z;
  return Math.abs(off) < STRADDLE && along > bounds[0] && along < bounds[2] && b > bounds[1] && b < bounds[3];
}
