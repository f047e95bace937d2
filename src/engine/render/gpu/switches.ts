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
  /** Sunlight that has passed links, or a window's shaft. Only a world that has such light has variants for it. */
  BEAMS: 512,
};
/** All but BEAMS. */
export const EVERYTHING = 511;

/** A variant is a sum of features and of these, plus STAGE for each stage that it stops short of the last. */
export const SWITCHES = {
  REFLECTION: 1 << 10,
  BILLBOARDS: 1 << 11,
  FULL: 1 << 12,
  LINKS: 1 << 13,
  FADES: 1 << 14,
  BEST: 1 << 15,
  GLARE_PASSES: 1 << 16,
  /** Rays may cross glass; and the sun may have crossed tinted glass. */
  GLASS: 1 << 17,
  TINTED: 1 << 18,
  SKYLIGHTS: 1 << 19,
  /** It writes radiance and distance as floats, in place of the finished colour. */
  FLOATS: 1 << 20,
};
export const STAGE = 1 << 21;

const { LINKS, SKYLIGHTS, FADES, FULL, BEST } = SWITCHES;

export const QUALITY_SWITCHES: Record<Quality, number> = { fast: 0, full: FULL, best: FULL | BEST };

/** Those that every tile of a world has. */
export const switchesOf = ({ hasLinks, level, surfaces }: World): number =>
  (hasLinks ? LINKS : 0) |
  (level.skylights?.length ? SKYLIGHTS : 0) |
  (surfaces.some(({ fade }) => fade > 0) ? FADES : 0);
