// A world's own tree is the one that light and the eye go by, in which glass is air. A level with glass has a second,
// in which it is solid, for bodies, rain and sound.

import type { Level } from '../level/format.ts';
import { withMovers } from './movers.ts';
import type { World } from './world.ts';

const known = new WeakMap<World, World>();

/** The world as a body meets it. Without glass, that is the world itself. */
export function solidOf<L extends Level>(world: World<L>): World<L> {
  if (!world.glass) return world;
  const { level, probes, moving, glass } = world;
  if (!known.has(world)) known.set(world, { ...withMovers(glass.solid, moving?.movers), level, probes });
  return known.get(world) as World<L>;
}
