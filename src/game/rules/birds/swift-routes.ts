// A swift's flights: laps of the hall and laps over the roofs in turn, with a dart through the oculus between.
// These are only drafts, drawn with some chance in them. The planner throws out any that would hit something.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { clamp } from '../../../engine/math/vector.ts';
import type { Airspace } from './airspace.ts';
import { eitherWay, pick, type Bird } from './bird.ts';
import { waitingRadius } from './flight.ts';
import type { Pen } from './pen.ts';

/** The slope of the dart. */
const DART = 0.65;
/** Metres: over the roofs, a small building gets the laps of a hall this wide. */
const LEAST_WHEEL = 12;

const lapRadius = (bird: Bird, { hall }: Airspace, indoors: boolean): number =>
  indoors ? hall * pick(bird, 0.42, 0.72) : Math.max(hall, LEAST_WHEEL) * pick(bird, 0.9, 2.1);

const lapHeight = (bird: Bird, { z, floor, roofs }: Airspace, indoors: boolean): number =>
  indoors ? floor + (z - floor) * pick(bird, 0.45, 0.76) : roofs + pick(bird, 4, 13);

function drawLaps(pen: Pen, bird: Bird, air: Airspace, radius: number, indoors: boolean): void {
  for (let swoops = indoors ? 4 : 2; swoops > 0; swoops--) {
    pen.arc(radius, pick(bird, 120, 260));
    pen.climbTowards(lapHeight(bird, air, indoors), 0.15);
  }
  pen.hold(radius);
}

/** Puts the swift part of the way through its laps, and draws the rest of them. */
export function drawFirstLap(pen: Pen, bird: Bird, air: Airspace, indoors: boolean): void {
  const radius = lapRadius(bird, air, indoors) * eitherWay(bird);
  const { start, draft } = bird.plan;
  start.heading = pick(bird, 0, 360);
  start.position[0] = air.x - radius * cosDegrees(start.heading);
  start.position[1] = air.y + radius * sinDegrees(start.heading);
  start.position[2] = lapHeight(bird, air, indoors);
  pen.begin(draft, start);
  pen.arc(radius, pick(bird, 90, indoors ? 700 : 400));
  pen.hold(radius);
  bird.trip = air.opening === 0 ? 'local' : indoors ? 'leave' : 'enter';
}

export function drawSwiftFlight(pen: Pen, bird: Bird, air: Airspace): void {
  const lap = waitingRadius(bird.flight);
  if (bird.trip === 'local') return drawLaps(pen, bird, air, lap, false);

  const indoors = bird.trip === 'enter';
  const slope = indoors ? -DART : DART;
  const x = air.x + air.opening * pick(bird, -0.3, 0.3);
  const y = air.y + air.opening * pick(bird, -0.3, 0.3);
  // From a lap that is too far below or above for one sweep, it first works its way nearer.
  const within = Math.abs(lap) * pick(bird, 0.6, 0.85);
  pen.spiral(lap, clamp(pen.z, air.z - within, air.z + within), 0.2);
  const dart = pen.turnTowards(lap * pick(bird, 0.25, 0.38), x, y);
  pen.climbTowards(air.z - dart * slope * pick(bird, 0.7, 1), DART);
  pen.straight(dart);
  pen.climbTo(air.z);

  // It runs on past the middle, then sweeps out on the circle that just touches its new lap from within.
  const radius = lapRadius(bird, air, indoors);
  const past = radius * 0.4;
  pen.straight(past);
  pen.climbTo(air.z + past * slope);
  const side = eitherWay(bird);
  const sweep = (1.01 * (radius * radius - past * past)) / (2 * radius);
  pen.straight(pen.turnTowards(side * sweep, x, y, side * radius));
  pen.climbTowards(lapHeight(bird, air, indoors), 0.35);
  drawLaps(pen, bird, air, side * radius, indoors);
}
