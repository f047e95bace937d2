// The points by which a selected thing is reshaped: corners, sides and radii on the plan, and heights in the
// section. A handle knows where it is, and what the level would be if it were somewhere else.

import type { Arc, Outline, Point, Point3, Volume } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { DEFAULTS } from '../../../game/levels/mechanisms.ts';
import { between, distance } from '../../../engine/math/polygon.ts';
import { atan2Degrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { formOf, reshaped } from './heights.ts';
import { around, centreOf, chosenItems, type Item } from './items.ts';
import { indexOf, snap, tidy, valueAt, withValue, type Path } from './paths.ts';
import { carried, entryOf, frameOf, inverse, type Target } from './targets.ts';
import { scaledUnderlay } from './underlays.ts';

export interface Handle<Place = Point3, Result = Level> {
  readonly at: Place;
  /** True for one that adds a corner when it is pulled. */
  readonly adds?: boolean;
  /** True for one that turns something, which the grid would allow only a few bearings. */
  readonly unsnapped?: boolean;
  readonly pull: (to: Place) => Result;
}

/** Metres. */
const LEAST = 0.01;
/** Metres from a marker to the handle that turns it. */
const NOSE = 1.5;

const flat = ([x, y]: readonly number[]): Point => [x, y];
const radiusTo = (centre: readonly number[], to: readonly number[]): number =>
  Math.max(LEAST, snap(distance(flat(centre), flat(to)), 0.001));
const bearingTo = ([x, y]: readonly number[], to: readonly number[]): number =>
  atan2Degrees(to[0] - x, to[1] - y);
const onCircle = (circle: readonly number[], bearing: number): Point => around(circle, circle[2], bearing);

function arcHandles(arc: Arc): Handle<Point, Arc>[] {
  const end = (key: 'from' | 'to'): Handle<Point, Arc> => ({
    at: onCircle(arc.arc, arc[key]),
    pull: (to) => ({
      ...arc,
      [key]: snap(arc[key] + wrapDegrees(bearingTo(arc.arc, to) - arc[key] + 180) - 180, 1),
    }),
  });
  const middle = onCircle(arc.arc, (arc.from + arc.to) / 2);
  return [
    end('from'),
    end('to'),
    { at: middle, pull: (to) => withValue(arc, ['arc', 2], radiusTo(arc.arc, to)) },
  ];
}

function pathHandles(path: (Point | Arc)[]): Handle<Point, Outline>[] {
  return path.flatMap((step, i): Handle<Point, Outline>[] => {
    if ('arc' in step)
      return arcHandles(step).map(({ at, pull }) => ({
        at,
        pull: (to) => ({ path: path.with(i, pull(to)) }),
      }));
    const next = path[(i + 1) % path.length];
    // A corner that is pulled onto its neighbour is gone.
    const merges = (to: Point): boolean =>
      path.length > 3 &&
      [path.at(i - 1)!, next].some((other) => !('arc' in other) && distance(other, to) < LEAST);
    const corner = {
      at: step,
      pull: (to: Point) => ({ path: merges(to) ? path.toSpliced(i, 1) : path.with(i, to) }),
    };
    if ('arc' in next) return [corner];
    return [
      corner,
      { at: between(step, next, 0.5), adds: true, pull: (to) => ({ path: path.toSpliced(i + 1, 0, to) }) },
    ];
  });
}

function outlineHandles(outline: Outline): Handle<Point, Outline>[] {
  if ('path' in outline) return pathHandles(outline.path);
  if ('circle' in outline) {
    const { circle } = outline;
    const pull = (to: Point): Outline => withValue(outline, ['circle', 2], radiusTo(circle, to));
    return [0, 90, 180, 270].map((bearing) => ({ at: onCircle(circle, bearing), pull }));
  }
  // Each handle holds one of the rectangle's two x's or neither, and likewise for y.
  const { rect } = outline;
  const holds = [0, 2, -1].flatMap((x) => [1, 3, -1].map((y) => [x, y])).slice(0, -1);
  return holds.map((held) => ({
    at: held.map((index, axis) => rect[index] ?? (rect[axis] + rect[axis + 2]) / 2) as Point,
    pull: (to) => ({ rect: rect.map((value, i) => (held.includes(i) ? to[i % 2] : value)) as typeof rect }),
  }));
}

function onlyItem(level: Level, selection: readonly Target[]): Item | undefined {
  const [item] = selection.length === 1 ? chosenItems(level, selection) : [];
  return item?.path.length === selection[0]?.path.length ? item : undefined;
}

export function planHandles(level: Level, selection: readonly Target[]): Handle[] {
  const item = onlyItem(level, selection);
  if (!item) return [];
  const { path, kind, low, radius, bearing, points } = item;
  const put = (key: Path, value: unknown): Level => withValue(level, [...path, ...key], value);
  if (item.brush || path[2] === 'well') {
    const frame = frameOf(level, item);
    const volume = valueAt<Volume>(level, path);
    return outlineHandles(item.brush ? volume.outline : valueAt(level, path)).map(({ at, adds, pull }) => ({
      at: carried(frame, at),
      adds,
      pull(to) {
        const outline = pull(flat(carried(inverse(frame), to)));
        return put([], item.brush ? reshaped(volume, outline) : outline);
      },
    }));
  }
  if (kind === 'underlay') {
    return points.map((corner, i) => {
      const fixed = points[(i + 2) % 4];
      const factor = (to: Point3): number => radiusTo(fixed, to) / distance(fixed, corner);
      return {
        at: [...corner, low],
        pull: (to) => put([], scaledUnderlay(valueAt(level, path), fixed, factor(to))),
      };
    });
  }
  const [centre] = points;
  if (kind === 'jet') {
    const [east, north, up] = valueAt<Point3>(level, [...path, 'velocity']);
    const pull = (to: Point3): Level =>
      put(['velocity'], [tidy(to[0] - centre[0]), tidy(to[1] - centre[1]), up]);
    return [{ at: [centre[0] + east, centre[1] + north, low], pull }];
  }
  if (bearing !== undefined) {
    // A heliostat keeps to the facings that a player can reach, so a solution can be tried and undone.
    const [from, step] =
      kind === 'heliostat'
        ? [bearing, level.heliostats![indexOf(path)].step ?? DEFAULTS.heliostatStep]
        : [0, 5];
    const turned = (to: Point3): number =>
      from + snap(wrapDegrees(bearingTo(centre, to) - from + 180) - 180, step);
    const pull = (to: Point3): Level => put([kind === 'start' ? 2 : 'facing'], tidy(wrapDegrees(turned(to))));
    return [{ at: [...around(centre, NOSE, bearing), low], unsnapped: true, pull }];
  }
  if (kind === 'mirror' || kind === 'door' || kind === 'sunbeam') {
    return ['left', 'right'].map((end, i) => ({
      at: [...points[i], low],
      pull: (to) => put(kind === 'mirror' ? [end] : ['pane', end], flat(to)),
    }));
  }
  const aim = valueAt<Point3 | undefined>(level, [...path, 'aim']);
  if (aim) return [{ at: aim, pull: (to) => put(['aim'], to) }];
  if (!radius) return [];
  const key = kind === 'birds' ? ['circle', 2] : ['radius'];
  return [{ at: [centre[0] + radius, centre[1], low], pull: (to) => put(key, radiusTo(centre, to)) }];
}

function capHandles(level: Level, item: Item, side: 'bottom' | 'top'): Handle[] {
  const path = [...item.path, side];
  const cap = valueAt<Volume['top']>(level, path);
  const frame = frameOf(level, item);
  const [x, y] = centreOf(item);
  const raise = (at: Point3, key: Path, value = (z: number) => z): Handle => ({
    at,
    pull: (to) => withValue(level, [...path, ...key], tidy(value(to[2] - frame.lift))),
  });
  if (cap === 'sky') return [];
  if (typeof cap === 'number') return [raise([x, y, cap + frame.lift], [])];
  if ('slope' in cap) return cap.slope.map((point, i) => raise(carried(frame, point), ['slope', i, 2]));
  const form = formOf(cap);
  const centre = valueAt<Point3>(cap, [form]);
  const sign = form === 'cone' ? -1 : 1;
  const tip = carried(frame, centre.with(2, centre[2] + sign * cap.rise));
  return [
    raise(carried(frame, centre), [form, 2]),
    raise(tip, ['rise'], (z) => Math.max(LEAST, sign * (z - centre[2]))),
  ];
}

export function sectionHandles(level: Level, selection: readonly Target[]): Handle[] {
  const item = onlyItem(level, selection);
  if (item?.brush) return [...capHandles(level, item, 'bottom'), ...capHandles(level, item, 'top')];
  if (item?.points.length !== 2) return [];
  const [x, y] = centreOf(item);
  const pull = (to: Point3): Level =>
    withValue(level, [...entryOf(item), 'height'], Math.max(LEAST, tidy(to[2] - item.low)));
  return [{ at: [x, y, item.high], pull }];
}
