// What stands in the aedicules. Each is turned about the origin, so it is solid from any side, and has only two
// outlines, so it costs few edges.

import type { Finish, Height, Part } from '../../../engine/level/format.ts';
import { INDOORS, roll, tinted } from './palette.ts';
import { disc, fitted, solid } from './shapes.ts';

/** Takes the aedicule's scale. */
export type Monument = (scale: number) => Part[];

/** A drum of this radius, up to this height. With `rise` it ends in a dome, or in a cone if it is `pointed`. */
type Turn = [radius: number, top: number, wall: Finish, rise?: number, pointed?: boolean];

const turning =
  (flat: Finish, turns: Turn[]): Monument =>
  (scale) =>
    turns.map(([unscaled, height, wall, rise, pointed], i) => {
      const radius = unscaled * scale;
      const curve = { radius, rise: (rise ?? 0) * scale };
      const z = height * scale;
      const crown: Height = pointed
        ? { cone: [0, 0, z + curve.rise], ...curve }
        : { dome: [0, 0, z], ...curve };
      const bottom = i ? turns[i - 1][1] * scale : 0;
      return solid(disc(radius, unscaled > 0.2 ? 9 : 5), bottom, rise ? crown : z, wall, rise ? wall : flat);
    });

const { plain, fluted, capital, cornice } = INDOORS;
const leaves = fitted(capital, 3, 1);
const frieze = fitted(cornice, 4, 1);
const torus = roll(capital);
const gilt = (material: string): Finish => tinted(material, '#e0b868');
const honey = (material: string): Finish => tinted(material, '#f8d8a8');

const urn = turning(plain, [
  [0.38, 0.85, fluted],
  [0.15, 1.12, torus],
  [0.38, 1.55, leaves],
  [0.38, 1.75, frieze, 0.3],
  [0.15, 2.05, plain, 0.3, true],
]);

const candelabrum = turning(gilt('marble'), [
  [0.32, 0.7, fitted(gilt('capital'), 3, 1), 0.3, true],
  [0.1, 2, gilt('fluted')],
  [0.32, 2.22, fitted(gilt('capital'), 4, 1)],
]);

/** The tapering pillar of Apollo, on a round altar. */
const baetyl = turning(plain, [
  [0.38, 0.8, leaves],
  [0.38, 1, frieze],
  [0.25, 1.3, fluted, 1.1],
]);

const amphora = turning(honey('marble'), [
  [0.36, 0.55, frieze, 0.15, true],
  [0.13, 0.9, honey('marble')],
  [0.36, 1.5, honey('fluted'), 0.4],
  [0.13, 2.2, fitted(honey('capital'), 2, 1)],
]);

export const MONUMENTS = [urn, candelabrum, baetyl, amphora];
