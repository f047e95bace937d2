// A pigeon on the ground: it stands, pecks and walks by turns, and takes off when the player comes close or
// when its patience runs out.

import { vec3 } from 'gl-matrix';
import { movePoint } from '../../../engine/math/transform.ts';
import { atan2Degrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { moveBody } from '../../../engine/world/collision.ts';
import { aim, copyTraveller, Traveller, traceMove } from '../../../engine/world/travel.ts';
import type { World } from '../../levels/format.ts';
import { STEP_SECONDS } from '../tick.ts';
import { shelterAt, type Airspace, type Shelter } from './airspace.ts';
import { chance, pick, type Bird } from './bird.ts';
import { STALL_SPEED, adoptDraft } from './flying.ts';

/** Metres a second, and metres. */
const STROLL_SPEED = 0.75;
export const FRIGHT_DISTANCE = 3.2;
/** The share of those in the hall that leave by the oculus. */
const LEAVING = 2 / 3;
/** The share of those outside that go in, while the hall is short of pigeons and when it is not. */
const ENTERING = { short: 0.5, full: 0.08 };
/** Failed drafts after which it gives up on taking off, and walks on. */
const GIVING_UP = 30;
/** Metres above the feet: a pigeon's eye, and the part of the player that it looks for. */
const EYE = 0.25;
const TARGET = 1;

const gaze = new Traveller();
const before = new Traveller();
const threat = vector();
const image = vector();
const towards = vector();
const move = vector();

/** Turns it at once. Its body follows over the next few steps. */
function face(bird: Bird, heading: number): void {
  const yaw = wrapDegrees(bird.heading + bird.posture.yaw - heading + 180) - 180;
  bird.lastPosture.yaw += yaw - bird.posture.yaw;
  bird.posture.yaw = yaw;
  bird.heading = wrapDegrees(heading);
}

/** Whether the player, who appears to be at `apparent`, is within fright and in sight along that line. */
function sees(world: World, bird: Bird, apparent: Vec3): boolean {
  if (vec3.squaredDistance(apparent, bird.position) > FRIGHT_DISTANCE * FRIGHT_DISTANCE) return false;
  vec3.subtract(towards, apparent, bird.position);
  towards[2] += TARGET - EYE;
  vec3.copy(gaze.position, bird.position);
  gaze.position[2] += EYE;
  return traceMove(world, gaze, towards) && vec3.squaredDistance(gaze.position, threat) < 1e-6;
}

/** Whether it sees the player close by, directly or through a link. If so, `towards` points that way. */
function notices(world: World, airspace: Airspace, bird: Bird, feet: Vec3): boolean {
  vec3.copy(threat, feet);
  threat[2] += TARGET;
  if (sees(world, bird, feet)) return true;
  for (let i = 0; i < airspace.passages.length; i++) {
    if (sees(world, bird, movePoint(image, airspace.passages[i], feet))) return true;
  }
  return false;
}

/** Makes it a member of a flock with this shelter, if there is one and its own is not. */
export function rehome(airspace: Airspace, bird: Bird, shelter: Shelter): void {
  if (airspace.flocks[bird.home].shelter === shelter) return;
  for (let i = 0, seen = 0; i < airspace.flocks.length; i++) {
    if (airspace.flocks[i].shelter === shelter && chance(bird, 1 / ++seen)) bird.home = i;
  }
}

function chooseTrip(world: World, airspace: Airspace, bird: Bird, birds: readonly Bird[]): void {
  const shelter = shelterAt(world, bird.position);
  if (shelter !== 'enclosed') rehome(airspace, bird, shelter);
  let open = false;
  let hall = false;
  let vacancies = 0;
  for (const flock of airspace.flocks) {
    open ||= flock.shelter === 'open';
    hall ||= flock.shelter === 'hall';
    if (flock.shelter === 'hall') vacancies += flock.pigeons;
  }
  for (const { kind, home } of birds)
    if (kind === 'pigeon' && airspace.flocks[home].shelter === 'hall') vacancies--;

  const entering = vacancies > 0 ? ENTERING.short : ENTERING.full;
  if (shelter === 'hall' && open && chance(bird, LEAVING)) bird.trip = 'leave';
  else bird.trip = shelter === 'open' && hall && chance(bird, entering) ? 'enter' : 'local';
  bird.activity = 'alert';
  bird.plan.stage = 'wanted';
  bird.plan.failures = 0;
}

/** Picks the next thing to do. A pigeon that has strayed a little from its flock walks back towards it. */
export function chooseActivity(airspace: Airspace, bird: Bird): void {
  const walks = bird.activity !== 'walk' && chance(bird, 0.7);
  bird.activity = walks ? 'walk' : bird.activity !== 'peck' && chance(bird, 0.75) ? 'peck' : 'stand';
  bird.timer = pick(bird, 0.6, 2.4);
  if (!walks) return;
  const { circle } = airspace.flocks[bird.home];
  const east = circle[0] - bird.position[0];
  const north = circle[1] - bird.position[1];
  const out = Math.sqrt(east * east + north * north) / circle[2];
  face(bird, (out > 0.9 && out < 3 ? atan2Degrees(east, north) : bird.heading) + pick(bird, -80, 80));
}

/** Puts its feet on the ground. */
export function alight(world: World, airspace: Airspace, bird: Bird): void {
  vec3.copy(before.travel, bird.travel);
  bird.grounded = true;
  moveBody(world, bird, move.fill(0));
  vec3.add(bird.travel, bird.travel, before.travel);
  bird.activity = 'stand';
  bird.speed = 0;
  bird.timer = pick(bird, 0.6, 1.2);
  bird.patience = airspace.flocks[bird.home].shelter === 'hall' ? pick(bird, 45, 150) : pick(bird, 25, 110);
}

function stroll(world: World, bird: Bird): void {
  copyTraveller(before, bird);
  vec3.scale(move, aim(move, bird), STROLL_SPEED * STEP_SECONDS);
  moveBody(world, bird, move);
  // It does not walk off a ledge, or go on pushing at a wall.
  const pace = STROLL_SPEED * STEP_SECONDS;
  if (bird.grounded && vec3.squaredLength(bird.travel) > (pace * pace) / 4) return;
  copyTraveller(bird, before);
  bird.grounded = true;
  face(bird, bird.heading + pick(bird, 100, 260));
  bird.timer = 0;
}

/** Returns true in the step in which it takes off. */
export function stepOnGround(
  world: World,
  airspace: Airspace,
  bird: Bird,
  birds: readonly Bird[],
  player: Vec3,
): boolean {
  const { plan } = bird;
  if (plan.stage === 'ready') {
    face(bird, plan.start.heading);
    adoptDraft(bird);
    bird.activity = 'fly';
    bird.grounded = false;
    bird.speed = STALL_SPEED;
    return true;
  }
  if (bird.activity === 'alert') {
    if (plan.failures < GIVING_UP) return false;
    plan.stage = 'none';
    bird.activity = 'walk';
    bird.timer = 1;
    bird.patience = pick(bird, 3, 8);
  }

  bird.timer -= STEP_SECONDS;
  bird.patience -= STEP_SECONDS;
  // One that could find no way up walks off before it tries again.
  if (bird.timer <= 0) plan.failures = 0;
  const frightened = plan.failures === 0 && notices(world, airspace, bird, player);
  if (frightened) face(bird, atan2Degrees(-towards[0], -towards[1]));
  if (frightened || bird.patience <= 0) chooseTrip(world, airspace, bird, birds);
  else if (bird.timer <= 0) chooseActivity(airspace, bird);
  else if (bird.activity === 'walk') stroll(world, bird);
  return false;
}
