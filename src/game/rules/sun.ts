// Where a level stands, and its sun.

import type { Level, Site } from '../../engine/level/format.ts';
import { sunPosition, type Sun } from '../../engine/sky/sun.ts';

/** The Pantheon's. */
const ROME: Site = { latitude: 41.8986, longitude: 12.4769, zone: 'Europe/Rome' };

export type Sited = Pick<Level, 'site'>;

export const siteOf = (level: Sited): Site => level.site ?? ROME;

/** The sun over a level at a solar hour of a day. */
export const sunOn = (level: Sited, date: string, hour: number): Sun =>
  sunPosition(siteOf(level), date, hour);
