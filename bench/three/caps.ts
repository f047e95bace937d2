// Floors and ceilings as convex polygons. The tree's cells are far more than a modeller would use, so each face
// starts from its volume's outline, and is cut along the tree only where some of it has been carved away.

import { ShapeUtils, Vector2 } from 'three';
import { clip, middle, signedArea, type Corner } from '../../src/engine/math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../src/engine/math/trig.ts';
import { vector, type Vec3 } from '../../src/engine/math/vector.ts';
import { gapIn } from '../../src/engine/world/locate.ts';
import { CONE, heightAt, PLANE, VAULT, type Shape } from '../../src/engine/world/shape.ts';
import type { Surface } from '../../src/engine/world/surface.ts';
import type { Node, World } from '../../src/engine/world/world.ts';

export interface Polygon {
  surface: Surface;
  /** Anticlockwise, seen from the air. */
  corners: Vec3[];
}

type Cell = readonly Corner[];

/** A flat piece of a face. */
interface Facet {
  cell: Cell;
  height(corner: Corner): number;
}

/** Metres by which a facet may fall short of its curve. */
export const TOLERANCE = 0.03;
/** Square metres: a cell smaller than this is nothing, and one may have this much buried and stay whole. */
const [SLIVER, MOST_BURIED] = [1e-7, 30];
/** Metres. The player never sees a level floor above this. */
const HIGHEST_EYE = 4.5;

/** The parts of a cell to draw, and the area of it that is inside solids: endless if any is carved away. */
function trim(node: Node, surface: Surface, cell: Cell): { kept: Cell[]; buried: number } {
  const { sector, nx, ny, offset } = node;
  const area = signedArea(cell);
  if (area < SLIVER) return { kept: [], buried: 0 };
  if (sector) {
    if (sector.gaps.some((gap) => gap.floor === surface || gap.ceiling === surface))
      return { kept: [cell], buried: 0 };
    const [x, y] = middle(cell);
    return { kept: [], buried: gapIn(sector, vector(x, y, heightAt(surface.shape, x, y))) ? Infinity : area };
  }
  const front = trim(node.front!, surface, clip(cell, nx, ny, offset));
  const back = trim(node.back!, surface, clip(cell, -nx, -ny, -offset));
  const [kept, buried] = [[...front.kept, ...back.kept], front.buried + back.buried];
  return { kept: kept.length > 1 && buried < Math.max(MOST_BURIED, area / 3) ? [cell] : kept, buried };
}

function convexParts(outline: Cell): Cell[] {
  const convex = outline.every(
    (corner, i) => signedArea([outline.at(i - 2)!, outline.at(i - 1)!, corner]) > -SLIVER,
  );
  if (convex) return [outline];
  const triangles = ShapeUtils.triangulateShape(
    outline.map((corner) => new Vector2(...corner)),
    [],
  );
  return triangles.map((indices) => indices.map((i) => outline[i]));
}

export function capsOf({ root, surfaces }: World): Polygon[] {
  return surfaces.slice(1).flatMap((surface) => {
    const { face, shape, prism } = surface;
    if (face === 'wall' || (face === 'floor' && shape.level && shape.z > HIGHEST_EYE)) return [];
    const facets = convexParts(prism.points).flatMap((part) => facetsOver(shape, part));
    return facets.flatMap((facet) =>
      trim(root, surface, facet.cell).kept.map((cell) => {
        const corners = cell.map((corner) => vector(...corner, facet.height(corner)));
        return { surface, corners: face === 'floor' ? corners : corners.reverse() };
      }),
    );
  });
}

/** Cuts a cell into flat pieces: a vault into strips, a cone into wedges, and a dome's wedges into rings. */
function facetsOver(shape: Shape, cell: Cell): Facet[] {
  const { kind, x, y, z, radius, rise } = shape;
  const lift = (piece: Cell, height: Facet['height']): Facet[] =>
    piece.length > 2 ? [{ cell: piece, height }] : [];
  if (kind === PLANE) return lift(cell, (corner) => heightAt(shape, ...corner));

  // Facets to a quarter turn: a power of two, to line up with the sides of a drum.
  const count = 2 ** Math.max(2, Math.round(Math.log2(Math.PI / 2 / Math.sqrt((8 * TOLERANCE) / radius))));
  const degrees = 90 / count;
  const towards = (angle: number): Corner => [
    shape.cos * cosDegrees(angle) - shape.sin * sinDegrees(angle),
    shape.sin * cosDegrees(angle) + shape.cos * sinDegrees(angle),
  ];
  const beyond = (piece: Cell, [nx, ny]: Corner, metres: number): Cell =>
    clip(piece, nx, ny, nx * x + ny * y + metres);

  /** The pieces outwards along a bearing, on which the rim lies `reach` away. */
  const rings = (piece: Cell, bearing: number, reach: number): Facet[] => {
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
