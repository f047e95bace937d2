// Something that walks, and where it stands when it is put down in a level. collision.ts moves it.

import { vector } from '../math/vector.ts';
import type { Collider } from './contacts.ts';
import { gapIn, sectorAt } from './locate.ts';
import { heightAt, TOUCHING } from './shape.ts';
import { solidOf } from './solid.ts';
import { copyTraveller, SKIN, Traveller } from './travel.ts';
import type { World } from './world.ts';

/** Its `position` is that of its feet, and its `travel` is its last move. */
export class Body extends Traveller {
  grounded = true;
  /** The heights that bound it where it now is. A well makes one of them infinite. */
  floor = 0;
  ceiling = 0;
  /** Metres by which it is still inside a wall: 0 unless it was placed so. Infinity until its first move. */
  overlap = Infinity;

  constructor(readonly collider: Collider) {
    super();
  }
}

export function copyBody(out: Body, from: Body): void {
  copyTraveller(out, from);
  out.grounded = from.grounded;
  out.floor = from.floor;
  out.ceiling = from.ceiling;
  out.overlap = from.overlap;
}

function standAt(world: World, collider: Collider, x: number, y: number, z?: number): Body | null {
  const sector = sectorAt(solidOf(world), x, y);
  const gap =
    z === undefined
      ? sector.gaps.find(({ bottom, top }) => heightAt(top, x, y) - heightAt(bottom, x, y) >= collider.height)
      : gapIn(sector, vector(x, y, z + collider.step));
  if (!gap || gap.floor.id === 0) return null;
  const body = new Body(collider);
  body.floor = heightAt(gap.bottom, x, y);
  body.ceiling = heightAt(gap.top, x, y);
  body.position.set([x, y, Math.max(z ?? body.floor, body.floor)]);
  body.grounded = body.position[2] <= body.floor + TOUCHING;
  return body;
}

/** A body standing at (x, y): on the lowest floor with headroom, or at height z. Null if there is no such place. */
export function createBody(world: World, collider: Collider, x: number, y: number, z?: number): Body | null {
  // A place exactly on a wall or a portal belongs to its open side.
  const [a, b] = [SKIN, -SKIN].map((off) => standAt(world, collider, x + off, y + off / Math.SQRT2, z));
  if (!a || !b) return a ?? b;
  if (Math.abs(a.floor - b.floor) > collider.height) return a.floor < b.floor ? a : b;
  return standAt(world, collider, x, y, z);
}
