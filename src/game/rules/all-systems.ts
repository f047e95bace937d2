// The whole of the rules, for whatever is not in a page's first script.

import { catchUp, createBirds, stepBirds } from './birds/flock.ts';
import { createMechanisms, snapshotOf, stepMechanisms } from './mechanisms/index.ts';
import type { Systems } from './systems.ts';

export const ALL_SYSTEMS: Required<Systems> = {
  birds: { createBirds, catchUp, stepBirds },
  mechanisms: { createMechanisms, stepMechanisms, snapshotOf },
};
