// Snaps edges that run side by side within WELD to the line of the longest. A corner slides
// along its other edge to get there, so no weld undoes another. A corner that is on no such seam goes to any
// edge or corner that it all but touches.

import { edgesOf, indexOf, type Edge } from '../level/edge-index.ts';
import type { Point } from '../level/format.ts';
import { between, distance, nearestShare, signedArea } from '../math/polygon.ts';
import { ON_LINE } from './edge-pieces.ts';
import { lineThrough, type Line } from './footprints.ts';

/** Metres. Rounding to three decimals stays within this, while a whole millimetre is taken as deliberate. */
export const WELD = 0.00095;
/** The same for a lone corner, which is less, since a corner may pass close to an edge by chance. */
const CORNER_WELD = 0.0002;
/** Metres for which two edges must run side by side. */
const SHORTEST_SEAM = 0.01;
/** Metres by which an edge's end may be off the line, where it runs on past the seam. */
const MOST_SWING = 5 * WELD;

type Ring = readonly Point[];

const { abs, min, max } = Math;
const beside = ({ nx, ny, offset }: Line, point: Point): number => nx * point[0] + ny * point[1] - offset;
const along = ({ nx, ny }: Line, point: Point): number => nx * point[1] - ny * point[0];

const liesNear = (edge: Edge, line: Line): boolean =>
  abs(beside(line, edge[0])) < MOST_SWING && abs(beside(line, edge[1])) < MOST_SWING;

/** Whether two edges are within a weld for as far as they run side by side. The line is the other's. */
function formSeam(edge: Edge, other: Edge, line: Line): boolean {
  const a = along(line, edge[0]);
  const b = along(line, edge[1]);
  const start = max(min(a, b), along(line, other[0]));
  const end = min(max(a, b), along(line, other[1]));
  const from = beside(line, edge[0]);
  const rate = (beside(line, edge[1]) - from) / (b - a);
  return (
    end - start > SHORTEST_SEAM && max(abs(from + rate * (start - a)), abs(from + rate * (end - a))) < WELD
  );
}

/** Whether an edge goes on past an end of the other, whose line this is, and so may have neighbours of its own. */
function reachesPast(edge: Edge, other: Edge, line: Line): boolean {
  const a = along(line, edge[0]);
  const b = along(line, edge[1]);
  return min(a, b) < along(line, other[0]) || max(a, b) > along(line, other[1]);
}

/** Where two lines meet, if that is within `reach` of the corner. If not, the nearest point of the further. */
function cornerOn(a: Line, b: Line, corner: Point, reach: number): Point {
  const offA = beside(a, corner);
  const offB = beside(b, corner);
  if (!(max(abs(offA), abs(offB)) > ON_LINE)) return corner;
  const [x, y] = corner;
  const sine = a.nx * b.ny - a.ny * b.nx;
  const met: Point = [x - (offA * b.ny - offB * a.ny) / sine, y - (offB * a.nx - offA * b.nx) / sine];
  if (distance(corner, met) < reach) return met;
  const [{ nx, ny }, off] = abs(offA) > abs(offB) ? [a, offA] : [b, offB];
  return [x - nx * off, y - ny * off];
}

/** The edges of a plan, each with the line that it belongs on. */
class Seams {
  /** The line that each edge was given on, and the one that it belongs on. */
  private readonly own: Line[];
  private readonly lines: Line[];
  /** 1 for an edge that shares its line. */
  private readonly joined: Uint8Array;
  /** By the edge that leaves it, the edges that pass close to a corner and do not touch it. */
  private readonly grazing = new Map<number, number[]>();

  constructor(private readonly edges: readonly Edge[]) {
    const own = (this.own = edges.map((edge) => lineThrough(edge[0], edge[1])));
    const lines = (this.lines = Array<Line>(edges.length));
    this.joined = new Uint8Array(edges.length);
    const index = indexOf(edges);
    const lengths = edges.map((edge) => distance(edge[0], edge[1]));
    for (const longest of [...edges.keys()].sort((a, b) => lengths[b] - lengths[a])) {
      if (lines[longest]) continue;
      const line = (lines[longest] = own[longest]);
      const seam = [longest];
      for (const i of seam) {
        const from = edges[i][0];
        const to = edges[i][1];
        const west = min(from[0], to[0]) - WELD;
        const south = min(from[1], to[1]) - WELD;
        for (const j of index.search(west, south, max(from[0], to[0]) + WELD, max(from[1], to[1]) + WELD)) {
          this.noteGrazing(i, j);
          if (lines[j] || !liesNear(edges[j], line) || !formSeam(edges[j], edges[i], own[i])) continue;
          lines[j] = line;
          this.joined[i] = this.joined[j] = 1;
          if (reachesPast(edges[j], edges[i], own[i])) seam.push(j);
        }
      }
    }
  }

  /** Where the corner between two edges belongs. The edges of its own ring are from `first` up to `end`. */
  corner(before: number, after: number, first: number, end: number): Point {
    const { edges, lines, joined } = this;
    const corner = edges[after][0];
    if (joined[before] || joined[after]) {
      const reach = min(distance(edges[before][0], corner), distance(corner, edges[after][1])) / 3;
      return cornerOn(lines[before], lines[after], corner, reach);
    }
    const j = this.grazing.get(after)?.find((each) => each < first || each >= end);
    if (j === undefined) return corner;
    const tip = edges[j].find((point) => distance(point, corner) < CORNER_WELD);
    // Of two corners, the later gives way.
    if (tip) return j < first && distance(tip, corner) > ON_LINE ? tip : corner;
    return between(...edges[j], nearestShare(...edges[j], ...corner));
  }

  private noteGrazing(i: number, j: number): void {
    const corner = this.edges[i][0];
    const edge = this.edges[j];
    if (edge[0] === corner || edge[1] === corner || !(abs(beside(this.own[j], corner)) < CORNER_WELD)) return;
    const share = nearestShare(edge[0], edge[1], corner[0], corner[1]);
    const apart = distance(corner, between(edge[0], edge[1], share));
    if (apart > ON_LINE && apart < CORNER_WELD) this.grazing.set(i, [...(this.grazing.get(i) ?? []), j]);
  }
}

/** A ring that needs no weld, or is so thin that one would flatten it, is returned as it is. */
export function weldOutlines(rings: readonly Ring[]): readonly Ring[] {
  const edges = rings.flatMap(edgesOf);
  if (edges.length === 0) return rings;
  const seams = new Seams(edges);
  let end = 0;
  return rings.map((ring) => {
    const first = end;
    end += ring.length;
    const welded = ring.map((_, i) => seams.corner(i > 0 ? first + i - 1 : end - 1, first + i, first, end));
    const moved = welded.some((corner, i) => corner !== ring[i]);
    return moved && (ring.length < 3 || signedArea(welded) > signedArea(ring) / 2) ? welded : ring;
  });
}
