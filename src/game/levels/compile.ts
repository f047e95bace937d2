// Compiles one of this game's levels, with a reflection probe in everything that is polished.

import type { Point3 } from '../../engine/level/format.ts';
import type { Prism } from '../../engine/level/prisms.ts';
import { compile as compileWorld } from '../../engine/world/compile.ts';
import type { Level, World } from './format.ts';

/** The sigils and then the orbs. Their billboards name a probe by its index here. */
export const probesOf = ({ sigils = [], orbs = [] }: Level): Point3[] =>
  [...sigils, ...orbs].map(({ at }) => at);

/** `volumes` are the level's prisms, for a caller that has them already. */
export const compile = (level: Level, volumes?: readonly Prism[]): World =>
  compileWorld(level, { probes: probesOf(level), volumes });

/** The world that a replay of rules 1 was played in, where a wall may be as thin as a micron. */
export const compileUnwelded = (level: Level): World =>
  compileWorld(level, { probes: probesOf(level), welded: false });
