// The rotunda from outside: a brick drum with three cornices, step rings, and a shallow dome under lead.

import type { Height, Outline, Part } from '../../../engine/level/format.ts';
import { corona, oculusHeight, RIM, ring } from './interior.ts';
import { BRICK, LEAD, roll, tinted } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { type Course, disc, sized, solid, stack } from './shapes.ts';

export const LEDGE = tinted('travertine', '#e4d4bc');
const BRICK_CORNICE = tinted('cornice', '#dcc4a4');

/**
 * Brick storeys, each under a bracketed cornice. `plan` gives the building's outline, grown by a margin at some
 * height.
 */
export function storeys(
  bottom: number,
  tops: number[],
  plan: (margin: number, height: number) => Outline,
): Part[] {
  const brackets = sized(BRICK_CORNICE, 0.75);
  const courses = tops.flatMap((top, index): Course[] => {
    // Each storey holds whole tiers of arches, in bricks that stay near their true size.
    const tall = top - 1.05 - (index ? tops[index - 1] : bottom);
    const tier = Math.max(4.5, tall / Math.ceil(tall / 8));
    return [
      [plan(0, top), top - 1.05, sized(BRICK, Math.max(5.6, tier), tier)],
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
  const { radius, cornices, riser } = size.drum;
  const tread = (radius - 1.2 - size.radius) / 4;
  // The two innermost rings reuse the plans of the wall and the cornice below them.
  const rings = [4, 3, 2, 1].map((step) => disc(size.radius + step * tread, 32)).concat(ring(size));
  const top = cornices[2] + riser * (rings.length + 1);
  const facing = roll(tinted('capital', '#c4c0b8'));
  return {
    name: 'drum',
    parts: [
      ...storeys(size.piazza, cornices, (margin) => disc(radius + margin, 48)),
      ...stack(
        solid,
        cornices[2],
        LEAD,
        rings.map((outline, step): Course => [outline, cornices[2] + riser * (step + 1), facing]),
      ),
      solid(ring(size, corona(size)), top - riser, outerDome(size, size.radius - corona(size), top), facing, {
        ...LEAD,
        tiles: [8, 3],
      }),
    ],
  };
}
