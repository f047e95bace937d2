// Moves a body through the level: it slides along walls, walks up and down steps, stands on any ledge that
// its footprint overlaps, bumps its head, and passes through portals and wells. A move that leaves it no
// room is undone, so a body that starts in the air stays in the air.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import type { Body } from './body.ts';
import { contacts, findContacts, heights, isGround, measure, type Build } from './contacts.ts';
import { gapAt } from './locate.ts';
import { heightAt, TOUCHING } from './shape.ts';
import { normalAt, type Surface } from './surface.ts';
import { carry, copyTraveller, isPassage, Traveller } from './travel.ts';
import type { Gap, World } from './world.ts';

const MAX_PUSHES = 6;
/** Times that a body is pushed out and set down again before its move is given up. */
const MAX_RETRIES = 3;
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

/** Whether the body has room where the knee last surveyed. It may stay as far in a wall as it was placed. */
function fits({ build, overlap }: Body): boolean {
  const cramped = room.ceiling - room.floor < build.height - 100 * SLACK;
  return !!room.gap && room.gap.floor.id !== 0 && !cramped && room.overlap <= Math.max(overlap, SLACK);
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
  if (fits(body)) {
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

function followKnee(body: Body): void {
  copyTraveller(body, knee);
  body.position[2] = body.grounded && room.gap ? body.floor : body.position[2] - body.build.step;
}

/**
 * Tries to move a body, by less than its radius in plan. To leave the ground, clear its `grounded` first.
 * Room is judged at the height that it sets out from, so a slope may lift it into a place that it cannot leave:
 * way-out.ts guards against that.
 */
export function moveBody(world: World, body: Body, move: Vec3): void {
  copyTraveller(knee, body);
  knee.position[2] += body.build.step;
  knee.travel.fill(0);
  if (body.overlap === Infinity) slide(world, body, STILL);

  stride[0] = move[0];
  stride[1] = move[1];
  stride[2] = 0;
  slide(world, body, stride);
  settle(world, body, move);
  followKnee(body);
}

/** Makes a move, and tells whether the body has room at the height where it ends, or can be pushed to some. */
export function tryMove(world: World, body: Body, move: Vec3): boolean {
  moveBody(world, body, move);
  for (let retries = 0; ; retries++) {
    survey(world, body.build);
    if (fits(body) && room.ceiling - room.floor > body.build.height - TOUCHING) return true;
    if (retries === MAX_RETRIES) return false;
    slide(world, body, STILL);
    settle(world, body, STILL);
    followKnee(body);
  }
}

/** True if a body could come down to rest with its feet here. */
export function isFooting(world: World, feet: Vec3, build: Build): boolean {
  vec3.copy(knee.position, feet);
  knee.position[2] += build.step;
  survey(world, build);
  return room.overlap === 0 && isGround(room.gap!) && Math.abs(room.floor + build.step) < build.step / 2;
}
