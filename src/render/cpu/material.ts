import { clamp, fract, mix } from '../../math/vector.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { field, roughLog2, vec, type Bindings, type Vec } from './common.ts';
import { sampleLayers } from './samplers.ts';

const { COLUMNS_BIT, ROWS_BIT, LAYER_BIT } = INTEGERS;
const { GRAIN, GRAIN_SIZE, MOST_RELIEF_STEPS, MOST_TAPS, LONGEST_STEP, SETTLED, MIP_BLEND } = REALS;

// Here a `uv` holds the level of detail too, as its third number.
const [place, probe, texel] = [vec(), vec(), vec()];

export function materialAt(out: Vec, { u, frame }: Bindings, uv: Vec, traits: number): void {
  const columns = field(traits, COLUMNS_BIT, 2) + 1;
  const rows = field(traits, ROWS_BIT, 2) + 1;
  const x = fract(uv[0]) * columns;
  const y = fract(uv[1]) * rows;
  const column = Math.min(x | 0, columns - 1);
  const row = Math.min(y | 0, rows - 1);
  place[0] = x - column;
  place[1] = y - row;
  place[2] = field(traits, LAYER_BIT, 6) + column + row * columns;
  place[3] = Math.max(uv[2], u.screen[3]);
  sampleLayers(out, frame.scenery.materials.layers, place);
}

/** `reach` holds its length in pixels and the level of detail too. Moves `uv`. */
export function intoRelief(uv: Vec, b: Bindings, reach: Vec, traits: number): void {
  let [aboveDepth, aboveGap, underDepth, underGap, depth] = [0, 0, 0, 0, 0];
  let steps = Math.min(0.5 * reach[2], MOST_RELIEF_STEPS);
  probe[2] = reach[3];
  do {
    const probed = depth;
    for (let i = 0; i < 2; i++) probe[i] = uv[i] + reach[i] * depth;
    materialAt(texel, b, probe, traits);
    const gap = 1 - texel[3] - depth;
    if (gap >= 0) [aboveDepth, aboveGap] = [depth, gap];
    else [underDepth, underGap] = [depth, gap];
    if (underGap < 0) depth = mix(aboveDepth, underDepth, aboveGap / (aboveGap - underGap));
    else depth += Math.min(gap, steps > 1 ? LONGEST_STEP : 1);
    steps = Math.abs(depth - probed) * reach[2] < SETTLED ? 0 : steps - 1;
  } while (steps > 0);
  uv[0] += reach[0] * depth;
  uv[1] += reach[1] * depth;
}

/** `footprint` holds the stretch too, and 1 for a sliver. */
export function alongFootprint(out: Vec, b: Bindings, uv: Vec, footprint: Vec, traits: number): void {
  const taps = footprint[3] ? 1 : clamp(Math.floor(footprint[2] + 0.3), 1, MOST_TAPS);
  const lod = uv[2] + 0.8 * roughLog2(Math.max(footprint[2] / taps, 1));
  probe[2] = Math.floor(lod) + clamp((fract(lod) - 0.5) / MIP_BLEND + 0.5, 0, 1);
  out[0] = out[1] = out[2] = 0;
  for (let i = 0; i < taps; i++) {
    probe[0] = uv[0] + footprint[0] * ((i + 0.5) / taps - 0.5);
    probe[1] = uv[1] + footprint[1] * ((i + 0.5) / taps - 0.5);
    materialAt(texel, b, probe, traits);
    for (let c = 0; c < 3; c++) out[c] += texel[c] / taps;
  }
}

export function grainAt({ u, frame }: Bindings, point: Vec, normal: Vec, pixel: number, lod: number): number {
  const { layers } = frame.scenery.materials;
  const level = Math.abs(normal[2]) > 0.6;
  place[0] = fract(point[!level && Math.abs(normal[0]) > Math.abs(normal[1]) + 0.01 ? 1 : 0] / GRAIN_SIZE);
  place[1] = fract(point[level ? 1 : 2] / GRAIN_SIZE);
  place[2] = u.horizon[3];
  place[3] = Math.max(Math.floor(roughLog2((pixel * layers.size) / GRAIN_SIZE) + 0.5), u.screen[3]);
  sampleLayers(texel, layers, place);
  return 1 + GRAIN * (2 * texel[1] * texel[1] - 1) * clamp(1 - lod, 0, 1);
}
