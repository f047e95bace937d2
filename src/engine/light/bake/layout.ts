// Decides how many texels each surface gets, and packs the charts. Texels are finest where a player can
// stand close, and coarser far overhead, on roofs, and on charts that are mostly empty, such as a ring's.

import potpack from 'potpack';
import { hash } from '../../math/random.ts';
import { clamp, vector } from '../../math/vector.ts';
import { gapAt } from '../../world/locate.ts';
import { heightAt, ROUND } from '../../world/shape.ts';
import type { Surface } from '../../world/surface.ts';
import type { Gap, World } from '../../world/world.ts';
import { extentOf, vastnessOf } from '../chart-mapping.ts';
import { borderFor, chartOver, type Layout } from '../charts.ts';
import { isExposed, rayOrigin } from './sample-points.ts';

/** Metres. Texels grow from this until the level fits the budget. */
const FINEST_TEXEL = 0.22;
const TEXEL_BUDGET = 480_000;
/** Vast faces share this many more. */
const VAST_BUDGET = 250_000;
const MAX_CHART_SIDE = 1022;
/** Open ground this many metres above the start is taken for a roof. */
const ROOF_HEIGHT = 7;
const COARSEST = 6;
/** Square metres. */
const WIDE_WALL = 60;
const WIDE_GROUND = 4000;
/** A chart with less than this share exposed is made coarser. */
const SPARSE = 0.4;
const FEWEST_TRIES = 6;

const origin = vector();
const normal = vector();

/** How many times the finest texel's size is enough at `origin`, in this gap, on a face of this area. */
function coarsenessAt(world: World, gap: Gap, area: number): number {
  const floor = heightAt(gap.bottom, origin[0], origin[1]);
  const isOutdoors = gap.ceiling.id === 0;
  // With no floor, it faces away from the level.
  if (gap.floor.id === 0) return COARSEST;
  if (isOutdoors && floor > (world.level.start[4] ?? 0) + ROOF_HEIGHT)
    return normal[2] > 0.9 ? COARSEST : 2.5;
  // Under the open sky, a large face has little shading to show.
  const plainness = isOutdoors && area > (normal[2] > 0.9 ? WIDE_GROUND : WIDE_WALL) ? 1.6 : 1;
  return Math.max(plainness, 1 + clamp((origin[2] - floor - 4) / 12, 0, 1));
}

/** The finest that any exposed part of a surface needs, unless little of it is exposed. */
function coarsenessOf(world: World, surface: Surface): number {
  if (surface.id === 0 || surface.link) return Infinity;
  const chart = chartOver(surface);
  const area = extentOf(surface, 0) * extentOf(surface, 1);
  const tries = Math.round(clamp(area, FEWEST_TRIES, 200));
  let exposed = 0;
  let finest = COARSEST;
  for (let i = 0; i < tries; i++) {
    rayOrigin(chart, hash(i), (i + 0.5) / tries, origin, normal);
    const gap = isExposed(world, chart, origin, normal) && gapAt(world, origin);
    if (!gap) continue;
    exposed++;
    finest = Math.min(finest, coarsenessAt(world, gap, area));
  }
  if (exposed === 0 && area < FEWEST_TRIES) return 1;
  return clamp(Math.sqrt((SPARSE * tries) / exposed), finest, COARSEST);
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

/** Returns a function that lays the world out with texels some number of times the finest that fit the budget. */
export function planLayouts(world: World): (coarseness: number) => Layout {
  const scales = world.surfaces.map((surface) => coarsenessOf(world, surface));
  const vast = world.surfaces.filter((surface) => vastnessOf(surface) > 0);
  const ordinary = world.surfaces.filter((surface) => vastnessOf(surface) === 0);
  const budget = Math.max(TEXEL_BUDGET, 2 * world.surfaces.length);
  let finest = FINEST_TEXEL;
  for (;;) {
    const boxes = ordinary.map((surface) => boxFor(surface, finest * scales[surface.id]));
    const excess = boxes.reduce((sum, { w, h }) => sum + w * h, 0) / budget;
    if (excess <= 1) break;
    finest *= Math.max(1.04, Math.sqrt(excess));
  }
  // Each vast face's share goes by its side.
  const sides = vast.map((surface) => Math.sqrt(extentOf(surface, 0) * extentOf(surface, 1)));
  const total = sides.reduce((sum, side) => sum + side, 0);
  vast.forEach(({ id }, i) => {
    scales[id] = Math.max(scales[id], Math.sqrt((sides[i] * total) / VAST_BUDGET) / finest);
  });

  return (coarseness) => {
    const boxes = world.surfaces.map((surface, id) => boxFor(surface, finest * coarseness * scales[id]));
    const { w, h } = potpack([...boxes]);
    const rectangles = new Uint16Array(4 * boxes.length);
    boxes.forEach(({ x, y, columns, rows }, id) =>
      rectangles.set([x! + borderFor(columns), y! + borderFor(rows), columns, rows], 4 * id),
    );
    return { width: w, height: h, texel: finest * coarseness, rectangles };
  };
}
