// Checks draft flights against the level. A point, the scout, flies each ahead of its bird, a chord at a time,
// casting rays along the chord and out to where the wings will be. Only a few chords are checked in any step,
// for whichever bird needs its flight soonest, so that planning never holds up a frame.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { canStandAt } from '../../../engine/world/collision.ts';
import { copyTraveller, Traveller, traceMove } from '../../../engine/world/travel.ts';
import type { World } from '../../levels/format.ts';
import { airspaceOf } from './airspace.ts';
import { AIRSPEED, BIRD, pick, type Bird } from './bird.ts';
import { takeChord } from './flight.ts';
import { FlightBuilder } from './flight-builder.ts';
import { drawPigeonFlight, drawTakeOff, MAX_FAILURES } from './pigeon-routes.ts';
import { drawFirstLap, drawSwiftFlight } from './swift-routes.ts';

/** Metres kept clear to each side of the feet, above them and below. */
const WING_ROOM = 0.45;
const HEAD_ROOM = 0.5;
const FOOT_ROOM = 0.15;
const LONGEST_CHORD = 4;
/** Metres across the thinnest thing that a bird is sure to miss. */
const THINNEST_POST = 0.05;
/** Chords checked in a step: for a bird that is less than HURRY seconds from needing its flight, and otherwise. */
const HURRIED_CHORDS = 6;
const CHORDS = 2;
const HURRY = 3;
/** Steps between drafts, for a bird whose drafts keep failing. */
const LONGEST_PAUSE = 12;

const builder = new FlightBuilder();
const origin = new Traveller();
const wingRay = new Traveller();
const chord = vector();
const ray = vector();

function sendScout({ plan }: Bird): void {
  copyTraveller(plan.scout, plan.start);
  plan.progress.leg = plan.progress.along = 0;
  plan.stage = 'checking';
}

function reject({ plan }: Bird): void {
  plan.stage = 'wanted';
  plan.pause = Math.min(++plan.failures >> 3, LONGEST_PAUSE);
}

function draw(world: World, bird: Bird): void {
  const { plan } = bird;
  const airspace = airspaceOf(world);
  if (bird.kind === 'pigeon' && bird.trip !== 'local' && plan.failures >= MAX_FAILURES) {
    bird.trip = 'local';
    plan.failures = 0;
  }
  if (bird.activity !== 'fly') {
    // The bird already faces away from the danger. Each failure widens the range of headings that it tries.
    copyTraveller(plan.start, bird);
    plan.start.heading += Math.min(30 + 25 * plan.failures, 180) * pick(bird, -1, 1);
  }
  builder.begin(plan.draft, plan.start);
  if (bird.kind === 'swift') drawSwiftFlight(builder, bird, airspace);
  else if (bird.activity === 'fly') drawPigeonFlight(builder, bird, world, airspace);
  else drawTakeOff(builder, bird, world, airspace);
  if (builder.valid) sendScout(bird);
  else reject(bird);
}

/** Moves the scout on by a chord, and tells whether a bird fits along it. */
function scoutChord(world: World, { plan: { scout, draft, progress } }: Bird): boolean {
  const { curvature } = draft.legs[progress.leg];
  const bend = Math.abs(curvature);
  const landing = draft.lands && progress.leg === draft.count - 1;
  // This keeps the arc between the chord and the ray to the outer wing.
  const stride = Math.min(LONGEST_CHORD, Math.sqrt((1.6 * WING_ROOM) / bend));
  vec3.copy(origin.position, scout.position);
  takeChord(chord, scout, draft, progress, stride);
  if (!traceMove(world, scout, chord)) return false;
  if (Math.min(origin.position[2], scout.position[2]) > world.max[2] + FOOT_ROOM) return true;

  const aside = WING_ROOM / Math.sqrt(chord[0] * chord[0] + chord[1] * chord[1]);
  for (let side = -1; side <= 1; side++) {
    ray[0] = chord[0] + side * aside * chord[1];
    ray[1] = chord[1] - side * aside * chord[0];
    ray[2] = chord[2] + (side === 0 ? HEAD_ROOM : landing ? FOOT_ROOM : -FOOT_ROOM);
    copyTraveller(wingRay, origin);
    if (!traceMove(world, wingRay, ray)) return false;
    // It must not have gone through a portal that the scout went past, or the reverse.
    if (vec3.squaredDistance(wingRay.position, scout.position) > 2 * HEAD_ROOM * HEAD_ROOM) return false;
  }
  return clearsPosts(world, curvature);
}

/** A thin post can stand between the chord and a wing's ray, so this casts rays beside the chord, out to the arc. */
function clearsPosts(world: World, curvature: number): boolean {
  const run = Math.sqrt(chord[0] * chord[0] + chord[1] * chord[1]);
  const sagitta = (Math.abs(curvature) * run * run) / 8;
  for (let rays = Math.ceil(sagitta / THINNEST_POST), i = 1; i <= rays; i++) {
    const outwards = (Math.sign(curvature) * sagitta * i) / (rays * run);
    copyTraveller(wingRay, origin);
    vec3.set(ray, -outwards * chord[1], outwards * chord[0], FOOT_ROOM / 2);
    if (!traceMove(world, wingRay, ray) || !traceMove(world, wingRay, vec3.copy(ray, chord) as Vec3))
      return false;
  }
  return true;
}

function check(world: World, bird: Bird): void {
  const { plan } = bird;
  const { scout, draft, progress } = plan;
  if (progress.leg === draft.count - 1 && progress.along === 0) vec3.copy(plan.holdStart, scout.position);
  if (!scoutChord(world, bird)) return reject(bird);
  if (progress.leg < draft.count) return;
  // A circle that runs through a portal does not close.
  const valid = draft.lands
    ? canStandAt(world, scout.position, BIRD)
    : vec3.squaredDistance(plan.holdStart, scout.position) < 1e-8;
  if (valid) plan.stage = 'ready';
  else reject(bird);
}

/** Does one step's share of the planning. */
export function planFlights(world: World, birds: readonly Bird[]): void {
  let next: Bird | null = null;
  let soonest = Infinity;
  for (let i = 0; i < birds.length; i++) {
    const bird = birds[i];
    const { plan } = bird;
    if (plan.stage === 'none' || plan.stage === 'ready') continue;
    if (plan.pause > 0) {
      plan.pause--;
      continue;
    }
    // Seconds until it needs the flight. A bird that keeps failing gives way, or it would hold up all the others.
    const slack =
      (bird.activity === 'fly' ? Math.max(bird.left, 0) / AIRSPEED.pigeon : -1) + plan.failures / 20;
    if (Math.min(slack, 60) >= soonest) continue;
    soonest = Math.min(slack, 60);
    next = bird;
  }
  if (!next) return;
  if (next.plan.stage === 'wanted') draw(world, next);
  const chords = soonest < HURRY ? HURRIED_CHORDS : CHORDS;
  for (let i = 0; i < chords && next.plan.stage === 'checking'; i++) check(world, next);
}

/** Finds a new swift a lap to be on, all at once. Over the roofs there is always one. */
export function planFirstLap(world: World, bird: Bird, indoors: boolean): void {
  const airspace = airspaceOf(world);
  while (bird.plan.stage !== 'ready') {
    drawFirstLap(builder, bird, airspace, indoors && airspace.opening > 0 && bird.plan.failures < 8);
    sendScout(bird);
    while (bird.plan.stage === 'checking') check(world, bird);
  }
  copyTraveller(bird, bird.plan.start);
}
