// The tools that add things. Each takes points on the plan, whether they come from clicks, the two ends of a
// drag or the keyboard, and makes a new version of the level once it has enough. What the check would
// find wrong with the new thing itself, the tool refuses in the same words.

import { misplacementOf, placementProblems } from '../../../game/check/placements.ts';
import { whyTooSmall, linkProblems } from '../../../game/check/links.ts';
import { outlineProblems } from '../../../game/check/outlines.ts';
import { startProblem } from '../../../game/check/start.ts';
import type { Link, Outline, Painted, Point, Point3, Pose, Volume } from '../../../engine/level/format.ts';
import { PLANET_NAMES, type Level, type World } from '../../../game/levels/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { makePrism, type Prism } from '../../../engine/level/prisms.ts';
import type { Problem } from '../../../engine/level/problem.ts';
import { boxOf, distance } from '../../../engine/math/polygon.ts';
import { createState } from '../../../game/rules/state.ts';
import { heightRange } from '../../../engine/world/shape.ts';
import { appended } from './arrange.ts';
import type { Version } from './history.ts';
import { withOculus } from './oculus.ts';
import { isWithin, snap, tidy } from './paths.ts';
import { rampBetween } from './ramp.ts';
import { seatAt, type Seat } from './seats.ts';
import { spaceAt, spaceOver, type Space, type Span } from './survey.ts';
import { entryOf, targetAt } from './targets.ts';
import { ROOM_HEIGHT } from './templates.ts';

export type Shape = 'rectangle' | 'circle' | 'polygon';

/** Where the tools are at work, and with what. */
export interface Site {
  readonly level: Level;
  readonly world: World;
  readonly storey: number;
  readonly grid: number;
  readonly shape: Shape;
  readonly paints: Record<Volume['fill'], Painted>;
  /** The points that the tool has so far. */
  readonly points: Point[];
}

export interface Tool {
  /** What to do, before each of its points. */
  readonly hints: readonly string[];
  /** What its points stand for, and so how they are previewed. */
  readonly takes: 'outline' | 'rectangle' | 'wall' | 'spot';
  /** Throws if a point will not do, so that a tool of two clicks refuses either at once, and keeps the first. */
  readonly probe?: (site: Site, point: Point) => unknown;
  readonly make: (site: Site, points: Point[]) => Version;
}

/** Metres. A column's side, which is less than `least` wide, is no wall to hang anything on. */
const PANE = { width: 2, least: 0.5, height: 2.75 };
const WELL_RADIUS = 1;
const OCULUS_RADIUS = 1.5;
const SIGIL_HEIGHT = 1.25;
/** Metres by which a floor may rise across an opening and still be level. */
const LEVEL = 0.02;

export function outlineThrough(shape: Shape, points: Point[]): Outline {
  if (shape === 'polygon') return { path: points };
  if (shape === 'rectangle') return { rect: boxOf(points) };
  return { circle: [...points[0], snap(distance(points[0], points[1]), 0.001)] };
}

const prismOver = (outline: Outline): Prism =>
  makePrism({ fill: 'air', outline, bottom: 0, top: 'sky' }, 0, []);

function drawn(shape: Shape, points: Point[]): Outline {
  const outline = outlineThrough(shape, points);
  const [problem] = outlineProblems([prismOver(outline)]);
  if (!problem) return outline;
  if (points.length > 3) throw new Error('That outline crosses itself, or encloses nothing.');
  throw new Error('That shape encloses nothing. Draw it larger, or choose a finer grid.');
}

/** A version that has the site's own rooms, unless `check` finds a problem with what it adds. */
function checked(
  site: Site,
  version: Version,
  check: (world: World) => Iterable<Problem | undefined>,
): Version {
  const added = entryOf(version.selection[0]);
  for (const problem of check({ ...site.world, level: version.level })) {
    if (problem && isWithin(problem.path, added)) throw new Error(problem.message);
  }
  return version;
}

function spaceUnder({ world, storey }: Site, point: Point): Space {
  const space = spaceAt(world, point, storey);
  if (!space) throw new Error('There is only rock here. Choose a place in a room.');
  return space;
}

const over = (site: Site, point: Point, height = 0): Point3 => [
  ...point,
  snap(spaceUnder(site, point).floor + height, 0.001),
];

function inAir(site: Site, point: Point, height: number): Point3 {
  const at = over(site, point, height);
  if (misplacementOf(site.world, at)) throw new Error('The ceiling is too low here.');
  return at;
}

export const seatFor = ({ world, storey, grid }: Site, point: Point): Seat | undefined =>
  seatAt(world, point, storey, PANE.width, grid, PANE.least);

const widthOf = ({ pane }: Seat): number => distance(pane.left, pane.right);
const heightFor = (seats: Seat[]): number =>
  snap(Math.min(PANE.height, ...seats.map(({ headroom }) => headroom)), 0.001);

function found(seat: Seat | undefined): Seat {
  if (!seat) throw new Error('There is no wall here. Choose a place beside one.');
  return seat;
}

function doorway(seat: Seat): Seat {
  if (seat.fall > LEVEL) throw new Error('The floor slopes along this wall. Choose one with a level floor.');
  const cramp = whyTooSmall(widthOf(seat), seat.headroom);
  if (cramp) throw new Error(cramp);
  return seat;
}

const linked = (site: Site, link: Link): Version =>
  checked(site, appended(site.level, 'links', link), linkProblems);

/** Both ends get one width, and a height that fits both. */
function portal(site: Site, points: Point[]): Version {
  const { world, storey, grid } = site;
  const width = Math.min(...points.map((point) => widthOf(doorway(found(seatFor(site, point))))));
  const seats = points.map((point) => doorway(found(seatAt(world, point, storey, width, grid))));
  return linked(site, { portal: [seats[0].pane, seats[1].pane], height: heightFor(seats) });
}

const wellAt = (point: Point): Outline => ({ circle: [...point, WELL_RADIUS] });

/** The heights that are clear all over a well's mouth. */
function mouthAt(site: Site, point: Point): Span {
  const space = spaceOver(site.world, point, outlinePoints(wellAt(point)), site.storey);
  if (!space?.whole)
    throw new Error(`A well needs ${WELL_RADIUS} m of room all round. Choose a place further from the wall.`);
  return space.clear;
}

function wellFloor(site: Site, point: Point): number {
  const [, , z] = over(site, point);
  if (mouthAt(site, point).floor - z > LEVEL) throw new Error('The floor is not level here.');
  return z;
}

function well(site: Site, [from, to]: Point[]): Version {
  const z = wellFloor(site, from);
  needCeiling(site, to);
  if (distance(from, to) < WELL_RADIUS)
    throw new Error('It would come out over itself. Choose another place.');
  const up = snap(mouthAt(site, to).ceiling - z, 0.001);
  return linked(site, { well: wellAt(from), z, offset: [tidy(to[0] - from[0]), tidy(to[1] - from[1]), up] });
}

const volume = (site: Site, made: Volume): Version =>
  appended(site.level, 'parts', { ...made, ...site.paints[made.fill] });

/** It fills the room's height all over its outline, so that it crosses neither a ramp nor a vault. */
function solid(site: Site, points: Point[]): Version {
  const outline = drawn(site.shape, points);
  const prism = prismOver(outline);
  const [x0, y0, x1, y1] = boxOf(prism.points);
  const space = spaceAt(site.world, [(x0 + x1) / 2, (y0 + y1) / 2], site.storey);
  const bottom = space ? tidy(heightRange(space.gap.bottom, prism)[0]) : site.storey;
  const top =
    space && space.ceiling < Infinity
      ? heightRange(space.gap.top, prism)[1]
      : (space?.floor ?? bottom) + ROOM_HEIGHT;
  return volume(site, { fill: 'solid', outline, bottom, top: snap(top, 0.001) });
}

function ramp(site: Site, points: Point[]): Version {
  const outline = drawn('rectangle', points);
  const { fill, bottom, top } = rampBetween(site.world, points, site.storey);
  return volume(site, { name: 'Ramp', fill, outline, bottom, top });
}

function needCeiling(site: Site, point: Point): void {
  if (spaceUnder(site, point).ceiling === Infinity)
    throw new Error('There is no ceiling here. Choose a place under one.');
}

const single = (level: Level, key: string): Version => ({ level, selection: [targetAt([key])] });

const spot = (hint: string, make: (site: Site, point: Point) => Version): Tool => ({
  hints: [hint],
  takes: 'spot',
  make: (site, [point]) => make(site, point),
});

/** `first` throws if a point will not do for the first end. */
const twoEnded = (
  first: (site: Site, point: Point) => unknown,
  make: Tool['make'],
): Pick<Tool, 'probe' | 'make'> => ({
  probe: (site, point) => (site.points.length > 0 ? make(site, [...site.points, point]) : first(site, point)),
  make,
});

export const TOOLS = {
  room: {
    hints: [
      'Drag to carve a room. Rooms that touch are open to each other.',
      'Choose its other corner, or its rim.',
    ],
    takes: 'outline',
    make: (site, points) =>
      volume(site, {
        fill: 'air',
        outline: drawn(site.shape, points),
        bottom: site.storey,
        top: tidy(site.storey + ROOM_HEIGHT),
      }),
  },
  solid: {
    hints: ['Drag to build a wall, a column or a plinth.', 'Choose its other corner, or its rim.'],
    takes: 'outline',
    make: solid,
  },
  ramp: {
    hints: ['Drag a rectangle from one floor to another.', 'Choose its other corner.'],
    takes: 'rectangle',
    make: ramp,
  },
  portal: {
    hints: ['Click a wall for the portal’s first end.', 'Click a wall for its other end.'],
    takes: 'wall',
    ...twoEnded((site, point) => doorway(found(seatFor(site, point))), portal),
  },
  mirror: {
    hints: ['Click a wall to hang a mirror.'],
    takes: 'wall',
    make(site, [point]) {
      const seat = found(seatFor(site, point));
      return linked(site, { mirror: seat.pane, height: heightFor([seat]) });
    },
  },
  well: {
    hints: ['Click a floor to open a well.', 'Click under the ceiling where it comes out.'],
    takes: 'spot',
    ...twoEnded(wellFloor, well),
  },
  sigil: spot('Click to place a sigil.', (site, point) => {
    const { sigils = [] } = site.level;
    const planet = PLANET_NAMES.find((name) => !sigils.some((sigil) => sigil.planet === name)) ?? 'sol';
    return appended(site.level, 'sigils', { planet, at: inAir(site, point, SIGIL_HEIGHT) });
  }),
  start: spot('Click where the player starts.', (site, point) => {
    const { lowest, floor } = spaceUnder(site, point);
    const [, , heading, pitch] = site.level.start;
    const start: Pose = lowest ? [...point, heading, pitch] : [...point, heading, pitch, floor];
    return checked(site, single({ ...site.level, start }, 'start'), (world) => [startProblem(world)]);
  }),
  oculus: spot('Click to open the ceiling to the sky.', (site, point) => {
    if (site.level.oculus)
      throw new Error('A level has only one. Drag it here, or for a plain opening give a room the top Sky.');
    needCeiling(site, point);
    return single(withOculus(site.level, point, OCULUS_RADIUS, site.storey), 'oculus');
  }),
  birds: spot('Click where pigeons should peck.', (site, point) =>
    checked(
      site,
      appended(site.level, 'flocks', { circle: [...point, 2], z: over(site, point)[2], pigeons: 3 }),
      // Birds are placed with the player, who needs a sound start.
      (world) => (startProblem(world) ? [] : placementProblems(world, createState(world))),
    ),
  ),
  orb: spot('Click to place a polished ball.', (site, point) =>
    appended(site.level, 'orbs', { at: inAir(site, point, 0.5), radius: 0.5 }),
  ),
  goal: spot('Click where the player must end, with every sigil.', (site, point) =>
    single({ ...site.level, goal: { place: over(site, point), radius: 1.5 } }, 'goal'),
  ),
  caption: spot('Click where a caption should show.', (site, point) =>
    appended(site.level, 'captions', { at: over(site, point), radius: 2, title: 'Title', text: '' }),
  ),
  fountain: spot('Click where running water is heard.', (site, point) =>
    appended(site.level, 'fountains', over(site, point)),
  ),
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
