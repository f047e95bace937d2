// What the puzzles are made of, each with the stonework that it stands in: windows, heliostats, receivers, gates,
// portals and wells. Most are placed by the ray that they must meet.

import type { Finish, Group, Link, Pane, Part, Point, Point3 } from '../../../engine/level/format.ts';
import { distance } from '../../../engine/math/polygon.ts';
import { atan2Degrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { archivolt, barrel, glowing, place } from '../hypogeum/vaults.ts';
import { from, paneAt, spot, type Spot } from '../hypogeum/wing.ts';
import type { Door, Heliostat, Receiver } from '../mechanisms.ts';
import { INDOORS, PORPHYRY, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, disc, fitted, sized, solid, square } from '../pantheon/shapes.ts';
import { GOLD, PASSAGE, pediment } from './masonry.ts';
import { onward, raised, type Ray } from './rays.ts';

const THREAD = glowing('#ffb040', 0.03, 'marble');
/** It glows a little, so that a frame stands out from what it mirrors. */
const FRAME = fitted(glowing('#ffe0b0', 0.025, 'bronze'), 1, 1);
const GILDING = glowing('#c8a468', 0.012, 'marble');
/** The stones of the portals, with just enough glow to keep their colours in a room of another. */
export const LAPIS = sized(glowing('#587cc0', 0.006, 'marble'), 1.2);
export const ROSSO = sized(glowing('#a85048', 0.006, 'marble'), 1.2);
const BEAM = { half: 0.52, height: 1.7 };
/** A glass stands this high about its ray, and reaches down to `sill` at least, so that it is in sight from its post. */
const GLASS = { width: 1.6, height: 2, sill: 2.1 };
/** Degrees for one Use. The beam swings twice as far, so every bearing in a room is a multiple of 30. */
const STEP = 15;
/** How far a glass may turn from the light, so that it always throws some. */
const SWING = 83;

interface SunWindow {
  parts: Part[];
  /** Marks it for the dust. */
  shaft: { pane: Pane; height: number };
}

/**
 * The window that lets in a ray, which is given at the wall's inner face. `outwards` is the wall's bearing, and the
 * masonry is `thickness` deep. Only a thin neck shapes the beam, so a slanting sun loses little to the jambs.
 */
export function sunWindow(ray: Ray, outwards: number, thickness: number, height = BEAM.height): SunWindow {
  const sill = ray.at[2] - BEAM.height / 2;
  const spring = sill + height - BEAM.half;
  const embrasure = (half: number, y0: number, y1: number): Part =>
    air(across(half, y0, y1), sill - 0.05, sill + height + 0.2 + ray.fall * thickness, TRAVERTINE);
  const [x, y] = ray.at;
  const [outX, outY] = onward(ray, -0.9).at;
  const parts = [
    place(
      spot(x, y, outwards),
      archivolt(BEAM.half + 0.25, -0.12, 0.2, spring, INDOORS.plain, sill - 0.25),
      barrel(BEAM.half, -0.12, 0.2, spring, INDOORS.plain, sill),
      embrasure(BEAM.half + 0.5, 0.2, 1.3),
    ),
    place(spot(outX, outY, ray.turn + 180), embrasure(BEAM.half + 0.3, 0, thickness - 0.8)),
  ];
  return { parts, shaft: { pane: paneAt(spot(x, y, outwards), -0.12, BEAM.half, sill), height } };
}

/** A window tall enough for two beams: the ray's own, and one that passes over the first glass that they meet. */
export const tallWindow = (lower: Ray, outwards: number, thickness: number): SunWindow =>
  sunWindow(lower, outwards, thickness, BEAM.height + GLASS.height - 0.1);
export const upperHalf = (lower: Ray): Ray => raised(lower, GLASS.height - 0.1);

/** It takes a ray and should send it on the bearing `leaving`, but starts so many steps clockwise of that. */
export function heliostat(
  { at: [x, y, z], turn }: Ray,
  leaving: number,
  steps: number,
  floor = 0,
): Heliostat {
  const source = turn + 180;
  const offLight = (wrapDegrees(leaving - source + 180) - 180) / 2;
  const facing = (count: number): number => wrapDegrees(source + offLight + count * STEP);
  const top = z - floor + GLASS.height / 2;
  const sill = Math.min(top - GLASS.height, GLASS.sill);
  return {
    at: [x, y, floor],
    facing: facing(steps),
    width: GLASS.width,
    height: top - sill,
    sill,
    step: STEP,
    range: [facing(Math.ceil((-SWING - offLight) / STEP)), facing(Math.floor((SWING - offLight) / STEP))],
    paint: FRAME,
  };
}

/** The stand of a heliostat's post, low enough to see over. */
export const pedestal = ({ at }: Heliostat): Group => ({
  at,
  parts: [
    solid(square(0.32), 0, 0.25, INDOORS.plain),
    solid(disc(0.2, 6), 0.25, 0.6, fitted(INDOORS.fluted, 1, 0)),
    solid(square(0.22), 0.6, 0.85, fitted(INDOORS.capital, 1, 1), INDOORS.plain),
  ],
});

export const receiver = (name: string, { at }: Ray, facing: number): Receiver & { facing: number } => ({
  name,
  at,
  facing: wrapDegrees(facing),
  radius: 0.42,
});

/** The dark slab that a receiver hangs on. It is thick enough to leave no unlit slit before a wall. */
export function stele({ at: [x, y, z], facing }: ReturnType<typeof receiver>, floor = 0): Group {
  return place(
    spot(x, y, facing + 180, floor),
    archivolt(0.78, 0.06, 0.65, z - floor + 0.1, INDOORS.plain),
    archivolt(0.62, 0, 0.06, z - floor + 0.1, PORPHYRY),
  );
}

/** A band set into the floor, from point to point. */
export function inlay(half: number, finish: Finish, z: number, ...points: (Point | Point3)[]): Part[] {
  return points.slice(1).map(([x1, y1], i) => {
    const [x0, y0] = points[i];
    const band = across(half, -half, distance([x0, y0], [x1, y1]) + half);
    return place(spot(x0, y0, atan2Degrees(x1 - x0, y1 - y0), z), solid(band, -0.1, 0, finish));
  });
}

/** The line of gold that leads from each receiver to what it opens. */
export const thread = (z: number, ...points: (Point | Point3)[]): Part[] => inlay(0.06, THREAD, z, ...points);

/** The same line up the wall that a spot faces. */
export const threadUp = (at: Spot, top: number): Group =>
  place(at, solid(across(0.06, -0.03, 0.1), 0, top, THREAD));

const GATE = { half: PASSAGE.half, height: 3.8 };

/** The frame of a gate in the wall that a spot faces. */
export const gateway = (at: Spot, field: Finish): Group =>
  place(
    at,
    solid(across(GATE.half + 0.4, -0.25, 0.4), 0, GATE.height + 0.4, INDOORS.plain),
    ...pediment(GATE.half + 0.6, 0.5, GATE.height + 0.4, field),
    { ...air(across(GATE.half, -0.25, 0.4), 0, GATE.height, INDOORS.plain), floor: GOLD },
  );

/** A bronze leaf, just inside the opening that a spot faces. */
export const leaf = (at: Spot, half: number, height: number, receivers: string[], latch = true): Door => ({
  pane: paneAt(at, 0.05, half),
  height,
  paint: fitted({ material: 'bronze' }, half > 1 ? 2 : 1, Math.ceil(height / 3.2)),
  receivers,
  latch,
});

export const gate = (at: Spot, receivers: string[], latch = true): Door =>
  leaf(at, GATE.half, GATE.height, receivers, latch);

/** Where a room's sigil hangs: in the passage behind its gate. */
export const behind = (at: Spot): Point3 => from(at, [0, 2.2, 1.3]);

/** A portal's pane lies `depth` inside its wall. */
export const PORTAL = { half: 1.25, height: 3.3, depth: 0.2 };

/** The two ends of a portal have one stone and one shape. The spot is the middle of the pane's sill. */
export function portalFrame(at: Spot, stone: Finish, head: 'round' | 'square'): Group {
  const { half, height, depth } = PORTAL;
  const sill = at.at[2] > 0 ? -1 : 0;
  const shape = (fill: typeof solid, margin: number, front: number, finish: Finish): Part => {
    const top = {
      vault: [0, 0, height - half] as Point3,
      along: 0,
      radius: half + margin,
      rise: half + margin,
    };
    const outline = across(half + margin, -depth - front, 0);
    return fill(outline, margin * sill + 0, head === 'round' ? top : height + margin, finish);
  };

  return place(
    at,
    shape(solid, 0.55, 0.1, INDOORS.plain),
    shape(solid, 0.4, 0.18, stone),
    shape(air, 0, 0.18, stone),
  );
}

export const portal = (a: Spot, b: Spot): Link => ({
  portal: [paneAt(a, 0, PORTAL.half), paneAt(b, 0, PORTAL.half)],
  height: PORTAL.height,
});

const WELL = { radius: 2.3, sides: 20 };

/** From the floor at one point to the ceiling at another. It has no kerb, which would stop so low a beam. */
export const well = ([x, y, z]: Point3, to: Point3): Link => ({
  well: { circle: [x, y, WELL.radius], sides: WELL.sides },
  z,
  offset: [to[0] - x, to[1] - y, to[2] - z],
});

/** The gilded rims by which a well's two ends are known. */
export function wellRims(floor: Point3, ceiling: Point3): Part[] {
  const rim = (at: Point3, bottom: number): Part => ({
    at,
    ...solid(disc(WELL.radius + 0.3, WELL.sides), bottom, bottom + 0.1, GILDING),
  });
  return [rim(floor, -0.1), rim(ceiling, 0)];
}
