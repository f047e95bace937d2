// What is known about one bird: where it is, what it is doing, the flight that it is on and the one that it
// is planning, and how it holds itself.

import { hash, random, type Stream } from '../../../engine/math/random.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { Body } from '../../../engine/world/body.ts';
import type { Collider } from '../../../engine/world/contacts.ts';
import { Traveller } from '../../../engine/world/travel.ts';
import { createFlight, Progress } from './flight.ts';

export type Species = 'pigeon' | 'swift';

export const BIRD: Collider = { radius: 0.16, height: 0.32, step: 0.2 };
/** Metres a second. */
export const AIRSPEED: Readonly<Record<Species, number>> = { pigeon: 7.5, swift: 12 };

/** An `alert` pigeon stands still while its take-off is planned. */
export type Activity = 'stand' | 'peck' | 'walk' | 'alert' | 'fly';
/** Out or in through the oculus, or staying on the same side of it. */
export type Trip = 'leave' | 'enter' | 'local';

/** For drawing. Every value moves gradually, whatever the flight does. */
export class Posture {
  /** Degrees by which the body points off its heading, nose up, and right wing down. */
  yaw = 0;
  pitch = 0;
  bank = 0;
  /** Wing beats and paces so far. */
  beats = 0;
  paces = 0;
  /** From 0 to 1: how far the wings are open, how hard they beat, and how low the head is. */
  spread = 0;
  effort = 0;
  peck = 0;
}

class Plan {
  draft = createFlight();
  /** `ready` once the scout has flown all of the draft and met nothing. */
  stage: 'none' | 'wanted' | 'checking' | 'ready' = 'none';
  /** Where the draft starts: at the end of the present flight. */
  readonly start = new Traveller();
  readonly scout = new Traveller();
  readonly progress = new Progress();
  /** Where the scout began the draft's last leg. */
  readonly holdStart: Vec3 = vector();
  /** Drafts that have failed in a row, and the steps to wait before the next. */
  failures = 0;
  pause = 0;
}

export class Bird extends Body {
  readonly stream: Stream;
  activity: Activity = 'stand';
  /** Seconds until a swift screams or a pigeon does something else, and until a pigeon flies off unprompted. */
  timer = 0;
  patience = 0;
  /** The flock that a pigeon belongs to. */
  home = 0;
  /** What its next flight is for. */
  trip: Trip = 'local';
  flight = createFlight();
  readonly progress = new Progress();
  speed = 0;
  /** Metres to the end of the flight. Below zero, the bird is circling until the next is planned. */
  left = 0;
  readonly plan = new Plan();
  readonly posture = new Posture();
  readonly lastPosture = new Posture();

  constructor(
    readonly kind: Species,
    readonly index: number,
    seed: number,
  ) {
    super(BIRD);
    this.stream = { seed: hash(seed, index) * 0x1000000, drawn: 0 };
    this.heading = 360 * random(this.stream);
    this.posture.beats = 100 * random(this.stream);
  }
}

/** A number in this range, from the bird's own stream. */
export const pick = (bird: Bird, low: number, high: number): number =>
  low + (high - low) * random(bird.stream);
export const chance = (bird: Bird, odds: number): boolean => random(bird.stream) < odds;
export const eitherWay = (bird: Bird): number => (chance(bird, 0.5) ? 1 : -1);
