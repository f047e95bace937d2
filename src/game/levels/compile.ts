// Compiles one of this game's levels, with its reflection probes, and brings the rules for its mechanisms.

import type { Prism } from '../../engine/level/prisms.ts';
import { compile as compileWorld } from '../../engine/world/compile.ts';
import { loaded } from '../rules/mechanism-rules.ts';
import * as mechanisms from '../rules/mechanisms/index.ts';
import type { Level, World } from './format.ts';
import { probesOf } from './probes.ts';

loaded.mechanisms = mechanisms;

/** `volumes` are the level's prisms, for a caller that has them already. */
export const compile = (level: Level, volumes?: readonly Prism[]): World =>
  compileWorld(level, { probes: probesOf(level), volumes });
