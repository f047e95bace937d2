// Sprites for a street: broken water, a lantern and its halo, and lit windows as they look from outside.

import type { Painter } from '../../../engine/materials/brush.ts';
import { length } from '../../../engine/materials/texel.ts';
import { hash } from '../../../engine/math/random.ts';
import { fract, smoothstep } from '../../../engine/math/vector.ts';

/** The distance to the nearest whole number. */
const toWhole = (value: number): number => Math.abs(value - Math.round(value));

export const STREET = {
  spray(brush, x, y) {
    const beads =
      hash(Math.floor(9 * x + 9), Math.floor(9 * y + 9)) *
      smoothstep(0.6, 0.2, length(fract(9 * x) - 0.5, fract(9 * y) - 0.5));
    brush.alpha = smoothstep(1, 0.1, length(x, y)) * (0.65 + 0.35 * beads);
  },
  halo(brush, x, y) {
    const radius = length(x, y);
    brush.alpha = (0.7 * smoothstep(1, 0.2, radius)) / (1 + 45 * radius * radius);
  },
  /** Glass that tapers downwards in an iron frame, under a pointed cap. */
  lantern(brush, x, y) {
    const across = Math.abs(x);
    const half = 0.72 + 0.3 * y;
    const body = Math.max(across - half, y - 0.42, -0.72 - y);
    const cap = Math.max(across - 0.98 * smoothstep(0.95, 0.3, y) - 0.08, 0.38 - y, y - 0.98);
    const foot = Math.max(across - 0.1 - 1.2 * Math.max(0, y + 0.95), y + 0.7, -0.98 - y);
    const glass = Math.max(across - half + 0.12, 0.04 - Math.abs(across - 0.4 * half), y - 0.34, -0.64 - y);
    brush.grey(0.025 + brush.inside(glass) * (0.4 + 0.55 * smoothstep(0.6, 0.1, length(x, 1.6 * y))));
    brush.alpha = brush.inside(Math.min(body, cap, foot));
  },
  /** Six panes, with curtains drawn aside. */
  window(brush, x, y) {
    const across = Math.abs(x);
    const curtain = smoothstep(-0.05, 0.05, across - 0.55 + 0.3 * y);
    const room = 0.45 + 0.55 * smoothstep(1.5, 0.1, length(x - 0.2, y - 0.5));
    brush.grey(room * (1 - curtain * (0.45 + 0.15 * Math.sin(34 * x))));
    const bars = Math.min(across - 0.08, 0.92 - across, (toWhole((y + 0.95) / 0.635) - 0.04) * 0.635);
    brush.alpha = brush.inside(Math.max(-bars, Math.abs(y) - 0.95));
  },
  /** Shelves of wares, dark against the lights behind them. */
  shop(brush, x, y) {
    const across = Math.abs(x);
    const shelf = (y + 1) / 0.48;
    const item = hash(Math.floor(7 * x + 7), Math.floor(shelf));
    const ware = Math.max(0.1 + 0.2 * item - toWhole(7 * x), fract(shelf) - 0.75 * item);
    const shaded = y < 0.5 ? brush.inside(Math.min(ware, fract(shelf) - 0.08) / 3) : 0;
    brush.grey((0.5 + 0.5 * smoothstep(1.6, 0.2, length(x, y - 0.6))) * (1 - shaded * (0.9 - 0.5 * item)));
    const bars = Math.min(Math.abs(across - 0.404), Math.abs(y - 0.53)) - 0.035;
    brush.alpha = brush.inside(Math.max(-bars, across - 0.97, Math.abs(y) - 0.97));
  },
} satisfies Record<string, Painter>;
