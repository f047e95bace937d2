// The real building, on its real bearing, as a free visit with captions to find.

import type { Level } from '../format.ts';
import { building } from './building.ts';
import { frontRow } from './portico.ts';
import { REAL } from './proportions.ts';
import { turned } from './shapes.ts';

/** The door faces a little west of north. */
const BEARING = -5;

type Caption = NonNullable<Level['captions']>[number];

function caption(x: number, y: number, radius: number, title: string, text: string): Caption {
  return { at: turned(BEARING, x, y, 0), radius, title, text };
}

const [startX, startY] = turned(BEARING, 7, 84, 0);

export const pantheon: Level = {
  ...building(REAL, BEARING),
  name: 'Pantheon',
  start: [startX, startY, 188 + BEARING, 12],
  goal: 'none',
  captions: [
    caption(
      0,
      frontRow(REAL) + 11,
      6,
      'The inscription',
      '“Marcus Agrippa, son of Lucius, made this when consul for the third time.” His temple burned; the one before you was finished under Hadrian, who kept the founder’s name.',
    ),
    caption(
      0,
      frontRow(REAL) - 5,
      6,
      'The columns',
      'Each of the sixteen shafts is Egyptian granite, nearly 12 m long and 1.48 m thick. The front row is grey, and those behind it are pink.',
    ),
    caption(
      0,
      14,
      5,
      'The coffers',
      'Five rings of 28 coffers lighten the concrete dome. It is 43.3 m across and as high: a whole sphere would just touch the floor.',
    ),
    caption(
      0,
      5,
      3,
      'The drains',
      'Rain falls straight in. It runs away through 22 small holes in the marble under the opening.',
    ),
    caption(
      0,
      -1,
      3,
      'The oculus',
      'The dome’s one window is almost 9 m wide and has never been glazed. At noon on 21 April, Rome’s birthday, its beam fills the doorway.',
    ),
  ],
  showers: false,
  time: '12:00',
  camera: 'true',
};
