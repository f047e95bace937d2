// The CPU twin of shaders/beams.glsl. It knows nothing of tiles, and tries every beam.

import { vec3 } from 'gl-matrix';
import { clamp, fract, mix } from '../../math/vector.ts';
import type { Beam } from '../../view/beam-box.ts';
import { BEAM_SIZE, DUST_SIZE } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, ramp, vec, type Vec } from './common.ts';
import { entryOf, eyeOf, inWorld, parentOf } from './rays.ts';
import { samplePicture } from './samplers.ts';

const [inLevel, place, heading, sample, from, direction] = [vec(), vec(), vec(), vec(), vec(), vec()];
const [texel, ends, sum] = [vec(), vec(), vec()];

/** `w` is 1 for a point and 0 for a direction. */
function toBox(out: Vec, { projection: rows }: Beam, v: Vec, w: number): void {
  for (let i = 0; i < 3; i++)
    out[i] = rows[4 * i] * v[0] + rows[4 * i + 1] * v[1] + rows[4 * i + 2] * v[2] + rows[4 * i + 3] * w;
}

function coverAt({ core }: Beam, axis: number): number {
  const width = (1 - core[axis]) * 2 * clamp(place[2], REALS.SHARPEST, 1);
  return ramp(0.5 + (core[axis] - Math.abs(place[axis])) / width);
}

function litIn({ depths }: Beam, x: number, y: number, z: number): number {
  const row = clamp((x * 0.5 + 0.5) * BEAM_SIZE - 0.5, 0, BEAM_SIZE - 1.0001);
  const column = clamp((y * 0.5 + 0.5) * BEAM_SIZE - 0.5, 0, BEAM_SIZE - 1.0001);
  const depth = 0xffff * Math.max(z, REALS.NEAREST_IN_BEAM);
  const along = (at: number): number =>
    mix(Number(depth <= depths[at]), Number(depth <= depths[at + 1]), fract(column));
  const at = (row | 0) * BEAM_SIZE + (column | 0);
  return mix(along(at), along(at + BEAM_SIZE), fract(row));
}

function dustIn({ dust }: Beam, at: Vec): number {
  for (let i = 0; i < 2; i++) texel[i] = (at[1 - i] * 0.5 + 0.5) * DUST_SIZE;
  samplePicture(ends, { width: DUST_SIZE, height: DUST_SIZE, data: dust }, texel);
  return ends[0] * clamp(0.5 + (0.5 * (ends[1] - at[2] * ends[0])) / (ends[2] + REALS.DUST_END), 0, 1);
}

export function beamsOn(out: Vec, { frame, face, full }: Bindings, point: Vec, normal: Vec): Vec {
  out.fill(0);
  for (let i = 0; i < frame.beams.length; i++) {
    if (!(face.beams & (1 << i))) continue;
    const beam = frame.beams[i];
    toBox(place, beam, vec3.add(inLevel, frame.origin, point) as Vec, 1);
    const cover = place[2] > 0 && place[2] < 1 ? coverAt(beam, 0) * coverAt(beam, 1) : 0;
    if (cover === 0) continue;
    const spread = full ? 1 / BEAM_SIZE : 0;
    const litAt = (side: number): number => litIn(beam, place[0] + side / 2, place[1] + side, place[2]);
    const lit = 0.5 * (litAt(-spread) + litAt(spread)) * cover;
    vec3.scaleAndAdd(out, out, beam.colour, lit * Math.max(dot(normal, beam.toSun), 0));
  }
  return out;
}

function dustAlong(b: Bindings, beam: Beam, enters: number, leaves: number): number {
  toBox(place, beam, inLevel, 1);
  toBox(heading, beam, direction, 0);
  for (let i = 0; i < 3 && enters < leaves; i++) {
    if (Math.abs(heading[i]) < 1e-9) heading[i] = 1e-9;
    const low = ((i < 2 ? -1 : 0) - place[i]) / heading[i];
    const high = (1 - place[i]) / heading[i];
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  if (leaves <= enters) return 0;
  const steps = b.best ? REALS.BEST_DUST_STEPS : REALS.BEAM_DUST_STEPS;
  let lit = 0;
  for (let i = 0.5; i < steps; i++) {
    vec3.scaleAndAdd(sample, place, heading, mix(enters, leaves, i / steps));
    lit += dustIn(beam, sample) / steps;
  }
  const size = Math.sqrt(dot(direction, direction));
  const { projection: rows } = beam;
  const perMetre = 0.25 * (Math.hypot(rows[0], rows[1], rows[2]) + Math.hypot(rows[4], rows[5], rows[6]));
  const chord = (leaves - enters) * size * perMetre;
  const forward = Math.max(dot(direction, beam.toSun) / size, 0);
  const glow = chord / (chord + 0.7);
  lit *= mix(REALS.NEAR_DUST, 1, Math.min((enters * size) / REALS.DUST_CLEARING, 1));
  return b.u.beamDensity * lit * glow * (1.1 - 0.6 * forward * forward);
}

/** Adds to `colour`, which holds the distance too. */
export function addBeamDust(colour: Vec, b: Bindings, ray: Vec, view: number): void {
  const { beams, origin } = b.frame;
  sum.fill(0);
  for (let distance = colour[3]; beams.length > 0; view = parentOf(b, view)) {
    const entry = entryOf(b, view, ray);
    eyeOf(from, b, view);
    vec3.add(inLevel, origin, from);
    inWorld(direction, b, ray, view);
    for (const beam of beams)
      vec3.scaleAndAdd(sum, sum, beam.colour, from[3] * dustAlong(b, beam, entry, distance));
    if (view === 0) break;
    distance = entry;
  }
  for (let i = 0; i < 3; i++) colour[i] += b.u.sunlight[i] * sum[i];
}
