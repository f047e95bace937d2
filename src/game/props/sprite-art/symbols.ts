// The symbols of the seven planets of antiquity, in white on a soft shadow that sets them off from any ground.

import type { Planet } from '../../levels/format.ts';
import { smoothstep } from '../../../engine/math/vector.ts';
import { length } from '../../../engine/materials/texel.ts';
import { curve, line, stroke, type Painter } from '../../../engine/materials/brush.ts';

/** Half the width of a stroke. */
const WEIGHT = 0.062;

const ring = (x: number, y: number, radius: number): number => Math.abs(length(x, y) - radius);

/** `circles` gives the distance to the middle of any round strokes. */
const symbol =
  (circles: (x: number, y: number) => number, ...strokes: ReturnType<typeof line>[]): Painter =>
  (brush, x, y) => {
    let distance = circles(x, y);
    for (const points of strokes) distance = Math.min(distance, stroke(x, y, points));
    const ink = brush.inside(distance - WEIGHT);
    brush.alpha = ink + (1 - ink) * 0.6 * smoothstep(0.16, 0, distance - WEIGHT);
    brush.grey(brush.alpha > 0 ? ink / brush.alpha : 0);
  };

const NONE = (): number => Infinity;

export const SYMBOLS: Record<Planet, Painter> = {
  sol: symbol((x, y) => Math.min(ring(x, y, 0.58), length(x, y) - 0.08)),
  luna: symbol((x, y) => Math.max(length(x + 0.06, y) - 0.68, 0.62 - length(x + 0.42, y)) + WEIGHT),
  mercury: symbol(
    (x, y) => ring(x, y - 0.1, 0.3),
    line(0, -0.2, 0, -0.74),
    line(-0.22, -0.48, 0.22, -0.48),
    curve(-0.28, 0.72, -0.26, 0.3, 0.26, 0.3, 0.28, 0.72),
  ),
  venus: symbol((x, y) => ring(x, y - 0.3, 0.39), line(0, -0.1, 0, -0.72), line(-0.27, -0.43, 0.27, -0.43)),
  mars: symbol(
    (x, y) => ring(x + 0.17, y + 0.17, 0.38),
    line(0.11, 0.11, 0.52, 0.52),
    line(0.14, 0.53, 0.53, 0.53, 0.53, 0.14),
  ),
  jupiter: symbol(
    NONE,
    curve(-0.53, 0.28, -0.55, 0.66, -0.06, 0.66, -0.06, 0.3),
    curve(-0.06, 0.3, -0.06, 0.08, -0.26, -0.14, -0.48, -0.27),
    line(-0.48, -0.27, 0.55, -0.27),
    line(0.27, 0.58, 0.27, -0.66),
  ),
  saturn: symbol(
    NONE,
    line(-0.22, 0.7, -0.22, -0.34),
    line(-0.46, 0.44, 0.08, 0.44),
    curve(-0.22, -0.02, -0.04, 0.3, 0.5, 0.22, 0.31, -0.2),
    curve(0.31, -0.2, 0.2, -0.42, 0.02, -0.74, 0.36, -0.67),
  ),
};
