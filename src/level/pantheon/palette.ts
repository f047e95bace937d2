// The building's stones and metals. Most are one pale material under a tint, which costs no texture memory.

import type { Colour, Finish } from '../format.ts';

export const tinted = (material: string, tint: Colour): Finish => ({ material, tint });

export const WHITE_MARBLE = tinted('marble', '#fff8ec');
export const YELLOW_MARBLE = tinted('marble', '#ecd0a0');
export const PORPHYRY = tinted('granite', '#986060');
export const GREY_GRANITE = tinted('granite', '#bcb8ac');
export const PINK_GRANITE = tinted('granite', '#d4b09c');
export const RED_GRANITE = tinted('granite', '#dcac94');
export const TRAVERTINE = tinted('travertine', '#fff8ec');
export const BRICK: Finish = { material: 'brick' };
/** The flutes stand for the rolled seams between its sheets. */
export const LEAD = tinted('fluted', '#a0a8b0');
export const BRONZE = tinted('marble', '#6c6448');
export const OAK = tinted('marble', '#7c6850');
export const ROOF_TILE = tinted('marble', '#a86848');

/** One marble, as it looks plain and in each kind of carving. */
export interface Stone {
  plain: Finish;
  fluted: Finish;
  capital: Finish;
  cornice: Finish;
}

const stone = (tint: Colour): Stone => ({
  plain: tinted('marble', tint),
  fluted: tinted('fluted', tint),
  capital: tinted('capital', tint),
  cornice: tinted('cornice', tint),
});

export const INDOORS = stone('#fff8ec');
export const SHADED = stone('#dcdcdc');
export const WEATHERED = stone('#e8e0d0');
