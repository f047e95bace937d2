// A sigil is a small armillary: a polished globe in its planet's colour that bears the planet's symbol, inside
// two turning rings of gold, in a halo. Once taken, it rises and bursts.

import type { Planet } from '../../level/format.ts';
import { SPRITE } from '../../materials/sprite-names.ts';
import { TAU } from '../../math/trig.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { CARD, ORB } from '../props.ts';
import { resize, tint, type Stage } from './stage.ts';

/** Linear RGB, after each planet's metal or its look in the sky. */
export const PLANET_COLOURS: Readonly<Record<Planet, Vec3>> = {
  sol: vector(1, 0.56, 0.06),
  luna: vector(0.56, 0.68, 1),
  mercury: vector(0.06, 0.78, 0.85),
  venus: vector(0.1, 0.85, 0.24),
  mars: vector(1, 0.09, 0.05),
  jupiter: vector(0.1, 0.24, 1),
  saturn: vector(0.56, 0.14, 1),
};
export const GOLD = vector(1, 0.62, 0.2);
const IVORY = vector(1, 0.95, 0.84);

/** Metres. */
const GLOBE = 0.23;
const RINGS = [0.34, 0.41];
const BOB = 0.05;
const SPARKS = 5;
/** Seconds. */
const BURST = 0.7;

const centre = vector();
/** The sigil being drawn: its own clock, and how far it has burst, from 0 to 1. */
const sigil = { time: 0.5, burst: 0.5 };

/** A ring is two half cards, so that one half passes in front of the globe and the other behind. */
function addRing(stage: Stage, index: number): void {
  const radius = RINGS[index] * (1 + sigil.burst);
  const spin = (index ? -0.5 : 0.7) * sigil.time + 2 * index;
  const tilt = index ? 1.15 : 0.75;
  // The halves part square to the line of sight.
  const east = stage.eye[0] - centre[0];
  const north = stage.eye[1] - centre[1];
  const cos = Math.cos(spin);
  const sin = Math.sin(spin);
  const level = Math.cos(tilt);
  const part = Math.atan2(level * (north * cos - east * sin), east * cos + north * sin);
  for (let side = -1; side <= 1; side += 2) {
    const half = stage.props.add(CARD, SPRITE.halfRing);
    const u = side * radius * Math.cos(part);
    const v = side * radius * Math.sin(part);
    half.b[0] = (u * cos - v * sin * level) / 2;
    half.b[1] = (u * sin + v * cos * level) / 2;
    half.b[2] = (v * Math.sin(tilt)) / 2;
    half.a[0] = -v * cos - u * sin * level;
    half.a[1] = u * cos * level - v * sin;
    half.a[2] = u * Math.sin(tilt);
    for (let i = 0; i < 3; i++) half.centre[i] = centre[i] + half.b[i];
    tint(half, GOLD, stage.brilliance * (0.75 + 0.25 * Math.sin(2 * spin)));
    half.opacity = 1 - sigil.burst;
  }
}

function addSparks(stage: Stage, hue: Vec3): void {
  for (let i = 0; i < SPARKS; i++) {
    const life = 0.3 * sigil.time + i / SPARKS;
    const age = life - Math.floor(life);
    const angle = 2.4 * i + 1.7 * Math.floor(life) + 2 * age;
    const spark = stage.addBall(SPRITE.spark, centre);
    spark.centre[0] += (0.42 + sigil.burst) * Math.cos(angle);
    spark.centre[1] += (0.42 + sigil.burst) * Math.sin(angle);
    spark.centre[2] += 0.9 * age - 0.35;
    resize(spark, 0.055);
    for (let c = 0; c < 3; c++) spark.colour[c] = (0.8 + 1.6 * hue[c]) * stage.brilliance;
    spark.opacity = Math.sin((TAU * age) / 2) * (1 - sigil.burst);
  }
}

function addSigil(stage: Stage, planet: Planet, probe: number): void {
  const hue = PLANET_COLOURS[planet];
  const left = 1 - sigil.burst;
  stage.lightAt(centre);

  const halo = stage.addBall(SPRITE.glow, centre);
  resize(halo, 0.72 + 0.04 * Math.sin(2.1 * sigil.time));
  tint(halo, hue, 1.5 * stage.brilliance);
  halo.opacity = 0.85 * left;
  halo.bias = -0.01;

  const globe = stage.addBall(probe, centre, ORB);
  resize(globe, GLOBE * left);
  for (let c = 0; c < 3; c++) globe.colour[c] = 0.15 + 0.85 * hue[c];

  // Lit from within, so that its colour holds in a dim niche.
  const heart = stage.addBall(SPRITE.glow, centre);
  resize(heart, 1.25 * GLOBE * left);
  tint(heart, hue, 0.55 * stage.brilliance);
  heart.opacity = 0.9;
  heart.bias = 0.01;

  const symbol = stage.addBall(SPRITE[planet], centre);
  resize(symbol, 0.92 * GLOBE * (1 + sigil.burst));
  tint(symbol, IVORY, 3 * stage.brilliance);
  symbol.opacity = left;
  symbol.bias = GLOBE;

  const x = stage.eye[0] - centre[0];
  const y = stage.eye[1] - centre[1];
  if (!stage.scenery.world.hasLinks && x * x + y * y > 55 * 55) return;
  for (let i = 0; i < RINGS.length; i++) addRing(stage, i);
  if (stage.scenery.world.hasLinks || x * x + y * y < 15 * 15) addSparks(stage, hue);
}

export function addSigils(stage: Stage): void {
  const { sigils } = stage.scenery.world.level;
  const { taken, takenAt, won } = stage.state;
  for (let i = 0; sigils && i < sigils.length; i++) {
    sigil.burst = taken[i] ? Math.max(0, stage.seconds - takenAt[i]) / BURST : 0;
    if (sigil.burst >= 1 || (taken[i] && won)) continue;
    sigil.time = stage.seconds + 1.3 * i;
    centre.set(sigils[i].at);
    centre[2] += BOB * Math.sin(1.6 * sigil.time) + 1.2 * sigil.burst;
    addSigil(stage, sigils[i].planet, i);
  }
}
