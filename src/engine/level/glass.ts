// Which of a level's volumes are glass, and how much of it there may be.

import type { Finish, Level } from './format.ts';
import { grouped, LIMITS } from './limits.ts';
import type { Prism } from './prisms.ts';
import type { Problem } from './problem.ts';

/** A curved top or bottom is cut into so many more faces. */
const CURVED_COST = 10;

/** A solid is glass all through if any of its faces is painted so, unless the level has a material of its own by that name. */
export const glassOf = (
  { materials }: Pick<Level, 'materials'>,
  { fill, wall, floor, ceiling }: Prism,
): Finish | undefined =>
  fill === 'solid' && !materials?.glass
    ? [wall, floor, ceiling].find(({ material }) => material === 'glass')
    : undefined;

export function tooMuchGlass(level: Level, prisms: readonly Prism[]): Problem | undefined {
  let edges = 0;
  for (const prism of prisms) {
    if (!glassOf(level, prism)) continue;
    const isCurved = [prism.bottom, prism.top].some(
      (height) => typeof height === 'object' && 'rise' in height,
    );
    edges += prism.points.length * (isCurved ? CURVED_COST : 1);
    if (edges <= LIMITS.glassEdges) continue;
    const limit = `${grouped(LIMITS.glassEdges)} edges of glass. Under a dome, vault or cone each counts as ${CURVED_COST}`;
    return {
      message: `With its repeats, this takes the level past the limit of ${limit}.`,
      path: [...prism.path],
    };
  }
}
