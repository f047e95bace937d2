// Whether a site's longitude has lost its sign, which its zone gives away.

import type { Problem } from '../../engine/level/problem.ts';
import { timeZoneOf } from '../../engine/level/time-zone.ts';
import { wrapDegrees } from '../../engine/math/trig.ts';
import type { Sited } from '../rules/sun.ts';

/** Degrees of longitude. No town's clocks are further than this from its sun; a polar station's may be. */
const FARTHEST = 55;
const POLAR = 66;
const SOME_DAY = Date.UTC(2027, 0);

export function* siteProblems({ site }: Sited): Generator<Problem> {
  // A fixed offset, such as UTC, may be kept anywhere.
  if (!site?.zone?.includes('/') || site.zone.startsWith('Etc/') || Math.abs(site.latitude) > POLAR) return;
  const meridian = 15 * timeZoneOf(site)(SOME_DAY);
  const isNear = (longitude: number): boolean =>
    Math.abs(wrapDegrees(longitude - meridian + 180) - 180) <= FARTHEST;
  const { longitude, zone } = site;
  if (isNear(longitude) || !isNear(-longitude)) return;
  yield {
    message: `This longitude is far from ${zone}. West is negative: did you mean ${-longitude}?`,
    path: ['site', 'longitude'],
  };
}
