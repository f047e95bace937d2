// The CPU twin of shaders/haze.glsl.

import { mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, vec, type Vec } from './common.ts';
import { inOpeningPlane } from './light.ts';
import { entryOf, eyeOf, inWorld, parentOf } from './rays.ts';
import { sunlitAlong } from './shafts.ts';

const { MIST, MIST_GLOW } = REALS;
const DUST_COLOUR = [1, 0.86, 0.62];

/** `stretch` is the part of the ray in question, `chord` a part of that, and `inside` its lengths in dust and mist. */
const [from, direction, start, heading] = [vec(), vec(), vec(), vec()];
const [stretch, chord, inside, inDust] = [vec(), vec(), vec(), vec()];

/** Sets `chord` to where `start` + t·`heading` is within `radius`, and returns whether it ever is. */
function throughDisc(radius: number): boolean {
  const a = Math.max(heading[0] * heading[0] + heading[1] * heading[1], 1e-12);
  const b = start[0] * heading[0] + start[1] * heading[1];
  const squared = b * b - a * (start[0] * start[0] + start[1] * start[1] - radius * radius);
  if (squared <= 0) return false;
  chord[0] = Math.max(stretch[0], (-b - Math.sqrt(squared)) / a);
  chord[1] = Math.min(stretch[1], (Math.sqrt(squared) - b) / a);
  return chord[1] > chord[0];
}

function beneath(height: number, climb: number): void {
  const t = -height / (Math.abs(climb) < 1e-9 ? 1e-9 : climb);
  if (climb > -1e-9) chord[1] = Math.min(chord[1], t);
  else chord[0] = Math.max(chord[0], t);
}

function mistUnder(opening: ArrayLike<number>, radius: number): void {
  for (let i = 0; i < 3; i++) start[i] = from[i] - opening[i];
  heading.set(direction);
  if (!throughDisc(radius)) return;
  beneath(start[2], direction[2]);
  inside[1] += Math.max(chord[1] - chord[0], 0);
}

function hazeAlong(b: Bindings): void {
  const { openingCentre, openingRadius, sun, shaftLean, shaftLength, rain } = b.u;
  inOpeningPlane(start, b, from);
  heading[0] = direction[0] - shaftLean[0] * direction[2];
  heading[1] = direction[1] - shaftLean[1] * direction[2];
  if (throughDisc(openingRadius)) {
    for (let i = 0; i < 3; i++) start[i] = from[i] - openingCentre[i];
    beneath(start[2], direction[2]);
    beneath(-dot(start, sun) - shaftLength, -dot(direction, sun));
    inside[0] += Math.max(chord[1] - chord[0], 0);
    if (chord[1] > chord[0]) inDust.set(direction);
  }
  if (rain === 0) return;
  if (b.u.openingInRain) mistUnder(openingCentre, openingRadius);
  const { skylights } = b.frame;
  for (let i = 0; i < skylights.length; i += 2) mistUnder(skylights[i], skylights[i][3]);
}

const glowOf = (chord: number): number => (chord * chord) / ((chord + 2.5) * (1 + chord * 0.33));

/** `colour` holds the distance too. */
export function throughHaze(colour: Vec, b: Bindings, ray: Vec, view: number, shafts = false): void {
  const { sun, sunlight, dust, rain, horizon } = b.u;
  const roomDust = shafts ? b.u.roomDust : 0;
  if (dust === 0 && rain === 0 && roomDust === 0) return;
  inside[0] = inside[1] = 0;
  for (stretch[0] = colour[3]; ; view = parentOf(b, view)) {
    stretch[1] = stretch[0];
    stretch[0] = entryOf(b, view, ray);
    eyeOf(from, b, view);
    inWorld(direction, b, ray, view);
    hazeAlong(b);
    if (view === 0) break;
  }
  const sunlit = roomDust > 0 ? sunlitAlong(b, direction, stretch[1]) : 0;
  if (inside[0] + inside[1] + sunlit === 0) return;
  if (inside[0] === 0) inDust.set(direction);
  const size = Math.sqrt(dot(ray, ray));
  for (let i = 0; i < 2; i++) inside[i] = glowOf(inside[i] * size);
  const forward = Math.max(dot(inDust, sun) / size, 0);
  const glow = (dust * inside[0] + roomDust * glowOf(sunlit)) * (1.1 - 0.6 * forward * forward);
  const mist = MIST * rain * inside[1];
  for (let i = 0; i < 3; i++)
    colour[i] = mix(colour[i] + sunlight[i] * DUST_COLOUR[i] * glow, MIST_GLOW * horizon[i], mist);
}
