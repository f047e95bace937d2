// Saturn teaches the hour. His hall is a sundial, with hour lines that fan out from under its window. The afternoon
// sun opens an arch on the noon line, and a mirror stands behind that.
//
// His gate alone has no latch. It is open only at noon, and is too far from the gnomon for anyone to outrun, so
// the next three rooms always have the sun that they were built for.

import { arch, cofferedVault, glowing, place, row } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { column } from '../pantheon/orders.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, disc, fitted, paired, sized, solid } from '../pantheon/shapes.ts';
import {
  behind,
  gate,
  gateway,
  heliostat,
  inlay,
  leaf,
  pedestal,
  receiver,
  stele,
  sunWindow,
  thread,
} from './apparatus.ts';
import {
  block,
  casement,
  chamber,
  ENTABLATURE,
  lantern,
  PASSAGE,
  passage,
  pediment,
  statue,
  wayIn,
} from './masonry.ts';
import { NOON, onward, reflected, sunThrough, toX, toY } from './rays.ts';
import type { Hall } from './room.ts';

const HALF = 8.5;
const END = 9;
const BAY = 4.5;
const ORDER = 6.6;
const AFTERNOON = 13.5;
const VIOLET = '#dcccff';
const BASALT = tinted('granite', '#84848c');
const PAVONAZZO = tinted('marble', '#988ca4');

const ENTRY = spot(HALF, -1.5 * BAY, 90);
const EXIT = spot(-HALF, 0.5 * BAY, 270);
const GNOMON = spot(0, -1.5 * BAY);
const JANUS = spot(0, -1.5);
const ARCH = { half: 0.9, height: 4.8 };

const sunAt = (hour: number) => sunThrough([0, -END, 5.3], hour);
const dial = receiver('saturn-dial', toY(sunAt(AFTERNOON), END - 0.45), 180);
const onMirror = toY(sunAt(NOON), 1.5);
const mirror = heliostat(onMirror, 300, -3);
const target = receiver('saturn', toX(reflected(onMirror, 300), 1.6 - HALF), 120);

const hourLines = [10.5, 11, 11.5, NOON, 12.5, 13, AFTERNOON].flatMap((hour) =>
  inlay(
    hour === NOON ? 0.14 : 0.05,
    INDOORS.plain,
    0,
    onward(sunAt(hour), 3.6).at,
    toY(sunAt(hour), END - 0.5).at,
  ),
);

const janus = place(
  JANUS,
  solid(
    across(ARCH.half + 0.55, -0.3, 0.3),
    0,
    ARCH.height + 0.4,
    sized(tinted('travertine', '#ffffff'), 2.4),
  ),
  ...pediment(ARCH.half + 0.75, 0.5, ARCH.height + 0.4, PAVONAZZO),
  { ...air(across(ARCH.half, -0.3, 0.3), 0, ARCH.height, INDOORS.plain), floor: INDOORS.plain },
);

const opening = sunWindow(sunAt(NOON), 180, 1.25);

export const saturn: Hall = {
  name: 'saturn',
  entry: ENTRY,
  exit: EXIT,
  shell: [block(-HALF - 3.5, -END - 1.2, HALF + 3.5, END + 1.2, 14.5)],
  parts: [
    chamber((inset) => across(HALF - inset, -END, END), 0.8, arch(HALF, ORDER + ENTABLATURE + 0.3, 5.6), {
      floor: sized(tinted('travertine', '#94989c'), 4.5),
      walls: [
        [1, BASALT],
        [ORDER, sized(tinted('travertine', '#b4b4c0'), 4.5)],
      ],
      frieze: PAVONAZZO,
      attic: tinted('plaster', '#c8c0dc'),
      vault: cofferedVault('#bcb8dc'),
      cove: glowing('#f8fcff', 0.1, 'plain'),
    }),
    row(2, -BAY, 2 * BAY, lantern(1.1, 11, 13.9, 2)),
    row(
      3,
      -BAY,
      BAY,
      paired(place(spot(HALF - 0.48, 0), column(0.36, ORDER, fitted(INDOORS.fluted, 2, 0), INDOORS, 10))),
    ),
    ...[-0.5, 1.5].map((bay) =>
      paired(place(spot(HALF, bay * BAY, 90), casement(0.58, 3.6, 5, VIOLET, 0.06))),
    ),
    place(spot(0, END), statue(1.3, PAVONAZZO), casement(2, 8.3, 9.2, VIOLET, 0.06)),
    place(spot(HALF, 0.5 * BAY, 90), statue(1, PAVONAZZO)),
    place(spot(-HALF, -1.5 * BAY, 270), statue(1, PAVONAZZO)),
    ...hourLines,
    place(GNOMON, solid(disc(1.4, 20), -0.1, 0, fitted(INDOORS.plain, 1, 1))),
    janus,
    ...opening.parts,
    wayIn(ENTRY),
    gateway(EXIT, PAVONAZZO),
    passage(EXIT, PASSAGE.length, '#a8e8f0'),
    pedestal(mirror),
    stele(dial),
    stele(target),
    ...thread(0, dial.at, [ARCH.half + 0.3, JANUS.at[1] + 0.3]),
    ...thread(0, target.at, [target.at[0], EXIT.at[1]], from(EXIT, [0, -0.3, 0])),
  ],
  shafts: [opening.shaft],
  heliostats: [mirror],
  gnomons: [{ at: GNOMON.at, hours: [10, 14], step: 30 }],
  receivers: [dial, target],
  doors: [leaf(JANUS, ARCH.half, ARCH.height, ['saturn-dial']), gate(EXIT, ['saturn'], false)],
  sigils: [{ planet: 'saturn', at: behind(EXIT) }],
  captions: [{ at: ENTRY.at, radius: 3, title: 'Saturn', text: 'To everything its hour.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: END + 4,
      texts: [
        'No mirror is in the sun. But the sundial under the window moves the sun itself.',
        'Look right of the sundial to wind the hour on, and left to wind it back. A disc on the far wall opens the arch for good.',
        'Wind to 13:30 and wait for the arch to open. Wind back to 12:00, and turn the mirror to the disc by the gate.',
      ],
    },
  ],
};
