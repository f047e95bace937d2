// The Hypogeum: an octagon under the Pantheon, with the way in on its south side and a wing for each planet on
// the other seven, clockwise in the old order of the spheres.

import type { Level } from '../format.ts';
import { entrance, START } from './entrance.ts';
import { jupiter } from './jupiter.ts';
import { luna } from './luna.ts';
import { mars } from './mars.ts';
import { mercury } from './mercury.ts';
import { GROUND, octagonHall, OCULUS, passage, ROTA } from './octagon.ts';
import { saturn } from './saturn.ts';
import { sol } from './sol.ts';
import { venus } from './venus.ts';
import { turned, type Wing } from './wing.ts';

const WINGS = [entrance, luna, mercury, venus, sol, mars, jupiter, saturn];

export const bearingOf = (name: Wing['name']): number =>
  (180 + 45 * WINGS.findIndex((wing) => wing.name === name)) % 360;

const placed = WINGS.map((wing) => turned(wing, bearingOf(wing.name)));

export const hypogeum: Level = {
  version: 1,
  name: 'The Hypogeum',
  ground: { z: GROUND, paint: 'tufa' },
  parts: [
    octagonHall,
    ...WINGS.map(({ name, threshold, lamps, parts }) => ({
      name,
      turn: bearingOf(name),
      parts: [passage(threshold, lamps), ...parts],
    })),
  ],
  links: placed.flatMap(({ links }) => links),
  start: [0, -START, 0, 2],
  goal: { place: [0, 0, 0], radius: ROTA },
  sigils: placed.flatMap(({ sigils }) => sigils),
  oculus: OCULUS,
  flocks: [{ circle: [0, 0, 6], z: 0, pigeons: 5 }],
  orbs: placed.flatMap(({ orbs }) => orbs),
  fountains: placed.flatMap(({ fountains }) => fountains),
  captions: [
    {
      at: [0, 0, 0],
      radius: 4,
      title: 'The Octagon',
      text: 'Take the doors in any order. With all seven sigils, stand on the red disc under the sky.',
    },
    ...placed.flatMap(({ captions }) => captions),
  ],
  time: '11:00',
};
