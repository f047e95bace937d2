// Decides how many texels each surface gets, and packs the charts. Texels are finest where a player can
// stand close, and coarser far overhead, on roofs, and on charts that are mostly empty, such as a ring's.

import potpack from 'potpack';
import { hash } from '../../math/random.ts';
import { clamp, vector } from '../../math/vector.ts';
import { gapAt } from '../../world/locate.ts';
import { heightAt, ROUND } from '../../world/shape.ts';
import type { Surface } from '../../world/surface.ts';
import type { World } from '../../world/world.ts';
import { borderFor, extentOf, type Layout } from '../charts.ts';
import { isExposed, liftedPoint } from './footing.ts';

/** Metres. Texels grow from this until the level fits the budget. */
const FINEST_TEXEL = 0.22;
const TEXEL_BUDGET = 480_000;
const MAX_CHART_SIDE = 1022;
/** Open ground this many metres above the start is taken for a roof. */
const ROOF_HEIGHT = 7;
const ROOF_COARSENESS = 6;

const origin = vector();
const normal = vector();

/** How many times the finest texel's size is enough for a surface. */
function coarsenessOf(world: World, surface: Surface): number {
  if (surface.id === 0 || surface.link) return Infinity;
  const chart = { surface, columns: 1, rows: 1, first: 0, stride: 0 };
  const area = extentOf(surface, 0) * extentOf(surface, 1);
  const tries = Math.round(clamp(area, 6, 200));
  const startHeight = world.level.start[4] ?? 0;
  let exposed = 0;
  let finest = ROOF_COARSENESS;
  for (let i = 0; i < tries; i++) {
    liftedPoint(chart, hash(i), (i + 0.5) / tries, origin, normal);
    const gap = isExposed(world, chart, origin, normal) && gapAt(world, origin);
    if (!gap) continue;
    exposed++;
    const floor = heightAt(gap.bottom, origin[0], origin[1]);
    const onRoof = gap.ceiling.id === 0 && floor > startHeight + ROOF_HEIGHT;
    // With no floor, it faces away from the level. A ledge is no floor to stand on, but errs on the fine side.
    if (gap.floor.id === 0) continue;
    finest = Math.min(
      finest,
      onRoof ? (normal[2] > 0.9 ? ROOF_COARSENESS : 2.5) : 1 + clamp((origin[2] - floor - 4) / 12, 0, 1),
    );
  }
  if (exposed === 0 && area < 6) return 1;
  return Math.max(finest, Math.min(ROOF_COARSENESS, Math.sqrt((0.4 * tries) / exposed)));
}

interface Box {
  readonly columns: number;
  readonly rows: number;
  readonly w: number;
  readonly h: number;
  x?: number;
  y?: number;
}

function boxFor(surface: Surface, texel: number): Box {
  const [across, rows] = [0, 1].map((axis) =>
    clamp(Math.ceil(extentOf(surface, axis) / texel - 0.25), 1, MAX_CHART_SIDE),
  );
  // However thin a column is, its sides face different light.
  const turns = surface.shape.kind === ROUND ? surface.bounds[2] - surface.bounds[0] : 0;
  const columns = Math.max(across, Math.round(turns * clamp(5 / texel, 0, 8)));
  return { columns, rows, w: columns + 2 * borderFor(columns), h: rows + 2 * borderFor(rows) };
}

/** Returns a function that lays the world out with texels some number of times the finest that it can afford. */
export function planLayouts(world: World): (coarseness: number) => Layout {
  const scales = world.surfaces.map((surface) => coarsenessOf(world, surface));
  const boxesFor = (texel: number): Box[] =>
    world.surfaces.map((surface, id) => boxFor(surface, texel * scales[id]));
  const budget = Math.max(TEXEL_BUDGET, 2 * world.surfaces.length);
  let finest = FINEST_TEXEL;
  for (;;) {
    const excess = boxesFor(finest).reduce((sum, { w, h }) => sum + w * h, 0) / budget;
    if (excess <= 1) break;
    finest *= Math.max(1.04, Math.sqrt(excess));
  }

  return (coarseness) => {
    const boxes = boxesFor(finest * coarseness);
    const { w, h } = potpack([...boxes]);
    const rectangles = new Uint16Array(4 * boxes.length);
    boxes.forEach(({ x, y, columns, rows }, id) =>
      rectangles.set([x! + borderFor(columns), y! + borderFor(rows), columns, rows], 4 * id),
    );
    return { width: w, height: h, texel: finest * coarseness, rectangles };
  };
}
