// Where adaptive quality starts: at the cost that this device last held the display's rate at, or else at a guess.

import { clamp } from '../engine/math/vector.ts';
import { isSoftware } from '../engine/render/renderer.ts';
import { readVersioned, type LocalStore } from './storage/local-store.ts';
import { STORAGE_PREFIX } from './published.ts';

const KEY = `${STORAGE_PREFIX}:held-quality`;
const VERSION = 1;

export interface DeviceFacts {
  /** The renderer's name. */
  renderer: string;
  cores: number;
  isHandheld: boolean;
  /** The element's area in CSS pixels. */
  area: number;
}

/** Full quality at about the element's CSS pixels, in the unit of `costOf`. */
export const desktopCost = (area: number): number => 2 * clamp(area, 1_100_000, 2_100_000);

/** It errs low: that is soon put right, while too high a guess stutters until it is. */
export function guessCost({ renderer, cores, isHandheld, area }: DeviceFacts): number {
  // One core rasterises about half of 640×480 in a sixtieth of a second.
  if (isSoftware(renderer)) return 155_000 * Math.min(cores, 8);
  if (isHandheld) return 1_000_000;
  return desktopCost(area);
}

export function recallCost(store: LocalStore, renderer: string): number | undefined {
  try {
    const stored = readVersioned(store(), KEY, VERSION);
    const cost = stored?.renderer === renderer && stored.cost;
    return typeof cost === 'number' && cost > 0 ? cost : undefined;
  } catch {
    return undefined;
  }
}

export function rememberCost(store: LocalStore, renderer: string, cost: number): void {
  try {
    store().setItem(KEY, JSON.stringify({ version: VERSION, renderer, cost }));
  } catch {
    // Without storage, the next visit guesses again.
  }
}
