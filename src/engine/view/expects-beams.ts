// Apart from beams.ts, so that asking does not fetch the code that casts them.

import type { World } from '../world/world.ts';

/** Whether the level has things that are there to make beams. */
export const expectsBeams = ({ level: { heliostats, shafts, skylights } }: World): boolean =>
  Boolean(heliostats?.length || shafts?.length || skylights?.length);
