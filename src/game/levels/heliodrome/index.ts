// The Heliodrome: seven rooms in a row, each with its window to the south, and Sol's in the middle. The way runs west
// as the sun does. It sets beyond Mercury's room at one end of the row, and rises again at the other.

import type { Point3 } from '../../../engine/level/format.ts';
import type { Level } from '../format.ts';
import { paneAt } from '../hypogeum/wing.ts';
import { court, GOAL, TURNING, WAY_IN } from './court.ts';
import { jupiter } from './jupiter.ts';
import { luna } from './luna.ts';
import { mars } from './mars.ts';
import { PASSAGE } from './masonry.ts';
import { mercury } from './mercury.ts';
import { DATE, MORNING, SITE } from './rays.ts';
import { type Hall, moved } from './room.ts';
import { saturn } from './saturn.ts';
import { BLIND, sol } from './sol.ts';
import { venus } from './venus.ts';

/** The hall, moved so that one of its doorways is a passage's length west (-1) or east (1) of a point. */
function beside([x, y, z]: Point3, side: 1 | -1, hall: Hall): Hall {
  const { at } = side < 0 ? hall.entry : hall.exit;
  return moved(hall, [x + side * PASSAGE.length - at[0], y - at[1], z - at[2]]);
}

const westward = [beside([WAY_IN, TURNING, 0], -1, luna)];
for (const hall of [venus, saturn, mercury]) westward.push(beside(westward.at(-1)!.exit.at, -1, hall));
const eastward = [sol];
for (const hall of [mars, jupiter]) eastward.unshift(beside(eastward[0].entry.at, 1, hall));

/** In the order that they are played. */
export const HALLS: readonly Hall[] = [...westward, ...eastward];
const rooms = [court, ...HALLS];

const [sunset, sunrise] = [westward.at(-1)!.exit, eastward[0].entry].map((end) =>
  paneAt(end, PASSAGE.length, PASSAGE.half),
);

export const heliodrome: Level = {
  version: 1,
  name: 'The Heliodrome',
  site: SITE,
  date: DATE,
  time: `${MORNING}:00`,
  ground: { z: 0, paint: 'travertine' },
  parts: [...rooms.flatMap(({ shell }) => shell), ...rooms.flatMap(({ parts }) => parts)],
  links: [
    ...rooms.flatMap(({ links = [] }) => links),
    { portal: [sunset, sunrise], height: PASSAGE.spring + PASSAGE.half },
  ],
  start: [0, -44, 0, 9],
  goal: { place: GOAL, radius: 2 },
  task: 'Walk out into the sun',
  shafts: rooms.flatMap(({ shafts = [] }) => shafts),
  heliostats: rooms.flatMap(({ heliostats = [] }) => heliostats),
  doors: [...rooms.flatMap(({ doors = [] }) => doors), BLIND],
  receivers: rooms.flatMap(({ receivers = [] }) => receivers),
  gnomons: rooms.flatMap(({ gnomons = [] }) => gnomons),
  sigils: rooms.flatMap(({ sigils = [] }) => sigils),
  hints: rooms.flatMap(({ hints = [] }) => hints),
  captions: rooms.flatMap(({ captions = [] }) => captions),
  fountains: rooms.flatMap(({ fountains = [] }) => fountains),
  jets: rooms.flatMap(({ jets = [] }) => jets),
  flocks: [{ circle: [-8, -34, 4], z: -0.9, pigeons: 4 }],
};
