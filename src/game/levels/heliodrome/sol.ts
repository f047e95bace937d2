// Sol's rotunda asks for everything. Half an hour before noon, his tall beam lies on a receiver that opens a portal. At
// noon its lower half falls up a well and its upper half goes through the portal, to the receivers on either side of the
// great door. Then the door rises, and the sun comes down the whole length of the floor to his shrine.

import type { Part, Point3 } from '../../../engine/level/format.ts';
import { apse, barrel, coffered, cupola, glowing, place } from '../hypogeum/vaults.ts';
import { from, paneAt, spot } from '../hypogeum/wing.ts';
import type { Heliostat } from '../mechanisms.ts';
import { pilaster } from '../pantheon/orders.ts';
import { INDOORS, PORPHYRY, tinted } from '../pantheon/palette.ts';
import { across, air, disc, fitted, paired, sized, solid, square, turned } from '../pantheon/shapes.ts';
import {
  gate,
  gateway,
  heliostat,
  LAPIS,
  leaf,
  pedestal,
  PORTAL,
  portal,
  portalFrame,
  receiver,
  stele,
  tallWindow,
  thread,
  upperHalf,
  well,
  wellRims,
} from './apparatus.ts';
import { casement, chamber, ENTABLATURE, GOLD, round, statue, wayIn } from './masonry.ts';
import {
  bearingOf,
  NOON,
  raised,
  type Ray,
  reflected,
  sunThrough,
  throughPortal,
  toCircle,
  toFloor,
  toX,
  toY,
} from './rays.ts';
import type { Hall } from './room.ts';

export const RADIUS = 13;
/** The y of the temple's front wall, outside. */
export const FRONT = -14.2;
const ORDER = 9.6;
export const SPRING = ORDER + ENTABLATURE;
export const RISE = 9.5;
export const GREAT_DOOR = { half: 2, height: 8.6 };
const EXEDRA = { half: 3, back: 17.9, height: 8.1 };
const APSE = 4.2;
const SUNLIGHT = '#ffe0a0';
const PAVEMENT = sized(tinted('pavement', '#d0d8e8'), 6.5);

const ENTRY = spot(RADIUS - 0.05, 0, 90);
const DOOR = spot(0, 0.1 - RADIUS, 180);
const SHRINE = spot(0, RADIUS - 0.2);
const LOW = spot(-RADIUS - PORTAL.depth + 0.05, 0, 270);
const HIGH = { at: turned(120, 0, -LOW.at[0], 5.6), turn: 120 };

const onWall = (name: string, ray: Ray) => {
  const end = toCircle(ray, RADIUS - 0.45);
  return receiver(name, end, bearingOf(end) + 180);
};

const onLower = sunThrough([-4.25, 0, 2.85], NOON);
const blade = toCircle(onLower, RADIUS, -1);
const sinking = toFloor(reflected(onLower, 120));
const HOLE: Point3 = [sinking.at[0], sinking.at[1], 0];
const SPOUT = turned(300, 0, 15.2, EXEDRA.height);
const onEast = toX({ ...sinking, at: SPOUT }, 3.7);
const east = onWall('sol-east', reflected(onEast, 180));

const onUpper = toY(upperHalf(onLower), 5.14);
const onWest = toX(throughPortal(toX(reflected(onUpper, 240), LOW.at[0]), LOW, HIGH), -6.8);
const west = onWall('sol-west', reflected(onWest, 150));

const opener = onWall('sol-portal', raised(sunThrough(blade.at, 11.5), 0.9));

// The first two turn only a little, which keeps each half of the beam out of the other's way.
const mirrors: Heliostat[] = [
  { ...heliostat(onLower, 120, -2), range: [105, 195] },
  { ...heliostat(onUpper, 240, 2), range: [180, 240] },
  heliostat(onEast, 180, 2),
  heliostat(onWest, 150, 2),
];

const exedra: Part = {
  ...air(
    across(EXEDRA.half, RADIUS - 1, EXEDRA.back),
    0,
    EXEDRA.height,
    fitted({ material: 'revetment' }, 1, 1),
  ),
  floor: PAVEMENT,
  ceiling: tinted('plaster', '#7890c8'),
};

const recesses: Part[] = [
  paired(
    place(
      spot(0, 0, 60),
      exedra,
      place(spot(0, EXEDRA.back), statue(1.2, PORPHYRY)),
      paired(place(spot(EXEDRA.half, 15.4, 90), casement(0.7, 2.2, 4.6, SUNLIGHT, 0.08))),
    ),
  ),
  place(
    spot(0, RADIUS),
    { ...barrel(APSE, -1.2, 0, 5.15, INDOORS.plain), floor: PAVEMENT },
    apse(APSE, 10, 4.7, {
      floor: PAVEMENT,
      wall: PORPHYRY,
      vault: coffered('#ffd070', 24),
      cove: glowing('#ffffff', 0.1, 'plain'),
    }),
  ),
];

const shrine: Part[] = [
  place(
    SHRINE,
    solid(across(1.6, 0, 4.5), 0, 4.5, GOLD),
    { ...air(across(1.2, 0.4, 3), 0, 3.8, LAPIS), ceiling: glowing(SUNLIGHT, 0.04) },
    solid(across(0.9, 2.95, 3), 0.4, 3.4, fitted(tinted('shrine', '#ffd880'), 1, 1)),
  ),
  gateway(SHRINE, GOLD),
];

const greatDoor = place(
  DOOR,
  solid(across(GREAT_DOOR.half + 0.55, -0.35, 1.5), 0, GREAT_DOOR.height + 0.55, INDOORS.plain),
  {
    ...air(across(GREAT_DOOR.half, -0.35, 1.5), 0, GREAT_DOOR.height, INDOORS.plain),
    floor: { ...GOLD, glow: 0.04 },
    ceiling: glowing(SUNLIGHT, 0.02),
  },
);

/** Only the top of the great door's light shows in the air: it points to the shrine, and the whole would veil the room. */
const shrineBeam = { pane: paneAt(DOOR, -0.35, GREAT_DOOR.half, GREAT_DOOR.height - 2), height: 2 };

const GNOMON: Point3 = [7.5, 3.5, 0];
const BOTH = ['sol-east', 'sol-west'];

const opening = tallWindow(blade, bearingOf(blade), 2.2);

/**
 * Mars's receiver opens it. Without it, winding Saturn's sundial would open the portal here too. It is taller than
 * Mars's gate, and so has latched by the time that has.
 */
export const BLIND = leaf(
  { at: turned(bearingOf(blade), 0, RADIUS + 0.25, blade.at[2] - 0.95), turn: bearingOf(blade) },
  1,
  4.2,
  ['mars'],
);

export const sol: Hall = {
  name: 'sol',
  entry: ENTRY,
  exit: DOOR,
  shell: [],
  parts: [
    ...recesses,
    chamber((inset) => disc(RADIUS - inset, 36), 0.35, cupola(RADIUS, SPRING, RISE), {
      floor: PAVEMENT,
      walls: [
        [5.2, fitted(tinted('revetment', '#a0a8c0'), 24, 1)],
        [ORDER, sized(tinted('travertine', '#6c84c4'), 3.6)],
      ],
      frieze: PORPHYRY,
      attic: INDOORS.plain,
      vault: coffered('#f4dcb0', 28),
      cove: glowing('#c8dcff', 0.15, 'plain'),
    }),
    { fill: 'air', outline: disc(1.6, 20), bottom: SPRING + 2, top: 'sky', wall: GOLD },
    ...[21.5, 44.3, 75.7, 104, 136].map((bearing) =>
      paired(round(RADIUS - 0.05, bearing, pilaster(0.5, 0.25, ORDER, INDOORS.fluted, INDOORS))),
    ),
    ...[90, 240, 270].map((bearing) => round(RADIUS, bearing, casement(0.9, 6, 7.9, SUNLIGHT, 0.045))),
    round(RADIUS, -bearingOf(blade), casement(0.52, 4.75, 7.83, SUNLIGHT, 0.045)),
    round(RADIUS, 240, statue(1.2, PORPHYRY)),
    ...shrine,
    greatDoor,
    ...[LOW, HIGH].map((end) => portalFrame(end, LAPIS, 'round')),
    ...wellRims(HOLE, SPOUT),
    ...opening.parts,
    wayIn(ENTRY),
    ...mirrors.map(pedestal),
    { at: GNOMON, ...solid(square(0.9), -0.1, 0, INDOORS.plain) },
    ...[opener, east, west].map((each) => stele(each)),
    ...thread(0, west.at, [west.at[0], -10.8], [east.at[0], -10.8], east.at),
    ...thread(0, [0, DOOR.at[1] + 0.4], [0, -10.8]),
    ...thread(0, opener.at, [-6.6, 8], [-11, 0], from(LOW, [0, -0.6, 0])),
  ],
  links: [well(HOLE, SPOUT), portal(LOW, HIGH)],
  shafts: [opening.shaft, shrineBeam],
  heliostats: mirrors,
  gnomons: [{ at: GNOMON, hours: [11.5, 12.5], step: 30 }],
  receivers: [opener, east, west],
  doors: [
    leaf({ ...LOW, at: from(LOW, [0, -0.25, 0]) }, PORTAL.half, PORTAL.height, ['sol-portal']),
    leaf(DOOR, GREAT_DOOR.half, GREAT_DOOR.height, BOTH),
    gate(SHRINE, BOTH),
  ],
  sigils: [{ planet: 'sol', at: from(SHRINE, [0, 1.7, 1.3]) }],
  captions: [{ at: ENTRY.at, radius: 3, title: 'Sol', text: 'The other six only carried his light.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: RADIUS + 5,
      texts: [
        'Both discs by the great door must shine at once, each with half of the tall beam. One way is the well, and one is behind the shut blue door.',
        'The disc on the north wall opens the blue door for good. Wind the sundial back to 11:30, and then on to 12:00.',
        'Turn the mirror nearer the window into the well, and the one behind it into the low blue door.',
        'Each half now lights another mirror. Turn those two to the discs by the great door.',
      ],
    },
  ],
};
