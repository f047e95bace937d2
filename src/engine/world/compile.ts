// Level → World: welds edges and heights that nearly coincide, and builds the world from the result.

import type { Level } from '../level/format.ts';
import { prismsOf, type Prism } from '../level/prisms.ts';
import { ownMaterialsOf } from '../materials/own.ts';
import { buildWorld } from './build.ts';
import { withGlass } from './glass/compile.ts';
import { GlazedSectors } from './glass/sectors.ts';
import { weld } from './weld.ts';
import type { World } from './world.ts';

export interface CompileOptions {
  /** Where reflection probes are taken. */
  probes?: World['probes'];
  /** The level's prisms, for a caller that has them already. */
  volumes?: readonly Prism[];
}

export function compile<L extends Level>(level: L, options: CompileOptions = {}): World<L> {
  const { probes = [], volumes = prismsOf(level) } = options;
  const world = withGlass(level, weld(level, volumes), (parts) =>
    buildWorld(level, parts, probes, GlazedSectors),
  );
  return { ...world, ownMaterials: ownMaterialsOf(level) };
}
