// The building's stones and metals. Most are one pale material under a tint, which costs no texture memory.

import type { Colour, Finish } from '../../../engine/level/format.ts';

export const tinted = (material: string, tint: Colour): Finish => ({ material, tint });

export const WHITE_MARBLE = tinted('marble', '#fff8ec');
export const YELLOW_MARBLE = tinted('marble', '#ecd0a0');
export const PORPHYRY = tinted('granite', '#986c6c');
export const GREY_GRANITE = tinted('granite', '#c4c4b8');
export const RED_GRANITE = tinted('granite', '#dcac94');
/** Granite that has stood outdoors. */
export const WEATHERED_GREY = tinted('granite', '#b8b4a8');
export const WEATHERED_PINK = tinted('granite', '#d4b8a4');
export const WEATHERED_RED = tinted('granite', '#ccac98');
export const TRAVERTINE = tinted('travertine', '#fff8ec');
export const BRICK: Finish = { material: 'brick' };
/** The flutes stand for the rolled seams between its sheets. */
export const LEAD = tinted('fluted', '#a8acb0');
export const BRONZE = tinted('marble', '#7c7058');
export const IRON = tinted('marble', '#484848');
export const OAK = tinted('marble', '#988468');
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

/** A half-round moulding, as tall as its wall: the foot of a capital, laid alone. */
export const roll = (capital: Finish): Finish => ({ ...capital, tiles: [2, 0.055] });

export const INDOORS = stone('#fff8ec');
export const SHADED = stone('#dcdcdc');
export const WEATHERED = stone('#e4d8c4');
