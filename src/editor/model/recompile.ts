// Compiling is the slow part of an edit, and many edits need none: a moved sigil or a new coat of paint
// leaves the tree as it was. Versions share structure, so comparing them is nearly free.

import type { Level, Part } from '../../level/format.ts';
import { compile } from '../../world/compile.ts';
import { Surface } from '../../world/surface.ts';
import type { World } from '../../world/world.ts';
import { prismsIn } from './items.ts';

const SKIN_DEEP = new Set(['name', 'wall', 'floor', 'ceiling', 'parts']);

export function sameShapes(before: readonly Part[], after: readonly Part[]): boolean {
  return (
    before.length === after.length &&
    before.every((a, i) => {
      const b = after[i];
      if (a === b) return true;
      const keys = Object.keys({ ...a, ...b }) as (keyof Part)[];
      if (keys.some((key) => !SKIN_DEEP.has(key) && a[key] !== b[key])) return false;
      return !('parts' in a && 'parts' in b) || sameShapes(a.parts, b.parts);
    })
  );
}

/** Whether the world's tree will do for this level too. */
export function keepsTree({ level: before, min, max }: World, level: Level): boolean {
  // The ground is stretched to lie under the start.
  const within = ({ start: [x, y] }: Level): boolean =>
    [x, y].every((value, i) => value > min[i] + 1 && value < max[i] - 1);
  return (
    before.links === level.links &&
    before.ground === level.ground &&
    (before.start === level.start || (within(before) && within(level))) &&
    sameShapes(before.parts, level.parts)
  );
}

/** The tree still points at the old surfaces, but a frame names them only by id. */
function repainted(world: World, level: Level): World {
  const prisms = [...world.prisms];
  for (const prism of prismsIn(level)) prisms[prism.index] = prism;
  const surfaces = world.surfaces.map((surface) => {
    const prism = prisms[surface.prism.index];
    const finish = surface.id === 0 ? surface.finish : prism[surface.face];
    return Object.assign(Object.create(Surface.prototype) as Surface, surface, { prism, finish });
  });
  return { ...world, level, prisms, surfaces };
}

/** A world to draw this level from. Play compiles its own. */
export function recompile(world: World | undefined, level: Level): World {
  if (world?.level === level) return world;
  if (!world || !keepsTree(world, level)) return compile(level, prismsIn(level));
  return world.level.parts === level.parts ? { ...world, level } : repainted(world, level);
}
