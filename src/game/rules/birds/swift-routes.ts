// A swift's flights: laps of the hall and laps over the roofs in turn, with a dart through the oculus between.
// These are only drafts, drawn with some chance in them. The planner throws out any that would hit something.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { clamp } from '../../../engine/math/vector.ts';
import type { Airspace } from './airspace.ts';
import { eitherWay, pick, type Bird } from './bird.ts';
import { waitingRadius } from './flight.ts';
import type { FlightBuilder } from './flight-builder.ts';

/** The slope of the dart. */
const DART = 0.65;
/** Metres: over the roofs, a small building gets the laps of a hall this wide. */
const LEAST_OUTDOOR_RADIUS = 12;

const lapRadius = (bird: Bird, { hall }: Airspace, indoors: boolean): number =>
  indoors ? hall * pick(bird, 0.42, 0.72) : Math.max(hall, LEAST_OUTDOOR_RADIUS) * pick(bird, 0.9, 2.1);

const lapHeight = (bird: Bird, { z, floor, roofs }: Airspace, indoors: boolean): number =>
  indoors ? floor + (z - floor) * pick(bird, 0.45, 0.76) : roofs + pick(bird, 4, 13);

function drawLaps(
  builder: FlightBuilder,
  bird: Bird,
  airspace: Airspace,
  radius: number,
  indoors: boolean,
): void {
  for (let swoops = indoors ? 4 : 2; swoops > 0; swoops--) {
    builder.arc(radius, pick(bird, 120, 260));
    builder.climbTowards(lapHeight(bird, airspace, indoors), 0.15);
  }
  builder.hold(radius);
}

/** Puts the swift part of the way through its laps, and draws the rest of them. */
export function drawFirstLap(builder: FlightBuilder, bird: Bird, airspace: Airspace, indoors: boolean): void {
  const radius = lapRadius(bird, airspace, indoors) * eitherWay(bird);
  const { start, draft } = bird.plan;
  start.heading = pick(bird, 0, 360);
  start.position[0] = airspace.x - radius * cosDegrees(start.heading);
  start.position[1] = airspace.y + radius * sinDegrees(start.heading);
  start.position[2] = lapHeight(bird, airspace, indoors);
  builder.begin(draft, start);
  builder.arc(radius, pick(bird, 90, indoors ? 700 : 400));
  builder.hold(radius);
  bird.trip = airspace.opening === 0 ? 'local' : indoors ? 'leave' : 'enter';
}

export function drawSwiftFlight(builder: FlightBuilder, bird: Bird, airspace: Airspace): void {
  const lap = waitingRadius(bird.flight);
  if (bird.trip === 'local') return drawLaps(builder, bird, airspace, lap, false);

  const indoors = bird.trip === 'enter';
  const slope = indoors ? -DART : DART;
  const x = airspace.x + airspace.opening * pick(bird, -0.3, 0.3);
  const y = airspace.y + airspace.opening * pick(bird, -0.3, 0.3);
  // From a lap that is too far below or above for one sweep, it first works its way nearer.
  const within = Math.abs(lap) * pick(bird, 0.6, 0.85);
  builder.spiral(lap, clamp(builder.z, airspace.z - within, airspace.z + within), 0.2);
  const dart = builder.turnTowards(lap * pick(bird, 0.25, 0.38), x, y);
  builder.climbTowards(airspace.z - dart * slope * pick(bird, 0.7, 1), DART);
  builder.straight(dart);
  builder.climbTo(airspace.z);

  // It runs on past the middle, then sweeps out on the circle that just touches its new lap from within.
  const radius = lapRadius(bird, airspace, indoors);
  const past = radius * 0.4;
  builder.straight(past);
  builder.climbTo(airspace.z + past * slope);
  const side = eitherWay(bird);
  const sweep = (1.01 * (radius * radius - past * past)) / (2 * radius);
  builder.straight(builder.turnTowards(side * sweep, x, y, side * radius));
  builder.climbTowards(lapHeight(bird, airspace, indoors), 0.35);
  drawLaps(builder, bird, airspace, side * radius, indoors);
}
