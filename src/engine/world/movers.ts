// The things that move: heliostats, which are mirrors that turn on posts, and doors, which slide up. Each is a few
// panels that stand apart from the compiled tree, so moving one compiles nothing. Their surfaces follow the tree's
// own, and keep their ids, and so their paint and their baked light, wherever they are.

import type { Door, Heliostat, Level, Paint, Pane, Point, Volume } from '../level/format.ts';
import { makePrism, placePoint, type Prism } from '../level/prisms.ts';
import { boxOf, distance } from '../math/polygon.ts';
import { placement, type Transform } from '../math/transform.ts';
import { paneFrame, through } from './links.ts';
import { endsOf, type Panel } from './panels.ts';
import { Shape, WALL } from './shape.ts';
import { Surface } from './surface.ts';
import type { World } from './world.ts';

/** Where a level's movers are, in the order of its keys. */
export interface Movers {
  /** For each heliostat, the bearing that its glass faces. */
  readonly facings: number[];
  /** For each door, from 0 (shut) to 1 (open). */
  readonly openings: number[];
}

/** Metres, for a heliostat that gives no size. */
export const HELIOSTAT = { width: 1.2, height: 1.8, sill: 0.5 };
/** Metres: a heliostat's frame round its glass, and behind it; and a door from face to face. */
const BORDER = 0.05;
const FRAME_DEPTH = 0.05;
export const DOOR_DEPTH = 0.08;
/** Metres that the glass stands before its frame. */
const PROUD = 0.002;

export const BRONZE: Paint = { material: 'plaster', tint: '#8c6a3c' };
export const DOOR_PAINT: Paint = { material: 'bronze', tiles: [1, 1] };

export const moversAtRest = ({ heliostats = [], doors = [] }: Level): Movers => ({
  facings: heliostats.map(({ facing }) => facing),
  openings: doors.map(() => 0),
});

/** The upright cylinder that a heliostat sweeps. */
export function sweepOf(heliostat: Heliostat): { radius: number; top: number } {
  const { at, width = HELIOSTAT.width, height = HELIOSTAT.height, sill = HELIOSTAT.sill } = heliostat;
  return { radius: width / 2 + BORDER + FRAME_DEPTH, top: at[2] + sill + height + BORDER };
}

/** The feet and posts of a level's heliostats, which do not move, and are compiled like any volume. */
export function postsOf({ heliostats = [] }: Level, firstIndex: number): Prism[] {
  return heliostats.flatMap(({ at: [x, y, z], sill = HELIOSTAT.sill, paint = BRONZE }, i) =>
    [
      { radius: 0.07, sides: 6, top: z + sill },
      { radius: 0.3, sides: 10, top: z + Math.min(0.1, sill / 2) },
    ].map(({ radius, sides, top }, j) => {
      const outline: Volume['outline'] = { circle: [x, y, radius], sides };
      const volume: Volume = { fill: 'solid', outline, bottom: z, top, wall: paint };
      return makePrism(volume, firstIndex + 2 * i + j, ['heliostats', i]);
    }),
  );
}

/** The panels of one mover. */
class PanelList {
  readonly panels: Panel[] = [];

  constructor(
    private readonly firstSurface: number,
    private readonly prismIndex: number,
  ) {}

  addHeliostat(heliostat: Heliostat, index: number, facing: number): void {
    const { at, width = HELIOSTAT.width, height = HELIOSTAT.height, sill = HELIOSTAT.sill } = heliostat;
    // As for a pane, x is to the right and y into the wall.
    const frame = placement(at[0], at[1], at[2] + sill, facing + 180);
    const half = width / 2 + BORDER;
    const rect: Rect = [-half, PROUD, half, FRAME_DEPTH];
    const path = ['heliostats', index];
    const prism = this.addBox(rect, -BORDER, height + BORDER, frame, heliostat.paint ?? BRONZE, path);
    const [left, right] = [-width / 2, width / 2].map((x) => placePoint(frame, x, 0));
    const pane: Pane = { left, right, bottom: frame.lift };
    const glass = this.add(prism, left, right, frame.lift, height, frame.lift + height);
    glass.link = through(pane, pane, true);
    glass.mirror = true;
  }

  addDoor({ pane, height, paint = DOOR_PAINT }: Door, index: number, opening: number): void {
    const half = distance(pane.left, pane.right) / 2;
    const rect: Rect = [-half, -DOOR_DEPTH / 2, half, DOOR_DEPTH / 2];
    this.addBox(rect, 0, height, paneFrame(pane), paint, ['doors', index], opening * height);
  }

  /** Four sides. It may be `raised`, and is then cut off at its old top. */
  private addBox(
    rect: Rect,
    bottom: number,
    top: number,
    frame: Transform,
    wall: Paint,
    path: Prism['path'],
    raised = 0,
  ): Prism {
    const volume: Volume = { fill: 'solid', outline: { rect }, bottom, top, wall };
    const prism = makePrism(volume, this.prismIndex, path, frame);
    const [x0, y0, x1, y1] = rect;
    const corners = [x0, x1, x1, x0].map((x, i) => placePoint(frame, x, i < 2 ? y0 : y1));
    corners.forEach((left, i) =>
      this.add(
        prism,
        left,
        corners[(i + 1) % 4],
        frame.lift + bottom + raised,
        top - bottom,
        frame.lift + top,
      ),
    );
    return prism;
  }

  private add(prism: Prism, left: Point, right: Point, foot: number, height: number, top: number): Surface {
    const shape = new Shape(WALL, ...left, foot).aim(right[0] - left[0], right[1] - left[1]);
    const id = this.firstSurface + this.panels.length;
    const surface = new Surface(id, shape, prism, 'wall', prism.wall);
    surface.bounds.splice(0, 4, 0, 0, (surface.width = distance(left, right)), (surface.height = height));
    this.panels.push({ surface, top });
    return surface;
  }
}

type Rect = [x0: number, y0: number, x1: number, y1: number];

/** Where the mover at this index of `byMover` is. */
const settingOf = ({ facings, openings }: Movers, index: number): number =>
  facings[index] ?? openings[index - facings.length];

/** Gives a world the panels of its level's movers. A mover that is where it was in a `known` world keeps those. */
export function addMovers<W extends World>(world: W, wanted?: Movers, known: readonly World[] = []): W {
  const { heliostats = [] } = world.level;
  const doors = world.movedDoors ?? world.level.doors ?? [];
  if (heliostats.length + doors.length === 0) return world;
  const movers = {
    facings: heliostats.map(({ facing }, i) => wanted?.facings[i] ?? facing),
    openings: doors.map((_, i) => wanted?.openings[i] ?? 0),
  };
  const firstSurface = world.moving?.firstSurface ?? world.surfaces.length;
  const surfaces = world.surfaces.slice(0, firstSurface);
  const byMover = [...heliostats, ...doors].map((mover, i) => {
    const setting = settingOf(movers, i);
    let panels = known.find(({ moving }) => settingOf(moving!.movers, i) === setting)?.moving!.byMover[i];
    if (!panels) {
      const list = new PanelList(surfaces.length, world.prisms.length + i);
      if ('pane' in mover) list.addDoor(mover, i - heliostats.length, setting);
      else list.addHeliostat(mover, i, setting);
      panels = list.panels;
    }
    for (const { surface } of panels) surfaces.push(surface);
    return panels;
  });
  const standing = byMover.filter(([{ surface, top }]) => top - surface.shape.z > PROUD);
  const boxes = Float64Array.from(standing.flatMap((panels) => boxOf(panels.flatMap(endsOf))));
  const hasLinks = world.hasLinks || heliostats.length > 0;
  const moving = { movers, byMover, standing, panels: standing.flat(), boxes, firstSurface };
  return { ...world, surfaces, hasLinks, moving };
}

const sameNumbers = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

export const sameMovers = (a?: Movers | null, b?: Movers | null): boolean =>
  a && b ? sameNumbers(a.facings, b.facings) && sameNumbers(a.openings, b.openings) : !a && !b;

/** By their trees: the last few worlds that were asked for, which serve a run, its ghost and its picture. */
const recent = new WeakMap<World['root'], World[]>();
const KEPT = 4;

/** The world with its movers here. It is the same object for as long as they stay. */
export function withMovers<W extends World>(world: W, movers: Movers | null | undefined): W {
  const { moving } = world;
  if (!moving || !movers || sameMovers(moving.movers, movers)) return world;
  const known = (recent.get(world.root) ?? []).filter(
    ({ level, probes }) => level === world.level && probes === world.probes,
  );
  const moved =
    known.find((other) => sameMovers(other.moving!.movers, movers)) ??
    addMovers(world, movers, [...known, world]);
  if (moved !== known[0])
    recent.set(world.root, [moved, ...known.filter((other) => other !== moved)].slice(0, KEPT));
  return moved as W;
}
