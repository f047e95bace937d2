// A variant of the shaders is a number, with a bit for each #define. These are the bits.

import type { Quality } from '../../view/quality.ts';
import type { World } from '../../world/world.ts';

/** What a part of the screen may need: see features.ts. */
export const FEATURES = {
  STONE: 1,
  SKY: 2,
  /** Domes, vaults and cones. */
  CURVED: 4,
  /** More than one face, or the facets of a round wall, so that each pixel must find its own span. */
  MIXED: 8,
  SUN: 16,
  /** The shaft of sunlight or the column of rain. */
  HAZE: 32,
  /** Paving that rain has wetted. */
  WET: 64,
  /** A floor with a reflection. With WET, it may be a puddle or open water. */
  GLOSSY: 128,
  RELIEF: 256,
  /** Rays that pass a portal, a well or a mirror. */
  LINKS: 512,
  /** The patches of sunbeams, and their dust. Only a world that has such light has variants for these two. */
  BEAMS: 1024,
  DUST: 2048,
};
/** All but BEAMS and DUST. */
export const EVERYTHING = 1023;

/** A variant is a sum of features and of these, plus STAGE for each stage that it stops short of the last. */
export const SWITCHES = {
  REFLECTION: 1 << 12,
  BILLBOARDS: 1 << 13,
  FULL: 1 << 14,
  FADES: 1 << 15,
  BEST: 1 << 16,
  GLARE_PASSES: 1 << 17,
  /** Rays may cross glass; and the sun may have crossed tinted glass. */
  GLASS: 1 << 18,
  TINTED: 1 << 19,
  SKYLIGHTS: 1 << 20,
  /** It writes radiance and distance as floats, in place of the finished colour. */
  FLOATS: 1 << 21,
};
export const STAGE = 1 << 22;

const { HAZE, RELIEF, LINKS } = FEATURES;
const { SKYLIGHTS, FADES, FULL, BEST } = SWITCHES;

export const QUALITY_SWITCHES: Record<Quality, number> = { fast: 0, full: FULL, best: FULL | BEST };

/** Those that every tile of a world has. */
export const switchesOf = ({ level, surfaces }: World): number =>
  (level.skylights?.length ? SKYLIGHTS : 0) | (surfaces.some(({ fade }) => fade > 0) ? FADES : 0);

/** The features that no tile of a world needs at this quality. At the best, any opening has a shaft. */
export const unusedIn = ({ hasLinks, level }: World, quality: Quality): number =>
  (hasLinks ? 0 : LINKS) |
  (level.oculus || level.skylights?.length || quality === 'best' ? 0 : HAZE) |
  (quality === 'fast' ? RELIEF : 0);
