// The builder's kit for the Hypogeum: barrel vaults, domed rooms, apses and lamps. Each is made about the origin
// and faces north. Rooms are stacks of air, so a cornice is simply a narrower course, and its hidden upper ledge
// is a lamp that washes the vault.

import type { Colour, Finish, Group, Height, Outline, Part, Volume } from '../../../engine/level/format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, disc, fitted, sized, solid, square, stack } from '../pantheon/shapes.ts';
import type { Spot } from './wing.ts';

export interface Scheme {
  floor: Finish;
  /** The lowest metre of the walls, if it differs. */
  dado?: Finish;
  wall: Finish;
  vault: Finish;
  /** The ledge on top of the cornice. */
  cove: Finish;
}

export const glowing = (tint: Colour, glow: number, material = 'alabaster'): Finish => ({
  material,
  tint,
  glow,
});

/** A dome with `count` coffers in each ring. */
export const coffered = (tint: Colour, count: number): Finish =>
  fitted(tinted('coffers', tint), count / 2, 1);

/** A barrel vault, eight coffers long and five across: it leaves out the material's plain crown. */
export const cofferedVault = (tint: Colour): Finish => fitted(tinted('coffers', tint), 4, 0.69);

export const MOSAIC = sized({ material: 'mosaic' }, 1.2);

export const place = (where: Spot, ...parts: Part[]): Group => ({ ...where, parts });

/** `count` copies about the origin, the first at this bearing. */
export const ring = (count: number, turn: number, ...parts: Part[]): Group => ({
  turn,
  repeat: { count, turn: 360 / count },
  parts,
});

/** `count` copies northwards, the first at `y`. */
export const row = (count: number, y: number, spacing: number, ...parts: Part[]): Group => ({
  at: [0, y],
  repeat: { count, step: [0, spacing] },
  parts,
});

export const arch = (radius: number, spring: number, rise = radius): Height => ({
  vault: [0, 0, spring],
  along: 0,
  radius,
  rise,
});

/** A dome meets the flat sides of its drum in scallops. They are slight if its widest part is sunk out of sight. */
export function cupola(radius: number, spring: number, rise = radius): Height {
  const whole = 1.45 * rise;
  return { dome: [0, 0, spring + rise - whole], radius: 1.06 * radius, rise: whole };
}

/** A round-headed opening from y0 to y1. Its floor is 0, unless it has a sill. */
export function barrel(half: number, y0: number, y1: number, spring: number, wall: Finish, sill = 0): Volume {
  return air(across(half, y0, y1), sill, arch(half, spring), wall);
}

/** A raised band round an opening, from y0 to y1. The opening must be cut after it. */
export function archivolt(
  half: number,
  y0: number,
  y1: number,
  spring: number,
  stone: Finish,
  sill = 0,
): Volume {
  return solid(across(half, y0, y1), sill, arch(half, spring), stone);
}

/** A round-headed window of glowing stone, set back in a wall that lies along the x axis. */
export function lamp(
  half: number,
  sill: number,
  spring: number,
  light: Finish,
  reveal = INDOORS.plain,
): Group {
  return {
    parts: [barrel(half, -0.2, 0.35, spring, reveal, sill), archivolt(half, 0.3, 0.35, spring, light, sill)],
  };
}

/** A square shaft from `from`, inside a room, up through its vault to a glowing lid. It throws a pool of light. */
export const skylight = (half: number, from: number, to: number, light: Finish): Volume => ({
  ...air(square(half), from, to, INDOORS.plain),
  ceiling: light,
});

/** A slender column under a square capital: half the edges of the full order, for where there are many. */
export function post(radius: number, height: number, shaft: Finish): Group {
  const block = square(1.15 * radius);
  return {
    parts: stack(solid, 0, INDOORS.plain, [
      [block, 0.8 * radius, INDOORS.plain],
      [disc(radius, 12), height - 2.2 * radius, shaft],
      [block, height, fitted(INDOORS.capital, 1, 1)],
    ]),
  };
}

const DADO = 1;
/** The cornice's height, and how far it stands out. */
export const CORNICE = 0.45;

function room(plan: (inset: number) => Outline, height: number, top: Height, scheme: Scheme): Group {
  const { floor, dado, wall, vault, cove } = scheme;
  const moulding = fitted(INDOORS.cornice, 0, 1);
  return {
    parts: [
      ...(dado ? [{ ...air(plan(0), 0, DADO, dado), floor }] : []),
      { ...air(plan(0), dado ? DADO : 0, height, wall), floor, ceiling: INDOORS.plain },
      air(plan(CORNICE), height, height + CORNICE, moulding),
      {
        ...air(plan(0), height + CORNICE, top, tinted('plaster', vault.tint ?? '#ffffff')),
        floor: cove,
        ceiling: vault,
      },
    ],
  };
}

/** Metres of upright wall between a cornice and its vault, which keep the cove's light from pooling. */
const STILT = 0.5;
const springOver = (height: number): number => height + CORNICE + STILT;

/** A barrel-vaulted hall whose cornice is at `height`. */
export function hall(
  half: number,
  y0: number,
  y1: number,
  height: number,
  scheme: Scheme,
  rise = half,
): Group {
  const plan = (inset: number): Outline => across(half - inset, y0, y1);
  return room(plan, height, arch(half, springOver(height), rise), scheme);
}

/** A round, domed room whose cornice is at `height`. */
export function tholos(radius: number, sides: number, height: number, rise: number, scheme: Scheme): Group {
  return room((inset) => disc(radius - inset, sides), height, cupola(radius, height + CORNICE, rise), scheme);
}

/** The northern half of a tholos. */
export function apse(radius: number, sides: number, height: number, scheme: Scheme): Group {
  const plan = (inset: number): Outline => ({
    path: [{ arc: [0, 0, radius - inset], from: -90, to: 90, sides }],
  });
  return room(plan, height, cupola(radius, height + CORNICE), scheme);
}

/** A band under a hall's vault, from cornice to cornice. */
export function rib(half: number, width: number, height: number, stone: Finish, rise = half): Group {
  const [base, spring] = [height + CORNICE, springOver(height)];
  return {
    parts: [
      solid(across(half, -width / 2, width / 2), base, spring + rise + 0.1, stone),
      air(
        across(half - CORNICE, -width / 2, width / 2),
        base,
        arch(half - CORNICE, spring, rise - CORNICE),
        stone,
      ),
    ],
  };
}
