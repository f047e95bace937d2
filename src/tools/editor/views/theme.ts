// The editor's colours and line drawings. The plan's own come from the game's map, so that the two agree.

import { PLAN_COLOURS } from '../../../game/ui/map/plan.ts';
import { ICONS, PLANETS } from '../../../game/ui/symbols.ts';
import type { Level } from '../../../engine/level/format.ts';
import type { Planet } from '../../../game/levels/format.ts';
import type { Item, Kind } from '../model/items.ts';
import { valueAt } from '../model/paths.ts';

export const COLOURS = {
  rock: '#14110d',
  air: PLAN_COLOURS.roofed,
  sky: '#2b3238',
  otherStorey: '#26211b',
  step: '#efe5d014',
  wall: `${PLAN_COLOURS.walls}b0`,
  faint: `${PLAN_COLOURS.walls}30`,
  grid: '#efe5d00d',
  majorGrid: '#efe5d01c',
  text: '#cbbfa8',
  chosen: '#ffc866',
  chosenFill: '#ffc8661f',
  cut: '#8fb8d8',
  problem: '#ff8572',
};

export const KIND_COLOURS: Record<Kind, string> = {
  air: COLOURS.text,
  solid: COLOURS.text,
  portal: PLAN_COLOURS.portals,
  well: PLAN_COLOURS.portals,
  mirror: PLAN_COLOURS.mirrors,
  start: '#8fd19e',
  goal: '#8fd19e',
  sigil: '#ffd98a',
  oculus: '#a9d4ff',
  fountain: '#a9d4ff',
  orb: '#e6e6e6',
  birds: '#c9c2d8',
  caption: COLOURS.text,
  underlay: COLOURS.text,
};

const ROOM = 'M10 19H5V5h14v14h-5';

export const SYMBOLS = {
  select: 'M6 4l12 8-5.5 1.2L10 19z',
  room: ROOM,
  air: ROOM,
  solid: 'M6 5h12M6 19h12M8.5 5v14M12 8v8m3.5-11v14',
  ramp: 'M3 18h18V8z',
  portal: 'M6 20V10a6 6 0 0 1 12 0v10M9 14h6m-2.5-2.5L15 14l-2.5 2.5',
  mirror: 'M7 4h10v16H7zm3 7 4-4m-4 8 4-4',
  well: 'M4 15a8 3.5 0 1 0 16 0 8 3.5 0 0 0-16 0m8-11v11m-3-3 3 3 3-3',
  sigil: PLANETS.mercury,
  start: ICONS.arrow,
  oculus: 'M3 19a9 11 0 0 1 6-10.4m6 0A9 11 0 0 1 21 19M12 3v4m0 5v7',
  birds: 'M3 10c4-2 7 0 9 4 2-4 5-6 9-4',
  orb: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14m-3.5 7A3.5 3.5 0 0 1 12 8.5',
  goal: 'M7 21V4l11 4-11 4',
  caption: 'M5 6h14v10h-7l-4 3v-3H5zm3.5 3.5h7m-7 3h4',
  fountain: ICONS.rain,
  underlay: 'M4 5h16v14H4zm4 4h8v6H8zm4 0v3',
  material: 'M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 4M15.5 9h.01',
  group: 'M4 7h6l2 2h8v10H4z',
  level: 'M4 10l8-5 8 5zm2 0v8m4-8v8m4-8v8m4-8v8M4 19h16',
  undo: 'M9 6l-4 4 4 4m-4-4h9a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 6l4 4-4 4m4-4h-9a4.5 4.5 0 0 0 0 9h3',
  enlarge: 'M5 10V5h5m4 0h5v5m0 4v5h-5m-4 0H5v-5',
};

export const symbolOf = (level: Level, { kind, path }: Item): string =>
  kind === 'sigil' ? PLANETS[valueAt<Planet>(level, [...path, 'planet'])] : SYMBOLS[kind];
