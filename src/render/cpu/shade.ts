import { clamp, mix } from '../../math/vector.ts';
import { UNDER_SKY, VIEW_SHIFT } from '../../view/layout.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { dot, field, roughLog2, vec, type Bindings, type Vec } from './common.ts';
import { sunAt } from './light.ts';
import { alongFootprint, grainAt, intoRelief, materialAt } from './material.ts';
import { sampleLight } from './samplers.ts';
import { chartAt, distanceTo, isQuadric, LocalRay, normalAt } from './shape.ts';
import { cloudPlace, skyAt } from './sky.ts';
import { inWorld } from './spans.ts';
import { ditherAt, toneMap } from './tone.ts';
import { wetnessAt } from './water.ts';

const { DENSITY_BIT, GLOSS_BIT, FADE_BIT } = INTEGERS;
const { DENSITY_STEPS, LEAST_DENSITY, BLUR_LEAN, WET_ALBEDO, GLOW_UNIT, FADE_STEPS } = REALS;

const hit = new LocalRay();
const [from, direction, unit, local, normal, chart] = [vec(), vec(), vec(), vec(), vec(), vec()];
const [uv, slide, reach, texel, wetness, light] = [vec(), vec(), vec(), vec(), vec(), vec()];

const oneLevel = (lod: number, b: Bindings): number => Math.floor(lod + REALS.MIP_DITHER * ditherAt(b) + 0.5);

/** The point last shaded, and its gloss. */
export const glossAt = vec();

export function shade(out: Vec, b: Bindings, span: number, sight: Vec, ray: Vec, sliver = false): void {
  const { u, frame, full } = b;
  const { floats, words } = b.surfaces;
  const tag = frame.spans.words[span + 3];
  inWorld(from, direction, b, ray, tag >>> VIEW_SHIFT);
  distanceTo(hit, b, span, sight, from, direction);
  const { at, kind, distance } = hit;
  const traits = words[at + 7];
  const size = Math.sqrt(dot(direction, direction));
  const density = field(traits, DENSITY_BIT, 8) / DENSITY_STEPS + LEAST_DENSITY;
  const spread = b.inReflection ? 2 * u.screen[2] : u.screen[2];
  out[3] = distance;
  glossAt[3] = 0;

  if (at === 0) {
    for (let i = 0; i < 3; i++) unit[i] = direction[i] / size;
    cloudPlace(uv, b, unit);
    uv[2] = roughLog2(uv[2] * spread) + density;
    if (!full) uv[2] = oneLevel(uv[2], b);
    materialAt(texel, b, uv, traits);
    skyAt(out, b, unit, texel);
    for (let i = 0; i < 3; i++)
      out[i] =
        b.stage === 'albedo'
          ? texel[i]
          : b.stage === 'light'
            ? 0
            : out[i] * from[3] * (b.inReflection ? 1 : u.sun[3]);
    return;
  }

  const point = glossAt;
  for (let i = 0; i < 3; i++) {
    point[i] = from[i] + direction[i] * distance;
    local[i] = hit.start[i] + hit.heading[i] * distance;
  }
  normalAt(normal, b, hit, local);
  const squared = Math.max(dot(normal, normal), 1e-20);
  const lean = 0.5 * roughLog2(squared) - roughLog2(Math.abs(dot(normal, direction)));
  for (let i = 0, scale = 1 / Math.sqrt(squared); i < 3; i++) normal[i] *= scale;
  chartAt(chart, kind, local);

  const pixel = Math.max(distance * spread, 1e-5);
  const stretch = 1 / clamp(-dot(normal, direction), 0.02, 1);
  const lod = roughLog2(pixel) + density;
  for (let i = 0; i < 2; i++)
    uv[i] = chart[i] * floats[at + 8 + i] + field(words[at + 14], 12 * i, 12) / 4096;
  uv[2] = full ? lod : oneLevel(lod + BLUR_LEAN * clamp(lean, 0, REALS.MOST_LEAN), b);
  let gloss = field(traits, GLOSS_BIT, 3) / 7;
  let darkening = 1;
  if (full) {
    for (let i = 0; i < 3; i++) local[i] += hit.heading[i] * 0.05;
    chartAt(slide, kind, local);
    const relief = field(words[at + 14], 24, 8) / 255;
    const deep = relief * relief * Math.min(stretch, 2.5) * Math.min(1, 1 / size + 0.3);
    for (let i = 0; i < 2; i++) {
      const moved = slide[i] - chart[i];
      const rate = (moved - Math.round(moved)) * floats[at + 8 + i] * 20;
      reach[i] = rate * deep;
      slide[i] = rate * pixel * stretch;
    }
    reach[2] = sliver ? 0 : deep / (pixel * stretch);
    reach[3] = Math.floor(lod + BLUR_LEAN * roughLog2(stretch) + 0.5);
    slide[2] = stretch;
    slide[3] = Number(sliver);
    if (relief > 0) intoRelief(uv, b, reach, traits);
    alongFootprint(texel, b, uv, slide, traits);
    if (gloss <= 0.95 && !isQuadric(kind) && lod < 1)
      darkening = grainAt(b, point, normal, pixel * Math.sqrt(stretch), lod);
  } else {
    materialAt(texel, b, uv, traits);
    if (gloss <= 0.95) gloss = 0;
  }
  if (frame.wet && !b.inReflection && normal[2] > 0.7) {
    wetnessAt(wetness, b, point, (tag & UNDER_SKY) !== 0);
    darkening *= mix(1, WET_ALBEDO, wetness[0]);
    gloss = Math.max(gloss, wetness[1]);
  }
  glossAt[3] = gloss;

  const { lightmap, charts } = frame.scenery.lighting;
  light[0] = (chart[0] * floats[at + 10] + floats[at + 12]) * charts.width;
  light[1] = (chart[1] * floats[at + 11] + floats[at + 13]) * charts.height;
  sampleLight(light, lightmap, charts.width);
  const sun = sunAt(b, point, normal, tag);
  const glow = field(words[at + 15], 24, 8) / GLOW_UNIT;
  const fade = field(traits, FADE_BIT, 7);
  const gain = fade === 127 ? from[3] : from[3] * 2 ** (-distance * size * 2 ** (-fade / FADE_STEPS));
  for (let i = 0; i < 3; i++) {
    const tinted = (texel[i] * field(words[at + 15], 8 * i, 8)) / 255;
    const albedo = tinted * tinted * darkening;
    const lit = light[i] + u.sunlight[i] * sun + glow * glow;
    out[i] = b.stage === 'albedo' ? Math.sqrt(albedo) : b.stage === 'light' ? 0.5 * lit : albedo * lit * gain;
  }
  if (b.stage === 'light') toneMap(out, b);
}
