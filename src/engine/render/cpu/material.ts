// The CPU twin of shaders/material.glsl.

import { clamp, fract, mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { roughLog2, vec, type Vec } from './common.ts';
import { sampleLayers } from './samplers.ts';

const { GRAIN, GRAIN_SIZE, MOST_RELIEF_STEPS, MOST_TAPS, LONGEST_STEP, SETTLED, MIP_BLEND, BLUR_LEAN } =
  REALS;

/** What the shader passes to these functions. */
export class Footprint {
  readonly uv = vec();
  lod = 0;
  /** Its width in metres, and its length over that. */
  pixel = 0;
  stretch = 0;
  /** How uv moves for each unit along the ray, and how many units the relief's full depth takes. */
  readonly slide = vec();
  deep = 0;
  sliver = false;
}

const probe = new Footprint();
const [place, texel, above, under] = [vec(), vec(), vec(), vec()];

export function materialAt(out: Vec, { u, frame, face }: Bindings, { uv, lod }: Footprint): void {
  const { grid } = face;
  const x = Math.min(fract(uv[0]), 0.99999) * grid[0];
  const y = Math.min(fract(uv[1]), 0.99999) * grid[1];
  const column = x | 0;
  const row = y | 0;
  place[0] = x - column;
  place[1] = y - row;
  place[2] = face.firstLayer + column + row * grid[0];
  place[3] = Math.max(lod, u.leastLod);
  sampleLayers(out, frame.resources.materials.layers, place);
}

export const mostlyOneLevel = (lod: number): number =>
  Math.floor(lod) + clamp((fract(lod) - 0.5) / MIP_BLEND + 0.5, 0, 1);

/** Moves `uv`. */
export function intoRelief(b: Bindings, { uv, lod, pixel, stretch, slide, deep, sliver }: Footprint): void {
  const pixels = sliver ? 0 : deep / (pixel * stretch);
  const steps = clamp(0.5 * pixels, 1, MOST_RELIEF_STEPS);
  let depth = 0;
  above[0] = above[1] = under[0] = under[1] = 0;
  probe.lod = Math.floor(lod + BLUR_LEAN * roughLog2(stretch) + 0.5);
  for (let step = 0; step < steps; step++) {
    const probed = depth;
    for (let i = 0; i < 2; i++) probe.uv[i] = uv[i] + slide[i] * deep * depth;
    materialAt(texel, b, probe);
    const gap = 1 - texel[3] - depth;
    const side = gap >= 0 ? above : under;
    side[0] = depth;
    side[1] = gap;
    if (under[1] < 0) depth = mix(above[0], under[0], above[1] / (above[1] - under[1]));
    else depth += Math.min(gap, step + 1 < steps ? LONGEST_STEP : 1);
    if (Math.abs(depth - probed) * pixels < SETTLED) break;
  }
  for (let i = 0; i < 2; i++) uv[i] += slide[i] * deep * depth;
}

export function alongFootprint(
  out: Vec,
  b: Bindings,
  { uv, lod, pixel, stretch, slide, sliver }: Footprint,
): void {
  const taps = sliver ? 1 : clamp(Math.floor(stretch + 0.3), 1, MOST_TAPS);
  probe.lod = mostlyOneLevel(lod + 0.8 * roughLog2(Math.max(stretch / taps, 1)));
  out[0] = out[1] = out[2] = 0;
  for (let tap = 0; tap < taps; tap++) {
    for (let i = 0; i < 2; i++) probe.uv[i] = uv[i] + slide[i] * pixel * stretch * ((tap + 0.5) / taps - 0.5);
    materialAt(texel, b, probe);
    for (let c = 0; c < 3; c++) out[c] += texel[c] / taps;
  }
}

export function grainAt(
  { u, frame }: Bindings,
  point: Vec,
  normal: Vec,
  { lod, pixel, stretch }: Footprint,
): number {
  const { layers } = frame.resources.materials;
  const level = Math.abs(normal[2]) > 0.6;
  place[0] = fract(point[!level && Math.abs(normal[0]) > Math.abs(normal[1]) + 0.01 ? 1 : 0] / GRAIN_SIZE);
  place[1] = fract(point[level ? 1 : 2] / GRAIN_SIZE);
  place[2] = u.grainLayer;
  place[3] = Math.max(
    Math.floor(roughLog2((pixel * Math.sqrt(stretch) * layers.size) / GRAIN_SIZE) + 0.5),
    u.leastLod,
  );
  sampleLayers(texel, layers, place);
  return 1 + GRAIN * (2 * texel[1] * texel[1] - 1) * clamp(1 - lod, 0, 1);
}
