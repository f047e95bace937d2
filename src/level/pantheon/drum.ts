// The rotunda from outside: a brick drum with three cornices, step rings, and a shallow dome under lead.

import type { Height, Outline, Part } from '../format.ts';
import { corona, oculusHeight, RIM, ring } from './interior.ts';
import { BRICK, LEAD, tinted } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { type Course, disc, sized, solid, stack } from './shapes.ts';

const RING_RISE = 0.75;
export const LEDGE = tinted('travertine', '#e4d4bc');
const BRICK_CORNICE = tinted('cornice', '#dcc4a4');

/** Brick storeys, each under a bracketed cornice. `plan` gives the building's outline, grown by a margin at some height. */
export function storeys(
  bottom: number,
  tops: number[],
  plan: (margin: number, height: number) => Outline,
): Part[] {
  const brackets = sized(BRICK_CORNICE, 0.75);
  const courses = tops.flatMap((top, index): Course[] => {
    const tall = top - (index ? tops[index - 1] : bottom);
    return [
      [plan(0, top), top - 1.05, sized(BRICK, Math.max(5.1, tall * 0.9))],
      [plan(0, top), top - 0.3, brackets],
      [plan(0.6, top), top, LEDGE],
    ];
  });
  return stack(solid, bottom, LEDGE, courses);
}

/** The cap of an ellipsoid that rises from the last step ring to the oculus's rim. */
function outerDome(size: Proportions, edge: number, edgeHeight: number): Height {
  const radius = size.drum.radius - 1;
  const share = (distance: number): number => Math.sqrt(1 - (distance * distance) / (radius * radius));
  const rise = (oculusHeight(size) + RIM - edgeHeight) / (share(size.oculusRadius) - share(edge));
  return { dome: [0, 0, edgeHeight - rise * share(edge)], radius, rise };
}

export function drum(size: Proportions): Part {
  const { radius, cornices } = size.drum;
  const tread = (radius - 1.2 - size.radius) / 4;
  // The two innermost rings reuse the plans of the wall and the cornice below them.
  const rings = [4, 3, 2, 1].map((step) => disc(size.radius + step * tread, 32)).concat(ring(size));
  const top = cornices[2] + RING_RISE * (rings.length + 1);
  const riser = tinted('travertine', '#d0c8bc');
  return {
    name: 'drum',
    parts: [
      ...storeys(size.piazza, cornices, (margin) => disc(radius + margin, 48)),
      ...stack(
        solid,
        cornices[2],
        LEAD,
        rings.map((outline, step): Course => [outline, cornices[2] + RING_RISE * (step + 1), riser]),
      ),
      solid(
        ring(size, corona(size)),
        top - RING_RISE,
        outerDome(size, size.radius - corona(size), top),
        riser,
        { ...LEAD, tiles: [8, 3] },
      ),
    ],
  };
}
