// Every number that the shaders and the CPU reference share. gpu/span-sources.ts turns them into #defines.

import { LIGHT_RANGE, PROBE_SIZE } from '../light/lighting.ts';
import { WATER_GLOSS } from '../materials/material.ts';
import * as layout from '../view/layout.ts';
import { CUBE_ORB, ORB, SHADOW } from '../view/billboards.ts';
import { DAMP, RAGGED } from '../view/fill-uniforms.ts';
import * as shadows from '../view/shadow-map.ts';
import { AGAINST_STONE, AGAINST_STONE_GROWTH } from '../world/glass/layout.ts';
import { SUN_WIDTH } from '../view/sun-view.ts';
import { CONE, DOME, PLANE, ROUND, VAULT, WALL } from '../world/shape.ts';

/** Unsigned integers in the shaders. */
export const INTEGERS = {
  ROW_BITS: layout.ROW_BITS,
  BANDS: layout.BANDS,
  FACE_TEXELS: layout.FACE_TEXELS,
  ...layout.FACE_BITS,
  MAX_DEPTH: layout.MAX_DEPTH,
  UNDER_SKY: layout.UNDER_SKY,
  REFLECTED: layout.REFLECTED,
  SUNLIT: layout.SUNLIT,
  IN_SHAFT: layout.IN_SHAFT,
  VIEW_TEXELS: layout.VIEW_TEXELS,
  BEAM_TEXELS: layout.BEAM_TEXELS,
  MAX_BEAMS: layout.MAX_BEAMS,
  BILLBOARD_TEXELS: layout.BILLBOARD_TEXELS,
  PLANE,
  DOME,
  VAULT,
  CONE,
  WALL,
  ROUND,
  ORB,
  CUBE_ORB,
  SHADOW,
};

/** Floats in the shaders. */
export const REALS = {
  LIGHT_RANGE,
  PROBE_SIZE,
  RAGGED,
  DAMP,
  ...layout.FACE_UNITS,
  /** Added to a pixel's place among the columns, so that round numbers put none on the line between two. */
  COLUMN_NUDGE: 0.01,
  /** Metres that stand for the distance to the sky. */
  SKY_DISTANCE: 4000,
  /** Repeats of the cloud texture to a unit of tangent overhead. */
  CLOUD_SCALE: 0.3,
  /** How far the sheet of cloud curves down to the horizon, and how fast it thickens from its edge. */
  CLOUD_CURVE: 0.26,
  CLOUD_EDGE: 9,
  /** Cells, each with one star, from the zenith to the horizon. */
  STAR_CELLS: 60,
  SHADOW_SIZE: shadows.SHADOW_SIZE,
  FIRST_RADIUS: shadows.FIRST_RADIUS,
  CASCADE_RATIO: shadows.CASCADE_RATIO,
  CASCADE_REACH: shadows.CASCADE_REACH,
  LEAST_OFFSET: shadows.LEAST_OFFSET,
  SLOPE_OFFSET: shadows.SLOPE_OFFSET,
  SUN_WIDTH,
  BEAM_SIZE: layout.BEAM_SIZE,
  /** Shares of a beam's length: within the first its penumbra narrows no more, and at the second it is first looked up. */
  SHARPEST: 0.2,
  NEAREST_IN_BEAM: 1e-4,
  /** The share of a beam's dust that shows from within it, and the metres from which all of it does. */
  NEAR_DUST: 0.35,
  DUST_CLEARING: 4,
  /** Samples along a ray in a beam. */
  BEAM_DUST_STEPS: 2,
  BEST_DUST_STEPS: 8,
  DUST_SIZE: layout.DUST_SIZE,
  /** The least share of a beam's length over which its dust ends, each way. */
  DUST_END: 0.015,
  /** Metres beyond the oculus' radius within which light counts as the shaft's. */
  HALO: 0.5,
  /** The share of the light that a metre of full rain scatters, and its radiance beside the horizon's. */
  MIST: 0.045,
  MIST_GLOW: 0.3,
  /** Pixels of depth within which relief is drawn flat. It has its whole depth from one pixel more. */
  SHALLOWEST: 1.5,
  /** The longest way into a relief, in its depths. A longer one would pass over steps and ribs, and tear them. */
  LONGEST_RELIEF: 1.15,
  /** Pixels past an edge at which the face beyond it is shaded. */
  SLIVER_INSET: 0.25,
  /** The most samples along a footprint, and steps into a relief, at full quality. */
  MOST_TAPS: 4,
  MOST_RELIEF_STEPS: 6,
  /** Pixels within which a step into a relief is the last. */
  SETTLED: 1,
  /** The share of a relief's depth that one step may take, lest it pass right through a rib. */
  LONGEST_STEP: 0.5,
  /** Mip levels over which one gives way to the next: by a dither at fast quality, and by a blend at full. */
  MIP_DITHER: 0.7,
  MIP_BLEND: 0.3,
  /** With one sample to a pixel, how far the mip level leans from a footprint's width towards its length. */
  BLUR_LEAN: 0.68,
  /** The most octaves between that width and length. */
  MOST_LEAN: 5.6,
  /** Metres to a repeat of the grain texture, and its strength. */
  GRAIN_SIZE: 0.35,
  GRAIN: 0.5,
  WATER_GLOSS,
  /** What wet stone keeps of its colour. */
  WET_ALBEDO: 0.55,
  /** The share of light that water reflects when seen from straight above: more than life, as the sky is shown dimmer. */
  LEAST_SHINE: 0.15,
  /** The brightest exposed radiance that a reflection holds. */
  REFLECTION_RANGE: 8,
  /** Pixels to each side, both ways, at which a reflection is sampled at full quality. */
  SOFTENING: 0.8,
  /** Ripples to a metre, and how far they turn a reflected ray. */
  RIPPLE_CELLS: 2.8,
  RIPPLE_SLOPE: 0.012,
  /** What a dielectric mirrors when seen square on, and the roughness of a film of water. */
  REFLECTANCE: 0.04,
  WET_ROUGHNESS: 0.2,
  /** What a face of glass mirrors when seen square on. A pane's two mirror as much as double glazing does. */
  GLASS_REFLECTANCE: 0.075,
  AGAINST_STONE,
  AGAINST_STONE_GROWTH,
  /** The rise over which what glass mirrors fades from the ground to the sky. */
  MIRRORED_HORIZON: 0.3,
  /** Mip levels by which curved glass blurs the clouds that it mirrors, since it shrinks them. */
  CURVED_BLUR: 2.5,
  /** Samples along a ray for its shafts, and the metres that they cover at most. */
  SHAFT_STEPS: 40,
  SHAFT_REACH: 30,
  /** The float target holds 1 / (1 + COMPRESSION · exposed radiance), for radiance up to BRIGHTEST. */
  COMPRESSION: 4,
  BRIGHTEST: 200,
  /** The exposed radiance from which light glares, and over how much more it comes to do so in full. */
  GLARE_FROM: 0.5,
  GLARE_KNEE: 1,
  /** The share of that light in each octave of distance, and the texels each way to a sample of its filter. */
  GLARE: 0.06,
  GLARE_TAP: 0.75,
  /** The least gain of the sky that the glare makes up for. */
  GLARE_HOLD: 0.5,
  /** Octaves from black to white in the depth stage, which starts at a quarter of a metre. */
  DEPTH_OCTAVES: 12,
};
