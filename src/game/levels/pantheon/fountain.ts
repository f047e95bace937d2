// The fountain of the piazza: a four-lobed basin on steps, and the obelisk on its plinth. It is built about its
// own middle, with z measured from the paving.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import type { Arc, Group, Outline, Part, Point } from '../../../engine/level/format.ts';
import type { Level } from '../format.ts';
import { BRONZE, WEATHERED_RED, tinted, WEATHERED } from './palette.ts';
import { across, air, disc, fitted, sized, solid, square, stack, taper, turned } from './shapes.ts';

/** The basin overflows into a round pool, whose water is what keeps the player out. */
const POOL_RADIUS = 4.2;
const BASIN_RADIUS = 3.95;
export const WATER_LEVEL = 1.02;
const OBELISK = { foot: 6.6, height: 6.34 };
const CROSS_TOP = 14.52;

const SPOUT = { reach: 1.45, z: 2.3 };

/** On each side, a jet from the plinth falls into a lobe, and another rises from a corner of the basin. */
export const JETS: NonNullable<Level['jets']> = [0, 90, 180, 270].flatMap((bearing) => [
  { at: turned(bearing, 0, SPOUT.reach, SPOUT.z), velocity: turned(bearing, 0, 1.6, 3.4), z: WATER_LEVEL },
  {
    at: turned(bearing + 45, 0, 2.7, WATER_LEVEL),
    velocity: turned(bearing + 45, 0, 0.25, 4.6),
    z: WATER_LEVEL,
  },
]);

/** A square with a round lobe on each side. Corners and lobes both reach the basin's radius, less `inset`. */
function quatrefoil(inset: number): Outline {
  const [centre, radius] = [2.16, BASIN_RADIUS - 2.16 - inset];
  const corner = BASIN_RADIUS - inset * Math.SQRT2;
  return {
    path: [0, 90, 180, 270].flatMap((bearing): (Arc | Point)[] => [
      {
        arc: [centre * sinDegrees(bearing), centre * cosDegrees(bearing), radius],
        from: bearing - 70 - inset * 22,
        to: bearing + 70 + inset * 22,
        sides: 7,
      },
      [corner * sinDegrees(bearing + 45), corner * cosDegrees(bearing + 45)],
    ]),
  };
}

function obelisk(): Part[] {
  const tip = OBELISK.foot + OBELISK.height;
  const shoulder = tip - 0.6;
  const stem = square(0.04);
  return [
    taper(0.5, OBELISK.foot, 0.33, shoulder, fitted({ ...WEATHERED_RED, material: 'hieroglyphs' }, 1, 2)),
    solid(square(0.33), OBELISK.foot, shoulder, WEATHERED_RED),
    taper(0.33, shoulder, 0, tip, WEATHERED_RED),
    solid(stem, shoulder, CROSS_TOP, BRONZE),
    solid(disc(0.17, 6), tip + 0.15, tip + 0.45, BRONZE),
    solid(across(0.33, -0.04, 0.04), CROSS_TOP - 0.42, CROSS_TOP - 0.34, BRONZE),
  ];
}

export function fountain(): Group {
  const steps = tinted('travertine', '#bcb8b4');
  const basin = tinted('marble', '#c0bcb8');
  const gadroons = sized(tinted('fluted', '#d0c8c0'), 3.2);
  const stained = tinted('travertine', '#e4e0dc');
  const [die, ledge] = [square(0.8), square(1.02)];
  const { plain, cornice, capital } = WEATHERED;
  return {
    name: 'fountain',
    parts: [
      ...stack(solid, 0, steps, [
        [disc(POOL_RADIUS + 0.7, 32), 0.15, steps],
        [disc(POOL_RADIUS + 0.3, 32), 0.3, steps],
      ]),
      { ...air(disc(POOL_RADIUS, 32), 0.22, 0.3, steps), floor: 'water' },
      ...stack(solid, 0.22, basin, [
        [quatrefoil(0.3), 0.95, gadroons],
        [quatrefoil(0), 1.15, basin],
      ]),
      { ...air(quatrefoil(0.3), WATER_LEVEL, 1.15, basin), floor: 'water' },
      ...stack(solid, WATER_LEVEL, plain, [
        [square(1.35), 1.5, steps],
        [ledge, 2.7, sized(capital, 2.04, 1.9)],
        [square(1.35), 2.9, plain],
        [ledge, 3.2, plain],
        [die, 5.3, stained],
        [die, 5.65, sized(cornice, 0.35)],
        [ledge, 5.85, plain],
        [square(0.62), OBELISK.foot, plain],
      ]),
      { ...solid(across(0.55, -0.85, 0.85), 3.5, 5, plain), name: 'tablets', repeat: { count: 2, turn: 90 } },
      {
        ...solid(across(0.06, 1, SPOUT.reach), SPOUT.z - 0.08, SPOUT.z + 0.04, BRONZE),
        name: 'spouts',
        repeat: { count: 4, turn: 90 },
      },
      ...obelisk(),
    ],
  };
}
