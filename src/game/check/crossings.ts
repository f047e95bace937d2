// Surfaces that cross. The compiler orders the tops and bottoms over each cell once, at its middle; where two
// of them change places within the cell, the world is no longer what the volumes say. Crossings that are
// buried, and so change nothing, are no fault.

import { indexOf } from '../../engine/level/edge-index.ts';
import { glassOf } from '../../engine/level/glass.ts';
import type { Prism } from '../../engine/level/prisms.ts';
import { describePath, type Problem } from '../../engine/level/problem.ts';
import { between, contains, middle, type Corner } from '../../engine/math/polygon.ts';
import { vector } from '../../engine/math/vector.ts';
import { cellsOf } from '../../engine/world/cells.ts';
import { gapIn, sectorAt } from '../../engine/world/locate.ts';
import { heightAt, heightRange, shapeOf, TOUCHING, type Shape } from '../../engine/world/shape.ts';
import type { Sector } from '../../engine/world/world.ts';
import type { World } from '../levels/format.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** Metres by which one surface may pass through another unnoticed. */
const TOLERANCE = 0.02;

interface Cap {
  prism: Prism;
  isGlass: boolean;
  key: 'bottom' | 'top';
  shape: Shape;
  /** Heights that it stays between. */
  low: number;
  high: number;
}

/** Points to test: round the cell's edge, and at the crown of any dome or cone within it. */
function placesIn(cell: readonly Corner[], caps: Cap[]): Corner[] {
  const rim = cell.flatMap((corner, i) =>
    [0, 0.25, 0.5, 0.75].map((share) => between(corner, cell.at(i - 1)!, share)),
  );
  const crowns = caps.filter(({ shape }) => !shape.level).map(({ shape }): Corner => [shape.x, shape.y]);
  return [...rim, ...crowns.filter(([x, y]) => contains(cell, x, y))];
}

const probe = vector();

/** The pairs of caps, by index, in which the first is no higher at (x, y), but may be elsewhere. */
function candidatePairs(caps: Cap[], x: number, y: number): [over: number, under: number][] {
  const heights = caps.map(({ shape }) => heightAt(shape, x, y));
  const pairs: [number, number][] = [];
  for (let over = 0; over < caps.length; over++) {
    for (let under = 0; under < caps.length; under++) {
      if (
        caps[over].high - caps[under].low >= TOLERANCE &&
        heights[over] - heights[under] <= TOUCHING &&
        over !== under
      )
        pairs.push([over, under]);
    }
  }
  return pairs;
}

/**
 * A pair that has changed places at (x, y), so that air and solid between them are wrong. `caps` are bottom,
 * top, bottom, ... The sectors are those that a body and that light meet.
 */
function swappedAt(
  [solid, lit]: Sector[],
  caps: Cap[],
  pairs: [number, number][],
  [x, y]: Corner,
): [Cap, Cap] | undefined {
  const heights = caps.map(({ shape }) => heightAt(shape, x, y));
  for (const [over, under] of pairs) {
    if (heights[over] - heights[under] < TOLERANCE) continue;
    const z = (heights[over] + heights[under]) / 2;
    const filler = caps.findLast(({ key }, i) => key === 'top' && heights[i - 1] < z && z <= heights[i]);
    probe.set([x, y, z]);
    const isSolid = filler?.prism.fill === 'solid';
    const isOpaque = isSolid && !filler.isGlass;
    if (isSolid !== !gapIn(solid, probe) || isOpaque !== !gapIn(lit, probe)) {
      return [caps[Math.max(over, under)], caps[Math.min(over, under)]];
    }
  }
}

export function* crossingProblems(world: World): Generator<Problem> {
  const { prisms, root } = solidOf(world);
  const index = indexOf(prisms.map(({ points }) => points));
  const capsOf = prisms.map((prism) =>
    (['bottom', 'top'] as const).map((key): Cap => {
      const shape = shapeOf(prism, prism[key]);
      const [low, high] = heightRange(shape, prism);
      return { prism, isGlass: !!glassOf(world.level, prism), key, shape, low, high };
    }),
  );
  const reported = new Set<string>();
  for (const [sector, cell] of cellsOf(root, prisms[0].points)) {
    const [x, y] = middle(cell);
    const covering = index.search(x, y, x, y, (i) => contains(prisms[i].points, x, y));
    const caps = covering.sort((a, b) => a - b).flatMap((i) => capsOf[i]);
    if (caps.every(({ shape }) => shape.level)) continue;
    const pairs = candidatePairs(caps, x, y);
    if (pairs.length === 0) continue;
    const sectors = [sector, world.glass ? sectorAt(world, x, y) : sector];
    for (const place of placesIn(cell, caps)) {
      const pair = swappedAt(sectors, caps, pairs, place);
      if (!pair) continue;
      const [later, earlier] = pair;
      const other = earlier.prism === later.prism ? 'the same volume' : describePath([...earlier.prism.path]);
      const message = `This ${later.key} crosses the ${earlier.key} of ${other}. End one of the outlines where they meet.`;
      const path = [...later.prism.path, later.key];
      if (!reported.has(message + path.join())) yield { message, path, at: [place[0], place[1]] };
      reported.add(message + path.join());
      break;
    }
  }
}
