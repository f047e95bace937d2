// Where a level's reflection probes are taken: in everything that is polished.

import type { Point3 } from '../../engine/level/format.ts';
import type { Level } from './format.ts';

/** The sigils and then the orbs. Their billboards name a probe by its index here. */
export const probesOf = ({ sigils = [], orbs = [] }: Level): Point3[] =>
  [...sigils, ...orbs].map(({ at }) => at);
