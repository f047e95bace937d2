// Builds a flight as in turtle graphics, from straights and arcs that can steer onto a point or a circle. Radii are
// signed, and positive turns clockwise. Legs are drawn in plan first, and then given their climb.

import { atan2Degrees, cosDegrees, DEGREE, sinDegrees, wrapDegrees } from '../../../engine/math/trig.ts';
import type { Traveller } from '../../../engine/world/travel.ts';
import { createFlight, type Flight } from './flight.ts';

/** Metres of rise or fall in a metre. */
const STEEPEST = 1;

export class FlightBuilder {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  /** False once it has been asked for something that cannot be drawn. */
  valid = true;
  /** Metres in plan drawn since the last climb. */
  run = 0;
  private flight = createFlight();
  private climbed = 0;

  begin(flight: Flight, { position, heading }: Traveller): void {
    this.flight = flight;
    this.x = position[0];
    this.y = position[1];
    this.z = position[2];
    this.heading = heading;
    this.valid = flight.lands = true;
    this.run = this.climbed = flight.count = 0;
  }

  straight(length: number): void {
    this.add(length, 0);
    this.x += length * sinDegrees(this.heading);
    this.y += length * cosDegrees(this.heading);
  }

  arc(radius: number, degrees: number): void {
    this.add(Math.abs(radius) * degrees * DEGREE, 1 / radius);
    const heading = this.heading + Math.sign(radius) * degrees;
    this.x += radius * (cosDegrees(this.heading) - cosDegrees(heading));
    this.y += radius * (sinDegrees(heading) - sinDegrees(this.heading));
    this.heading = heading;
  }

  /** 1 if the point is to the right, or -1. */
  sideOf(x: number, y: number): number {
    return (x - this.x) * cosDegrees(this.heading) > (y - this.y) * sinDegrees(this.heading) ? 1 : -1;
  }

  /** Turns onto the tangent to a circle, or towards a point, and returns the metres from there to it. */
  turnTowards(radius: number, x: number, y: number, circle = 0): number {
    const east = x - this.x - radius * cosDegrees(this.heading);
    const north = y - this.y + radius * sinDegrees(this.heading);
    const aside = circle - radius;
    const squared = east * east + north * north - aside * aside;
    if (squared < 0) this.valid = false;
    const distance = Math.sqrt(Math.max(0, squared));
    const heading = atan2Degrees(east, north) - atan2Degrees(aside, distance);
    this.arc(radius, wrapDegrees(Math.sign(radius) * (heading - this.heading)));
    return distance;
  }

  /** Turns the shorter way, and flies on to the circle or point. */
  join(radius: number, x: number, y: number, circle = 0): void {
    this.straight(this.turnTowards(radius * this.sideOf(x, y), x, y, circle));
  }

  /** Spreads the climb to this height over the legs drawn since the last climb. */
  climbTo(z: number): void {
    const slope = z === this.z ? 0 : (z - this.z) / this.run;
    if (Math.abs(slope) > STEEPEST) this.valid = false;
    while (this.climbed < this.flight.count) this.flight.legs[this.climbed++].slope = slope;
    this.z = z;
    this.run = 0;
  }

  /** The same, but only as far as this slope allows. */
  climbTowards(z: number, slope: number): void {
    const reach = this.run * slope;
    this.climbTo(Math.max(this.z - reach, Math.min(this.z + reach, z)));
  }

  /** Circles up or down to a height. */
  spiral(radius: number, z: number, slope: number): void {
    this.arc(radius, Math.abs((z - this.z) / slope / radius) / DEGREE);
    this.climbTo(z);
  }

  /** Ends the flight in the air, with a circle to wait on. */
  hold(radius: number): void {
    this.arc(radius, 360);
    this.flight.lands = false;
  }

  private add(length: number, curvature: number): void {
    if (length < 1e-6) return;
    const leg = this.flight.legs[this.flight.count++];
    leg.length = length;
    leg.curvature = curvature;
    leg.slope = 0;
    this.run += length;
  }
}
