// Wings and tails, as seen from above. A spread wing has its root at the left and its leading edge at the top;
// a tail and a folded wing have their front at the left.

import { fract, mix, smoothstep } from '../../../engine/math/vector.ts';
import type { Brush, Painter } from '../../../engine/materials/brush.ts';

/** 1 within `half` of `middle`, and 0 a little beyond. */
const band = (value: number, middle: number, half: number): number =>
  smoothstep(half + 0.04, half - 0.02, Math.abs(value - middle));

/** 0 along a feather's shaft and 1 at its edges, given a count of feathers so far. */
const vane = (feathers: number): number => (2 * fract(feathers) - 1) ** 2;

/** Covers what lies between a lower and an upper edge. */
const between = (brush: Brush, y: number, low: number, high: number): number =>
  Math.max(0, brush.inside(y - high) + brush.inside(low - y) - 1);

export const FEATHERS = {
  /** Pale coverts, the two black bars, and the dark tips of the secondaries. */
  pigeonArm(brush, x, y) {
    const edge = vane(3.5 * x + 0.5 * y);
    const bars =
      (band(y + 0.08 * x, -0.12, 0.07) + band(y + 0.08 * x, -0.46, 0.07)) * smoothstep(0.75, 0.1, x);
    const tips = smoothstep(-0.55, -0.85, y);
    brush.grey((0.95 - 0.14 * edge * smoothstep(0.2, -0.2, y)) * (1 - 0.86 * bars) * (1 - 0.68 * tips));
    brush.alpha = between(brush, y, -0.95 + 0.07 * edge + 0.06 * x * x, 0.95 - 0.09 * (1 - x) ** 2);
  },
  /** The primaries fan out from the wrist, and darken to a point. */
  pigeonHand(brush, x, y) {
    const out = (x + 1) / 2;
    const edge = vane(8 * Math.atan2(0.8 - y, 2.4 * out + 0.6));
    const dark = smoothstep(0.1, 1, out + 0.42 * smoothstep(0.1, -0.85, y));
    brush.grey(mix(0.92, 0.2, dark) * (1 - 0.3 * edge * smoothstep(0.1, 0.5, out - 0.3 * y)));
    const trailing = -0.9 + 0.72 * out ** 2.2 + 0.1 * edge;
    brush.alpha = between(brush, y, trailing, 0.95 - 0.75 * out ** 2 - 0.42 * out ** 10);
  },
  pigeonTail(brush, x, y) {
    const half = 0.66 + 0.3 * x;
    const edge = vane((3.5 * y) / half + 0.5);
    const end = x + 0.3 * y * y;
    brush.grey(
      mix(0.95, 0.55, smoothstep(-0.9, -0.2, x)) * (1 - 0.2 * edge) * (1 - 0.85 * smoothstep(0.4, 0.52, end)),
    );
    brush.alpha = between(brush, y, -half, half) * brush.inside(end - 0.97 + 0.04 * edge);
  },
  /** A shield that tapers to the crossed primaries. It starts some way in, so that its card is centred on the body. */
  foldedWing(brush, x, y) {
    const along = (x + 0.46) / 1.45;
    const half = along > 0 && along < 1 ? 2.15 * Math.sqrt(along) * (1 - along) ** 1.05 : 0;
    const sweep = along + 0.07 * y * y - 0.05 * y;
    const bars = band(3 * sweep, 1.2, 0.065) + band(3 * sweep, 1.56, 0.065);
    const primaries = smoothstep(0.58, 0.68, sweep) * (0.68 + 0.15 * vane(5 * y + 2 * x));
    const scales = 0.1 * vane(16 * sweep + 0.5 * vane(3 * y));
    brush.grey((0.8 + 0.22 * y - scales) * (1 - 0.9 * bars) * (1 - primaries));
    brush.alpha = between(brush, y - 0.25 * along, -half, half) * smoothstep(0, 0.14, along);
  },
  /** A scythe: a short arm, and a long hand that sweeps back to a point. */
  swiftWing(brush, x, y) {
    const out = (x + 1) / 2;
    const leading = 0.95 - 2.85 * (out - 0.19) ** 2;
    const chord = 0.8 * (1 - out ** 2.4) + 0.06 * Math.sin(Math.PI * out);
    brush.grey(0.7 + 0.3 * smoothstep(0, 0.6, leading - y) - 0.15 * vane(9 * out + 3 * y));
    brush.alpha = between(brush, y, leading - chord, leading);
  },
  swiftTail(brush, x, y) {
    const half = 0.62 + 0.3 * x * Math.abs(x);
    brush.grey(0.8);
    brush.alpha = between(brush, y, -half, half) * brush.inside(0.7 * (x - 0.05 - Math.abs(y)));
  },
} satisfies Record<string, Painter>;
