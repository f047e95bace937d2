// Sol's rotunda asks for everything. The morning sun opens a shutter, and at noon that lets in a tall beam. Its lower
// half falls up a well and its upper half goes through a portal, to the receivers on either side of the great door.
// Then the door rises, and the sun comes down the whole length of the floor to his shrine.

import type { Part, Point3 } from '../../../engine/level/format.ts';
import { apse, barrel, coffered, cupola, glowing, place } from '../hypogeum/vaults.ts';
import { from, paneAt, spot } from '../hypogeum/wing.ts';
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
  sunWindow,
  tallWindow,
  thread,
  threadUp,
  upperHalf,
  well,
  wellRims,
} from './apparatus.ts';
import { casement, chamber, ENTABLATURE, GOLD, round, statue, wayIn } from './masonry.ts';
import {
  bearingOf,
  MORNING,
  NOON,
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
const PAVEMENT = sized({ material: 'pavement' }, 6.5);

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
const sinking = toFloor(reflected(onLower, 120));
const HOLE: Point3 = [sinking.at[0], sinking.at[1], 0];
const SPOUT = turned(300, 0, 15.2, EXEDRA.height);
const onEast = toX({ ...sinking, at: SPOUT }, 3.7);
const east = onWall('sol-east', reflected(onEast, 180));

const onUpper = toY(upperHalf(onLower), 5.14);
const onWest = toX(throughPortal(toX(reflected(onUpper, 240), LOW.at[0]), LOW, HIGH), -6.8);
const west = onWall('sol-west', reflected(onWest, 150));

// The east mirror serves in the morning too, when it faces 195.
const early = sunThrough(onEast.at, MORNING);
const eastMirror = heliostat(onEast, 180, -5);
const opener = onWall('sol-shutter', reflected(early, 2 * 195 + 180 - early.turn));

const mirrors = [
  heliostat(onLower, 120, 4),
  heliostat(onUpper, 240, -5),
  { ...eastMirror, range: [165, 315] as [number, number] },
  heliostat(onWest, 150, -5),
];

const blade = toCircle(onLower, RADIUS, -1);
const morning = toCircle(early, RADIUS, -1);
const SHUTTER = { at: from(blade, [0, 0, -0.85]), turn: bearingOf(blade) };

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
      cove: glowing('#ffffff', 0.14, 'plain'),
    }),
  ),
];

const shrine: Part[] = [
  place(
    SHRINE,
    solid(across(1.6, 0, 3.4), 0, 4.5, GOLD),
    { ...air(across(1.2, 0.4, 3), 0, 3.8, GOLD), ceiling: glowing(SUNLIGHT, 0.04) },
    solid(across(0.9, 2.95, 3), 0.4, 3.4, fitted(tinted('shrine', '#ffd880'), 1, 1)),
  ),
  gateway(SHRINE, GOLD),
];

const greatDoor = place(
  DOOR,
  solid(across(GREAT_DOOR.half + 0.55, -0.35, 1.5), 0, GREAT_DOOR.height + 0.55, INDOORS.plain),
  { ...air(across(GREAT_DOOR.half, -0.35, 1.5), 0, GREAT_DOOR.height, INDOORS.plain), floor: GOLD },
);

/** Only the top of the great door's light shows in the air: it points to the shrine, and the whole would veil the room. */
const shrineBeam = { pane: paneAt(DOOR, -0.35, GREAT_DOOR.half, GREAT_DOOR.height - 2), height: 2 };

const GNOMON: Point3 = [7.5, 3.5, 0];
const BOTH = ['sol-east', 'sol-west'];

const tall = tallWindow(blade, bearingOf(blade), 2.2);
const small = sunWindow(morning, bearingOf(morning), 3.1);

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
        [5.2, fitted(tinted('revetment', '#d0d4e0'), 24, 1)],
        [ORDER, sized(tinted('travertine', '#687cb4'), 3.6)],
      ],
      frieze: PORPHYRY,
      attic: INDOORS.plain,
      vault: coffered('#fcd898', 28),
      cove: glowing('#c8dcff', 0.14, 'plain'),
    }),
    { fill: 'air', outline: disc(2.3, 20), bottom: SPRING + 2, top: 'sky', wall: GOLD },
    ...[21.5, 44.3, 75.7, 104, 136].map((bearing) =>
      paired(round(RADIUS - 0.05, bearing, pilaster(0.5, 0.25, ORDER, INDOORS.fluted, INDOORS))),
    ),
    ...[90, 240, 270].map((bearing) => round(RADIUS, bearing, casement(0.9, 6, 7.9, SUNLIGHT, 0.045))),
    round(RADIUS, 240, statue(1.2, PORPHYRY)),
    ...shrine,
    greatDoor,
    ...[LOW, HIGH].map((end) => portalFrame(end, LAPIS, 'round')),
    ...wellRims(HOLE, SPOUT),
    ...tall.parts,
    ...small.parts,
    wayIn(ENTRY),
    ...mirrors.map(pedestal),
    { at: GNOMON, ...solid(square(0.9), -0.1, 0, GOLD) },
    ...[opener, east, west].map((each) => stele(each)),
    ...thread(0, west.at, [west.at[0], -10.8], [east.at[0], -10.8], east.at),
    ...thread(0, [0, DOOR.at[1] + 0.4], [0, -10.8]),
    round(RADIUS - 0.05, bearingOf(blade) + 2, threadUp(spot(0, 0, 0, 1.8), 2.7)),
  ],
  links: [well(HOLE, SPOUT), portal(LOW, HIGH)],
  shafts: [tall.shaft, small.shaft, shrineBeam],
  heliostats: mirrors,
  gnomons: [{ at: GNOMON, hours: [10.5, 13], step: 30 }],
  receivers: [opener, east, west],
  doors: [
    leaf(SHUTTER, 0.52, 3.6, ['sol-shutter']),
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
        'The tall window is shuttered. The disc beneath it opens it, and the small window has the sun in the morning.',
        'Wind to 11:00, and turn the lit mirror to the disc under the shutter. Then wind to 12:00.',
        'Both discs by the great door must shine at once. Half of the tall beam goes down the well, and half through the blue door.',
        'Turn the short mirror into the well and the one behind it into the low blue door. Turn the two that they light to the discs.',
      ],
    },
  ],
};
