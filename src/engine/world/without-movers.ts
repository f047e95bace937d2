// A world as it would be with no heliostat's glass and no door, for what must hold wherever those are.

import type { World } from './world.ts';

export const withoutMovers = <W extends World>(world: W): W =>
  world.moving
    ? { ...world, surfaces: world.surfaces.slice(0, world.moving.firstSurface), moving: undefined }
    : world;
