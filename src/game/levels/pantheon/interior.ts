// The rotunda from inside: two storeys of wall, the coffered dome and its oculus. All of it is air, carved from
// the drum.

import type { Finish, Height, Outline, Part, Volume } from '../../../engine/level/format.ts';
import { INDOORS, PORPHYRY, tinted } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { air, disc, fitted, sized, stack } from './shapes.ts';

export const PAVEMENT: Finish = { material: 'pavement' };
export const STUCCO = tinted('marble', '#e0dcd4');
/** The thickness of the oculus's rim. */
export const RIM = 0.2;

/** How far the frieze and the cornice stand out from the wall. */
const FRIEZE = 0.2;
export const corona = ({ order, cornice }: Proportions): number => FRIEZE + (cornice - order) * 0.4;

/** The plan of the wall, or of a moulding that stands out from it. */
export const ring = ({ radius }: Proportions, inset = 0): Outline => disc(radius - inset, 64);

/** The dome is a little wider than the wall, or it would dip to its spring at every corner of the plan. */
const domeRadius = ({ radius }: Proportions): number => radius + 0.03;

/** The height of the oculus's lower edge. */
export function oculusHeight(size: Proportions): number {
  const share = size.oculusRadius / domeRadius(size);
  return size.spring + size.rise * Math.sqrt(1 - share * share);
}

/** The marble panelling of the lower storey, at `width` metres to a pair of panels. */
export const panelling = (width: number): Finish => fitted(sized({ material: 'revetment' }, width), 0, 1);

/** The entablature over the lower storey, as air: `plan` gives the room's outline, less an inset. */
export function entablature(size: Proportions, plan: (inset: number) => Outline): Volume[] {
  const tall = size.cornice - size.order;
  const frieze = plan(FRIEZE);
  return stack(air, size.order, INDOORS.plain, [
    [frieze, size.order + tall * 0.26, INDOORS.plain],
    [frieze, size.order + tall * 0.52, PORPHYRY],
    [frieze, size.order + tall * 0.86, sized(INDOORS.cornice, bedMould(size))],
    [plan(corona(size)), size.cornice, INDOORS.plain],
  ]);
}

/** The top of the upper cornice, which hides the joint of wall and dome. */
const wallTop = ({ spring }: Proportions): number => spring + 0.6;
const bedMould = ({ order, cornice }: Proportions): number => (cornice - order) * 0.34;
export const atticTop = (size: Proportions): number => wallTop(size) - bedMould(size) * 1.4;

function walls(size: Proportions): Part[] {
  const tall = bedMould(size);
  return [
    { ...air(ring(size), 0, size.order, fitted(panelling(4.85), 28, 1), INDOORS.plain), floor: PAVEMENT },
    ...entablature(size, (inset) => ring(size, inset)),
    ...stack(air, size.cornice, INDOORS.plain, [
      [ring(size), atticTop(size), fitted({ material: 'attic' }, size.atticBays, 1)],
      [ring(size), atticTop(size) + tall, sized(INDOORS.cornice, tall)],
      [ring(size, corona(size)), wallTop(size), INDOORS.plain],
    ]),
  ];
}

function dome(size: Proportions): Part[] {
  const shell: Height = { dome: [0, 0, size.spring], radius: domeRadius(size), rise: size.rise };
  const bottom = wallTop(size);
  return [
    { ...air(ring(size), bottom, shell, STUCCO), ceiling: fitted({ material: 'coffers' }, 14, 1.2) },
    {
      fill: 'air',
      outline: disc(size.oculusRadius, 48),
      bottom,
      top: 'sky',
      wall: tinted('marble', '#94805c'),
    },
  ];
}

export const interior = (size: Proportions): Part => ({
  name: 'rotunda',
  parts: [...walls(size), ...dome(size)],
});
