// The replay that the player chose to race, kept for this tab so that a reload does not lose it.

import { fromBase64, toBase64 } from '../../../engine/image/base64.ts';
import { STORAGE_PREFIX } from '../../../platform/published.ts';
import type { Replay } from '../../rules/recorder.ts';
import { decodeReplay, encodeReplay } from '../../rules/replay.ts';

const KEY = `${STORAGE_PREFIX}:raced`;

/** With no replay, it forgets the last. */
export function keepChosen(replay?: Replay): void {
  try {
    sessionStorage.removeItem(KEY);
    if (replay) sessionStorage.setItem(KEY, toBase64(encodeReplay(replay)));
  } catch {
    // Storage is denied or full, so the race lasts as long as the page.
  }
}

/** Throws if storage is denied, or what it holds is damaged. */
export function readChosen(): Replay | undefined {
  const text = sessionStorage.getItem(KEY);
  return text ? decodeReplay(fromBase64(text)) : undefined;
}
