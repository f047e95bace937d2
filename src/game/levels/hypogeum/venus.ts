// Venus's twin rooms, the morning star and the evening star. They are built apart, and one arch in each is a portal
// to the same arch in the other, so a lap of the pillar changes the room. The sigil is behind a grille beside the
// door, two laps away.

import type { Colour, Group, Link, Part } from '../../../engine/level/format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, disc, fitted, sized, solid, stack } from '../pantheon/shapes.ts';
import {
  archivolt,
  barrel,
  coffered,
  glowing,
  lamp,
  MOSAIC,
  place,
  ring,
  tholos,
  type Scheme,
} from './vaults.ts';
import { from, paneAt, spot, type Spot, type Wing } from './wing.ts';

const RADIUS = 6.5;
const HEIGHT = 4.4;
const GREEN = spot(0, 22.5);
const BLUE = spot(0, 38);
/** A screen runs from the pillar to the wall. Its arch is centred this far out. */
const ARCH = { out: 3.55, half: 1.6, spring: 1.9 };
const SCREEN = { half: 2.95, depth: 0.2, height: 3.9 };
/** Half the thickness of the wall that the portal's two faces lie on. */
const VEIL = 0.02;
const PORTAL = 225;

/** The middle of the screen on this bearing, facing clockwise. */
function screenAt(room: Spot, bearing: number): Spot {
  return { at: from({ ...room, turn: bearing }, [0, ARCH.out, 0]), turn: bearing + 90 };
}

/** An arch through a screen, in a white surround. */
function opening(half: number, spring: number): Part[] {
  const depth = SCREEN.depth + 0.06;
  return [
    archivolt(half + 0.25, -depth, depth, spring, INDOORS.plain),
    barrel(half, -depth, depth, spring, INDOORS.plain),
  ];
}

const slit = barrel(0.28, -SCREEN.depth, SCREEN.depth, 2.7, INDOORS.plain, 0.7);
const veil = solid(across(ARCH.half, -VEIL, VEIL), 0, SCREEN.height, INDOORS.plain);

const OPENINGS = {
  arch: opening(ARCH.half, ARCH.spring),
  door: opening(0.8, 2),
  grille: [{ ...slit, at: [-1.48, 0], repeat: { count: 5, step: [0.74, 0] } }],
  portal: [...opening(ARCH.half, ARCH.spring), veil],
} satisfies Record<string, Part[]>;

function twin(
  room: Spot,
  paint: Colour,
  light: Colour,
  screens: Record<number, keyof typeof OPENINGS>,
): Group {
  const stone = sized(tinted('travertine', paint), 3);
  const moulding = fitted(INDOORS.cornice, 0, 1);
  const screen = stack(solid, 0, INDOORS.plain, [
    [across(SCREEN.half, -SCREEN.depth, SCREEN.depth), SCREEN.height, stone],
    [across(SCREEN.half, -0.3, 0.3), SCREEN.height + 0.3, moulding],
  ]);
  const pillar = stack(solid, 0, INDOORS.plain, [
    [disc(0.9, 16), 0.4, INDOORS.plain],
    [disc(0.75, 16), SCREEN.height, fitted(INDOORS.fluted, 4, 0)],
    [disc(0.9, 16), SCREEN.height + 0.3, moulding],
    [disc(0.75, 16), SCREEN.height + 1.3, glowing('#ffffff', 1.2)],
  ]);
  const scheme: Scheme = {
    floor: MOSAIC,
    wall: fitted(tinted('attic', light), 8, 1),
    vault: coffered(light, 20),
    cove: glowing('#f4faff', 0.6, 'plain'),
  };
  return {
    parts: [
      place(room, tholos(RADIUS, 32, HEIGHT, 4, scheme)),
      ...Object.entries(screens).map(([bearing, kind]) =>
        place(screenAt(room, +bearing), ...screen, ...OPENINGS[kind]),
      ),
      place(room, ...pillar),
    ],
  };
}

/** A niche in the outer wall, with the goddess in it. */
const statue = place(
  spot(0, RADIUS),
  solid(across(1.1, -0.25, 0.1), 0, 3.9, INDOORS.plain),
  solid(across(0.9, -0.27, 0.1), 0.6, 3.7, fitted({ material: 'shrine' }, 1, 1)),
);

const casement = (light: Colour): Part =>
  place(spot(0, RADIUS), lamp(0.7, 1.2, 2.8, glowing(light, 0.7, 'marble')));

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

const [MORNING, EVENING] = ['#ccecdc', '#b8d0ff'];

export const venus: Wing = {
  name: 'venus',
  lamps: '#a0f0c0',
  threshold: GREEN.at[1] - RADIUS,
  parts: [
    twin(GREEN, '#c8e4e4', MORNING, { [PORTAL]: 'portal', 45: 'arch', 135: 'grille' }),
    twin(BLUE, '#bcd4ff', EVENING, { [PORTAL]: 'portal', 315: 'door' }),
    place(GREEN, ring(2, 90, casement(MORNING)), statue),
    place(BLUE, ring(2, 0, casement(EVENING)), ring(2, 90, statue)),
  ],
  links: [portal(GREEN, BLUE), portal(BLUE, GREEN)],
  sigils: [{ planet: 'venus', at: from(GREEN, [4.6, -0.6, 1.3]) }],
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
