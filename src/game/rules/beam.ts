// Where the sunbeam lands at the hour of a clock.

import type { Vec3 } from '../../engine/math/vector.ts';
import { shaftCentre } from '../../engine/world/shaft.ts';
import type { World } from '../levels/format.ts';
import type { Clock } from '../../engine/sky/sun.ts';

/** False if the level has no oculus, or the sun does not shine through it. */
export const beamCentre = (world: World, { sun }: Pick<Clock, 'sun'>, out: Vec3): boolean =>
  shaftCentre(world, sun.direction, out);
