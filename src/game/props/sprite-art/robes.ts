// The player's figure: a Roman with the toga drawn up over the head, as for entering a temple.

import { clamp, smoothstep } from '../../../engine/math/vector.ts';
import {
  curve,
  ellipse,
  roundness,
  stroke,
  type Brush,
  type Painter,
} from '../../../engine/materials/brush.ts';

const BROW = curve(0.12, 0.26, 0.25, 0.36, 0.45, 0.36, 0.6, 0.25);
const NOSE = curve(0.08, 0.1, 0.1, -0.1, 0.24, -0.25, 0, -0.27);
const MOUTH = curve(0, -0.51, 0.1, -0.49, 0.18, -0.52, 0.27, -0.48);

/** Cloth hangs in round ridges with sharp creases between. */
const fold = (count: number): number => Math.abs(Math.sin(Math.PI * count)) ** 0.6;

/** The toga's purple border, edged with gold, about the line where `across` is 0. */
function border(brush: Brush, across: number, half: number, shade: number): void {
  brush.wash(0.85 * shade, 0.56 * shade, 0.16 * shade, brush.inside(Math.abs(across) - half * 1.4));
  brush.wash(0.26 * shade, 0.02 * shade, 0.09 * shade, brush.inside(Math.abs(across) - half));
}

export const ROBES = {
  skirt(brush, x, y) {
    const half = 0.84 - 0.12 * y + 0.02 * y * y;
    const across = clamp(x / half, -1, 1);
    const pleat = fold(2.7 * Math.asin(across) + 0.35 * Math.sin(2.2 * y + 3 * across));
    const shade = (roundness(across, 0) + 0.1) * (0.62 + 0.38 * pleat) * (1 - 0.3 * smoothstep(0.2, 0.8, y));
    const hem = y + 0.96 - 0.07 * across * across + 0.025 * pleat;
    brush.grey(shade);
    border(brush, hem - 0.15, 0.055, shade);
    brush.alpha = brush.inside(Math.max(Math.abs(x) - half, -hem));
  },
  /** The shoulders, and the swag that crosses the body. */
  mantle(brush, x, y) {
    const half = 0.9 + 0.07 * y;
    const across = clamp(x / half, -1, 1);
    const swag = y - 0.42 * across * across - 0.22 * across;
    const shade =
      (roundness(across * 0.9, 0.4 * y) + 0.1) * (0.68 + 0.32 * fold(3.4 * swag + 0.3 * Math.sin(4 * swag)));
    brush.grey(shade);
    border(brush, swag + 0.84, 0.05, shade);
    const shoulders = y > 0.4 ? ellipse(x, y - 0.4, 0.93, 0.58) : Math.abs(x) - half;
    brush.alpha = brush.inside(Math.max(shoulders, -0.96 - swag));
  },
  sleeve(brush, x, y) {
    const half = 0.9 * Math.sqrt(Math.max(1e-4, 1 - Math.max(0, y + 0.2) ** 3 / 1.65));
    const across = clamp(x / half, -1, 1);
    const shade = (roundness(across, 0) + 0.08) * (0.7 + 0.3 * fold(1.3 * Math.asin(across) + 0.5 * y * y));
    const cuff = y + 0.96 - 0.08 * across * across;
    brush.grey(shade);
    border(brush, cuff - 0.14, 0.05, shade);
    brush.alpha = brush.inside(Math.max(Math.abs(x) - half, -cuff));
  },
  /** A band that hangs from the shoulder, which is at the left. */
  stole(brush, x, y) {
    brush.grey(0.8);
    border(brush, y, 0.66, 0.7 + 0.25 * fold(1.5 * y + 0.2 * x));
    brush.alpha = brush.inside(Math.max(Math.abs(y) - 0.92, Math.abs(x) - 0.98));
  },
  /** In the shade of the veil, under a wreath of gold. The chin is at the left. */
  face(brush, up, aside) {
    const x = Math.abs(aside) / 0.74;
    const y = (up + 0.06) / 0.8;
    const shade = (roundness(Math.min(x, 1) * 0.9, 0) + 0.15) * (1 - 0.35 * smoothstep(0.2, 0.8, y));
    brush.grey(0.06);
    brush.wash(
      0.74 * shade,
      0.46 * shade,
      0.32 * shade,
      brush.inside(ellipse(x, y, 0.92 + 0.14 * Math.min(y, 0), 1)),
    );
    brush.wash(0.3, 0.16, 0.11, 0.5 * smoothstep(0.1, -0.1, ellipse(x - 0.36, y - 0.12, 0.24, 0.13)));
    brush.wash(0.05, 0.03, 0.025, brush.inside(ellipse(x - 0.36, y - 0.1, 0.13, 0.055)));
    brush.wash(0.09, 0.05, 0.03, brush.inside(stroke(x, y, BROW) - 0.03));
    brush.wash(0.36, 0.19, 0.12, 0.55 * smoothstep(0.07, 0, stroke(x, y, NOSE)));
    brush.wash(0.36, 0.12, 0.09, brush.inside(stroke(x, y, MOUTH) - 0.035));
    const brow = y - 0.7 + 0.32 * x * x;
    brush.wash(0.07, 0.04, 0.025, brush.inside(-brow - 0.08 - 0.04 * fold(5 * x)));
    brush.wash(0.9, 0.6, 0.15, brush.inside(Math.abs(brow - 0.07) - 0.02 - 0.06 * fold(4 * x)));
    const veil = ellipse(aside, up, 0.97, 0.97);
    border(brush, veil + 0.05, 0.07, 0.9);
    brush.alpha = brush.inside(veil);
  },
} satisfies Record<string, Painter>;
