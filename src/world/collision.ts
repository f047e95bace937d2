// Moves a body through the level: it slides along walls, walks up and down steps, stands on any ledge that
// its footprint overlaps, bumps its head, and passes through portals and wells. A move that leaves it no
// room is undone, so a body that starts in the air stays in the air.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { contacts, findContacts, heights, isGround, measure, type Build } from './contacts.ts';
import { gapAt, gapIn, sectorAt } from './locate.ts';
import { heightAt, TOUCHING } from './shape.ts';
import { normalAt, type Surface } from './surface.ts';
import { carry, copyTraveller, isPassage, SKIN, Traveller } from './travel.ts';
import type { Gap, World } from './world.ts';

export type { Build };

/** Its `position` is that of its feet, and its `travel` is its last move. */
export class Body extends Traveller {
  grounded = true;
  /** The heights that bound it where it now is. A well makes one of them infinite. */
  floor = 0;
  ceiling = 0;
  /** Metres by which it is still inside a wall: 0 unless it was placed so. Infinity until its first move. */
  overlap = Infinity;

  constructor(readonly build: Build) {
    super();
  }
}

const MAX_PUSHES = 6;
/** Metres of overlap that count as none. */
const SLACK = 1e-4;
/** The upward part of the steepest floor's normal that can be climbed: 60°. */
const STEEPEST = 0.5;

/** The body's knee while it is on the move, and where that was before the present stride. */
const knee = new Traveller();
const before = new Traveller();
/** What the knee finds where it is. Heights are measured from it. */
const room = { gap: null as Gap | null, floor: 0.5, ceiling: 0.5, overlap: 0.5, push: vector() };
const stride = vector();
const normal = vector();
const STILL = vector();

function standAt(world: World, build: Build, x: number, y: number, z?: number): Body | null {
  const sector = sectorAt(world, x, y);
  const gap =
    z === undefined
      ? sector.gaps.find(({ bottom, top }) => heightAt(top, x, y) - heightAt(bottom, x, y) >= build.height)
      : gapIn(sector, vector(x, y, z + build.step));
  if (!gap || gap.floor.id === 0) return null;
  const body = new Body(build);
  body.floor = heightAt(gap.bottom, x, y);
  body.ceiling = heightAt(gap.top, x, y);
  body.position.set([x, y, Math.max(z ?? body.floor, body.floor)]);
  body.grounded = body.position[2] <= body.floor + TOUCHING;
  return body;
}

/** A body standing at (x, y): on the lowest floor with headroom, or at height z. Null if there is no such place. */
export function createBody(world: World, build: Build, x: number, y: number, z?: number): Body | null {
  // A place exactly on a wall or a portal belongs to its open side.
  const [a, b] = [SKIN, -SKIN].map((off) => standAt(world, build, x + off, y + off / Math.SQRT2, z));
  if (!a || !b) return a ?? b;
  if (Math.abs(a.floor - b.floor) > build.height) return a.floor < b.floor ? a : b;
  return standAt(world, build, x, y, z);
}

/** Makes a slope count as a wall, for a body that is `room.push[2]` metres too far up or down into it. */
function leanOn(surface: Surface): void {
  vec3.copy(normal, knee.position);
  normal[2] = heightAt(surface.shape, normal[0], normal[1]);
  normalAt(normal, surface, normal);
  if (normal[2] >= STEEPEST) return;
  const across = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1]);
  const overlap = across === 0 ? Infinity : (room.push[2] * Math.abs(normal[2])) / across;
  if (overlap <= room.overlap) return;
  room.overlap = overlap;
  room.push[0] = (normal[0] / across) * overlap;
  room.push[1] = (normal[1] / across) * overlap;
}

/** Fills in `room`, with the push that would take the body out of whatever it is deepest in. */
function survey(world: World, build: Build): void {
  const { position } = knee;
  const gap = (room.gap = gapAt(world, position));
  room.overlap = gap ? 0 : Infinity;
  if (!gap) return;
  const { floor, ceiling, bottom, top } = gap;
  measure(bottom, top, position);
  room.floor = isPassage(floor) ? -Infinity : heights.low - position[2];
  room.ceiling = isPassage(ceiling) ? Infinity : heights.high - position[2];
  room.push[2] = room.floor + build.step;
  if (room.push[2] > TOUCHING && !bottom.level) leanOn(floor);
  room.push[2] = room.floor + build.height - room.ceiling;
  if (room.push[2] > TOUCHING) leanOn(top.level && !bottom.level ? floor : ceiling);
  room.push[2] = 0;

  findContacts(world, position, build);
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    const { distance } = contact;
    if (!contact.blocks) {
      room.floor = Math.max(room.floor, contact.floor);
      room.ceiling = Math.min(room.ceiling, contact.ceiling);
    } else if (build.radius - distance > room.overlap) {
      room.overlap = build.radius - distance;
      room.push[0] = (distance > TOUCHING ? contact.x / distance : contact.nx) * room.overlap;
      room.push[1] = (distance > TOUCHING ? contact.y / distance : contact.ny) * room.overlap;
    }
  }
}

/** Moves the knee level by less than the body's radius, and then out of the walls. */
function slide(world: World, body: Body, by: Vec3): void {
  const { build } = body;
  copyTraveller(before, knee);
  carry(world, knee, by);
  survey(world, build);
  for (let pushes = 0; pushes < MAX_PUSHES && room.overlap > 1e-9 && room.overlap <= build.radius; pushes++) {
    carry(world, knee, room.push);
    survey(world, build);
  }
  const cramped = room.ceiling - room.floor < build.height - 100 * SLACK;
  if (room.gap && room.gap.floor.id !== 0 && !cramped && room.overlap <= Math.max(body.overlap, SLACK)) {
    body.overlap = room.overlap;
    return;
  }
  copyTraveller(knee, before);
  survey(world, build);
}

/** Moves the knee up or down as far as there is room. A body on the ground follows it down a step. */
function settle(world: World, body: Body, move: Vec3): void {
  const { step, height } = body.build;
  if (!room.gap) return;
  const toFloor = room.floor + step;
  const rise = Math.min(move[2], Math.max(toFloor, room.ceiling + step - height));
  body.grounded = rise <= toFloor || (body.grounded && toFloor >= -step - TOUCHING);
  stride[0] = stride[1] = 0;
  stride[2] = body.grounded ? toFloor : rise;
  carry(world, knee, stride);
  body.floor = knee.position[2] + room.floor - stride[2];
  body.ceiling = knee.position[2] + room.ceiling - stride[2];
}

/** Tries to move a body, by less than its radius in plan. To leave the ground, clear its `grounded` first. */
export function moveBody(world: World, body: Body, move: Vec3): void {
  const { step } = body.build;
  copyTraveller(knee, body);
  knee.position[2] += step;
  knee.travel.fill(0);
  if (body.overlap === Infinity) slide(world, body, STILL);

  stride[0] = move[0];
  stride[1] = move[1];
  stride[2] = 0;
  slide(world, body, stride);
  settle(world, body, move);
  copyTraveller(body, knee);
  body.position[2] = body.grounded && room.gap ? body.floor : body.position[2] - step;
}

/** True if a body could come down to rest with its feet here. */
export function isFooting(world: World, feet: Vec3, build: Build): boolean {
  vec3.copy(knee.position, feet);
  knee.position[2] += build.step;
  survey(world, build);
  return room.overlap === 0 && isGround(room.gap!) && Math.abs(room.floor + build.step) < build.step / 2;
}
