// Venus's twin rooms, the morning star and the evening star. They are built apart, and one arch in each is a portal
// to the same arch in the other, so a lap of the pillar changes the room. The sigil is behind a grille beside the
// door, two laps away.

import type { Colour, Group, Link, Part } from '../format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, disc, fitted, solid, stack } from '../pantheon/shapes.ts';
import { apse, barrel, CORNICE, glowing, lamp, place, ring, tholos } from './vaults.ts';
import { from, paneAt, spot, type Spot, type Wing } from './wing.ts';

const RADIUS = 6.5;
const HEIGHT = 4.4;
const GREEN = spot(0, 22.5);
const BLUE = spot(0, 38);
/** A screen runs from the pillar to the wall. Its arch is centred this far out. */
const ARCH = { out: 3.55, half: 1.95, spring: 2.1 };
const SCREEN = { half: 2.95, depth: 0.25 };
/** Half the thickness of the wall that the portal's two faces lie on. */
const VEIL = 0.02;
const PORTAL = 225;

/** The middle of the screen on this bearing, facing clockwise. */
function screenAt(room: Spot, bearing: number): Spot {
  return { at: from({ ...room, turn: bearing }, [0, ARCH.out, 0]), turn: bearing + 90 };
}

const opening = (half: number, spring: number, sill = 0): Part => ({
  ...barrel(half, -SCREEN.depth, SCREEN.depth, spring, INDOORS.plain, sill),
});

const OPENINGS = {
  arch: [opening(ARCH.half, ARCH.spring)],
  door: [opening(0.8, 2)],
  grille: [{ at: [-1.3, 0], repeat: { count: 5, step: [0.65, 0] }, parts: [opening(0.22, 2.9, 0.7)] }],
  portal: [opening(ARCH.half, ARCH.spring), solid(across(ARCH.half, -VEIL, VEIL), 0, HEIGHT, INDOORS.plain)],
} satisfies Record<string, Part[]>;

function twin(
  room: Spot,
  paint: Colour,
  light: Colour,
  screens: Record<number, keyof typeof OPENINGS>,
): Group {
  const wall = tinted('plaster', paint);
  const dado = tinted('marble', paint);
  const screen = stack(solid, 0, INDOORS.plain, [
    [across(SCREEN.half, -SCREEN.depth, SCREEN.depth), HEIGHT, wall],
    [across(SCREEN.half, -CORNICE, CORNICE), HEIGHT + CORNICE, fitted(INDOORS.cornice, 0, 1)],
  ]);
  const pillar = stack(solid, 0, INDOORS.plain, [
    [disc(1, 16), 1, dado],
    [disc(0.85, 16), 1.3, INDOORS.plain],
    [disc(0.85, 16), 3.9, glowing(light, 0.3)],
    [disc(0.85, 16), HEIGHT, INDOORS.plain],
    [disc(1, 16), HEIGHT + CORNICE, fitted(INDOORS.cornice, 0, 1)],
  ]);
  const scheme = { floor: tinted('mosaic', light), dado, wall, vault: tinted('plaster', light) };
  return {
    parts: [
      place(room, tholos(RADIUS, 32, HEIGHT, 4, { ...scheme, cove: glowing(light, 0.7, 'plain') })),
      ...Object.entries(screens).map(([bearing, kind]) =>
        place(screenAt(room, +bearing), ...screen, ...OPENINGS[kind]),
      ),
      place(room, ...pillar),
    ],
  };
}

/** A lamp-lit recess in the outer wall. */
function recess(light: Colour): Part {
  const conch = glowing(light, 0.4);
  return place(spot(0, RADIUS), barrel(1.3, -0.2, 0.2, 2.4, INDOORS.plain), {
    at: [0, 0.2],
    parts: [
      apse(1.3, 8, 2.4, INDOORS.plain, conch),
      solid(disc(0.45, 12), 0, 0.9, INDOORS.fluted, INDOORS.plain),
    ],
  });
}

/** Clockwise through the arch of one room, and out of the arch of the other. */
function portal(leaving: Spot, entering: Spot): Link {
  const back = screenAt(entering, PORTAL);
  return {
    portal: [
      paneAt(screenAt(leaving, PORTAL), -VEIL, ARCH.half),
      paneAt({ ...back, turn: back.turn + 180 }, -VEIL, ARCH.half),
    ],
    height: ARCH.spring + ARCH.half,
  };
}

const [MORNING, EVENING] = ['#d0ffd8', '#c0d8ff'];

export const venus: Wing = {
  name: 'venus',
  lamps: '#80f0a0',
  threshold: GREEN.at[1] - RADIUS,
  parts: [
    twin(GREEN, '#5c9c6c', MORNING, { [PORTAL]: 'portal', 45: 'arch', 135: 'grille' }),
    twin(BLUE, '#4c74c0', EVENING, { [PORTAL]: 'portal', 315: 'door' }),
    place(
      GREEN,
      ring(2, 90, recess(MORNING)),
      place(spot(0, RADIUS), lamp(0.7, 1.4, 2.9, glowing(MORNING, 0.5))),
    ),
    place(
      BLUE,
      ring(2, 0, recess(EVENING)),
      ring(2, 90, place(spot(0, RADIUS), lamp(0.7, 1.4, 2.9, glowing(EVENING, 0.5)))),
    ),
  ],
  links: [portal(GREEN, BLUE), portal(BLUE, GREEN)],
  sigils: [{ planet: 'venus', at: from(GREEN, [4.4, 0.2, 1.3]) }],
  captions: [
    {
      at: from(GREEN, [0, -RADIUS, 0]),
      radius: 4.5,
      title: 'Venus',
      text: 'The morning star and the evening star are one. Go round, and keep going.',
    },
    {
      at: from(BLUE, [0, -4, 0]),
      radius: 2.5,
      title: 'Venus',
      text: 'The door has gone. Another lap, either way, brings back the green room.',
    },
  ],
};
