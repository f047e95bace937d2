// Lists everything that is wrong with a level. Each stage needs the one before it to be sound: the file, then
// its outlines, then the world that they make, then play.

import type { Level } from '../levels/format.ts';
import { firstProblems } from '../../engine/level/load.ts';
import { readLevel, validateLevel } from '../levels/schema.ts';
import { prismsOf } from '../../engine/level/prisms.ts';
import { LevelError, type Problem } from '../../engine/level/problem.ts';
import { Source } from '../../engine/level/source.ts';
import { createState } from '../rules/state.ts';
import { compile } from '../levels/compile.ts';
import { slabsOf } from '../../engine/world/links.ts';
import { crossingProblems } from './crossings.ts';
import { placementProblems } from './placements.ts';
import { linkProblems } from './links.ts';
import { mechanismProblems } from './mechanisms.ts';
import { outlineProblems } from './outlines.ts';
import { reachProblems } from './reach.ts';
import { siteProblems } from './site.ts';
import { startProblem } from './start.ts';
import { solidOf } from '../../engine/world/solid.ts';

function* geometryProblems(level: Level): Generator<Problem> {
  yield* siteProblems(level);
  const volumes = prismsOf(level);
  const malformed = [...outlineProblems([...volumes, ...slabsOf(level, 0).map(({ prism }) => prism)])];
  if (malformed.length > 0) return yield* malformed;
  const world = compile(level, volumes);
  yield* crossingProblems(world);
  yield* linkProblems(world);
  const start = startProblem(solidOf(world));
  if (start) return yield start;
  const state = createState(world);
  yield* placementProblems(world, state);
  const misplaced = [...mechanismProblems(world, state)];
  yield* misplaced;
  yield* reachProblems(world, state, misplaced);
}

/** Empty for a sound level. Problems in text have a line and a column. */
export function checkLevel(input: string | Level): Problem[] {
  try {
    if (typeof input !== 'string') return firstProblems(geometryProblems(validateLevel(input)));
    const source = new Source(input);
    return firstProblems(geometryProblems(readLevel(source))).map((problem) => source.locate(problem));
  } catch (error) {
    if (error instanceof LevelError) return error.problems;
    throw error;
  }
}
