// The tools that add things. Each takes points on the plan, whether they come from clicks, the two ends of a
// drag or the keyboard, and makes a new version of the level once it has enough. What the check would
// find wrong with the new thing itself, the tool refuses in the same words.

import { placementProblems } from '../../../game/check/placements.ts';
import { whyTooSmall, LEVEL_TOLERANCE, SLOPING_FLOOR, linkProblems } from '../../../game/check/links.ts';
import { outlineProblems } from '../../../game/check/outlines.ts';
import { startProblem } from '../../../game/check/start.ts';
import type { Link, Outline, Point, Pose, Volume } from '../../../engine/level/format.ts';
import { PLANET_NAMES, type Level } from '../../../game/levels/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { makePrism, type Prism } from '../../../engine/level/prisms.ts';
import { boxOf, distance } from '../../../engine/math/polygon.ts';
import { atan2Degrees } from '../../../engine/math/trig.ts';
import { createState } from '../../../game/rules/state.ts';
import { heightRange } from '../../../engine/world/shape.ts';
import { appended } from './arrange.ts';
import type { Version } from './history.ts';
import { withOpening } from './oculus.ts';
import { around } from './items.ts';
import { paintsKnownIn } from './materials.ts';
import { openingTool, type Opening } from './opening.ts';
import { MECHANISM_TOOLS } from './mechanism-tools.ts';
import { snap, tidy } from './paths.ts';
import { rampBetween } from './ramp.ts';
import { fitPane, type PaneFit } from './pane-fit.ts';
import { spaceAt, spaceOver, type Span } from './spaces.ts';
import { targetAt } from './targets.ts';
import { ROOM_HEIGHT } from './templates.ts';
import { checked, inAir, over, spaceUnder, spot, type Shape, type Tool, type ToolContext } from './tool.ts';

/** Metres. A column's side, which is less than `least` wide, is no wall to hang anything on. */
const PANE = { width: 2, least: 0.5, height: 2.75 };
const WELL_RADIUS = 1;
const OCULUS_RADIUS = 1.5;
const SKYLIGHT_RADIUS = 1;
const SIGIL_HEIGHT = 1.25;
const LAMP_HEIGHT = 3;
const GLASS_DEPTH = 0.02;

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

const newPaneAt = ({ world, storey, grid }: ToolContext, point: Point): PaneFit | undefined =>
  fitPane(world, point, storey, PANE.width, grid, PANE.least);

const widthOf = ({ pane }: PaneFit): number => distance(pane.left, pane.right);
const heightFor = (fits: PaneFit[]): number =>
  snap(Math.min(PANE.height, ...fits.map(({ headroom }) => headroom)), 0.001);

function found(fit: PaneFit | undefined): PaneFit {
  if (!fit) throw new Error('There is no wall here. Choose a place beside one.');
  return fit;
}

function doorway(fit: PaneFit): PaneFit {
  if (fit.fall > LEVEL_TOLERANCE) throw new Error(SLOPING_FLOOR);
  const cramp = whyTooSmall(widthOf(fit), fit.headroom);
  if (cramp) throw new Error(cramp);
  return fit;
}

const linked = (context: ToolContext, link: Link): Version =>
  checked(context, appended(context.level, 'links', link), linkProblems);

/** Both ends get one width, and a height that fits both. */
function portal(context: ToolContext, points: Point[]): Version {
  const { world, storey, grid } = context;
  const width = Math.min(...points.map((point) => widthOf(doorway(found(newPaneAt(context, point))))));
  const fits = points.map((point) => doorway(found(fitPane(world, point, storey, width, grid))));
  return linked(context, { portal: [fits[0].pane, fits[1].pane], height: heightFor(fits) });
}

const wellAt = (point: Point): Outline => ({ circle: [...point, WELL_RADIUS] });

/** The heights that are clear all over a well's mouth. */
function mouthAt(context: ToolContext, point: Point): Span {
  const space = spaceOver(context.world, point, outlinePoints(wellAt(point)), context.storey);
  if (!space?.whole)
    throw new Error(`A well needs ${WELL_RADIUS} m of room all round. Choose a place further from the wall.`);
  return space.clear;
}

function wellFloor(context: ToolContext, point: Point): number {
  const [, , z] = over(context, point);
  if (mouthAt(context, point).floor - z > LEVEL_TOLERANCE) throw new Error('The floor is not level here.');
  return z;
}

function well(context: ToolContext, [from, to]: Point[]): Version {
  const z = wellFloor(context, from);
  needCeiling(context, to);
  if (distance(from, to) < WELL_RADIUS)
    throw new Error('It would come out over itself. Choose another place.');
  const up = snap(mouthAt(context, to).ceiling - z, 0.001);
  return linked(context, {
    well: wellAt(from),
    z,
    offset: [tidy(to[0] - from[0]), tidy(to[1] - from[1]), up],
  });
}

const volume = ({ level, paints }: ToolContext, made: Volume): Version =>
  appended(level, 'parts', { ...made, ...paintsKnownIn(level, paints[made.fill]) });

/** It fills the room's height all over its outline, so that it crosses neither a ramp nor a vault. */
function solid(context: ToolContext, points: Point[]): Version {
  const outline = drawn(context.shape, points);
  const prism = prismOver(outline);
  const [x0, y0, x1, y1] = boxOf(prism.points);
  const space = spaceAt(context.world, [(x0 + x1) / 2, (y0 + y1) / 2], context.storey);
  const bottom = space ? tidy(heightRange(space.gap.bottom, prism)[0]) : context.storey;
  const top =
    space && space.ceiling < Infinity
      ? heightRange(space.gap.top, prism)[1]
      : (space?.floor ?? bottom) + ROOM_HEIGHT;
  return volume(context, { fill: 'solid', outline, bottom, top: snap(top, 0.001) });
}

function glass(level: Level, opening: Opening): Version {
  const { left, right, bottom } = opening.pane;
  const bearing = atan2Degrees(right[0] - left[0], right[1] - left[1]);
  const path = [left, right, right, left].map(
    (end, i) =>
      around(end, GLASS_DEPTH / 2, bearing + (i < 2 ? 90 : -90)).map((value) => snap(value, 0.0001)) as Point,
  );
  const outline = left[0] === right[0] || left[1] === right[1] ? { rect: boxOf(path) } : { path };
  const top = tidy(bottom + opening.height);
  return appended(level, 'parts', {
    name: 'Glass',
    fill: 'solid',
    outline,
    bottom,
    top,
    wall: 'glass',
  });
}

function ramp(context: ToolContext, points: Point[]): Version {
  const outline = drawn('rectangle', points);
  const { fill, bottom, top } = rampBetween(context.world, points, context.storey);
  return volume(context, { name: 'Ramp', fill, outline, bottom, top });
}

function needCeiling(context: ToolContext, point: Point): void {
  if (spaceUnder(context, point).ceiling === Infinity)
    throw new Error('There is no ceiling here. Choose a place under one.');
}

const single = (level: Level, key: string): Version => ({ level, selection: [targetAt([key])] });

/** `first` throws if a point will not do for the first end. */
const twoEnded = (
  first: (context: ToolContext, point: Point) => unknown,
  make: Required<Tool>['make'],
): Pick<Tool, 'probe' | 'make'> => ({
  probe: (context, point) =>
    context.points.length > 0 ? make(context, [...context.points, point]) : first(context, point),
  make,
});

export const TOOLS = {
  room: {
    hints: [
      'Drag to carve a room. Rooms that touch are open to each other.',
      'Choose its other corner, or its rim.',
    ],
    takes: 'outline',
    make: (context, points) =>
      volume(context, {
        fill: 'air',
        outline: drawn(context.shape, points),
        bottom: context.storey,
        top: tidy(context.storey + ROOM_HEIGHT),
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
  glass: openingTool(
    'Click in a window or a doorway to glaze it. For a roof or a floor, paint a solid with Glass.',
    glass,
  ),
  sunbeam: openingTool(
    'Click in a window, and the sun through it shows as a shaft of dust.',
    (level, opening) => appended(level, 'shafts', opening),
  ),
  portal: {
    hints: ['Click a wall for the portal’s first end.', 'Click a wall for its other end.'],
    takes: 'spot',
    aim: (context, point) => newPaneAt(context, point)?.pane,
    ...twoEnded((context, point) => doorway(found(newPaneAt(context, point))), portal),
  },
  mirror: {
    hints: ['Click a wall to hang a mirror.'],
    takes: 'spot',
    aim: (context, point) => newPaneAt(context, point)?.pane,
    make(context, [point]) {
      const fit = found(newPaneAt(context, point));
      return linked(context, { mirror: fit.pane, height: heightFor([fit]) });
    },
  },
  well: {
    hints: ['Click a floor to open a well.', 'Click under the ceiling where it comes out.'],
    takes: 'spot',
    ...twoEnded(wellFloor, well),
  },
  sigil: spot('Click to place a sigil.', (context, point) => {
    const { sigils = [] } = context.level;
    const planet = PLANET_NAMES.find((name) => !sigils.some((sigil) => sigil.planet === name)) ?? 'sol';
    return appended(context.level, 'sigils', { planet, at: inAir(context, point, SIGIL_HEIGHT) });
  }),
  start: spot('Click where the player starts.', (context, point) => {
    const { lowest, floor } = spaceUnder(context, point);
    const [, , heading, pitch] = context.level.start;
    const start: Pose = lowest ? [...point, heading, pitch] : [...point, heading, pitch, floor];
    return checked(context, single({ ...context.level, start }, 'start'), (world) => [startProblem(world)]);
  }),
  oculus: spot('Click to open the ceiling to the sky.', (context, point) => {
    if (context.level.oculus) throw new Error('A level has only one. Drag it here, or add a Skylight.');
    needCeiling(context, point);
    const level: Level = { ...context.level, oculus: { at: [...point, 0], radius: OCULUS_RADIUS } };
    return single(withOpening(level, ['oculus'], context.storey), 'oculus');
  }),
  skylight: spot('Click to open the ceiling to the sun and the rain.', (context, point) => {
    needCeiling(context, point);
    const { level, selection } = appended(context.level, 'skylights', {
      at: [...point, 0],
      radius: SKYLIGHT_RADIUS,
    });
    return { level: withOpening(level, selection[0].path, context.storey), selection };
  }),
  birds: spot('Click where pigeons should peck.', (context, point) =>
    checked(
      context,
      appended(context.level, 'flocks', { circle: [...point, 2], z: over(context, point)[2], pigeons: 3 }),
      // Birds are placed with the player, who needs a sound start.
      (world) => (startProblem(world) ? [] : placementProblems(world, createState(world))),
    ),
  ),
  orb: spot('Click to place a polished ball.', (context, point) =>
    appended(context.level, 'orbs', { at: inAir(context, point, 0.5), radius: 0.5 }),
  ),
  goal: spot('Click where the player must end, with every sigil.', (context, point) =>
    single({ ...context.level, goal: { place: over(context, point), radius: 1.5 } }, 'goal'),
  ),
  caption: spot('Click where a caption should show.', (context, point) =>
    appended(context.level, 'captions', { at: over(context, point), radius: 2, title: 'Title', text: '' }),
  ),
  fountain: spot('Click where running water is heard.', (context, point) =>
    appended(context.level, 'fountains', over(context, point)),
  ),
  lamp: spot('Click to hang a lamp. It comes on at dusk.', (context, point) => {
    const { floor, ceiling } = spaceUnder(context, point);
    const at = over(context, point, Math.min(LAMP_HEIGHT, 0.75 * (ceiling - floor)));
    return appended(context.level, 'lamps', { at, brightness: 4 });
  }),
  jet: spot('Click where a jet of water leaves its spout.', (context, point) => {
    const [, , z] = over(context, point);
    return appended(context.level, 'jets', { at: inAir(context, point, 0.25), velocity: [0, 1.5, 4], z });
  }),
  ...MECHANISM_TOOLS,
  scale: {
    hints: [
      'To set the scale, click one end of a length that you know. Escape leaves it for later.',
      'Click its other end.',
      'Type how long that line really is, in metres or with its unit.',
    ],
    takes: 'measure',
    unsnapped: true,
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
