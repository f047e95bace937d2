// Luna teaches the turned mirror. Her room is round, and her mirror low and near the receiver, so the beam is never
// out of sight.

import { coffered, cupola, glowing } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { column } from '../pantheon/orders.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { air, disc, fitted, sized } from '../pantheon/shapes.ts';
import {
  behind,
  gate,
  gateway,
  heliostat,
  pedestal,
  receiver,
  stele,
  sunWindow,
  thread,
} from './apparatus.ts';
import { casement, chamber, ENTABLATURE, PASSAGE, passage, round, statue, wayIn } from './masonry.ts';
import { bearingOf, MORNING, reflected, sunThrough, toCircle } from './rays.ts';
import type { Hall } from './room.ts';

const RADIUS = 8.5;
const ORDER = 6.4;
const RISE = 5;
const SLATE = tinted('marble', '#7c88a0');
export const MOONLIGHT = '#b8d0ff';

const ENTRY = spot(RADIUS - 0.05, 0, 90);
const EXIT = spot(0.05 - RADIUS, 0, 270);

const onMirror = sunThrough([-2.6, -1.5, 2.7], MORNING);
const mirror = heliostat(onMirror, 240, 2);
const target = receiver('luna', toCircle(reflected(onMirror, 240), RADIUS - 0.45), 60);

const entering = toCircle(onMirror, RADIUS, -1);
const opening = sunWindow(entering, bearingOf(entering), 2.2);

export const luna: Hall = {
  name: 'luna',
  entry: ENTRY,
  exit: EXIT,
  shell: [],
  parts: [
    chamber((inset) => disc(RADIUS - inset, 36), 0.8, cupola(RADIUS, ORDER + ENTABLATURE, RISE), {
      floor: sized(tinted('pavement', '#dce4f4'), 5.2),
      walls: [
        [1, SLATE],
        [ORDER, sized(tinted('travertine', '#b0bcd8'), 3.6)],
      ],
      frieze: SLATE,
      attic: tinted('plaster', '#e4ecfc'),
      vault: coffered('#b0c4ec', 24),
      cove: glowing('#fcf8f4', 0.08, 'plain'),
    }),
    // The full moon.
    {
      ...air(disc(2, 24), ORDER + 3, ORDER + ENTABLATURE + RISE + 0.2, INDOORS.plain),
      ceiling: glowing('#f4f8ff', 0.75, 'marble'),
    },
    ...[15, 45, 75, 105, 135, 225, 255, 285, 315, 345].map((bearing) =>
      round(RADIUS - 0.48, bearing, column(0.33, ORDER, fitted(INDOORS.fluted, 2, 0), INDOORS, 10)),
    ),
    ...[0, 60, 300].map((bearing) => round(RADIUS, bearing, statue(1, SLATE))),
    ...[30, 120, 150, 330].map((bearing) =>
      round(RADIUS, bearing, casement(0.58, 4.1, 5.2, MOONLIGHT, 0.06)),
    ),
    ...opening.parts,
    wayIn(ENTRY),
    gateway(EXIT, SLATE),
    passage(EXIT, PASSAGE.length, '#b0f0c8'),
    pedestal(mirror),
    stele(target),
    ...thread(0, target.at, [-5.8, target.at[1]], [-5.8, 0], from(EXIT, [0, -0.3, 0])),
  ],
  shafts: [opening.shaft],
  heliostats: [mirror],
  receivers: [target],
  doors: [gate(EXIT, ['luna'])],
  sigils: [{ planet: 'luna', at: behind(EXIT) }],
  captions: [{ at: ENTRY.at, radius: 3, title: 'Luna', text: 'She has no light but what she borrows.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: RADIUS + 1,
      texts: [
        'A line of gold runs from the gate to a disc. The disc wants sunlight.',
        'Walk up to the mirror and use it. Look a little left or right of its post to choose which way it turns.',
        'Turn the mirror until the beam lies on the disc to the left of the gate.',
      ],
    },
  ],
};
