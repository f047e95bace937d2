// Floors and ceilings as convex polygons. The tree cuts them into far more cells than a modeller would, so
// cells are joined again wherever a face covers both sides of a splitter, or is buried on one.

import { clip, signedArea, type Corner } from '../../src/math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../src/math/trig.ts';
import { vector, type Vec3 } from '../../src/math/vector.ts';
import { gapIn } from '../../src/world/locate.ts';
import { CONE, heightAt, PLANE, VAULT, type Shape } from '../../src/world/shape.ts';
import type { Surface } from '../../src/world/surface.ts';
import type { Node, Sector, World } from '../../src/world/world.ts';

export interface Polygon {
  surface: Surface;
  /** Anticlockwise, seen from the air. */
  corners: Vec3[];
}

type Cell = readonly Corner[];

interface Subtree {
  leaves: { cell: Cell; sector: Sector }[];
  /** Faces that could be drawn over the whole subtree: the least cell that holds each, and the area that shows. */
  open: Map<Surface, { cell: Cell; shown: number }>;
}

/** The share of a joined polygon that must show, or it would only add to the overdraw. */
const LEAST_SHOWN = 0.6;
/** Metres by which a facet may fall short of its curve. */
export const TOLERANCE = 0.03;

const isBuried = ({ shape }: Surface, { leaves }: Subtree): boolean =>
  shape.kind === PLANE &&
  leaves.every(({ cell, sector }) =>
    cell.every(([x, y]) => !gapIn(sector, vector(x, y, heightAt(shape, x, y)))),
  );

export function capsOf(world: World): Polygon[] {
  const polygons: Polygon[] = [];
  const emit = (surface: Surface, cell: Cell): void => {
    for (const corners of facetsOver(surface.shape, cell)) {
      polygons.push({ surface, corners: surface.face === 'floor' ? corners : corners.reverse() });
    }
  };

  function visit({ sector, nx, ny, offset, front, back }: Node, cell: Cell): Subtree {
    const area = signedArea(cell);
    if (sector) {
      const faces = sector.gaps.flatMap(({ floor, ceiling }) => [floor, ceiling]).filter(({ id }) => id > 0);
      return {
        leaves: [{ cell, sector }],
        open: new Map(faces.map((face) => [face, { cell, shown: area }])),
      };
    }
    const halves = [visit(front!, clip(cell, nx, ny, offset)), visit(back!, clip(cell, -nx, -ny, -offset))];
    const open: Subtree['open'] = new Map();
    for (const [own, other] of [halves, halves.toReversed()]) {
      for (const [surface, part] of own.open) {
        const rest = other.open.get(surface);
        if (rest && part.shown + rest.shown > LEAST_SHOWN * area)
          open.set(surface, { cell, shown: part.shown + rest.shown });
        else if (!rest && isBuried(surface, other)) open.set(surface, part);
        else emit(surface, part.cell);
      }
    }
    return { leaves: halves.flatMap(({ leaves }) => leaves), open };
  }

  const [[x0, y0], [x1, y1]] = [world.min, world.max];
  const whole = visit(world.root, [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ]);
  for (const [surface, { cell }] of whole.open) emit(surface, cell);
  return polygons;
}

/** Cuts a cell into flat pieces: a vault into strips, a cone into wedges, and a dome's wedges into rings. */
function facetsOver(shape: Shape, cell: Cell): Vec3[][] {
  const { kind, x, y, z, radius, rise } = shape;
  const lift = (piece: Cell, height: (corner: Corner) => number): Vec3[][] =>
    piece.length > 2 ? [piece.map((corner) => vector(...corner, height(corner)))] : [];
  if (kind === PLANE) return lift(cell, (corner) => heightAt(shape, ...corner));

  // Facets to a quarter turn.
  const count = Math.max(4, Math.ceil(Math.PI / 2 / Math.sqrt((8 * TOLERANCE) / radius)));
  const degrees = 90 / count;
  const towards = (angle: number): Corner => [
    shape.cos * cosDegrees(angle) - shape.sin * sinDegrees(angle),
    shape.sin * cosDegrees(angle) + shape.cos * sinDegrees(angle),
  ];
  const beyond = (piece: Cell, [nx, ny]: Corner, metres: number): Cell =>
    clip(piece, nx, ny, nx * x + ny * y + metres);

  /** The pieces outwards along a bearing, on which the rim lies `reach` away. */
  const rings = (piece: Cell, bearing: number, reach: number): Vec3[][] => {
    const [outward, inward] = [towards(bearing), towards(bearing + 180)];
    const out = ([px, py]: Corner): number => (outward[0] * (px - x) + outward[1] * (py - y)) / reach;
    if (kind === CONE) return lift(piece, (corner) => z - rise * out(corner));
    return Array.from({ length: piece.length > 2 ? count : 0 }, (_, ring) => {
      const [inner, outer] = [ring, ring + 1].map((i) => sinDegrees(i * degrees));
      const [high, low] = [ring, ring + 1].map((i) => cosDegrees(i * degrees));
      const strip = beyond(beyond(piece, outward, inner * reach), inward, -outer * reach);
      return lift(
        strip,
        (corner) => z + rise * (high + ((low - high) * (out(corner) - inner)) / (outer - inner)),
      );
    }).flat();
  };

  if (kind === VAULT) return [90, 270].flatMap((bearing) => rings(cell, bearing, radius));
  return Array.from({ length: 4 * count }, (_, i) => {
    const wedge = beyond(beyond(cell, towards(i * degrees + 90), 0), towards((i + 1) * degrees - 90), 0);
    return rings(wedge, (i + 0.5) * degrees, radius * cosDegrees(degrees / 2));
  }).flat();
}
