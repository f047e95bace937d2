// The best scores of each level, with their replays. Every score has a key of its own and is written once,
// so two tabs cannot overwrite each other, and one damaged entry costs no other. An entry that cannot be
// read is passed over and left where it is.

import { readVersioned, type LocalStore } from '../../platform/storage/local-store.ts';
import { STORAGE_PREFIX } from '../../platform/published.ts';

export interface Score {
  score: number;
  seconds: number;
  /** Milliseconds since 1970. */
  when: number;
  /** The replay's file, in base 64. Null if there was no room for it. */
  replay: string | null;
}

export interface KeptScore extends Score {
  key: string;
}

export const SCORES_KEPT = 5;
const VERSION = 1;

const prefixOf = (level: string): string => `${STORAGE_PREFIX}:score:${level}:`;

/** Of two equal scores, the quicker comes first, and then the earlier. */
const byMerit = (a: Score, b: Score): number => b.score - a.score || a.seconds - b.seconds || a.when - b.when;

function readAll(storage: Storage, level: string): KeptScore[] {
  const scores: KeptScore[] = [];
  for (let index = 0; index < storage.length; index++) {
    const key = storage.key(index);
    const stored = key?.startsWith(prefixOf(level)) && readVersioned(storage, key, VERSION);
    if (!key || !stored) continue;
    const { score, seconds, when, replay } = stored as unknown as Score;
    const whole =
      [score, seconds, when].every(Number.isFinite) && (replay === null || typeof replay === 'string');
    if (whole) scores.push({ key, score, seconds, when, replay });
  }
  return scores.sort(byMerit);
}

/** Best first, or null if the browser will not let them be read. */
export function bestScores(store: LocalStore, level: string): KeptScore[] | null {
  try {
    return readAll(store(), level).slice(0, SCORES_KEPT);
  } catch {
    return null;
  }
}

export type Outcome = { rank: number; withReplay: boolean } | 'not among the best' | 'refused';

export function keepScore(store: LocalStore, level: string, score: Score): Outcome {
  try {
    const storage = store();
    const others = readAll(storage, level);
    const rank = others.filter((other) => byMerit(other, score) <= 0).length + 1;
    if (rank > SCORES_KEPT) return 'not among the best';
    const key = `${prefixOf(level)}${score.when}-${Math.random().toString(36).slice(2, 8)}`;
    const write = (replay: string | null) =>
      storage.setItem(key, JSON.stringify({ version: VERSION, ...score, replay }));
    let withReplay = score.replay !== null;
    try {
      write(score.replay);
    } catch {
      // Storage is full, but the score alone may fit.
      write(null);
      withReplay = false;
    }
    for (const beaten of others.slice(SCORES_KEPT - 1)) storage.removeItem(beaten.key);
    return { rank, withReplay };
  } catch {
    return 'refused';
  }
}
