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
import type { FlightBuilder } from './flight-builder.ts';
import { solidOf } from '../../../engine/world/solid.ts';

/** The slope of a spiral. */
const SPIRAL = 0.36;
/** Metres above the ground at which a flight ends, and the feet come down. */
const TOUCHDOWN = 0.02;
/** Failed drafts after which it gives up on the oculus, or on getting back to its flock. */
export const MAX_FAILURES = 24;

const point = vector();

/** The height of the floor under a point, or `otherwise` if that is inside a solid. */
function floorUnder(world: World, x: number, y: number, z: number, otherwise: number): number {
  point[0] = x;
  point[1] = y;
  point[2] = z + BIRD.step;
  const gap = gapAt(solidOf(world), point);
  return gap ? heightAt(gap.bottom, x, y) : otherwise;
}

/** Shrinks from 1 as drafts fail, and now and then tries full size again. */
const scaleOf = (bird: Bird): number => 1 / (1 + (bird.plan.failures % 12) / 4);

/** Up, round a little and down again, to whatever floor is there. It may well pass through a portal. */
function drawHop(builder: FlightBuilder, bird: Bird, world: World): void {
  const scale = scaleOf(bird);
  const ground = floorUnder(world, builder.x, builder.y, builder.z, builder.z);
  const high = ground + pick(bird, 1, 2.2) * Math.sqrt(scale);
  const radius = eitherWay(bird) * pick(bird, 2, 6) * scale;
  builder.straight(pick(bird, 2.5, 4) * Math.sqrt(scale));
  builder.climbTowards(high, 0.6);
  builder.arc(radius, pick(bird, 0, 70));
  builder.straight(pick(bird, 1, 6) * scale);
  builder.climbTo(builder.z);
  builder.straight(pick(bird, 3, 4.5) * Math.sqrt(scale));
  const there = chance(bird, 0.5) ? floorUnder(world, builder.x, builder.y, builder.z, ground) : ground;
  builder.climbTo(there + TOUCHDOWN);
}

/** The last resort: down the circle that it is waiting on, and off it to the floor. */
function drawDrop(builder: FlightBuilder, bird: Bird, world: World): void {
  const ground = floorUnder(world, builder.x, builder.y, builder.z, builder.z);
  const radius = waitingRadius(bird.flight);
  builder.arc(radius, pick(bird, 0, 300));
  builder.climbTowards(ground + 0.8, pick(bird, 0, SPIRAL));
  builder.spiral(radius, Math.min(builder.z, ground + pick(bird, 0.8, 2)), SPIRAL);
  builder.straight((builder.z - ground) * pick(bird, 1.1, 3));
  builder.climbTo(floorUnder(world, builder.x, builder.y, builder.z, ground) + TOUCHDOWN);
}

export function drawTakeOff(builder: FlightBuilder, bird: Bird, world: World, airspace: Airspace): void {
  const hops = airspace.flocks[bird.home].shelter === 'enclosed' ? 0.8 : 0.25;
  if (bird.trip === 'local' && chance(bird, hops)) return drawHop(builder, bird, world);
  const scale = scaleOf(bird);
  builder.straight(pick(bird, 3, 4.5) * scale);
  builder.climbTo(builder.z + builder.run * pick(bird, 0.45, 0.7));
  builder.hold(eitherWay(bird) * pick(bird, 2, 3) * scale);
}

function drawWayOut(builder: FlightBuilder, bird: Bird, airspace: Airspace): void {
  const side = eitherWay(bird);
  const tight = airspace.opening * pick(bird, 0.5, 0.68);
  const wide = Math.max(tight, airspace.hall * pick(bird, 0.1, 0.42));
  const shoulder = airspace.floor + 0.62 * (airspace.z - airspace.floor);
  builder.join(pick(bird, 2, 4), airspace.x, airspace.y, side * wide);
  builder.climbTowards(shoulder, SPIRAL);
  builder.spiral(side * wide, shoulder, SPIRAL);
  builder.arc((side * (wide + tight)) / 2, 180);
  builder.climbTowards(airspace.z - 2, SPIRAL);
  builder.spiral(side * tight, airspace.z + pick(bird, 3, 6), SPIRAL);
  builder.hold(side * tight);
}

function drawWayIn(builder: FlightBuilder, bird: Bird, airspace: Airspace): void {
  const side = eitherWay(bird);
  const tight = airspace.opening * pick(bird, 0.5, 0.68);
  const cruise = airspace.roofs + pick(bird, 2, 4);
  const turn = pick(bird, 5, 9) * scaleOf(bird);
  builder.spiral(eitherWay(bird) * turn, builder.z + (cruise - builder.z) * pick(bird, 0.6, 1), SPIRAL);
  builder.join(turn, airspace.x, airspace.y, side * tight);
  builder.climbTo(cruise);
  builder.spiral(side * tight, airspace.floor + 0.75 * (airspace.z - airspace.floor), SPIRAL);
  builder.hold(side * tight);
}

function drawWayDown(builder: FlightBuilder, bird: Bird, world: World, airspace: Airspace): void {
  const { circle, z } = airspace.flocks[bird.home];
  const bearing = pick(bird, 0, 360);
  const reach = circle[2] * Math.sqrt(pick(bird, 0, 0.9));
  const x = circle[0] + reach * sinDegrees(bearing);
  const y = circle[1] + reach * cosDegrees(bearing);
  const ground = floorUnder(world, x, y, z, z);
  const turn = pick(bird, 3, 6) * scaleOf(bird);
  const low = ground + pick(bird, 2, 4);
  let side = builder.sideOf(x, y);
  if (builder.z > low + 3) {
    // It keeps its height over what lies between, and comes down in circles a short glide from the spot.
    const off = turn + pick(bird, 3, 6);
    const way = pick(bird, 0, 360);
    const [east, north] = [x + off * sinDegrees(way), y + off * cosDegrees(way)];
    side = eitherWay(bird);
    const distance = builder.turnTowards(turn * builder.sideOf(east, north), east, north, side * turn);
    const level = pick(bird, 0.4, 0.8);
    builder.straight(distance * level);
    builder.climbTo(builder.z);
    builder.straight(distance * (1 - level));
    builder.climbTowards(low, SPIRAL);
    builder.spiral(side * turn, low, SPIRAL);
  }
  const final = builder.turnTowards(side * turn, x, y);
  const glide = Math.min(final, 4 * (builder.z - ground));
  builder.straight(final - glide);
  builder.climbTo(builder.z);
  builder.straight(glide);
  builder.climbTo(ground + TOUCHDOWN);
}

/** The next flight of a pigeon that is in the air. */
export function drawPigeonFlight(builder: FlightBuilder, bird: Bird, world: World, airspace: Airspace): void {
  const { failures } = bird.plan;
  const maxFailures = airspace.flocks[bird.home].shelter === 'enclosed' ? 2 : MAX_FAILURES;
  if (bird.trip === 'local' && failures >= maxFailures && chance(bird, 0.7))
    return drawDrop(builder, bird, world);
  if (failures > MAX_FAILURES / 2 && chance(bird, 0.4)) {
    builder.spiral(waitingRadius(bird.flight), builder.z + pick(bird, 0, 8), SPIRAL);
  } else if (failures > 1) {
    builder.arc(eitherWay(bird) * pick(bird, 2, 5) * scaleOf(bird), pick(bird, 0, 220));
    builder.straight(pick(bird, 0, Math.min(failures, 10)));
    builder.climbTo(builder.z + builder.run * pick(bird, 0, 0.2));
  }
  if (bird.trip === 'leave') drawWayOut(builder, bird, airspace);
  else if (bird.trip === 'enter') drawWayIn(builder, bird, airspace);
  else drawWayDown(builder, bird, world, airspace);
}
