// Finds an oculus, a skylight, an orb or a flock that is placed where it would silently not appear.

import type { Point3 } from '../../engine/level/format.ts';
import type { Path, Problem } from '../../engine/level/problem.ts';
import { vector } from '../../engine/math/vector.ts';
import type { State } from '../rules/state.ts';
import { gapAt } from '../../engine/world/locate.ts';
import type { World } from '../levels/format.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** For a point that is not in the level's air, words that say where it is. */
export function misplacementOf(world: World, point: Point3): string | undefined {
  const gap = gapAt(solidOf(world), vector(...point));
  if (!gap) return 'inside a wall, floor or ceiling';
  const isBuried = world.level.ground?.z === undefined;
  if (isBuried && gap.floor.prism.index === 0) return 'outside every room';
  if (gap.floor.id === 0) return 'beyond the edge of the ground, which ends 1 m past the outermost volume';
}

export const problemAt = (message: string, path: Path, [x, y]: readonly number[]): Problem => ({
  message,
  path,
  at: [x, y],
});

function* openingProblems(world: World, at: Point3, kind: string, path: Path): Generator<Problem> {
  if (gapAt(world, vector(...at))?.ceiling.id !== 0) {
    const message = `This ${kind} has no sky over it. Cut its shaft: a circle of air whose top is "sky".`;
    return yield problemAt(message, path, at);
  }
  // Its mark may lie in its glass.
  const isGlazed = !gapAt(solidOf(world), vector(...at));
  const place = !isGlazed && misplacementOf(world, at);
  if (place) yield problemAt(`This ${kind} is ${place}.`, path, at);
}

export function* placementProblems(world: World, { birds }: State): Generator<Problem> {
  const { oculus, skylights = [], orbs = [], flocks = [] } = world.level;
  if (oculus) yield* openingProblems(world, oculus.at, 'oculus', ['oculus']);
  for (const [i, { at }] of skylights.entries())
    yield* openingProblems(world, at, 'skylight', ['skylights', i]);
  for (const [i, { at }] of orbs.entries()) {
    const place = misplacementOf(world, at);
    if (place) yield problemAt(`This orb is ${place}.`, ['orbs', i], at);
  }
  for (const [i, { circle, z, pigeons }] of flocks.entries()) {
    if (pigeons === 0 || birds.some(({ kind, home }) => kind === 'pigeon' && home === i)) continue;
    yield problemAt(`These pigeons have no floor to stand on at a height of ${z} m.`, ['flocks', i], circle);
  }
}
