// Works out the sun's bounced light from the sky's. The bake records how much sky light each patch reflects,
// and how much of a receiver's bounced light comes from each patch. If a patch reflects some multiple of
// that under the sun, its share at every receiver grows by the same multiple. The result is a gain.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { tintAlong } from '../../world/glass/crossings.ts';
import { distanceToPanel } from '../../world/panels.ts';
import type { World } from '../../world/world.ts';
import { BOUNCE, LEVELS, meanOf, PATCH, PATCH_LIMIT, readColour, readSky, SKY, type Bake } from '../atlas.ts';
import { texelArea, texelPoint, type Chart } from '../charts.ts';
import type { Palette } from '../palette.ts';
import { openFacesOf } from '../door-faces.ts';

/** The share of the sun that reaches a point on a face with this unit normal. */
export type Sunlit = (point: Vec3, normal: Vec3) => number;

/** Dims the sun by the tinted glass that it passes. The colour is in the bake already, since the sky comes the same way. */
export function throughTints(world: World, sun: Vec3, sunlit: Sunlit): Sunlit {
  if (!world.glass?.isTinted) return sunlit;
  const tint = vector();
  return (point, normal) => {
    const share = sunlit(point, normal);
    return share && share * meanOf(tintAlong(tint.fill(1), world, point, sun, Infinity));
  };
}

/** Metres in front of a surface at which the sun is looked for, to avoid shadow acne. */
export const SUN_STAND_OFF = 0.1;
/**
 * A texel that sees less sky than this is indoors, where a small patch of sun lights the room and would flicker
 * unless every texel were tested for it. Outdoors every few will do.
 */
const DIM = 0.1;
const OUTDOOR_STRIDE = 3;
/** Position, normal times reflecting area, and patch. */
const SAMPLE_SIZE = 7;
const BOUNCES = 14;

export interface SunBounce {
  readonly receivers: Float64Array;
  /** For each receiver, RGB: its bounced light under a unit sun, over that under a unit sky. */
  readonly gains: Float32Array;

  readonly sunSamples: Float32Array;
  /** By patch: the RGB flux that it reflects under a unit sky, and how much of that had bounced before. */
  readonly skyFlux: Float64Array;
  readonly bouncedFlux: Float64Array;
  /** The transfer without its zeros. Receiver r has the entries from `starts[r]` up to `starts[r + 1]`. */
  readonly starts: Uint32Array;
  readonly patches: Uint8Array;
  readonly shares: Float32Array;
  /** By patch, RGB: its sky flux over the mean of the three, which weights its share in each channel. */
  readonly chroma: Float64Array;
  readonly skyGather: Float32Array;
}

export function sunBounceOf(bake: Bake, charts: readonly Chart[], palette: Palette): SunBounce {
  const { receivers, shares: roots } = bake.transfer;
  const gains = new Float32Array(3 * receivers.length);
  const { sunSamples, skyFlux, bouncedFlux } = sumPatches(bake, charts, palette);
  let entries = 0;
  for (let i = 0; i < roots.length; i++) if (roots[i] > 0) entries++;
  const starts = new Uint32Array(receivers.length + 1);
  const patches = new Uint8Array(entries);
  const shares = new Float32Array(entries);
  for (let receiver = 0, entry = 0; receiver < receivers.length; receiver++) {
    for (let patch = 1; patch < PATCH_LIMIT; patch++) {
      const root = roots[receiver * PATCH_LIMIT + patch];
      if (root === 0) continue;
      patches[entry] = patch;
      shares[entry++] = root * root;
    }
    starts[receiver + 1] = entry;
  }
  const chroma = skyFlux.map((flux, i) => flux / (meanOf(skyFlux.subarray(i - (i % 3))) || 1));
  const skyGather = gather(gains.slice(), { starts, patches, shares }, chroma);
  return { receivers, gains, sunSamples, skyFlux, bouncedFlux, starts, patches, shares, chroma, skyGather };
}

/** Sums the patches' fluxes, and lists the points at which to test for the sun. */
function sumPatches(
  bake: Bake,
  charts: readonly Chart[],
  { reflectance }: Palette,
): Pick<SunBounce, 'sunSamples' | 'skyFlux' | 'bouncedFlux'> {
  const skyFlux = new Float64Array(3 * PATCH_LIMIT);
  const bouncedFlux = new Float64Array(PATCH_LIMIT);
  const [position, normal, seen, bounce] = [vector(), vector(), vector(), vector()];
  const sunSamples = new Float32Array(SAMPLE_SIZE * bake.layout.width * bake.layout.height);
  let end = 0;
  for (const chart of charts) {
    const { columns, rows } = chart;
    const albedo = reflectance.subarray(3 * chart.surface.id, 3 * chart.surface.id + 3);
    for (let y = 0; y < rows; y++) {
      const area = texelArea(chart, y);
      for (let x = 0, texel = chart.first + y * chart.stride; x < columns; x++, texel++) {
        const patch = bake.planes[PATCH][texel];
        if (patch === 0) continue;
        const sky = LEVELS[bake.planes[SKY][texel]];
        readSky(seen, bake, texel);
        readColour(bounce, bake, BOUNCE, texel);
        for (let c = 0; c < 3; c++) {
          skyFlux[3 * patch + c] += area * albedo[c] * (seen[c] + bounce[c]);
          bouncedFlux[patch] += (area * albedo[c] * bounce[c]) / 3;
        }
        const stride = sky < DIM ? 1 : OUTDOOR_STRIDE;
        if (sky === 0 || x % stride > 0 || y % stride > 0) continue;
        const reflecting = area * Math.min(stride, columns - x) * Math.min(stride, rows - y) * meanOf(albedo);
        texelPoint(chart, x + 0.5, y + 0.5, position, normal);
        for (let axis = 0; axis < 3; axis++) {
          sunSamples[end + axis] = position[axis] + SUN_STAND_OFF * normal[axis];
          sunSamples[end + 3 + axis] = reflecting * normal[axis];
        }
        sunSamples[end + 6] = patch;
        end += SAMPLE_SIZE;
      }
    }
  }
  return { sunSamples: sunSamples.slice(0, end), skyFlux, bouncedFlux };
}

/** Leaves out the sun that comes by an open door. The bake knows no such way, so radiosity bounces that. */
export function withDoorsShut(sunlit: Sunlit, moved: World, sun: Vec3): Sunlit {
  const panels = openFacesOf(moved).map(({ face }) => ({ surface: face, top: face.shape.z + face.height }));
  if (panels.length === 0) return sunlit;
  return (point, normal) => {
    const share = sunlit(point, normal);
    return share > 0 && panels.some((panel) => distanceToPanel(panel, point, sun) < Infinity) ? 0 : share;
  };
}

/** Sets `gains` for a sun in this direction. */
export function solveBounce(sunBounce: SunBounce, sun: Vec3, sunlit: Sunlit): void {
  const { gains, chroma, skyGather } = sunBounce;
  const multiples = multiplesFor(sunBounce, directFlux(sunBounce, sun, sunlit));
  gather(
    gains,
    sunBounce,
    chroma.map((share, i) => share * multiples[Math.floor(i / 3)]),
  );
  for (let i = 0; i < gains.length; i++) gains[i] /= skyGather[i] || 1;
}

/** Sums an RGB value of the patches at every receiver, by their shares. */
function gather(
  out: Float32Array,
  { starts, patches, shares }: Pick<SunBounce, 'starts' | 'patches' | 'shares'>,
  values: Float64Array,
): Float32Array {
  for (let receiver = 0; receiver < starts.length - 1; receiver++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let entry = starts[receiver]; entry < starts[receiver + 1]; entry++) {
      const at = 3 * patches[entry];
      red += shares[entry] * values[at];
      green += shares[entry] * values[at + 1];
      blue += shares[entry] * values[at + 2];
    }
    out[3 * receiver] = red;
    out[3 * receiver + 1] = green;
    out[3 * receiver + 2] = blue;
  }
  return out;
}

/** By patch, the flux that it reflects of direct sunlight. */
function directFlux({ sunSamples }: SunBounce, sun: Vec3, sunlit: Sunlit): Float64Array {
  const flux = new Float64Array(PATCH_LIMIT);
  const [point, normal] = [vector(), vector()];
  for (let at = 0; at < sunSamples.length; at += SAMPLE_SIZE) {
    const caught = sunSamples[at + 3] * sun[0] + sunSamples[at + 4] * sun[1] + sunSamples[at + 5] * sun[2];
    if (caught <= 0) continue;
    for (let axis = 0; axis < 3; axis++) {
      point[axis] = sunSamples[at + axis];
      normal[axis] = sunSamples[at + 3 + axis];
    }
    vec3.normalize(normal, normal);
    flux[sunSamples[at + 6]] += caught * sunlit(point, normal);
  }
  return flux;
}

/** Bounces the light among the patches, whose own receivers come first. */
function multiplesFor(sunBounce: SunBounce, direct: Float64Array): Float64Array {
  const { receivers, starts, patches, shares, skyFlux, bouncedFlux } = sunBounce;
  const totals = direct.map((_, patch) => meanOf(skyFlux.subarray(3 * patch)) || Infinity);
  const multiples = direct.map((flux, patch) => flux / totals[patch]);
  for (let bounce = 0; bounce < BOUNCES; bounce++) {
    for (let receiver = 0; receivers[receiver] < PATCH_LIMIT; receiver++) {
      let sum = 0;
      let weight = 0;
      for (let entry = starts[receiver]; entry < starts[receiver + 1]; entry++) {
        sum += shares[entry] * multiples[patches[entry]];
        weight += shares[entry];
      }
      const patch = receivers[receiver];
      multiples[patch] = (direct[patch] + (bouncedFlux[patch] * sum) / weight) / totals[patch];
    }
  }
  return multiples;
}
