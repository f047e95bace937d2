// Sprites for receivers and gnomons. They are grey, and a prop gives them their metal or their stone.

import { line, stroke, type Painter } from '../../../engine/materials/brush.ts';
import { length } from '../../../engine/materials/texel.ts';
import { TAU } from '../../../engine/math/trig.ts';
import { smoothstep } from '../../../engine/math/vector.ts';

/** The share of the rosette's radius that its lens takes. */
export const LENS_SHARE = 0.58;

/** From -0.5 to 0.5, across each of so many equal sectors. The first is centred on the top. */
function inSector(x: number, y: number, count: number, shift = 0): number {
  const sectors = (Math.atan2(x, y) / TAU) * count + shift;
  return sectors - Math.round(sectors);
}

/** A round moulding, lit from above. `across` runs from -1 to 1, outwards, and `up` is the sine of its bearing. */
const moulding = (across: number, up: number): number =>
  0.25 + 0.55 * Math.sqrt(Math.max(0, 1 - across * across)) + 0.2 * across * up;

/** The distance to a regular polygon with a corner at the top, whose sides are `inner` from its centre. */
const polygon = (x: number, y: number, sides: number, inner: number): number =>
  length(x, y) * Math.cos((TAU * inSector(x, y, sides, 0.5)) / sides) - inner;

const emblem =
  (distanceAt: (x: number, y: number) => number): Painter =>
  (brush, x, y) => {
    brush.alpha = brush.inside(distanceAt(x, y));
  };

/** Its shackle stands `swing` to the side of its body. */
const padlock = (swing: number): Painter =>
  emblem((x, y) => {
    const [across, up] = [x + swing / 2, y + 0.4];
    const body = Math.max(Math.abs(across) - 0.5, Math.abs(up) - 0.42, 0.13 - length(across, up));
    const shackle = Math.abs(length(across - swing, Math.max(0, y - 0.4)) - 0.3) - 0.08;
    return Math.min(body, Math.max(shackle, -y));
  });

const STYLE_EDGE = line(-1, -1, 1, 1, 1, -1, -1, -1);

export const INSTRUMENTS = {
  /** A sun in bronze: straight rays and wavy ones by turns, round a beaded rim. */
  rosette(brush, x, y) {
    const radius = length(x, y);
    const out = (radius - 0.68) / 0.32;
    const straight = inSector(x, y, 12);
    const wavy = inSector(x, y, 12, 0.5) + 0.07 * Math.sin(11 * out);
    const edges = [Math.abs(straight) - 0.27 * (1 - out), Math.abs(wavy) - 0.22 * (1 - out / 0.72)];
    const ray = (Math.min(...edges) * radius * TAU) / 12;
    const side = edges[0] < edges[1] ? straight : wavy;
    brush.grey(0.62 + 0.3 * Math.sign(side) * (x < 0 ? 1 : -1) * smoothstep(0, 0.03, Math.abs(side)));
    const rim = brush.inside(radius - 0.72);
    const bead = radius > 0.64 ? 0.14 * Math.cos(TAU * inSector(x, y, 36)) : 0;
    const shade = moulding((radius - 0.645) / 0.075, y / (radius + 1e-3)) + bead;
    brush.wash(shade, shade, shade, rim);
    brush.alpha = Math.max(rim, brush.inside(ray));
  },
  /** Glass, cut in rings. */
  lens(brush, x, y) {
    const radius = length(x, y);
    const ring = (4 * radius) % 1;
    const sheen = Math.max(0, (y - x) / (Math.SQRT2 * radius + 0.1)) ** 3;
    brush.grey(0.95 - 0.4 * radius * radius - (radius > 0.5 ? 0.3 * ring * (1 - sheen) : 0));
    brush.alpha = brush.inside(radius - 1 + brush.texel / 2);
  },
  triangle: emblem((x, y) => Math.abs(polygon(x, y, 3, 0.36)) - 0.1),
  lozenge: emblem((x, y) => polygon(x, y, 4, 0.55)),
  annulus: emblem((x, y) => Math.abs(length(x, y) - 0.58) - 0.14),
  cross: emblem((x, y) => Math.max(Math.min(Math.abs(x), Math.abs(y)) - 0.16, length(x, y) - 0.78)),
  bars: emblem((x, y) => Math.max(Math.abs(Math.abs(y) - 0.3) - 0.15, Math.abs(x) - 0.66)),
  locked: padlock(0),
  unlocked: padlock(0.62),
  /** One side of a column, with a moulding at each end. */
  flute(brush, x, y) {
    const end = (Math.abs(y) - 0.92) / 0.08;
    const hollow = length(x, Math.max(0, Math.abs(y) - 0.72) * 7) / 0.72;
    brush.grey(
      end > -1 ? moulding(end, Math.sign(y)) + 0.1 : hollow < 1 ? 0.58 + 0.3 * hollow * hollow + 0.1 * x : 1,
    );
    brush.alpha = 1;
  },
  disc: emblem((x, y) => length(x, y) - 0.99),
  /** A sundial's plate: hour lines between two rings, and finer marks at its edge. */
  dial(brush, x, y) {
    const radius = length(x, y);
    const spokes = (count: number, from: number, to: number): number =>
      Math.max((Math.abs(inSector(x, y, count)) * radius * TAU) / count, from - radius, radius - to);
    const rings = [0.3, 0.78, 0.93].map((ring) => Math.abs(radius - ring));
    const cut = Math.min(spokes(24, 0.3, 0.93), spokes(72, 0.84, 0.93), ...rings);
    brush.grey(1 - 0.12 * radius - 0.6 * brush.inside(cut - 0.009));
    brush.alpha = brush.inside(radius - 1 + brush.texel / 2);
  },
  /** The fin that casts a sundial's shadow: a pierced triangle, highest at the right. */
  style(brush, x, y) {
    const outline = Math.max((y - x) / Math.SQRT2, 0.62 - length(x - 1.32, y + 0.15));
    brush.grey(0.65 + 0.35 * smoothstep(0.14, 0.06, stroke(x, y, STYLE_EDGE)));
    brush.alpha = brush.inside(Math.max(outline, 0.2 - length(x - 0.15, y + 0.55)));
  },
} satisfies Record<string, Painter>;
