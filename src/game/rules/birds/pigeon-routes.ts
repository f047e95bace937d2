// A pigeon's flights: the take-off, the spirals out of and in through the oculus, and the way down to its
// flock. These are only drafts. Each that fails makes the next tighter or more roundabout, and in the end the
// bird settles for any ground that it can reach.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { vector } from '../../../engine/math/vector.ts';
import { gapAt } from '../../../engine/world/locate.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import type { World } from '../../levels/format.ts';
import type { Airspace } from './airspace.ts';
import { BIRD, chance, eitherWay, pick, type Bird } from './bird.ts';
import { waitingRadius } from './flight.ts';
import type { Pen } from './pen.ts';

/** The slope of a spiral. */
const SPIRAL = 0.36;
/** Metres above the ground at which a flight ends, and the feet come down. */
const TOUCHDOWN = 0.02;
/** Failed drafts after which it gives up on the oculus, or on getting back to its flock. */
export const PERSISTENCE = 24;

const point = vector();

/** The height of the floor under a point, or `otherwise` if that is inside a solid. */
function floorUnder(world: World, x: number, y: number, z: number, otherwise: number): number {
  point[0] = x;
  point[1] = y;
  point[2] = z + BIRD.step;
  const gap = gapAt(world, point);
  return gap ? heightAt(gap.bottom, x, y) : otherwise;
}

/** Shrinks from 1 as drafts fail, and now and then tries full size again. */
const scaleOf = (bird: Bird): number => 1 / (1 + (bird.plan.failures % 12) / 4);

/** Up, round a little and down again, to whatever floor is there. It may well pass through a portal. */
function drawHop(pen: Pen, bird: Bird, world: World): void {
  const scale = scaleOf(bird);
  const ground = floorUnder(world, pen.x, pen.y, pen.z, pen.z);
  const high = ground + pick(bird, 1, 2.2) * Math.sqrt(scale);
  const radius = eitherWay(bird) * pick(bird, 2, 6) * scale;
  pen.straight(pick(bird, 2.5, 4) * Math.sqrt(scale));
  pen.climbTowards(high, 0.6);
  pen.arc(radius, pick(bird, 0, 70));
  pen.straight(pick(bird, 1, 6) * scale);
  pen.climbTo(pen.z);
  pen.straight(pick(bird, 3, 4.5) * Math.sqrt(scale));
  const there = chance(bird, 0.5) ? floorUnder(world, pen.x, pen.y, pen.z, ground) : ground;
  pen.climbTo(there + TOUCHDOWN);
}

/** The last resort: down the circle that it is waiting on, and off it to the floor. */
function drawDrop(pen: Pen, bird: Bird, world: World): void {
  const ground = floorUnder(world, pen.x, pen.y, pen.z, pen.z);
  const radius = waitingRadius(bird.flight);
  pen.arc(radius, pick(bird, 0, 300));
  pen.climbTowards(ground + 0.8, pick(bird, 0, SPIRAL));
  pen.spiral(radius, Math.min(pen.z, ground + pick(bird, 0.8, 2)), SPIRAL);
  pen.straight((pen.z - ground) * pick(bird, 1.1, 3));
  pen.climbTo(floorUnder(world, pen.x, pen.y, pen.z, ground) + TOUCHDOWN);
}

export function drawTakeOff(pen: Pen, bird: Bird, world: World, air: Airspace): void {
  const hops = air.flocks[bird.home].shelter === 'enclosed' ? 0.8 : 0.25;
  if (bird.trip === 'local' && chance(bird, hops)) return drawHop(pen, bird, world);
  const scale = scaleOf(bird);
  pen.straight(pick(bird, 3, 4.5) * scale);
  pen.climbTo(pen.z + pen.run * pick(bird, 0.45, 0.7));
  pen.hold(eitherWay(bird) * pick(bird, 2, 3) * scale);
}

function drawWayOut(pen: Pen, bird: Bird, air: Airspace): void {
  const side = eitherWay(bird);
  const tight = air.opening * pick(bird, 0.5, 0.68);
  const wide = Math.max(tight, air.hall * pick(bird, 0.1, 0.42));
  const shoulder = air.floor + 0.62 * (air.z - air.floor);
  pen.join(pick(bird, 2, 4), air.x, air.y, side * wide);
  pen.climbTowards(shoulder, SPIRAL);
  pen.spiral(side * wide, shoulder, SPIRAL);
  pen.arc((side * (wide + tight)) / 2, 180);
  pen.climbTowards(air.z - 2, SPIRAL);
  pen.spiral(side * tight, air.z + pick(bird, 3, 6), SPIRAL);
  pen.hold(side * tight);
}

function drawWayIn(pen: Pen, bird: Bird, air: Airspace): void {
  const side = eitherWay(bird);
  const tight = air.opening * pick(bird, 0.5, 0.68);
  const cruise = air.roofs + pick(bird, 2, 4);
  const turn = pick(bird, 5, 9) * scaleOf(bird);
  pen.spiral(eitherWay(bird) * turn, pen.z + (cruise - pen.z) * pick(bird, 0.6, 1), SPIRAL);
  pen.join(turn, air.x, air.y, side * tight);
  pen.climbTo(cruise);
  pen.spiral(side * tight, air.floor + 0.75 * (air.z - air.floor), SPIRAL);
  pen.hold(side * tight);
}

function drawWayDown(pen: Pen, bird: Bird, world: World, air: Airspace): void {
  const { circle, z } = air.flocks[bird.home];
  const bearing = pick(bird, 0, 360);
  const reach = circle[2] * Math.sqrt(pick(bird, 0, 0.9));
  const x = circle[0] + reach * sinDegrees(bearing);
  const y = circle[1] + reach * cosDegrees(bearing);
  const ground = floorUnder(world, x, y, z, z);
  const turn = pick(bird, 3, 6) * scaleOf(bird);
  const low = ground + pick(bird, 2, 4);
  let side = pen.sideOf(x, y);
  if (pen.z > low + 3) {
    // It keeps its height over what lies between, and comes down in circles a short glide from the spot.
    const off = turn + pick(bird, 3, 6);
    const way = pick(bird, 0, 360);
    const [east, north] = [x + off * sinDegrees(way), y + off * cosDegrees(way)];
    side = eitherWay(bird);
    const distance = pen.turnTowards(turn * pen.sideOf(east, north), east, north, side * turn);
    const level = pick(bird, 0.4, 0.8);
    pen.straight(distance * level);
    pen.climbTo(pen.z);
    pen.straight(distance * (1 - level));
    pen.climbTowards(low, SPIRAL);
    pen.spiral(side * turn, low, SPIRAL);
  }
  const final = pen.turnTowards(side * turn, x, y);
  const glide = Math.min(final, 4 * (pen.z - ground));
  pen.straight(final - glide);
  pen.climbTo(pen.z);
  pen.straight(glide);
  pen.climbTo(ground + TOUCHDOWN);
}

/** The next flight of a pigeon that is in the air. */
export function drawPigeonFlight(pen: Pen, bird: Bird, world: World, air: Airspace): void {
  const { failures } = bird.plan;
  const persistence = air.flocks[bird.home].shelter === 'enclosed' ? 2 : PERSISTENCE;
  if (bird.trip === 'local' && failures >= persistence && chance(bird, 0.7))
    return drawDrop(pen, bird, world);
  if (failures > PERSISTENCE / 2 && chance(bird, 0.4)) {
    pen.spiral(waitingRadius(bird.flight), pen.z + pick(bird, 0, 8), SPIRAL);
  } else if (failures > 1) {
    pen.arc(eitherWay(bird) * pick(bird, 2, 5) * scaleOf(bird), pick(bird, 0, 220));
    pen.straight(pick(bird, 0, Math.min(failures, 10)));
    pen.climbTo(pen.z + pen.run * pick(bird, 0, 0.2));
  }
  if (bird.trip === 'leave') drawWayOut(pen, bird, air);
  else if (bird.trip === 'enter') drawWayIn(pen, bird, air);
  else drawWayDown(pen, bird, world, air);
}
