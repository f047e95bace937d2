// Level → World: welds what is closer than a builder could mean, and builds the world from that.

import type { Level } from '../level/format.ts';
import { prismsOf, type Prism } from '../level/prisms.ts';
import { buildWorld } from './build.ts';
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
  return buildWorld(level, weld(level, volumes), probes);
}
