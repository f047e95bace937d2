// Compiles one of this game's levels, with its reflection probes.

import type { Prism } from '../../engine/level/prisms.ts';
import { compile as compileWorld } from '../../engine/world/compile.ts';
import type { Level, World } from './format.ts';
import { probesOf } from './probes.ts';

/** `volumes` are the level's prisms, for a caller that has them already. */
export const compile = (level: Level, volumes?: readonly Prism[]): World =>
  compileWorld(level, { probes: probesOf(level), volumes });
