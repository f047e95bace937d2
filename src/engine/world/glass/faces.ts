// The faces of a volume of glass, less whatever later air and later glass take out of it. Each is a trapezoid in the local
// frame of a shape (see shape.ts): along x and y on a top or bottom, and along x and z on a wall.

import { vec3 } from 'gl-matrix';
import { glassOf } from '../../level/glass.ts';
import type { Prism } from '../../level/prisms.ts';
import { boxAround, type Box3 } from '../../math/box-tree.ts';
import { between, boxOf, distance, type Corner } from '../../math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../math/trig.ts';
import { clamp, mix, smoothstep, vector, type Vec3 } from '../../math/vector.ts';
import { TreeBuilder } from '../bsp.ts';
import { cellsOf } from '../cells.ts';
import { CsgBrush, Faces } from '../faces.ts';
import { gapAt } from '../locate.ts';
import { heightAt, PLANE, ROUND, Shape, toLocal, WALL } from '../shape.ts';
import { normalAt, type Surface } from '../surface.ts';
import { Hit, trace } from '../trace.ts';
import { splittersUnder, type Seg, type World } from '../world.ts';
import type { GlassVolume } from './volumes.ts';

/** The bottom and the top of a trapezoid, at one x. */
type Side = readonly [x: number, low: number, high: number];

interface Piece {
  readonly shape: Shape;
  readonly left: Side;
  readonly right: Side;
  /** For a facet of a round wall: its normal turns by this much to a metre along x. */
  readonly bend: number;
  readonly surface: Surface;
}

export interface GlassFace extends Piece {
  readonly box: Box3;
  readonly volume: GlassVolume;
  /** From 0 to 1: how far it is sky that the face mirrors, seen from above it (or from a wall's +y) and from the other side. */
  readonly sky: readonly number[];
  /** If it stands for both sides of a pane: metres to the other, which is above it or at a wall's +y. Else 0. */
  readonly thickness: number;
}

/** Metres by which the top of a wall may miss a curve. */
const CHORD_ERROR = 0.002;
/** Metres off a face at which its air is looked for, and between the places that are tried. */
const OFF_FACE = 0.002;
const SPACING = 0.2;
/** A face that would need more tries than this is taken to meet air. */
const MOST_TRIES = 400;
/** The pieces of a dome or cone are cut to this share of its radius, so that their boxes are tight. */
const PIECE_SIZE = 0.35;
/** Metres. Two faces that are further apart keep their own boxes. */
const THICKEST_PANE = 0.8;

function* wallPieces({ x0, y0, x1, y1, changes }: Seg): Generator<Piece> {
  const [from, to]: Corner[] = [
    [x0, y0],
    [x1, y1],
  ];
  const length = distance(from, to);
  for (const { gap, bands } of changes) {
    for (const [i, { wall, top }] of bands.entries()) {
      if (!wall) continue;
      // A facet's origin is where its normal is that of the true circle.
      const flat = new Shape(WALL, x0, y0, 0).aim(x1 - x0, y1 - y0);
      const isRound = wall.shape.kind === ROUND;
      const [along, across] = isRound ? toLocal(vector(), flat, vector(wall.shape.x, wall.shape.y)) : [0, 0];
      const shape = new Shape(WALL, ...between(from, to, along / length), 0).aim(x1 - x0, y1 - y0);
      const sideAt = (x: number): Side => {
        const place = between(from, to, (x + along) / length);
        const low = Math.max(
          heightAt(gap.bottom, ...place),
          heightAt(bands[i - 1]?.top ?? gap.bottom, ...place),
        );
        return [x, low, Math.max(low, Math.min(heightAt(gap.top, ...place), heightAt(top, ...place)))];
      };
      for (const [left, right] of chords(sideAt, sideAt(-along), sideAt(length - along)))
        yield { shape, left, right, bend: across ? -1 / across : 0, surface: wall };
    }
  }
}

function* chords(sideAt: (x: number) => Side, left: Side, right: Side): Generator<Side[]> {
  const middle = sideAt((left[0] + right[0]) / 2);
  const width = right[0] - left[0];
  const misses = (i: number): boolean =>
    Math.abs(middle[i] - (left[i] + right[i]) / 2) * width >
    CHORD_ERROR * distance([0, left[i]], [width, right[i]]);
  if (width < CHORD_ERROR || !(misses(1) || misses(2))) return yield [left, right];
  yield* chords(sideAt, left, middle);
  yield* chords(sideAt, middle, right);
}

/** Slices a convex cell at each of its corners. */
function* capPieces(surface: Surface, cell: readonly Corner[]): Generator<Piece> {
  const { shape } = surface;
  const corners = cell.map(([x, y]) => toLocal(vector(), shape, vector(x, y)));
  const stops = corners.map(([x]) => x).sort((a, b) => a - b);
  for (let i = 1; i < stops.length; i++) {
    const [start, end] = [stops[i - 1], stops[i]];
    if (end - start < 1e-9) continue;
    const edges = corners.flatMap((a, j) => {
      const b = corners.at(j - 1)!;
      if (a[0] < (start + end) / 2 === b[0] < (start + end) / 2) return [];
      return [(x: number): number => mix(a[1], b[1], (x - a[0]) / (b[0] - a[0]))];
    });
    const [low, high] = edges.sort((a, b) => a(start) + a(end) - b(start) - b(end));
    const piecesOver = (size: number): number => (shape.kind === PLANE ? 1 : Math.ceil(size / PIECE_SIZE));
    const columns = Math.min(piecesOver(end - start), 8);
    const rows = piecesOver(Math.max(high(start) - low(start), high(end) - low(end)));
    for (let piece = 0; piece < columns * rows; piece++) {
      const [column, row] = [piece % columns, Math.floor(piece / columns)];
      const [left, right] = [column, column + 1].map((stop): Side => {
        const x = mix(start, end, stop / columns);
        return [x, mix(low(x), high(x), row / rows), mix(low(x), high(x), (row + 1) / rows)];
      });
      yield { shape, left, right, bend: 0, surface };
    }
  }
}

function* piecesOf({ level }: World, { brush: { prism, low }, neighbours }: GlassVolume): Generator<Piece> {
  const takesAway = (other: Prism): boolean =>
    other.index > prism.index && (other.fill === 'air' || !!glassOf(level, other));
  const holes = neighbours.map((other) => other.prism).filter(takesAway);
  const [west, south, east, north] = boxOf([prism, ...holes].flatMap(({ points }) => points));
  const cell: Corner[] = [
    [west - 1, south - 1],
    [east + 1, south - 1],
    [east + 1, north + 1],
    [west - 1, north + 1],
  ];
  const brushes = [prism, ...holes.map((hole): Prism => ({ ...hole, fill: 'air' }))];
  const root = new TreeBuilder(new Faces(prism, low)).build(
    brushes.map((one) => new CsgBrush(one)),
    cell,
  );
  for (const { frontSegs, backSegs } of splittersUnder(root))
    for (const seg of [...frontSegs, ...backSegs]) yield* wallPieces(seg);
  for (const [{ gaps }, corners] of cellsOf(root, cell))
    for (const cap of gaps.flatMap(({ floor, ceiling }) => [floor, ceiling]))
      if (cap.id !== 0) yield* capPieces(cap, corners);
}

/** The point in the world at (u, v) of a shape's frame. */
function pointAt(shape: Shape, u: number, v: number): Vec3 {
  const { kind, cos, sin, radius } = shape;
  const across = kind === WALL ? 0 : v;
  const [x, y] = [shape.x + radius * (cos * u - sin * across), shape.y + radius * (sin * u + cos * across)];
  return vector(x, y, kind === WALL ? v : heightAt(shape, x, y));
}

/** The point that is these shares of the way along a piece and up it. */
const pointOn = ({ shape, left, right }: Piece, along: number, up: number): Vec3 =>
  pointAt(
    shape,
    mix(left[0], right[0], along),
    mix(mix(left[1], right[1], along), mix(left[2], right[2], along), up),
  );

function boxOfPiece(piece: Piece): Box3 {
  const { shape, left, right } = piece;
  const corners = [0, 1, 2, 3].map((corner) => pointOn(piece, corner & 1, corner >> 1));
  const heights = corners.map((corner) => corner[2]);
  if (shape.kind !== PLANE && shape.kind !== WALL) {
    // A curved shape is highest where it is nearest to its origin.
    const v = clamp(0, Math.min(left[1], right[1]), Math.max(left[2], right[2]));
    heights.push(pointAt(shape, clamp(0, left[0], right[0]), v)[2]);
  }
  const [west, south, east, north] = boxOf(corners.map(([x, y]) => [x, y]));
  return [west, south, Math.min(...heights), east, north, Math.max(...heights)];
}

/** False for the edge of a pane in its frame. No ray would count it, but each would have to look. */
function meetsAir(world: World, piece: Piece): boolean {
  const { shape, left, right, surface } = piece;
  const sizes = [right[0] - left[0], Math.max(left[2] - left[1], right[2] - right[1])];
  const [columns, rows] = sizes.map((size) => Math.ceil((size * shape.radius) / SPACING));
  if (columns * rows > MOST_TRIES) return true;
  const normal = vector(shape.sin, -shape.cos, 0);
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; rows > 0 && row <= rows; row++) {
      const point = pointOn(piece, mix(0.01, 0.99, column / columns), mix(0.01, 0.99, row / rows));
      if (shape.kind !== WALL) normalAt(normal, surface, point);
      if (gapAt(world, vec3.scaleAndAdd(point, point, normal, OFF_FACE) as Vec3)) return true;
    }
  }
  return false;
}

const SKYWARDS = Array.from({ length: 12 }, (_, i) => {
  const altitude = i % 2 ? 20 : 50;
  const [bearing, level] = [30 * i + 7, cosDegrees(altitude)];
  return vector(level * sinDegrees(bearing), level * cosDegrees(bearing), sinDegrees(altitude));
});
const hit = new Hit();

function skyAround(world: World, piece: Piece): number[] {
  const { kind, cos, sin, slope } = piece.shape;
  const normal = kind === WALL ? vector(-sin, cos, 0) : vector(slope * sin, -slope * cos, 1);
  const shares = [1, -1].map((side) => {
    const origin = pointOn(piece, 0.5, 0.5);
    vec3.scaleAndAdd(origin, origin, normal, side * OFF_FACE);
    let [open, all] = [0, 1e-9];
    for (const direction of SKYWARDS) {
      const weight = Math.max(0, side * vec3.dot(direction, normal));
      all += weight;
      if (weight > 0 && !trace(world, origin, direction, Infinity, hit)) open += weight;
    }
    return smoothstep(0.15, 0.6, open / all);
  });
  // The inside of a dome mirrors the sky too, where it is steep.
  return kind === WALL || kind === PLANE ? shares : [shares[0], shares[0]];
}

/** What two flat faces have in common if one is the other, moved square to a wall or straight up. */
function outlineOf(face: GlassFace): string {
  const { kind, cos, sin } = face.shape;
  const [foot, other] = [pointOn(face, 0, 0), pointOn(face, 1, 0)];
  const sign = Math.sign(cos + Math.PI * sin);
  const corners = [foot, other, pointOn(face, 0, 1), pointOn(face, 1, 1)].map(([x, y, z]) =>
    kind === WALL ? [sign * cos, sign * sin, sign * (cos * x + sin * y), z] : [x, y, z - foot[2]],
  );
  return corners
    .map((numbers) => numbers.map((value) => Math.round(value * 1e6)).join())
    .sort()
    .join(' ');
}

/** Makes one face of the two sides of each pane, which halves a ray's work. */
function paired(faces: readonly GlassFace[]): GlassFace[] {
  const found: GlassFace[] = [];
  const single = new Map<string, number>();
  for (const face of faces) {
    const { kind } = face.shape;
    const outline = (kind === WALL && face.bend === 0) || kind === PLANE ? outlineOf(face) : undefined;
    const at = outline === undefined ? undefined : single.get(outline);
    const pane = at !== undefined && (paneOf(found[at], face) ?? paneOf(face, found[at]));
    if (pane) {
      found[at] = pane;
      single.delete(outline!);
    } else {
      if (outline !== undefined) single.set(outline, found.length);
      found.push(face);
    }
  }
  return found;
}

/** Nothing, unless the second face is just above the first, or at its +y. */
function paneOf(face: GlassFace, other: GlassFace): GlassFace | undefined {
  const { shape } = face;
  const point = pointOn(other, 0.5, 0.5);
  const isWall = shape.kind === WALL;
  const thickness = isWall
    ? toLocal(vector(), shape, point)[1]
    : point[2] - heightAt(shape, point[0], point[1]);
  if (!(thickness > 0 && thickness < THICKEST_PANE)) return;
  // A wall's air is at its -y.
  const sky = [other.sky[isWall ? 1 : 0], face.sky[1]];
  return { ...face, thickness, sky, box: boxAround([face, other]) };
}

/** `world` is the one that light meets. */
export function facesOf(world: World, volume: GlassVolume): GlassFace[] {
  // The pieces of one surface share an answer, or their joins would show.
  const skies = new Map<Surface, number[]>();
  const faces = [...piecesOf(world, volume)]
    .filter((piece) => meetsAir(world, piece))
    .map((piece) => {
      if (!skies.has(piece.surface)) skies.set(piece.surface, skyAround(world, piece));
      return { ...piece, box: boxOfPiece(piece), volume, sky: skies.get(piece.surface)!, thickness: 0 };
    });
  return paired(faces);
}
