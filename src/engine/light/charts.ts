// Each surface owns one rectangle of the lightmap, whose texels divide its bounds evenly. A border of one
// texel continues the edge, or the far side of a chart that wraps, so that bilinear filtering never reads a
// neighbour. A chart that is one texel across needs no border: it always reads that texel's centre.

import { vector, type Vec3 } from '../math/vector.ts';
import { DOME } from '../world/shape.ts';
import { chartCoordinates, chartPoint, type Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { extentOf, vastnessOf, type Layout } from './chart-mapping.ts';

export type { Layout };

/** The longest side that WebGL2 guarantees for a texture. */
export const MAX_SIDE = 2048;

/** One surface's part of a layout. */
export interface Chart {
  readonly surface: Surface;
  readonly columns: number;
  readonly rows: number;
  /** The lightmap index of its first texel, and the step from one row to the next. */
  readonly first: number;
  readonly stride: number;
}

export const borderFor = (texels: number): number => (texels > 1 ? 1 : 0);

/** A chart that is in no lightmap, for dividing a surface up. */
export function chartOver(surface: Surface, columns = 1, rows = 1): Chart {
  return { surface, columns, rows, first: 0, stride: 0 };
}

/** Indexed by surface id. */
export function listCharts(world: World, { rectangles, width }: Layout): Chart[] {
  return world.surfaces.map((surface, id) => ({
    surface,
    columns: rectangles[4 * id + 2],
    rows: rectangles[4 * id + 3],
    first: rectangles[4 * id] + width * rectangles[4 * id + 1],
    stride: width,
  }));
}

/** The point and normal at (x, y) texels from the chart's corner. */
export function texelPoint(chart: Chart, x: number, y: number, position: Vec3, normal: Vec3): void {
  const { bounds } = chart.surface;
  const a = bounds[0] + ((bounds[2] - bounds[0]) * x) / chart.columns;
  const b = bounds[1] + ((bounds[3] - bounds[1]) * y) / chart.rows;
  chartPoint(chart.surface, a, b, position, normal);
}

const coordinates = vector();

/** The lightmap index of the texel under a point of the chart's surface. */
export function texelAt({ surface, columns, rows, first, stride }: Chart, point: Vec3): number {
  const { bounds } = surface;
  chartCoordinates(coordinates, surface, point);
  const x = ((coordinates[0] - bounds[0]) / (bounds[2] - bounds[0])) * columns;
  const y = ((coordinates[1] - bounds[1]) / (bounds[3] - bounds[1])) * rows;
  return (
    first + (x > 0 ? Math.min(x, columns - 1) | 0 : 0) + stride * (y > 0 ? Math.min(y, rows - 1) | 0 : 0)
  );
}

/** About how many texels the lightmap would have without its vast faces. */
export function ordinaryTexels(world: World, layout: Layout): number {
  let [ordinary, all] = [0, 0];
  for (const { surface, columns, rows } of listCharts(world, layout)) {
    const texels = (columns + 2 * borderFor(columns)) * (rows + 2 * borderFor(rows));
    all += texels;
    if (vastnessOf(surface) === 0) ordinary += texels;
  }
  return ordinary === all ? layout.width * layout.height : ordinary;
}

/** Square metres in one texel of a row. A dome's rows narrow towards its pole. */
export function texelArea({ surface, columns, rows }: Chart, row: number): number {
  const { bounds, shape } = surface;
  const b = shape.kind === DOME ? bounds[1] + ((bounds[3] - bounds[1]) * (row + 0.5)) / rows : 0;
  return (((extentOf(surface, 0) * extentOf(surface, 1)) / (columns * rows)) * (1 - b * b)) / (1 + b * b);
}

/** Fills a chart's border from its edges. `extend` is given the texel at the edge and the one further in. */
export function fillBorder(
  texels: Uint8Array | Uint32Array,
  { surface, columns, rows, first, stride }: Chart,
  extend: (edge: number, inner: number) => number = (edge) => edge,
): void {
  const side = borderFor(columns);
  for (let left = first; side && left < first + rows * stride; left += stride) {
    const right = left + columns - 1;
    texels[left - 1] = surface.wraps ? texels[right] : extend(texels[left], texels[left + 1]);
    texels[right + 1] = surface.wraps ? texels[left] : extend(texels[right], texels[right - 1]);
  }
  if (!borderFor(rows)) return;
  for (let bottom = first - side; bottom < first + columns + side; bottom++) {
    const top = bottom + (rows - 1) * stride;
    texels[bottom - stride] = extend(texels[bottom], texels[bottom + stride]);
    texels[top + stride] = extend(texels[top], texels[top - stride]);
  }
}
