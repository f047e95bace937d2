// All the birds of a level: where they start, and their part of each step.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { canStandAt } from '../../../engine/world/collision.ts';
import type { World } from '../../levels/format.ts';
import { createEvents, emitEvent, type Events } from '../events.ts';
import type { State } from '../state.ts';
import { STEP_SECONDS } from '../tick.ts';
import { airspaceOf, type Airspace } from './airspace.ts';
import { AIRSPEED, BIRD, Bird, pick } from './bird.ts';
import { adoptDraft, fly } from './flying.ts';
import { alight, FRIGHT_DISTANCE, chooseActivity, rehome, stepOnGround } from './pigeon.ts';
import { planFirstLap, planFlights } from './planner.ts';
import { easePosture, rememberPosture } from './posture.ts';

/** Places tried for a pigeon. A flock with no room for it has fewer. */
const PLACES = 60;
/** Metres beyond the distance of fright that count as close. */
const CLOSE_RANGE = 3.5;
/** Seconds between one swift's screams, roughly. */
const CALL_INTERVAL = 9;
/** Steps of easing that give a new bird the posture of what it is doing. */
const SETTLING = 40;

interface Surroundings {
  readonly birds: readonly Bird[];
  readonly player: { readonly position: Vec3 };
  readonly events: Events;
}

/** Where the flock's circle allows, a pigeon starts beyond fright of the player, and every other one only just. */
function placePigeon(world: World, airspace: Airspace, bird: Bird): boolean {
  const { circle, z } = airspace.flocks[bird.home];
  const [startX, startY] = world.level.start;
  for (let tries = 0; tries < PLACES; tries++) {
    const bearing = pick(bird, 0, 360);
    const reach = circle[2] * Math.sqrt(pick(bird, 0, 1));
    const feet = vector(circle[0] + reach * sinDegrees(bearing), circle[1] + reach * cosDegrees(bearing), z);
    const [east, north] = [feet[0] - startX, feet[1] - startY];
    const beyond = Math.sqrt(east * east + north * north) - FRIGHT_DISTANCE;
    const suits = beyond > 1 && (beyond < CLOSE_RANGE || bird.index % 2 === 0 || tries > PLACES / 3);
    if ((!suits && tries < (2 * PLACES) / 3) || !canStandAt(world, feet, BIRD)) continue;
    bird.position.set(feet);
    alight(world, airspace, bird);
    chooseActivity(airspace, bird);
    bird.patience *= pick(bird, 0.2, 1.3);
    return true;
  }
  return false;
}

export function createBirds(world: World, seed: number): Bird[] {
  const airspace = airspaceOf(world);
  const birds: Bird[] = [];
  airspace.flocks.forEach(({ pigeons }, home) => {
    for (let i = 0; i < pigeons; i++) {
      const bird = new Bird('pigeon', birds.length, seed);
      bird.home = home;
      if (!placePigeon(world, airspace, bird)) break;
      birds.push(bird);
    }
  });
  for (let i = 0; i < (world.level.swifts ?? 0); i++) {
    const bird = new Bird('swift', birds.length, seed);
    bird.activity = 'fly';
    bird.grounded = false;
    bird.speed = AIRSPEED.swift;
    bird.timer = pick(bird, 0, CALL_INTERVAL);
    planFirstLap(world, bird, i % 2 === 0);
    adoptDraft(bird);
    birds.push(bird);
  }
  for (const bird of birds) {
    for (let i = 0; i < SETTLING; i++) easePosture(bird);
    rememberPosture(bird);
    bird.travel.fill(0);
  }
  return birds;
}

/** A flight through the oculus has begun, so the one after it starts on the other side. */
function cross(airspace: Airspace, bird: Bird): void {
  if (bird.trip === 'local') return;
  const leaving = bird.trip === 'leave';
  if (bird.kind === 'swift') bird.trip = leaving ? 'enter' : 'leave';
  else {
    rehome(airspace, bird, leaving ? 'open' : 'hall');
    bird.trip = 'local';
  }
}

/** Gives a state that began without its birds the ones that it would have had by now. */
export function catchUp(world: World, state: State): void {
  if (!state.trail) return;
  const birds = (state.birds = createBirds(world, state.seed));
  for (const position of state.trail)
    stepBirds(world, { birds, player: { position }, events: createEvents() });
  state.trail = null;
}

export function stepBirds(world: World, { birds, player, events }: Surroundings): void {
  const airspace = airspaceOf(world);
  planFlights(world, birds);
  for (let i = 0; i < birds.length; i++) {
    const bird = birds[i];
    rememberPosture(bird);
    bird.travel[0] = bird.travel[1] = bird.travel[2] = 0;
    if (bird.activity !== 'fly') {
      if (stepOnGround(world, airspace, bird, birds, player.position))
        emitEvent(events, 'take-off', bird.position, i);
    } else {
      const outcome = fly(world, bird);
      if (outcome === 'began') cross(airspace, bird);
      if (outcome === 'landed') {
        alight(world, airspace, bird);
        emitEvent(events, 'alight', bird.position, i);
      }
    }
    if (bird.kind === 'swift' && (bird.timer -= STEP_SECONDS) <= 0) {
      emitEvent(events, 'swift-call', bird.position, i);
      bird.timer = pick(bird, 2, 2 * CALL_INTERVAL);
    }
    easePosture(bird);
  }
}
