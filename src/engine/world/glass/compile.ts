// Compiles a level that may have glass: a tree for light, a tree for bodies, and the table of the glass's faces.

import type { Level } from '../../level/format.ts';
import type { Parts } from '../weld.ts';
import type { World } from '../world.ts';
import { facesOf } from './faces.ts';
import { tableOf } from './table.ts';
import { glassVolumesOf, withGlassAsAir } from './volumes.ts';

/** `build` makes each tree, with GlazedSectors. */
export function withGlass<L extends Level>(
  level: L,
  parts: Parts,
  build: (parts: Parts, tree: 'light' | 'solid') => World<L>,
): World<L> {
  const volumes = glassVolumesOf(level, parts.volumes);
  if (volumes.length === 0) return build(parts, 'light');
  const cleared = withGlassAsAir(level, parts.volumes, volumes);
  const world = build({ ...parts, volumes: cleared }, 'light');
  const table = tableOf(volumes.flatMap((volume) => facesOf(world, volume)));
  return { ...world, glass: { ...table, solid: build(parts, 'solid') } };
}
