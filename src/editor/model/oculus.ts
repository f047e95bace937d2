// An oculus is two things in a file: the `oculus` that gives the beam and the rain, and a volume of air that
// makes the hole. The editor cuts that shaft with the oculus, and keeps it in step from then on.

import type { Level, Oculus, Volume } from '../../level/format.ts';
import { withItems, withValue } from './paths.ts';

const SHAFT = 'Oculus shaft';

const shaftIndex = ({ parts }: Level): number =>
  parts.findIndex((part) => part.name === SHAFT && 'fill' in part);

const outlineOf = ({ at: [x, y], radius }: Oculus): Volume['outline'] => ({ circle: [x, y, radius] });

/** The shaft rises from `bottom`, which must be in the room's air. */
export function withOculus(level: Level, oculus: Oculus, bottom: number): Level {
  const shaft: Volume = {
    name: SHAFT,
    fill: 'air',
    outline: outlineOf(oculus),
    bottom,
    top: 'sky',
    wall: 'marble',
  };
  const index = shaftIndex(level);
  return { ...withItems(level, ['parts', index < 0 ? level.parts.length : index], 1, [shaft]), oculus };
}

/** `after`, with the shaft moved or removed if the oculus was. */
export function withShaftInStep(before: Level, after: Level): Level {
  const index = shaftIndex(after);
  if (index < 0 || before.oculus === after.oculus) return after;
  const path = ['parts', index];
  return after.oculus
    ? withValue(after, [...path, 'outline'], outlineOf(after.oculus))
    : withValue(after, path, undefined);
}
