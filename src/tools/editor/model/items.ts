// The level as a flat list of things to draw and to point at. It needs no compiled world, so the plan and
// the section show an edit at once, however large the level is.

import type { Outline, Pane, Point, Point3, Volume } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { GNOMON } from '../../../game/rules/mechanisms/reach.ts';
import { DEFAULTS } from '../../../game/levels/mechanisms.ts';
import { atan2Degrees, cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { outlinePoints, type Vertex } from '../../../engine/level/outline.ts';
import { placePoint, prismsOf, type Prism } from '../../../engine/level/prisms.ts';
import { boxOf, contains } from '../../../engine/math/polygon.ts';
import { CsgBrush } from '../../../engine/world/faces.ts';
import { glassOf } from '../../../engine/level/glass.ts';
import { HELIOSTAT } from '../../../engine/world/movers.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import { indexOf, isWithin, valueAt, type Path } from './paths.ts';
import { parentOf, type Target } from './targets.ts';
import { cornersOfUnderlay } from './underlays.ts';

export type MarkerKind =
  | 'start'
  | 'sigil'
  | 'orb'
  | 'birds'
  | 'oculus'
  | 'skylight'
  | 'goal'
  | 'caption'
  | 'fountain'
  | 'lamp'
  | 'jet'
  | 'heliostat'
  | 'receiver'
  | 'gnomon'
  | 'hint';
export type Kind =
  'air' | 'solid' | 'portal' | 'mirror' | 'well' | 'door' | 'sunbeam' | 'underlay' | MarkerKind;

export interface Item extends Target {
  readonly kind: Kind;
  /** In the world: an outline, a pane's left and right, or a marker's one point. */
  readonly points: readonly Point[];
  readonly box: readonly [x0: number, y0: number, x1: number, y1: number];
  /** The sky does not count as a height. */
  readonly low: number;
  readonly high: number;
  /** For a marker that covers an area. */
  readonly radius?: number;
  /** For a marker that faces some way. */
  readonly bearing?: number;
  /** For a marker with an upright face of its own: a heliostat's glass, or a receiver's disc. */
  readonly face?: Pick<Item, 'points' | 'low' | 'high'>;
  /** For a volume. */
  readonly brush?: CsgBrush;
}

export const isMarker = (item: Item): boolean => item.points.length === 1 && !item.brush;

export const isGlass = ({ brush }: Item): boolean => !!brush && !!glassOf({}, brush.prism);

/** What the editor calls a volume or a group. */
export function partName(level: Level, path: Path): string {
  const { name, fill } = valueAt<Partial<Volume>>(level, path);
  return name || `${fill ? { air: 'Room', solid: 'Solid' }[fill] : 'Group'} ${indexOf(path) + 1}`;
}

export const centreOf = ({ box, low, high }: Pick<Item, 'box' | 'low' | 'high'>): Point3 => [
  (box[0] + box[2]) / 2,
  (box[1] + box[3]) / 2,
  (low + high) / 2,
];

export function boundsOf(items: readonly Item[]): Pick<Item, 'box' | 'low' | 'high'> {
  return {
    box: boxOf(items.flatMap(({ points }) => points)),
    low: items.reduce((least, { low }) => Math.min(least, low), Infinity),
    high: items.reduce((most, { high }) => Math.max(most, high), -Infinity),
  };
}

/** An outline that encloses nothing has no corners left, but must still be there to select. */
const standIn = (points: readonly Point[], origin: Point): readonly Point[] =>
  points.length > 0 ? points : [origin];

function volumeItems(prisms: readonly Prism[]): Item[] {
  const copies = new Map<string, number>();
  return prisms.map((prism) => {
    const { path, points, fill } = prism;
    const key = path.join();
    const copy = copies.get(key) ?? 0;
    copies.set(key, copy + 1);
    const shown = standIn(points, placePoint(prism.placement, 0, 0));
    const brush = new CsgBrush(shown === points ? prism : { ...prism, points: shown });
    return {
      path,
      copy,
      kind: fill,
      points: shown,
      box: boxOf(shown),
      low: brush.low,
      high: brush.high,
      brush,
    };
  });
}

const item = (kind: Kind, path: Path, points: readonly Point[], low: number, high = low): Item => ({
  path,
  copy: 0,
  kind,
  points,
  box: boxOf(points),
  low,
  high,
});

const paneItem = (kind: Kind, path: Path, { left, right, bottom }: Pane, height: number): Item =>
  item(kind, path, [left, right], bottom, bottom + height);

function linkItems({ links = [] }: Level): Item[] {
  return links.flatMap((link, i) => {
    if ('well' in link) {
      const points = standIn(outlinePoints(link.well), [0, 0]);
      const [east, north, up] = link.offset;
      const exit = points.map(([x, y]): Point => [x + east, y + north]);
      return [
        item('well', ['links', i, 'well'], points, link.z),
        item('well', ['links', i, 'offset'], exit, link.z + up),
      ];
    }
    return 'mirror' in link
      ? paneItem('mirror', ['links', i, 'mirror'], link.mirror, link.height)
      : link.portal.map((end, j) => paneItem('portal', ['links', i, 'portal', j], end, link.height));
  });
}

const underlayItems = ({ underlays = [] }: Level): Item[] =>
  underlays.map((underlay, i) =>
    item('underlay', ['underlays', i], cornersOfUnderlay(underlay), underlay.at[2]),
  );

/** A start without a height stands on the lowest floor, which the lowest room there is a fair guess at. */
function startHeight({ start: [x, y, , , z], ground }: Level, volumes: Item[]): number {
  const floors = volumes
    .filter(({ kind, points }) => kind === 'air' && contains(points, x, y))
    .map(({ brush }) => heightAt(brush!.bottom, x, y));
  return z ?? (floors.length > 0 ? Math.min(...floors) : (ground?.z ?? 0));
}

const marker = (kind: MarkerKind, path: Path, [x, y, z]: Point3, more: Partial<Item> = {}): Item => ({
  ...item(kind, path, [[x, y]], z),
  ...more,
});

/** The point at a distance from a centre, on a bearing. */
export const around = ([x, y]: readonly number[], away: number, bearing: number): Point => [
  x + away * sinDegrees(bearing),
  y + away * cosDegrees(bearing),
];

const facing = (at: Point3, bearing: number, width: number, low: number, high: number): Partial<Item> => ({
  bearing,
  face: { points: [90, -90].map((turn) => around(at, width / 2, bearing + turn)), low, high },
});

function mechanismItems({
  hints = [],
  shafts = [],
  doors = [],
  heliostats = [],
  gnomons = [],
  receivers = [],
}: Level): Item[] {
  return [
    ...hints.map(({ at, radius }, i) => marker('hint', ['hints', i], at, { radius })),
    ...shafts.map((shaft, i) => paneItem('sunbeam', ['shafts', i], shaft.pane, shaft.height)),
    ...doors.map((door, i) => paneItem('door', ['doors', i], door.pane, door.height)),
    ...heliostats.map((heliostat, i) => {
      const { at, width, height, sill } = { ...HELIOSTAT, ...heliostat };
      const high = at[2] + sill + height;
      const glass = facing(at, heliostat.facing, width, at[2] + sill, high);
      return marker('heliostat', ['heliostats', i], at, { high, ...glass });
    }),
    ...gnomons.map(({ at }, i) => marker('gnomon', ['gnomons', i], at, { high: at[2] + GNOMON.height })),
    ...receivers.map(({ at, facing: way = 'up', radius = DEFAULTS.receiverRadius }, i) => {
      const disc = way === 'up' ? { radius } : facing(at, way, 2 * radius, at[2] - radius, at[2] + radius);
      return marker('receiver', ['receivers', i], at, disc);
    }),
  ];
}

function markerItems(level: Level, volumes: Item[]): Item[] {
  const { start, goal, oculus, sigils = [], orbs = [], flocks = [], captions = [] } = level;
  const { fountains = [], lamps = [], jets = [], skylights = [] } = level;
  return [
    ...captions.map(({ at, radius }, i) => marker('caption', ['captions', i], at, { radius })),
    ...flocks.map(({ circle: [x, y, radius], z }, i) =>
      marker('birds', ['flocks', i], [x, y, z], { radius }),
    ),
    ...fountains.map((at, i) => marker('fountain', ['fountains', i], at)),
    ...jets.map(({ at, velocity: [x, y] }, i) =>
      marker('jet', ['jets', i], at, { bearing: atan2Degrees(x, y) }),
    ),
    ...lamps.map(({ at }, i) => marker('lamp', ['lamps', i], at)),
    ...(oculus ? [marker('oculus', ['oculus'], oculus.at, { radius: oculus.radius })] : []),
    ...skylights.map(({ at, radius }, i) => marker('skylight', ['skylights', i], at, { radius })),
    ...mechanismItems(level),
    ...(typeof goal === 'object' ? [marker('goal', ['goal'], goal.place, { radius: goal.radius })] : []),
    ...orbs.map(({ at, radius }, i) => marker('orb', ['orbs', i], at, { radius })),
    ...sigils.map(({ at }, i) => marker('sigil', ['sigils', i], at)),
    marker('start', ['start'], [start[0], start[1], startHeight(level, volumes)], { bearing: start[2] }),
  ];
}

/** Only the last level is remembered: undo keeps every version alive, and would keep their items too. */
let latest: { level: Level; volumes: Item[]; items: Item[] } | undefined;
let placed: { parts: Level['parts']; prisms: readonly Prism[] } | undefined;
const corners = new WeakMap<Outline, Vertex[]>();

/** An edit needs them three times: to be validated, drawn and compiled. */
export function prismsIn(level: Level): readonly Prism[] {
  if (placed?.parts !== level.parts) placed = { parts: level.parts, prisms: prismsOf(level, corners) };
  return placed.prisms;
}

/** Volumes in their order, then underlays, links and markers. */
export function itemsOf(level: Level): readonly Item[] {
  if (latest?.level !== level) {
    const volumes = latest?.level.parts === level.parts ? latest.volumes : volumeItems(prismsIn(level));
    latest = {
      level,
      volumes,
      items: [...volumes, ...underlayItems(level), ...linkItems(level), ...markerItems(level, volumes)],
    };
  }
  return latest.items;
}

/** Every copy of everything in the targets. */
export const itemsIn = (level: Level, targets: readonly Target[]): Item[] =>
  itemsOf(level).filter(({ path }) => targets.some((target) => isWithin(path, target.path)));

/** The copy of the target's value that an item is, or lies in. */
export function copyAround(level: Level, inner: Target, { path }: Target): Target {
  return inner.path.length > path.length && path[0] === 'parts'
    ? copyAround(level, parentOf(level, inner)!, { path, copy: 0 })
    : { path, copy: inner.copy };
}

/** Only the copy that each target names. */
export const chosenItems = (level: Level, targets: readonly Target[]): Item[] =>
  targets.flatMap((target) =>
    itemsIn(level, [target]).filter((each) => copyAround(level, each, target).copy === target.copy),
  );
