// What a span needs its shader to do. Some GPUs, and every software rasteriser, pay for a branch that is never
// taken, so each feature is a #define, and a span is drawn by the simplest variant that has all it needs. The
// picture is the same whichever variant draws it.

import { MATERIALS } from '../../materials/catalog.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { IN_FLOOR, IN_SHAFT, REFLECTED, SPAN_TEXELS, SUNLIT, UNDER_SKY } from '../../view/layout.ts';
import { LEAST_RELIEF } from '../../view/surface-table.ts';
import { PLANE, WALL } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';
import { HazeBounds } from './haze-bounds.ts';

export const FEATURES = {
  STONE: 1,
  SKY: 2,
  /** Domes, vaults, cones and round walls. */
  CURVED: 4,
  SUN: 8,
  /** The shaft of sunlight or the column of rain. */
  HAZE: 16,
  /** Paving that rain has wetted. */
  WET: 32,
  /** A floor with a reflection. With WET, it may be a puddle or open water. */
  GLOSSY: 64,
  RELIEF: 128,
  /** Haze beyond a link. */
  LINKS: 256,
  FADES: 512,
  /** A span of the second layer. */
  REFLECTION: 1024,
  /** Full quality. */
  FULL: 2048,
};
const { STONE, SKY, CURVED, SUN, HAZE, WET, GLOSSY, RELIEF, LINKS, FADES, REFLECTION, FULL } = FEATURES;

const DRY = STONE | CURVED | FADES;
const ANYTHING = DRY | SKY | SUN | HAZE | WET | GLOSSY | LINKS;

/** The variants for each quality, simplest first. The last can draw any span. */
export const VARIANTS: Record<Quality, readonly number[]> = {
  fast: [SKY, STONE | CURVED, STONE | CURVED | SUN, STONE | CURVED | HAZE, ANYTHING | REFLECTION],
  full: [SKY, STONE | CURVED | RELIEF, STONE | CURVED | RELIEF | SUN, ANYTHING | RELIEF].map(
    (variant) => variant | FULL,
  ),
};

/** Metres of relief are above a surface's features, in these units. */
const RELIEF_SHIFT = 12;
const RELIEF_UNIT = 0.001;

const known = new WeakMap<World, Int32Array>();

/** What each surface needs by its nature. */
function featuresOfSurfaces(world: World): Int32Array {
  let features = known.get(world);
  if (!features) {
    features = Int32Array.from(world.surfaces, ({ id, shape: { kind }, finish, fade }) => {
      if (id === 0) return SKY;
      const { relief, gloss } = MATERIALS[finish.material];
      // How near a wall is, its span tells.
      const carving =
        relief < LEAST_RELIEF ? 0 : kind < WALL ? RELIEF : Math.ceil(relief / RELIEF_UNIT) << RELIEF_SHIFT;
      return (
        STONE |
        carving |
        (gloss > REALS.WATER_GLOSS ? WET : 0) |
        (kind === PLANE || kind === WALL ? 0 : CURVED) |
        (fade > 0 ? FADES : 0)
      );
    });
    known.set(world, features);
  }
  return features;
}

const haze = new HazeBounds();

/** Sets `features[i]` to what span i needs. */
export function findFeatures(features: number[], frame: Frame): void {
  const { floats } = frame.texels;
  const { camera, resources } = frame;
  const bySurface = featuresOfSurfaces(resources.world);
  // Under true pitch, a point is nearer along the camera's axis than along its fan's by up to this.
  const nearer = camera.sheared ? 1 : camera.fans === 1 ? 1 + camera.height / camera.focal : Infinity;
  const shallowest = REALS.SHALLOWEST / (camera.focal * nearer * RELIEF_UNIT);
  haze.update(frame);
  for (let index = 0, at = 0; index < frame.spanCount; index++, at += 4 * SPAN_TEXELS) {
    const own = bySurface[floats[at + 11]];
    const flags = floats[at + 18] | 0;
    const invDepth = floats[at + 6] + Math.max(0, floats[at + 7] * (floats[at + 5] - floats[at + 4]));
    let wanted = own & ((1 << RELIEF_SHIFT) - 1);
    if ((own >> RELIEF_SHIFT) * invDepth > shallowest) wanted |= RELIEF;
    if (flags & SUNLIT) wanted |= SUN;
    if (flags & REFLECTED) wanted |= GLOSSY;
    if (frame.wet && flags & (UNDER_SKY | REFLECTED)) wanted |= WET;
    if (flags & IN_FLOOR) wanted |= REFLECTION;
    else if (floats[at + 16] > 0) {
      if (haze.meetsLinks || flags & IN_SHAFT) wanted |= HAZE | LINKS | (flags & IN_SHAFT ? SUN : 0);
    } else if (haze.meetsShaft(frame, at)) wanted |= HAZE | (flags & IN_SHAFT ? SUN : 0);
    else if (haze.meetsRain(frame, at)) wanted |= HAZE;
    features[index] = frame.quality === 'full' && !(flags & IN_FLOOR) ? wanted : wanted & ~RELIEF;
  }
}
