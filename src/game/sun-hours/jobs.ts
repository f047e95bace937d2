// The sun study's long sums, as generators. Each yields a result so far, or nothing, often enough to be dropped.

import type { Picture } from '../../engine/image/picture.ts';
import type { Site } from '../../engine/level/format.ts';
import { daytimeSuns, insolationOn, type SurfacePoint } from '../../engine/light/insolation.ts';
import { addLegend } from '../../engine/render/sun-hours/legend.ts';
import { measureSunHours, type SunHours } from '../../engine/render/sun-hours/measure.ts';
import { paintSunHours } from '../../engine/render/sun-hours/paint.ts';
import type { Pinhole } from '../../engine/view/pinhole.ts';
import type { World } from '../../engine/world/world.ts';

/** A `still` has a sky and a legend. Over the view the sky shows through, and the legend may be the page's. */
export type Use = 'still' | 'overlay' | 'overlay with legend';

export interface HoursJob {
  camera: Pinhole;
  site: Site;
  date: string;
  use: Use;
}

export interface DaysJob {
  point: SurfacePoint;
  site: Site;
  dates: string[];
}

/** Days between results. */
const BATCH = 32;

export function pictureOf(measured: SunHours, use: Use): Picture {
  const picture = paintSunHours(measured, use === 'still');
  return use === 'overlay' ? picture : addLegend(picture, measured.daylight);
}

export const JOBS = {
  *hours(world: World, { camera, site, date, use }: HoursJob): Generator<Picture | undefined> {
    const passes = measureSunHours(world, camera, daytimeSuns(site, date));
    for (let isLast = false; !isLast;) {
      const { done = false, value } = passes.next();
      isLast = done;
      yield value && (isLast || use !== 'still') ? pictureOf(value, use) : undefined;
    }
  },

  *days(world: World, { point, site, dates }: DaysJob): Generator<Uint8Array[] | undefined> {
    const days: Uint8Array[] = [];
    for (const date of dates) {
      days.push(insolationOn(world, point, site, date));
      yield days.length % BATCH === 0 || days.length === dates.length ? days : undefined;
    }
  },
};

export type JobName = keyof typeof JOBS;
export type JobOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Result> ? NonNullable<Result> : never;
