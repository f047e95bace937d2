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
  glass: '#7fd4e0',
  sun: '#ffe27a',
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
  hint: COLOURS.text,
  lamp: '#ffd98a',
  skylight: '#a9d4ff',
  sunbeam: COLOURS.sun,
  jet: '#a9d4ff',
  heliostat: PLAN_COLOURS.mirrors,
  receiver: '#e79a5c',
  door: '#e79a5c',
  gnomon: '#e79a5c',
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
  glass: 'M5 5h14v14H5zm7 0v14M5 12h14',
  skylight: 'M3 9h6m6 0h6M12 3v4m-2 6-1 6m6-6-1 6',
  sunbeam: 'M5 3v3m0 6v8h15M5 6l15 11M5 12l10 8',
  lamp: 'M9 8h6l1.5 8h-9zm3 0V4m-2 15h4',
  jet: 'M5 20c1-17 10-17 13-6m.8 3 .4 2M3 20h4',
  heliostat: 'M7 4h10v10H7zm3 7 4-4m-2 7v6m-3 0h6',
  receiver: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14m0 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  door: 'M6 20V4h12v16M6 13h12m-6 8v-5m-2 2 2-2 2 2',
  gnomon: 'M3 16a9 3.5 0 0 0 18 0M8 16h8V5z',
  hint: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 3m0 3.5v.01',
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
