// Sprites for light and water, and the plain ball that bodies are made of.

import { smoothstep } from '../../../engine/math/vector.ts';
import { length } from '../../../engine/materials/texel.ts';
import { line, roundness, stroke, type Painter } from '../../../engine/materials/brush.ts';

const CHEVRON = line(-0.72, -0.4, 0, 0.42, 0.72, -0.4);

const falloff = (radius: number): number => Math.max(0, 1 - radius * radius) ** 2;

export const EFFECTS = {
  glow(brush, x, y) {
    const radius = length(x, y);
    brush.alpha = falloff(radius) / (1 + 2 * radius * radius);
  },
  ball(brush, x, y) {
    brush.grey(roundness(x, y));
    brush.alpha = brush.inside(length(x, y) - 1 + brush.texel / 2);
  },
  /** What glass adds to a ball: a bright rim, brightest below, and a window's glint above. */
  gloss(brush, x, y) {
    const radius = length(x, y);
    const rim = smoothstep(0.72, 1, radius) ** 2 * (0.42 - 0.3 * y + 0.1 * x);
    const glint = 0.75 * falloff(length((x + y - 0.22) / 0.6, (y - x - 1.02) / 0.3));
    brush.alpha = Math.min(1, rim + glint) * brush.inside(radius - 1 + brush.texel / 2);
  },
  streak(brush, x, y) {
    brush.alpha = smoothstep(1, 0.3, Math.abs(x)) * smoothstep(1, 0.4, Math.abs(y));
  },
  ripple(brush, x, y) {
    const radius = length(x, y);
    brush.alpha = falloff((radius - 0.8) / 0.17) + 0.5 * falloff((radius - 0.4) / 0.14);
  },
  /** A hole with a worn lip. The hole is 0.7 of the sprite's radius. */
  drain(brush, x, y) {
    const radius = length(x, y);
    brush.grey(0.04 + 0.9 * smoothstep(0.68, 0.74, radius));
    brush.alpha = smoothstep(1, 0.92, radius);
  },
  spark(brush, x, y) {
    const rays = falloff(length(x, y)) / (1 + 900 * Math.abs(x * y) ** 1.4);
    brush.alpha = Math.min(1, rays + falloff(length(x, y) / 0.3));
  },
  /** The upper half of a beaded ring, and a little more, to overlap the other half. */
  halfRing(brush, x, y) {
    const across = (length(x, y) - 0.93) / 0.05;
    const bead = Math.cos(36 * Math.atan2(y, x));
    brush.grey((0.08 + 0.92 * falloff((across - 0.2) / 1.1)) * (0.55 + 0.35 * y * y + 0.1 * bead));
    brush.alpha = brush.inside(0.05 * (Math.abs(across) - 1)) * smoothstep(-0.08, -0.02, y);
  },
  chevron(brush, x, y) {
    const distance = stroke(x, y, CHEVRON);
    brush.alpha = Math.max(
      brush.inside(distance - 0.19 + 0.15 * Math.abs(x)),
      0.4 * falloff(distance / 0.28),
    );
  },
} satisfies Record<string, Painter>;
