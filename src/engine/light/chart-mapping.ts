// Where a surface's chart lies in the lightmap, and how large the surface is. charts.ts has what the baker needs besides.

import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import type { Charts } from './lighting.ts';

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Metres to a texel where they are finest. */
  readonly texel: number;
  /** Four numbers a surface: x, y, columns and rows, without the border. */
  readonly rectangles: Uint16Array;
}

/** The layout as the renderers read it. */
export function mapCharts(world: World, { width, height, rectangles }: Layout): Charts {
  const mapping = new Float32Array(rectangles.length);
  for (const { id, bounds } of world.surfaces) {
    for (let axis = 0; axis < 2; axis++) {
      const start = rectangles[4 * id + axis];
      const texels = rectangles[4 * id + 2 + axis];
      const scale = texels > 1 ? texels / (bounds[2 + axis] - bounds[axis]) : 0;
      mapping[4 * id + axis] = scale;
      mapping[4 * id + 2 + axis] = texels > 1 ? start - bounds[axis] * scale : start + 0.5;
    }
  }
  return { width, height, mapping };
}

/** Metres across a surface's bounds, along a (0) or b (1). */
export const extentOf = ({ bounds, metres }: Surface, axis: number): number =>
  Math.max(0, bounds[2 + axis] - bounds[axis]) * metres[axis];

/** Metres: the side of the largest square face that is not vast, and the length of the longest. */
const VAST_SIDE = 180;
const VAST_LENGTH = 500;

/**
 * For a vast face, such as a field, the octaves by which it is too large; otherwise 0. The baker samples such a face
 * more coarsely, and apart from the rest, so that it takes no detail from the buildings on it.
 */
export function vastnessOf(surface: Surface): number {
  const [a, b] = [extentOf(surface, 0), extentOf(surface, 1)];
  return Math.ceil(Math.log2(Math.max(1, Math.sqrt(a * b) / VAST_SIDE, Math.max(a, b) / VAST_LENGTH)));
}
