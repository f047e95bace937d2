// Lines and curves for lettering and drawing, as straight pieces that a texel can measure its distance from.

import { cosDegrees, sinDegrees } from '../../math/trig.ts';
import { clamp } from '../../math/vector.ts';
import { length } from '../texel.ts';

/** x and y of each point in turn. */
export type Stroke = number[];
export type Piece = readonly [x0: number, y0: number, x1: number, y1: number, ...rest: number[]];

/** Part of an ellipse, between two compass bearings. */
export function curve(x: number, y: number, wide: number, tall: number, from = 0, to = 360): Stroke {
  const steps = Math.ceil(Math.abs(to - from) / 24);
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps).flatMap(
    (bearing) => [x + wide * sinDegrees(bearing), y + tall * cosDegrees(bearing)],
  );
}

/** The strokes' pieces, moved right by `left`. */
export const piecesOf = (strokes: Stroke[], left = 0): Piece[] =>
  strokes.flatMap((stroke) =>
    Array.from({ length: stroke.length / 2 - 1 }, (_, piece): Piece => {
      const [x0, y0, x1, y1] = stroke.slice(piece * 2);
      return [left + x0, y0, left + x1, y1];
    }),
  );

export interface Nearest {
  readonly distance: number;
  /** The share of the way along the piece. */
  readonly share: number;
  /** The signed distance to the piece's line. */
  readonly aside: number;
}

/** The nearest point of a piece to (x, y). */
export function nearestOn(piece: Piece, x: number, y: number): Nearest {
  const alongX = piece[2] - piece[0];
  const alongY = piece[3] - piece[1];
  const fromX = x - piece[0];
  const fromY = y - piece[1];
  const span = length(alongX, alongY);
  const share = clamp((fromX * alongX + fromY * alongY) / (span * span), 0, 1);
  const distance = length(fromX - alongX * share, fromY - alongY * share);
  return { distance, share, aside: (fromX * alongY - fromY * alongX) / span };
}
