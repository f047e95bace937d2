import { vec3 } from 'gl-matrix';
import { clamp, mix } from '../../math/vector.ts';
import { REFLECTED, UNDER_SKY } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import { beamsOn } from './beams.ts';
import type { Bindings } from './bindings.ts';
import { dot, roughLog2, vec, type Vec } from './common.ts';
import { sunTintAt } from './glass.ts';
import { skyHighlight, sunHighlight } from './highlight.ts';
import { sunAt } from './light.ts';
import { alongFootprint, Footprint, grainAt, intoRelief, materialAt, mostlyOneLevel } from './material.ts';
import { sampleLight } from './samplers.ts';
import { chartAt, isQuadric, Meeting, normalAt } from './shape.ts';
import { cloudPlace, skyAt } from './sky.ts';
import { ditherAt, toneMap } from './tone.ts';
import { wetnessAt } from './water.ts';

const { BLUR_LEAN, MOST_LEAN, MIP_DITHER, SHALLOWEST, WATER_GLOSS, WET_ALBEDO } = REALS;

const meeting = new Meeting();
const beamed = vec();
const footprint = new Footprint();
const { direction, heading, point } = meeting;
const { uv, slide } = footprint;
const [unit, local, normal, chart, texel, wetness, light] = [vec(), vec(), vec(), vec(), vec(), vec(), vec()];
const sunlight = vec();

/** The point last shaded, and its gloss. */
export const glossAt = point;

const spreadOf = ({ scale, u }: Bindings): number => scale * u.pixelSize;
const oneLevel = (lod: number, b: Bindings): number => Math.floor(lod + MIP_DITHER * ditherAt(b) + 0.5);

export function shade(out: Vec, b: Bindings, span: Vec, sight: Vec, ray: Vec, sliver = false): void {
  meeting.find(b, span, sight, ray);
  footprint.sliver = sliver;
  glossAt[3] = 0;
  if (b.face.kind < 0) shadeSky(out, b);
  else shadeStone(out, b);
  out[3] = meeting.distance;
}

function shadeSky(out: Vec, b: Bindings): void {
  const { face, stage } = b;
  for (let i = 0, size = Math.sqrt(dot(direction, direction)); i < 3; i++) unit[i] = direction[i] / size;
  cloudPlace(uv, b, unit);
  const lod = roughLog2(uv[2] * spreadOf(b)) + face.density;
  footprint.lod = b.full ? mostlyOneLevel(lod) : oneLevel(lod, b);
  materialAt(texel, b, footprint);
  skyAt(out, b, unit, texel);
  const gain = stage === 'light' ? 0 : face.gain * (b.inFloor ? 1 : b.u.skyGain);
  for (let i = 0; i < 3; i++) out[i] = stage === 'albedo' ? texel[i] : out[i] * gain;
}

function shadeStone(out: Vec, b: Bindings): void {
  const { u, frame, full, face, stage } = b;
  const { start, scales, offsets, tint, flags } = face;
  vec3.scaleAndAdd(local, start, heading, meeting.distance);
  normalAt(normal, face, local);
  const squared = Math.max(dot(normal, normal), 1e-20);
  const lean = full ? 0 : 0.5 * roughLog2(squared) - roughLog2(Math.abs(dot(normal, direction)));
  vec3.scale(normal, normal, 1 / Math.sqrt(squared));
  chartAt(chart, face, local);

  for (let i = 0; i < 2; i++) uv[i] = chart[i] * scales[i] + offsets[i];
  footprint.pixel = Math.max(meeting.distance * spreadOf(b), 1e-5);
  const lod = roughLog2(footprint.pixel) + face.density;
  footprint.lod = full ? lod : oneLevel(lod + BLUR_LEAN * clamp(lean, 0, MOST_LEAN), b);
  if (full) detailAt(b);
  else materialAt(texel, b, footprint);

  const isWater = face.gloss > WATER_GLOSS;
  const plain = !full || footprint.sliver || isWater || isQuadric(face.kind);
  let darkening = plain || lod >= 1 ? 1 : grainAt(b, point, normal, footprint);
  glossAt[3] = full || isWater ? face.gloss : 0;
  if (frame.wet && !b.inFloor && normal[2] > 0.7) {
    wetnessAt(wetness, b, point, (flags & UNDER_SKY) !== 0);
    darkening *= mix(1, WET_ALBEDO, wetness[0]);
    glossAt[3] = Math.max(glossAt[3], wetness[1]);
  }

  const { lightmap, charts } = frame.resources.lighting;
  light[0] = (chart[0] * scales[2] + offsets[2]) * charts.width;
  light[1] = (chart[1] * scales[3] + offsets[3]) * charts.height;
  sampleLight(light, lightmap, charts.width);
  const sun = sunAt(b, point, normal, flags);
  vec3.copy(sunlight, u.sunlight);
  if (sun > 0) sunTintAt(sunlight, b, point, u.sun);
  if (face.beams !== 0) beamsOn(beamed, b, point, normal);
  let { gain } = face;
  if (face.fade > 0) gain *= 2 ** (-meeting.distance * Math.sqrt(dot(direction, direction)) * face.fade);
  for (let i = 0; i < 3; i++) {
    const albedo = texel[i] * texel[i] * tint[i] * darkening;
    const lit = light[i] + sunlight[i] * sun + (face.beams && u.sunlight[i] * beamed[i]) + face.glow;
    out[i] = stage === 'albedo' ? Math.sqrt(albedo) : stage === 'light' ? 0.5 * lit : albedo * lit * gain;
  }
  if (stage === 'light') toneMap(out, b);
  else if (b.best && stage !== 'albedo') addHighlights(out, b, sun, gain);
}

function addHighlights(out: Vec, b: Bindings, sun: number, gain: number): void {
  const { face } = b;
  const rough = mix(face.roughness, REALS.WET_ROUGHNESS, Math.max(glossAt[3] - face.gloss, 0));
  vec3.scale(unit, direction, -1 / Math.sqrt(dot(direction, direction)));
  const mirrored = face.flags & REFLECTED ? 0 : skyHighlight(normal, unit, rough);
  const highlight = sun > 0 ? sun * sunHighlight(b, normal, unit, rough) : 0;
  for (let i = 0; i < 3; i++)
    out[i] = mix(out[i], light[i] * gain, mirrored) + sunlight[i] * highlight * gain;
}

function detailAt(b: Bindings): void {
  const { face } = b;
  vec3.scaleAndAdd(local, local, heading, 0.05);
  chartAt(slide, face, local);
  for (let i = 0; i < 2; i++) {
    const moved = slide[i] - chart[i];
    slide[i] = (moved - Math.round(moved)) * face.scales[i] * 20;
  }
  const stretch = (footprint.stretch = 1 / clamp(-dot(normal, direction), 0.02, 1));
  const relief = face.relief * clamp(face.relief / footprint.pixel - SHALLOWEST, 0, 1);
  if (relief > 0) {
    footprint.deep =
      relief *
      Math.min(stretch, REALS.LONGEST_RELIEF) *
      Math.min(1, 1 / Math.sqrt(dot(direction, direction)) + 0.3);
    intoRelief(b, footprint);
  }
  alongFootprint(texel, b, footprint);
}
