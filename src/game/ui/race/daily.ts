// The daily run's table of scores, and its name.

import { dateOf } from '../../../engine/sky/civil-time.ts';
import { DAY_MS } from '../../../engine/sky/sun.ts';
import { IS_PUBLISHED, STORAGE_PREFIX } from '../../../platform/published.ts';
import { browserStore, readVersioned } from '../../../platform/storage/local-store.ts';
import { dailyDayOf } from '../../rules/daily.ts';
import type { Run } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import { longDate } from '../sun-study/calendar.ts';

/** A daily score keeps its replay for so many days. A year of them would fill the storage. */
const REPLAY_DAYS = 30;

const days = new WeakMap<State, string | undefined>();

/** The day, if this is a daily run. */
export function dayOfRun(run: Run): string | undefined {
  if (IS_PUBLISHED) return undefined;
  if (!days.has(run.state)) days.set(run.state, dailyDayOf(run.replay()?.scene ?? {}));
  return days.get(run.state);
}

export const tableOfDay = (day: string): string => `daily-${day}`;
export const titleOfDay = (day: string): string => `Daily run, ${longDate(day)}`;

export function dailyTableOf(run: Run): string | undefined {
  const day = dayOfRun(run);
  return day && tableOfDay(day);
}

export function dropOldDailyReplays(): void {
  const prefix = `${STORAGE_PREFIX}:score:${tableOfDay('')}`;
  const oldest = prefix + dateOf(Date.now() - REPLAY_DAYS * DAY_MS);
  try {
    const storage = browserStore();
    for (const key of Object.keys(storage)) {
      const stored = key.startsWith(prefix) && key < oldest && readVersioned(storage, key, 1);
      if (stored && stored.replay) storage.setItem(key, JSON.stringify({ ...stored, replay: null }));
    }
  } catch {
    // Storage is denied, so it holds none.
  }
}
