// Compiles a level exactly as it is written, where a wall may be as thin as a micron. A replay of rules 1 was played
// in such a world. The built-in levels have nothing to weld, so the page starts sooner without looking.

import { prismsOf } from '../../engine/level/prisms.ts';
import { buildWorld } from '../../engine/world/build.ts';
import type { Level, World } from './format.ts';
import { probesOf } from './probes.ts';

export const compileUnwelded = (level: Level): World =>
  buildWorld(level, { volumes: prismsOf(level), links: level.links }, probesOf(level));
