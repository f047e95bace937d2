// What is known about one bird: where it is, what it is doing, the flight that it is on and the one that it
// is planning, and how it holds itself.

import { random, type Stream } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { Body, Build } from '../../world/collision.ts';
import { createTraveller, type Traveller } from '../../world/travel.ts';
import { createFlight, type Flight, type Flyer } from './flight.ts';

export type Species = 'pigeon' | 'swift';

export const BIRD: Build = { radius: 0.16, height: 0.32, step: 0.2 };
/** Metres a second. */
export const AIRSPEED: Readonly<Record<Species, number>> = { pigeon: 7.5, swift: 12 };

/** An `alert` pigeon stands still while its take-off is planned. */
export type Activity = 'stand' | 'peck' | 'walk' | 'alert' | 'fly';
/** Out or in through the oculus, or staying on the same side of it. */
export type Trip = 'leave' | 'enter' | 'local';

/** For drawing. Every value moves gradually, whatever the flight does. */
export interface Posture {
  /** Degrees by which the body points off its heading, nose up, and right wing down. */
  yaw: number;
  pitch: number;
  bank: number;
  /** Wing beats and paces so far. */
  beats: number;
  paces: number;
  /** From 0 to 1: how far the wings are open, how hard they beat, and how low the head is. */
  spread: number;
  effort: number;
  peck: number;
}

export interface Plan {
  draft: Flight;
  /** `ready` once the scout has flown all of the draft and met nothing. */
  stage: 'none' | 'wanted' | 'checking' | 'ready';
  /** Where the draft starts: at the end of the present flight. */
  readonly start: Traveller;
  readonly scout: Flyer;
  /** Where the scout began the draft's last leg. */
  readonly holdStart: Vec3;
  /** Drafts that have failed in a row, and the steps to wait before the next. */
  failures: number;
  pause: number;
}

export interface Bird extends Body, Flyer {
  readonly kind: Species;
  readonly index: number;
  readonly stream: Stream;
  activity: Activity;
  /** Seconds until a pigeon does something else on the ground, and until it flies off unprompted. */
  timer: number;
  patience: number;
  /** The flock that a pigeon belongs to. */
  home: number;
  /** What its next flight is for. */
  trip: Trip;
  flight: Flight;
  speed: number;
  /** Metres to the end of the flight. Below zero, it is waiting for the next. */
  left: number;
  readonly plan: Plan;
  readonly posture: Posture;
  readonly lastPosture: Posture;
}

/** A number in this range, from the bird's own stream. */
export const pick = (bird: Bird, low: number, high: number): number =>
  low + (high - low) * random(bird.stream);
export const chance = (bird: Bird, odds: number): boolean => random(bird.stream) < odds;
export const eitherWay = (bird: Bird): number => (chance(bird, 0.5) ? 1 : -1);

const createFlyer = (): Flyer => ({ ...createTraveller(), leg: 0, along: 0, stride: 0 });

export function createBird(kind: Species, index: number, seed: number): Bird {
  const stream = { seed: (seed + Math.imul(index + 1, 0x632be5ab)) | 0, drawn: 0 };
  const flying = kind === 'swift';
  const [beats, spread] = [random(stream), flying ? 1 : 0];
  const posture = (): Posture => ({ yaw: 0, pitch: 0, bank: 0, beats, paces: 0, spread, effort: 0, peck: 0 });
  const { position, travel } = createTraveller();
  return {
    kind,
    index,
    stream,
    position,
    travel,
    heading: 360 * random(stream),
    build: BIRD,
    grounded: !flying,
    floor: 0,
    ceiling: 0,
    overlap: 0,
    activity: flying ? 'fly' : 'stand',
    timer: 0,
    patience: 0,
    home: 0,
    trip: 'local',
    flight: createFlight(),
    leg: 0,
    along: 0,
    stride: 0,
    speed: flying ? AIRSPEED.swift : 0,
    left: 0,
    plan: {
      draft: createFlight(),
      stage: 'none',
      start: createTraveller(),
      scout: createFlyer(),
      holdStart: vector(),
      failures: 0,
      pause: 0,
    },
    posture: posture(),
    lastPosture: posture(),
  };
}
