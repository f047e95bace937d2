// A sigil is a small armillary: a polished globe in its planet's colour that bears the planet's symbol, inside
// two turning rings of gold, in a halo. Once taken, it rises and bursts.

import type { Planet } from '../levels/format.ts';
import { SPRITE } from './sprite-names.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { CARD, ORB } from '../../engine/view/billboards.ts';
import { LocalLight, type PropContext } from './context.ts';

/** Linear RGB, after each planet's metal or its look in the sky. */
const PLANET_COLOURS: Readonly<Record<Planet, Vec3>> = {
  sol: vector(1, 0.3, 0.025),
  luna: vector(0.3, 0.42, 0.8),
  mercury: vector(0.02, 0.6, 0.7),
  venus: vector(0.03, 0.62, 0.12),
  mars: vector(1, 0.04, 0.02),
  jupiter: vector(0.03, 0.12, 1),
  saturn: vector(0.42, 0.06, 1),
};
const GOLD = vector(1, 0.52, 0.15);
const IVORY = vector(1, 0.95, 0.84);

/** Metres. */
const GLOBE = 0.3;
const RINGS = [0.39, 0.46];
/** The least distance by which one part of a sigil sorts in front of another. */
const LAYER = 1e-4;
const BOB = 0.05;
const RING_RANGE = 55;
const SPARK_RANGE = 18;
const SPARKS = 5;
/** Seconds. */
const BURST = 0.7;

const light = new LocalLight();
const centre = vector();
/** The planet's colour, with some white in it. */
const pale = vector();

/** One sigil's own clock in seconds, and how far it has burst, from 0 to 1. */
interface Animation {
  readonly time: number;
  readonly burst: number;
}

/**
 * A ring is two cards with half of it on each, so that one half passes in front of the globe and the other behind.
 * Their centres are only just apart, or each would have its own perspective, and their ends would not meet.
 */
function addRing(context: PropContext, { time, burst }: Animation, index: number): void {
  const radius = RINGS[index] * (1 + burst);
  const spin = (index ? -0.5 : 0.7) * time + 2 * index;
  const tilt = index ? 1.3 : 0.95;
  // The halves part square to the line of sight.
  const east = context.eye[0] - centre[0];
  const north = context.eye[1] - centre[1];
  const cos = Math.cos(spin);
  const sin = Math.sin(spin);
  const level = Math.cos(tilt);
  const part = Math.atan2(level * (north * cos - east * sin), east * cos + north * sin);
  const glint = light.brilliance * (1.9 + 0.6 * Math.sin(2 * spin));
  for (let side = -1; side <= 1; side += 2) {
    const half = context.props.add(CARD, SPRITE.halfRing);
    const u = side * radius * Math.cos(part);
    const v = side * radius * Math.sin(part);
    half.b[0] = u * cos - v * sin * level;
    half.b[1] = u * sin + v * cos * level;
    half.b[2] = v * Math.sin(tilt);
    half.a[0] = -v * cos - u * sin * level;
    half.a[1] = u * cos * level - v * sin;
    half.a[2] = u * Math.sin(tilt);
    for (let i = 0; i < 3; i++) half.centre[i] = centre[i] + 0.005 * half.b[i];
    for (let c = 0; c < 3; c++) half.colour[c] = GOLD[c] * glint;
    half.opacity = 1 - burst;
  }
}

function addSparks(context: PropContext, { time, burst }: Animation): void {
  for (let i = 0; i < SPARKS; i++) {
    const life = 0.3 * time + i / SPARKS;
    const age = life - Math.floor(life);
    const angle = 2.4 * i + 1.7 * Math.floor(life) + 2 * age;
    const spark = context.addBall(SPRITE.spark, centre, 0.08, pale, 3 * light.brilliance);
    spark.centre[0] += (0.55 + burst) * Math.cos(angle);
    spark.centre[1] += (0.55 + burst) * Math.sin(angle);
    spark.centre[2] += 0.9 * age - 0.35;
    spark.opacity = Math.sin((TAU * age) / 2) * (1 - burst);
  }
}

function addSigil(context: PropContext, planet: Planet, probe: number, animation: Animation): void {
  const { time, burst } = animation;
  const hue = PLANET_COLOURS[planet];
  const left = 1 - burst;
  const x = context.eye[0] - centre[0];
  const y = context.eye[1] - centre[1];
  const apart = Math.sqrt(x * x + y * y) + LAYER;
  const distance = context.world.hasLinks ? 0 : apart;
  const { brilliance } = context.lightAt(light, centre);

  for (let c = 0; c < 3; c++) pale[c] = 0.11 + 0.89 * hue[c];

  // The halo widens with distance, so that a sigil shows from across a hall.
  const radius = 0.9 + 0.02 * Math.min(distance, 25) + 0.05 * Math.sin(2.1 * time);
  const halo = context.addBall(SPRITE.glow, centre, radius, hue, 2.4 * brilliance);
  halo.opacity = left;
  halo.bias = -0.01;
  // Close by it is flattened towards the eye, since a prop that is deep for its distance fades.
  const deep = Math.min(radius, 0.3 * apart);
  halo.a[0] = (deep * x) / apart;
  halo.a[1] = (deep * y) / apart;
  halo.b[0] = (-radius * y) / apart;
  halo.b[1] = (radius * x) / apart;

  const globe = GLOBE * left;
  context.addBall(probe, centre, globe, pale, 1.8, ORB);
  context.addBall(SPRITE.gloss, centre, globe, IVORY, 2.5 * brilliance).bias = 2 * LAYER;
  // It is lit from within, so that its colour holds in a dim niche.
  context.addBall(SPRITE.glow, centre, 1.25 * globe, hue, 0.8 * brilliance).bias = LAYER;

  const symbol = context.addBall(SPRITE[planet], centre, 0.9 * GLOBE * (1 + burst), IVORY, 3 * brilliance);
  symbol.opacity = left;
  symbol.bias = 3 * LAYER;

  for (let i = 0; i < RINGS.length && distance < RING_RANGE; i++) addRing(context, animation, i);
  if (distance < SPARK_RANGE) addSparks(context, animation);
}

/** A sigil away from its place. `index` is its own in the level. */
export function addSigilAt(
  context: PropContext,
  point: Vec3,
  planet: Planet,
  index: number,
  animation: Animation,
): void {
  centre.set(point);
  addSigil(context, planet, index, animation);
}

export function addSigils(context: PropContext): void {
  const { sigils } = context.world.level;
  const { taken, takenAt, won } = context.state;
  for (let i = 0; sigils && i < sigils.length; i++) {
    const burst = taken[i] ? Math.max(0, context.seconds - takenAt[i]) / BURST : 0;
    if (burst >= 1 || (taken[i] && won)) continue;
    const time = context.seconds + 1.3 * i;
    centre.set(sigils[i].at);
    centre[2] += BOB * Math.sin(1.6 * time) + 1.2 * burst;
    if (context.mayShow(centre)) addSigil(context, sigils[i].planet, i, { time, burst });
  }
}
