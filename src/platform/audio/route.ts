// Finds the way by which a sound reaches the ear: straight, or through portals and wells, whichever is loudest.
// A wall across any leg muffles it. Mirrors carry light only.

import { vec3 } from 'gl-matrix';
import { identity, invert, movePoint, type Transform } from '../../engine/math/transform.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { chartPoint } from '../../engine/world/surface.ts';
import { Hit, lineOfSight, trace } from '../../engine/world/trace.ts';
import { isPassage } from '../../engine/world/travel.ts';
import type { World } from '../../engine/world/world.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** The share of a sound that gets round or through a wall. */
const MUFFLED = 0.2;
/** Metres within which a sound is at full strength. */
const NEAR = 3;
/** Quieter than this is not worth following. */
const FAINTEST = 0.005;
const MAX_LINKS = 2;

/** A portal or well, in one direction: points just before it and just beyond it. */
interface Opening {
  readonly entry: Vec3;
  readonly exit: Vec3;
  readonly back: Transform;
}

function openingsOf(world: World): Opening[] {
  return world.surfaces.flatMap((surface) => {
    if (!isPassage(surface)) return [];
    const [a0, b0, a1, b1] = surface.bounds;
    const [middle, normal, entry, exit] = [vector(), vector(), vector(), vector()];
    chartPoint(surface, (a0 + a1) / 2, (b0 + b1) / 2, middle, normal);
    vec3.scaleAndAdd(entry, middle, normal, 0.01);
    vec3.scaleAndAdd(exit, middle, normal, -0.01);
    const link = surface.link!;
    return { entry, exit: movePoint(exit, link, exit), back: invert(identity(), link) };
  });
}

export class Route {
  /** From 0 to 1. */
  loudness = 0;
  muffled = false;
  /** From the ear to where the sound seems to be. */
  readonly offset: Vec3 = vector();

  private readonly openings: Opening[];
  private readonly chain: Opening[] = [];
  private readonly image = vector();
  private readonly aim = vector();
  private readonly hit = new Hit();
  private girth = 0;

  constructor(
    readonly world: World,
    private readonly ear: Vec3,
  ) {
    this.openings = openingsOf(world);
  }

  /** Whatever lies within `girth` metres of the source, such as a fountain's own stonework, does not muffle it. */
  find(source: Vec3, girth = 0): this {
    this.girth = girth;
    this.loudness = 0;
    this.follow(this.ear, source, 0, 0, 1);
    return this;
  }

  /** `from` has been reached through `links` openings, over `travelled` metres, keeping a share of the sound. */
  private follow(from: Vec3, source: Vec3, links: number, travelled: number, kept: number): void {
    const { aim, hit } = this;
    const world = solidOf(this.world);
    const leg = vec3.distance(from, source);
    const spread = NEAR / Math.max(NEAR, travelled + leg);
    if (kept * spread > this.loudness) {
      vec3.normalize(aim, vec3.subtract(aim, source, from));
      const blocked = leg > this.girth && trace(world, from, aim, leg - this.girth, hit, false);
      const share = blocked ? kept * MUFFLED : kept;
      if (share * spread > this.loudness) {
        this.loudness = share * spread;
        this.muffled = share < 1;
        this.point(source, links);
      }
    }
    for (let i = 0; links < MAX_LINKS && i < this.openings.length; i++) {
      const opening = (this.chain[links] = this.openings[i]);
      const further = travelled + vec3.distance(from, opening.entry);
      if ((kept * NEAR) / further <= Math.max(FAINTEST, this.loudness)) continue;
      const clear = lineOfSight(world, from, opening.entry);
      this.follow(opening.exit, source, links + 1, further, clear ? kept : kept * MUFFLED);
    }
  }

  /** A source that can be seen through the links is heard where it is seen; otherwise, at the first of them. */
  private point(source: Vec3, links: number): void {
    const { image, aim, ear, hit, offset } = this;
    image.set(source);
    for (let i = links - 1; i >= 0; i--) movePoint(image, this.chain[i].back, image);
    vec3.subtract(offset, image, ear);
    if (links === 0) return;
    vec3.normalize(aim, offset);
    const blocked = trace(this.world, ear, aim, vec3.length(offset), hit);
    if (blocked || hit.links !== links) vec3.subtract(offset, this.chain[0].entry, ear);
  }
}
