// Portals, mirrors and wells enter the compiler as thin solid slabs, placed last and just behind their
// opening. The slab's face then takes over that piece of wall or floor, and carries the transform.

import type { Level, Pane, Point, Volume } from '../level/format.ts';
import { makePrism, type Prism } from '../level/prisms.ts';
import { between, distance } from '../math/polygon.ts';
import { compose, identity, invert, placement, type Transform } from '../math/transform.ts';

export interface Slab {
  readonly prism: Prism;
  readonly link: Transform;
  readonly mirror: boolean;
  /** The face that is linked: a floor, a ceiling, or the wall that starts at this point. */
  readonly face: 'floor' | 'ceiling' | Point;
}

/** The share of light that a mirror returns. */
export const SILVER = 0.9;

/** Metres. */
const THICKNESS = 0.01;

/** From a frame at the middle of the pane's sill, with x to the right and y into the wall, to the world. */
export function paneFrame({ left, right, bottom }: Pane): Transform {
  const width = distance(left, right) || 1;
  const cos = (right[0] - left[0]) / width;
  const sin = (right[1] - left[1]) / width;
  return { plan: Float64Array.of(cos, sin, -sin, cos, ...between(left, right, 0.5)), flip: 1, lift: bottom };
}

/** Into one pane and out of another. A portal turns you about; a mirror does so and swaps left for right. */
export function through(from: Pane, to: Pane, mirror: boolean): Transform {
  const link = invert(identity(), paneFrame(from));
  compose(link, placement(0, 0, 0, 180, mirror), link);
  return compose(link, paneFrame(to), link);
}

function behind(pane: Pane, height: number): Volume {
  const { left, right, bottom } = pane;
  const { plan } = paneFrame(pane);
  const back = ([x, y]: Point): Point => [x + plan[2] * THICKNESS, y + plan[3] * THICKNESS];
  return {
    fill: 'solid',
    outline: { path: [left, right, back(right), back(left)] },
    bottom,
    top: bottom + height,
  };
}

export function slabsOf(level: Level, firstIndex: number): Slab[] {
  const slabs: Slab[] = [];
  level.links?.forEach((link, i) => {
    const add = (volume: Volume, transform: Transform, face: Slab['face'], place?: Transform): void => {
      const prism = makePrism(volume, firstIndex + slabs.length, ['links', i], place);
      slabs.push({ prism, link: transform, mirror: 'mirror' in link, face });
    };
    if ('mirror' in link) {
      add(behind(link.mirror, link.height), through(link.mirror, link.mirror, true), link.mirror.left);
    } else if ('portal' in link) {
      const [a, b] = link.portal;
      add(behind(a, link.height), through(a, b, false), a.left);
      add(behind(b, link.height), through(b, a, false), b.left);
    } else {
      const { well: outline, z } = link;
      const down = placement(...link.offset);
      add({ fill: 'solid', outline, bottom: z - THICKNESS, top: z }, down, 'floor');
      add(
        { fill: 'solid', outline, bottom: z, top: z + THICKNESS },
        invert(identity(), down),
        'ceiling',
        down,
      );
    }
  });
  return slabs;
}
