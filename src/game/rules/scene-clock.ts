// A scene gives its moment by `time` or by `clock`. Zones are the browser's, and their rules change, so a clock is
// turned into solar time before a run begins, and a replay or a saved frame holds only that.

import { timeZoneOf } from '../../engine/level/time-zone.ts';
import { civilTime, instantOf, solarTime, type CivilTime } from '../../engine/sky/civil-time.ts';
import type { Level } from '../levels/format.ts';
import { DEFAULT_DATE, hourOf } from './scene-values.ts';
import { exactTime, type Scene } from './scene.ts';
import { siteOf, type Sited } from './sun.ts';

export function civilTimeIn(level: Sited, date: string, hour: number): CivilTime {
  const site = siteOf(level);
  return civilTime(site, timeZoneOf(site), date, hour);
}

/** The same scene with no `clock`. Beside a clock, `date` is the calendar's, which may not be the sundial's. */
export function inSolarTime<S extends Scene>(level: Pick<Level, 'site' | 'date'>, scene: S): S {
  const { clock, date: day = level.date ?? DEFAULT_DATE } = scene;
  if (clock === undefined) return scene;
  const site = siteOf(level);
  const { date, hour } = solarTime(site, instantOf(timeZoneOf(site), day, hourOf(clock)));
  return { ...scene, clock: undefined, date, time: exactTime(hour) };
}

/** One scene over another. A `time` takes the place of a `clock`, and the other way round. */
export const merged = <A extends Scene, B extends Scene>(scene: A, change: B): A & B => ({
  ...scene,
  ...((change.time ?? change.clock) && { time: undefined, clock: undefined }),
  ...change,
});
