// Moves a body through the level: it slides along walls, walks up and down steps, stands on any ledge that
// its footprint overlaps, bumps its head, and passes through portals and wells. A move that leaves it no
// room is undone, so a body that starts outside solids stays outside them.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import type { Body } from './body.ts';
import { contacts, findContacts, isGround, type Collider } from './contacts.ts';
import { gapAt } from './locate.ts';
import { heightAt, TOUCHING } from './shape.ts';
import { solidOf } from './solid.ts';
import { normalAt, type Surface } from './surface.ts';
import { moveThroughLinks, copyTraveller, isPassage, Traveller } from './travel.ts';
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
/** The space around the knee, from `findClearance`. Heights are relative to the knee. */
const clearance = { gap: null as Gap | null, floor: 0, ceiling: 0, overlap: 0, push: vector() };
const stride = vector();
const normal = vector();
const STILL = vector();

/** Makes a slope count as a wall, for a body that is `depth` metres too far up or down into it. */
function pushOffSlope(surface: Surface, depth: number): void {
  vec3.copy(normal, knee.position);
  normal[2] = heightAt(surface.shape, normal[0], normal[1]);
  normalAt(normal, surface, normal);
  if (normal[2] >= STEEPEST) return;
  const across = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1]);
  const overlap = across === 0 ? Infinity : (depth * Math.abs(normal[2])) / across;
  if (overlap <= clearance.overlap) return;
  clearance.overlap = overlap;
  clearance.push[0] = (normal[0] / across) * overlap;
  clearance.push[1] = (normal[1] / across) * overlap;
}

/** Fills in `clearance`, with the push that would take the body out of whatever it is deepest in. */
function findClearance(world: World, collider: Collider): void {
  const { position } = knee;
  const gap = (clearance.gap = gapAt(solidOf(world), position));
  clearance.overlap = gap ? 0 : Infinity;
  if (!gap) return;
  const { floor, ceiling, bottom, top } = gap;
  clearance.floor = isPassage(floor) ? -Infinity : heightAt(bottom, position[0], position[1]) - position[2];
  clearance.ceiling = isPassage(ceiling) ? Infinity : heightAt(top, position[0], position[1]) - position[2];
  const inFloor = clearance.floor + collider.step;
  if (inFloor > TOUCHING && !bottom.level) pushOffSlope(floor, inFloor);
  const inCeiling = clearance.floor + collider.height - clearance.ceiling;
  if (inCeiling > TOUCHING) pushOffSlope(top.level && !bottom.level ? floor : ceiling, inCeiling);

  findContacts(solidOf(world), position, collider);
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    const { distance } = contact;
    if (!contact.blocks) {
      clearance.floor = Math.max(clearance.floor, contact.floor);
      clearance.ceiling = Math.min(clearance.ceiling, contact.ceiling);
    } else if (collider.radius - distance > clearance.overlap) {
      clearance.overlap = collider.radius - distance;
      clearance.push[0] = (distance > TOUCHING ? contact.x / distance : contact.nx) * clearance.overlap;
      clearance.push[1] = (distance > TOUCHING ? contact.y / distance : contact.ny) * clearance.overlap;
    }
  }
}

/** Whether the body has room by the last `findClearance`. It may overlap a wall as much as it did when placed. */
function fits({ collider, overlap }: Body): boolean {
  const cramped = clearance.ceiling - clearance.floor < collider.height - 100 * SLACK;
  return (
    !!clearance.gap &&
    clearance.gap.floor.id !== 0 &&
    !cramped &&
    clearance.overlap <= Math.max(overlap, SLACK)
  );
}

/** Moves the knee horizontally by less than the body's radius, and then out of the walls. */
function slide(world: World, body: Body, by: Vec3): void {
  const { collider } = body;
  copyTraveller(before, knee);
  moveThroughLinks(world, knee, by);
  findClearance(world, collider);
  for (
    let pushes = 0;
    pushes < MAX_PUSHES && clearance.overlap > 1e-9 && clearance.overlap <= collider.radius;
    pushes++
  ) {
    moveThroughLinks(world, knee, clearance.push);
    findClearance(world, collider);
  }
  if (fits(body)) {
    body.overlap = clearance.overlap;
    return;
  }
  copyTraveller(knee, before);
  findClearance(world, collider);
}

/** Moves the knee up or down as far as there is room. A body on the ground follows it down a step. */
function moveVertically(world: World, body: Body, move: Vec3): void {
  const { step, height } = body.collider;
  if (!clearance.gap) return;
  const toFloor = clearance.floor + step;
  const rise = Math.min(move[2], Math.max(toFloor, clearance.ceiling + step - height));
  body.grounded = rise <= toFloor || (body.grounded && toFloor >= -step - TOUCHING);
  stride[0] = stride[1] = 0;
  stride[2] = body.grounded ? toFloor : rise;
  moveThroughLinks(world, knee, stride);
  body.floor = knee.position[2] + clearance.floor - stride[2];
  body.ceiling = knee.position[2] + clearance.ceiling - stride[2];
}

function followKnee(body: Body): void {
  copyTraveller(body, knee);
  body.position[2] = body.grounded && clearance.gap ? body.floor : body.position[2] - body.collider.step;
}

/**
 * Tries to move a body, by less than its radius in plan. To leave the ground, clear its `grounded` first.
 * Room is judged at the height that it sets out from, so a slope may lift it into a place that it cannot leave:
 * way-out.ts guards against that.
 */
export function moveBody(world: World, body: Body, move: Vec3): void {
  copyTraveller(knee, body);
  knee.position[2] += body.collider.step;
  knee.travel.fill(0);
  if (body.overlap === Infinity) slide(world, body, STILL);

  stride[0] = move[0];
  stride[1] = move[1];
  stride[2] = 0;
  slide(world, body, stride);
  moveVertically(world, body, move);
  followKnee(body);
}

/** Makes a move, and tells whether the body has room at the height where it ends, or can be pushed to some. */
export function tryMove(world: World, body: Body, move: Vec3): boolean {
  moveBody(world, body, move);
  for (let retries = 0; ; retries++) {
    findClearance(world, body.collider);
    if (fits(body) && clearance.ceiling - clearance.floor > body.collider.height - TOUCHING) return true;
    if (retries === MAX_RETRIES) return false;
    slide(world, body, STILL);
    moveVertically(world, body, STILL);
    followKnee(body);
  }
}

/** True if a body could come down to rest with its feet here. */
export function canStandAt(world: World, feet: Vec3, collider: Collider): boolean {
  vec3.copy(knee.position, feet);
  knee.position[2] += collider.step;
  findClearance(world, collider);
  return (
    clearance.overlap === 0 &&
    isGround(clearance.gap!) &&
    Math.abs(clearance.floor + collider.step) < collider.step / 2
  );
}
