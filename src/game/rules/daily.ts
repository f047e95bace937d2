// The daily run: the Rotunda under a sun and from a start that the day decides. The day is that of Greenwich, so it
// is the same everywhere. Its seed spells the day, which lets a replay or a saved run be known as a daily one.

import type { Pose } from '../../engine/level/format.ts';
import { hash } from '../../engine/math/random.ts';
import { cosDegrees, sinDegrees } from '../../engine/math/trig.ts';
import { dateOf } from '../../engine/sky/civil-time.ts';
import { DAY_MS } from '../../engine/sky/sun.ts';
import { sceneToQuery, timeOf, type Scene } from './scene.ts';

export const DAILY_LEVEL = 'rotunda';

/** Only between these days does the beam come down to the floor. Any other takes the sun of half a year on. */
const SEASON = ['03-21', '09-21'];
const HALF_YEAR = 183;
/** Solar minutes since midnight. The beam is then on the floor for the next two minutes of play, or longer. */
const TIMES = { first: 11 * 60, apart: 5, count: 15 };
/** In the piazza and the portico, facing the door. */
const OUTSIDE: Pose[] = [
  [7, 84, 188, 3],
  [-9, 82, 171, 3],
  [15, 72, 200, 5],
  [-15, 68, 155, 5],
  [0, 56, 180, 8],
  [-13.5, 41.8, 120, 5],
  [13.5, 41.8, 240, 5],
];
/** The share of days that start outside. The rest start in the hall, up to this many metres from its middle. */
const OUTSIDE_SHARE = 0.5;
const HALL_RADIUS = 16;

function startOf(seed: number): Pose {
  if (hash(seed, 1) < OUTSIDE_SHARE) return OUTSIDE[Math.floor(hash(seed, 2) * OUTSIDE.length)];
  const [bearing, radius] = [360 * hash(seed, 3), HALL_RADIUS * Math.sqrt(hash(seed, 4))];
  const place = [radius * sinDegrees(bearing), radius * cosDegrees(bearing), 360 * hash(seed, 5), 0];
  return place.map((value) => Math.round(value) + 0) as Pose;
}

/** `day` is as `2027-01-04`. */
export function dailyScene(day: string): Scene {
  const seed = Number(day.replaceAll('-', ''));
  const isInSeason = day.slice(5) >= SEASON[0] && day.slice(5) <= SEASON[1];
  const minutes = TIMES.first + TIMES.apart * Math.floor(hash(seed) * TIMES.count);
  return {
    pose: startOf(seed),
    time: timeOf(minutes / 60),
    date: isInSeason ? day : dateOf(Date.parse(day) + HALF_YEAR * DAY_MS),
    seed,
  };
}

/** Whether two runs begin alike. The seed and the camera change nothing that counts. */
export function startsAlike(...scenes: [Scene, Scene]): boolean {
  const [a, b] = scenes.map(({ pose, time, date, rain, facings, openings }) =>
    sceneToQuery({ pose, time, date, rain, facings, openings }),
  );
  return a === b;
}

/** The day whose run this scene starts, if it starts one. */
export function dailyDayOf(scene: Scene): string | undefined {
  const day = /^(\d{4})(\d\d)(\d\d)$/.exec(`${scene.seed}`)?.slice(1).join('-');
  if (!day || scene.level !== DAILY_LEVEL || Number.isNaN(Date.parse(day))) return undefined;
  return startsAlike(scene, dailyScene(day)) ? day : undefined;
}
