// A sigil is a small armillary: a polished globe in its planet's colour that bears the planet's symbol, inside
// two turning rings of gold, in a halo. Once taken, it rises and bursts.

import type { Planet } from '../levels/format.ts';
import { SPRITE } from './sprite-names.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { CARD, ORB } from '../../engine/view/billboards.ts';
import type { Stage } from './stage.ts';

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

const centre = vector();
/** The planet's colour, with some white in it. */
const pale = vector();
/** The sigil being drawn: its own clock, and how far it has burst, from 0 to 1. */
const sigil = { time: 0.5, burst: 0.5 };

/**
 * A ring is two cards with half of it on each, so that one half passes in front of the globe and the other behind.
 * Their centres are only just apart, or each would have its own perspective, and their ends would not meet.
 */
function addRing(stage: Stage, index: number): void {
  const radius = RINGS[index] * (1 + sigil.burst);
  const spin = (index ? -0.5 : 0.7) * sigil.time + 2 * index;
  const tilt = index ? 1.3 : 0.95;
  // The halves part square to the line of sight.
  const east = stage.eye[0] - centre[0];
  const north = stage.eye[1] - centre[1];
  const cos = Math.cos(spin);
  const sin = Math.sin(spin);
  const level = Math.cos(tilt);
  const part = Math.atan2(level * (north * cos - east * sin), east * cos + north * sin);
  const glint = stage.brilliance * (1.9 + 0.6 * Math.sin(2 * spin));
  for (let side = -1; side <= 1; side += 2) {
    const half = stage.props.add(CARD, SPRITE.halfRing);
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
    half.opacity = 1 - sigil.burst;
  }
}

function addSparks(stage: Stage): void {
  stage.radius = 0.08;
  stage.gain = 3 * stage.brilliance;
  for (let i = 0; i < SPARKS; i++) {
    const life = 0.3 * sigil.time + i / SPARKS;
    const age = life - Math.floor(life);
    const angle = 2.4 * i + 1.7 * Math.floor(life) + 2 * age;
    const spark = stage.addBall(SPRITE.spark, centre, pale);
    spark.centre[0] += (0.55 + sigil.burst) * Math.cos(angle);
    spark.centre[1] += (0.55 + sigil.burst) * Math.sin(angle);
    spark.centre[2] += 0.9 * age - 0.35;
    spark.opacity = Math.sin((TAU * age) / 2) * (1 - sigil.burst);
  }
}

function addSigil(stage: Stage, planet: Planet, probe: number): void {
  const hue = PLANET_COLOURS[planet];
  const left = 1 - sigil.burst;
  const x = stage.eye[0] - centre[0];
  const y = stage.eye[1] - centre[1];
  const apart = Math.sqrt(x * x + y * y) + LAYER;
  const distance = stage.world.hasLinks ? 0 : apart;
  stage.lightAt(centre);

  for (let c = 0; c < 3; c++) pale[c] = 0.11 + 0.89 * hue[c];

  // The halo widens with distance, so that a sigil shows from across a hall.
  stage.radius = 0.9 + 0.02 * Math.min(distance, 25) + 0.05 * Math.sin(2.1 * sigil.time);
  stage.gain = 2.4 * stage.brilliance;
  const halo = stage.addBall(SPRITE.glow, centre, hue);
  halo.opacity = left;
  halo.bias = -0.01;
  // Close by it is flattened towards the eye, since a prop that is deep for its distance fades.
  const deep = Math.min(stage.radius, 0.3 * apart);
  halo.a[0] = (deep * x) / apart;
  halo.a[1] = (deep * y) / apart;
  halo.b[0] = (-stage.radius * y) / apart;
  halo.b[1] = (stage.radius * x) / apart;

  stage.radius = GLOBE * left;
  stage.gain = 1.8;
  stage.addBall(probe, centre, pale, ORB);
  stage.gain = 2.5 * stage.brilliance;
  stage.addBall(SPRITE.gloss, centre, IVORY).bias = 2 * LAYER;

  // It is lit from within, so that its colour holds in a dim niche.
  stage.radius *= 1.25;
  stage.gain = 0.8 * stage.brilliance;
  stage.addBall(SPRITE.glow, centre, hue).bias = LAYER;

  stage.radius = 0.9 * GLOBE * (1 + sigil.burst);
  stage.gain = 3 * stage.brilliance;
  const symbol = stage.addBall(SPRITE[planet], centre, IVORY);
  symbol.opacity = left;
  symbol.bias = 3 * LAYER;

  for (let i = 0; i < RINGS.length && distance < RING_RANGE; i++) addRing(stage, i);
  if (distance < SPARK_RANGE) addSparks(stage);
}

export function addSigils(stage: Stage): void {
  const { sigils } = stage.world.level;
  const { taken, takenAt, won } = stage.state;
  for (let i = 0; sigils && i < sigils.length; i++) {
    sigil.burst = taken[i] ? Math.max(0, stage.seconds - takenAt[i]) / BURST : 0;
    if (sigil.burst >= 1 || (taken[i] && won)) continue;
    sigil.time = stage.seconds + 1.3 * i;
    centre.set(sigils[i].at);
    centre[2] += BOB * Math.sin(1.6 * sigil.time) + 1.2 * sigil.burst;
    if (stage.mayShow(centre)) addSigil(stage, sigils[i].planet, i);
  }
}
