// The tools that add things. Each takes points on the plan, whether they come from clicks, the two ends of a
// drag or the keyboard, and makes a new version of the level once it has enough.

import {
  PLANET_NAMES,
  type Level,
  type Outline,
  type Painted,
  type Pane,
  type Point,
  type Point3,
  type Volume,
} from '../../level/format.ts';
import { between, boxOf, distance, signedArea } from '../../math/polygon.ts';
import { outlinePoints } from '../../level/outline.ts';
import type { World } from '../../world/world.ts';
import { appended } from './arrange.ts';
import { slopeOver } from './heights.ts';
import type { Version } from './history.ts';
import { withOculus } from './oculus.ts';
import { snap, tidy, withValue } from './paths.ts';
import { seatAt, spaceAt, type Seat, type Space } from './survey.ts';
import { targetAt } from './targets.ts';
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
}

export interface Tool {
  /** What to do, before each of its points. */
  readonly hints: readonly string[];
  /** What its points stand for, and so how they are previewed. */
  readonly takes: 'outline' | 'rectangle' | 'wall' | 'spot';
  /** Throws if a point will not do, so that a tool of two clicks refuses the first at once. */
  readonly probe?: (site: Site, point: Point) => unknown;
  readonly make: (site: Site, points: Point[]) => Version;
}

/** Metres. */
const PANE = { width: 2, height: 2.75 };
const PASSAGE_HEIGHT = 3;
const SIGIL_HEIGHT = 1.25;

export function outlineThrough(shape: Shape, points: Point[]): Outline {
  if (shape === 'polygon') return { path: points };
  if (shape === 'rectangle') return { rect: boxOf(points) };
  return { circle: [...points[0], snap(distance(points[0], points[1]), 0.001)] };
}

function drawn(shape: Shape, points: Point[]): Outline {
  const outline = outlineThrough(shape, points);
  if (signedArea(outlinePoints(outline)) > 0) return outline;
  if (points.length > 3) throw new Error('That outline crosses itself, or encloses nothing.');
  throw new Error('That shape encloses nothing. Draw it larger, or choose a finer grid.');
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

export const seatFor = ({ world, storey, grid }: Site, point: Point): Seat | undefined =>
  seatAt(world, point, storey, PANE.width, grid);

/** Panes of one width, and a height that fits them all. */
function panesAt(site: Site, points: Point[]): { panes: Pane[]; height: number } {
  const seats = points.map((point) => seatFor(site, point));
  if (!seats.every((seat) => seat !== undefined))
    throw new Error('There is no wall here. Choose a place beside one.');
  const width = Math.min(...seats.map(({ pane }) => distance(pane.left, pane.right)));
  return {
    panes: points.map((point) => seatAt(site.world, point, site.storey, width, site.grid)!.pane),
    height: snap(Math.min(PANE.height, ...seats.map(({ headroom }) => headroom)), 0.001),
  };
}

function volume(
  site: Site,
  fill: Volume['fill'],
  outline: Outline,
  bottom: Volume['bottom'],
  top: Volume['top'],
): Version {
  return appended(site.level, 'parts', { fill, outline, bottom, top, ...site.paints[fill] });
}

function solid(site: Site, points: Point[]): Version {
  const outline = drawn(site.shape, points);
  const [x0, y0, x1, y1] = boxOf(outlinePoints(outline));
  const { floor = site.storey, ceiling = Infinity } =
    spaceAt(site.world, [(x0 + x1) / 2, (y0 + y1) / 2], site.storey) ?? {};
  return volume(
    site,
    'solid',
    outline,
    floor,
    ceiling < Infinity ? snap(ceiling, 0.001) : tidy(floor + ROOM_HEIGHT),
  );
}

/** It runs the long way, between the floors just beyond its ends: a passage through rock, or a wedge in a room. */
function ramp(site: Site, [from, to]: Point[]): Version {
  const outline = drawn('rectangle', [from, to]);
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  const axis = Math.abs(east) > Math.abs(north) ? 0 : 1;
  const bearing = axis === 0 ? (east > 0 ? 90 : 270) : north > 0 ? 0 : 180;
  const spaceAlong = (share: number): Space | undefined =>
    spaceAt(
      site.world,
      between(from, to, 0.5).with(axis, between(from, to, share)[axis]) as Point,
      site.storey,
    );
  const first = snap(spaceAlong(-0.01)?.floor ?? site.storey, 0.001);
  const last = snap(spaceAlong(1.01)?.floor ?? first, 0.001);
  const end = last === first ? tidy(first + 1) : last;
  const slope = (lift: number) => slopeOver(boxOf([from, to]), bearing, tidy(first + lift), tidy(end + lift));
  const { level, selection } = spaceAlong(0.5)
    ? volume(site, 'solid', outline, Math.min(first, end), slope(0))
    : volume(site, 'air', outline, slope(0), slope(PASSAGE_HEIGHT));
  return { level: withValue(level, [...selection[0].path, 'name'], 'Ramp'), selection };
}

function ceilingOver(site: Site, point: Point): number {
  const { ceiling } = spaceUnder(site, point);
  if (ceiling === Infinity) throw new Error('There is no ceiling here. Choose a place under one.');
  return snap(ceiling, 0.001);
}

const single = (level: Level, key: string): Version => ({ level, selection: [targetAt([key])] });

const spot = (hint: string, make: (site: Site, point: Point) => Version): Tool => ({
  hints: [hint],
  takes: 'spot',
  make: (site, [point]) => make(site, point),
});

export const TOOLS = {
  room: {
    hints: [
      'Drag to carve a room. Rooms that touch are open to each other.',
      'Choose its other corner, or its rim.',
    ],
    takes: 'outline',
    make: (site, points) =>
      volume(site, 'air', drawn(site.shape, points), site.storey, tidy(site.storey + ROOM_HEIGHT)),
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
    probe: (site, point) => panesAt(site, [point]),
    make(site, points) {
      const { panes, height } = panesAt(site, points);
      return appended(site.level, 'links', { portal: panes, height });
    },
  },
  mirror: {
    hints: ['Click a wall to hang a mirror.'],
    takes: 'wall',
    make(site, points) {
      const { panes, height } = panesAt(site, points);
      return appended(site.level, 'links', { mirror: panes[0], height });
    },
  },
  well: {
    hints: ['Click a floor to open a well.', 'Click under the ceiling where it comes out.'],
    takes: 'spot',
    probe: spaceUnder,
    make(site, [from, to]) {
      const [x, y, z] = over(site, from);
      const offset = [to[0] - x, to[1] - y, ceilingOver(site, to) - z].map(tidy);
      return appended(site.level, 'links', { well: { circle: [x, y, 1] }, z, offset });
    },
  },
  sigil: spot('Click to place a sigil.', (site, point) => {
    const { sigils = [] } = site.level;
    const planet = PLANET_NAMES.find((name) => !sigils.some((sigil) => sigil.planet === name)) ?? 'sol';
    return appended(site.level, 'sigils', { planet, at: over(site, point, SIGIL_HEIGHT) });
  }),
  start: spot('Click where the player starts.', (site, point) => {
    const { lowest, floor } = spaceUnder(site, point);
    const [, , heading, pitch] = site.level.start;
    return single(
      { ...site.level, start: lowest ? [...point, heading, pitch] : [...point, heading, pitch, floor] },
      'start',
    );
  }),
  oculus: spot('Click to open the ceiling to the sky.', (site, point) => {
    const [x, y, floor] = over(site, point);
    const ceiling = ceilingOver(site, point);
    return single(
      withOculus(site.level, { at: [x, y, ceiling], radius: 1.5 }, tidy((floor + ceiling) / 2)),
      'oculus',
    );
  }),
  birds: spot('Click where pigeons should peck.', (site, point) =>
    appended(site.level, 'flocks', { circle: [...point, 2], z: over(site, point)[2], pigeons: 3 }),
  ),
  orb: spot('Click to place a polished ball.', (site, point) =>
    appended(site.level, 'orbs', { at: over(site, point, 0.5), radius: 0.5 }),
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
