// Builds a world from a level's parts exactly as they are: puts the ground under the prisms and the link slabs over
// them, and builds the tree.

import type { Level } from '../level/format.ts';
import { outlinePoints } from '../level/outline.ts';
import { makePrism, type Prism } from '../level/prisms.ts';
import { boxOf, type Corner } from '../math/polygon.ts';
import { TreeBuilder } from './bsp.ts';
import { CsgBrush, Faces } from './faces.ts';
import { slabsOf } from './links.ts';
import { addMovers, postsOf } from './movers.ts';
import type { Sectors } from './sectors.ts';
import { FAR } from './shape.ts';
import type { Parts } from './weld.ts';
import type { World } from './world.ts';

/** Metres of ground around the outermost volume, and over the highest by default. */
const MARGIN = 1;

/** What the BSP is built from. */
export interface BspInput {
  readonly world: Omit<World, 'root' | 'surfaces' | 'probes'>;
  /** The ground's brush, and then those of the prisms that have any area. */
  readonly brushes: readonly CsgBrush[];
  /** The root cell: a rectangle round the whole plan. */
  readonly cell: readonly Corner[];
}

export function inputOf(level: Level, { volumes, links, movedDoors }: Parts): BspInput {
  const slabs = slabsOf({ ...level, links }, volumes.length + 1);
  const posts = postsOf(level, volumes.length + slabs.length + 1);
  const hasArea = ({ points }: Prism): boolean => points.length >= 3;
  const placed = [
    ...volumes.filter(hasArea).map((prism) => new CsgBrush(prism)),
    ...slabs.filter(({ prism }) => hasArea(prism)).map((slab) => new CsgBrush(slab.prism, slab)),
    ...posts.map((prism) => new CsgBrush(prism)),
  ];

  const [startX, startY] = level.start;
  const min: [number, number, number] = [startX, startY, level.ground?.z ?? placed[0]?.low ?? 0];
  const max: [number, number, number] = [...min];
  const grow = (axis: number, value: number): void => {
    min[axis] = Math.min(min[axis], value);
    max[axis] = Math.max(max[axis], value);
  };
  for (const { prism, low, high } of placed) {
    boxOf(prism.points).forEach((value, i) => grow(i % 2, value));
    grow(2, low);
    grow(2, high);
  }
  const top = level.ground?.z ?? max[2] + MARGIN;
  grow(2, top);
  for (const axis of [0, 1]) {
    min[axis] -= MARGIN;
    max[axis] += MARGIN;
  }

  const rect = (margin: number): { rect: [number, number, number, number] } => ({
    rect: [min[0] - margin, min[1] - margin, max[0] + margin, max[1] + margin],
  });
  const ground = makePrism(
    { fill: 'solid', outline: rect(0), bottom: -FAR, top, wall: level.ground?.paint },
    0,
    ['ground'],
  );
  const prisms = [ground, ...volumes, ...slabs.map(({ prism }) => prism), ...posts];
  return {
    world: { level, prisms, min, max, hasLinks: slabs.length > 0, movedDoors },
    brushes: [new CsgBrush(ground), ...placed],
    cell: outlinePoints(rect(MARGIN)),
  };
}

export const builderFor = ({ world: { prisms, min } }: BspInput, sectors?: typeof Sectors): TreeBuilder =>
  new TreeBuilder(new Faces(prisms[0], min[2] - MARGIN), sectors);

export function buildWorld<L extends Level>(
  level: L,
  parts: Parts,
  probes: World['probes'],
  sectors?: typeof Sectors,
): World<L> {
  const input = inputOf(level, parts);
  const builder = builderFor(input, sectors);
  const root = builder.build(input.brushes, input.cell);
  return addMovers({ ...input.world, level, probes, root, surfaces: builder.faces.surfaces });
}
