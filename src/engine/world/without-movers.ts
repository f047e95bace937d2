// A world as it would be with no heliostat's glass and no door, for what must hold wherever those are.

import type { World } from './world.ts';

export const withoutMovers = <W extends World>(world: W): W =>
  world.moving ? { ...world, ...world.moving.fixed, moving: undefined } : world;
