// Builds the tree. Going down, each splitter cuts the edges that cross it and the convex cell around them;
// coming back up, the edges that lay on it become segs between the sectors found on its two sides.

import { clip, contains, distance, middle, type Corner } from '../math/polygon.ts';
import type { Body, Faces } from './faces.ts';
import { Sectors, type LayeredSector } from './sectors.ts';
import { SegMaker } from './segs.ts';
import { chooseSplitter, ON_LINE, type Line, type Piece } from './splitter.ts';
import type { Node, Seg } from './world.ts';

const NO_LINE: Line = { nx: 0.5, ny: 0.5, offset: 0.5 };

function piecesOf(body: Body): Piece[] {
  const { points } = body.prism;
  return points.map((from, edge) => {
    const to = points[(edge + 1) % points.length];
    const [[x0, y0], [x1, y1]] = [from, to];
    const length = distance(from, to);
    const nx = (y1 - y0) / length;
    const ny = (x0 - x1) / length;
    return { body, edge, x0, y0, x1, y1, line: { nx, ny, offset: nx * x0 + ny * y0 } };
  });
}

function partition(
  pieces: readonly Piece[],
  { nx, ny, offset }: Line,
): [front: Piece[], on: Piece[], back: Piece[]] {
  const [front, on, back]: Piece[][] = [[], [], []];
  for (const piece of pieces) {
    const { body, edge, x0, y0, x1, y1, line } = piece;
    const from = nx * x0 + ny * y0 - offset;
    const to = nx * x1 + ny * y1 - offset;
    const inFront = from > ON_LINE || to > ON_LINE;
    const behind = from < -ON_LINE || to < -ON_LINE;
    if (inFront && behind) {
      const x = x0 + ((x1 - x0) * from) / (from - to);
      const y = y0 + ((y1 - y0) * from) / (from - to);
      (from > 0 ? front : back).push({ body, edge, x0, y0, x1: x, y1: y, line });
      (from > 0 ? back : front).push({ body, edge, x0: x, y0: y, x1, y1, line });
    } else (inFront ? front : behind ? back : on).push(piece);
  }
  return [front, on, back];
}

/** A place on a line, by its distance along it. Seen from the front, that rises to the right. */
const pointAlong = ({ nx, ny, offset }: Line, along: number): Corner => [
  nx * offset - ny * along,
  ny * offset + nx * along,
];

/** Stretches of a line with one sector beside them, as where each ends. */
type Runs = { end: number; sector: LayeredSector }[];

function collectRuns(node: Node, line: Line, start: number, end: number, runs: Runs): Runs {
  if (node.sector) {
    if (runs.at(-1)?.sector === node.sector) runs.pop();
    runs.push({ end, sector: node.sector as LayeredSector });
    return runs;
  }
  const base = (node.nx * line.nx + node.ny * line.ny) * line.offset - node.offset;
  const rate = node.ny * line.nx - node.nx * line.ny;
  const from = base + rate * start;
  const to = base + rate * end;
  if (Math.min(from, to) > -ON_LINE || Math.max(from, to) < ON_LINE) {
    return collectRuns(from + to > 0 ? node.front! : node.back!, line, start, end, runs);
  }
  collectRuns(from > 0 ? node.front! : node.back!, line, start, -base / rate, runs);
  return collectRuns(from > 0 ? node.back! : node.front!, line, -base / rate, end, runs);
}

export class TreeBuilder {
  readonly nodes: Node[] = [];
  readonly segs: Seg[] = [];
  private readonly sectors: Sectors;
  private readonly segMaker: SegMaker;

  constructor(private readonly faces: Faces) {
    this.sectors = new Sectors(faces);
    this.segMaker = new SegMaker(faces);
  }

  build(bodies: readonly Body[], cell: readonly Corner[]): Node {
    return this.subtree(bodies.flatMap(piecesOf), cell, [], []);
  }

  /** `covering` are the bodies known to cover the parent's whole cell; `crossing` had edges in it. */
  private subtree(
    pieces: readonly Piece[],
    cell: readonly Corner[],
    covering: readonly Body[],
    crossing: readonly Body[],
  ): Node {
    // Pieces stay in the order of their bodies, so one pass finds the bodies that no longer cross the cell.
    const stillCrossing: Body[] = [];
    for (const { body } of pieces) if (body !== stillCrossing.at(-1)) stillCrossing.push(body);
    const [x, y] = middle(cell);
    let next = 0;
    for (const body of crossing) {
      if (body === stillCrossing[next]) next++;
      else if (contains(body.prism.points, x, y)) covering = [...covering, body];
    }

    if (pieces.length === 0) {
      const sector = this.sectors.at(
        covering.toSorted((a, b) => a.prism.index - b.prism.index),
        x,
        y,
      );
      for (const { floor, ceiling } of sector.gaps) {
        this.faces.exposeCap(floor, cell);
        this.faces.exposeCap(ceiling, cell);
      }
      return this.add(sector, NO_LINE, null, null, [], []);
    }

    const line = chooseSplitter(pieces);
    const { nx, ny, offset } = line;
    const [inFront, on, behind] = partition(pieces, line);
    const front = this.subtree(inFront, clip(cell, nx, ny, offset), covering, stillCrossing);
    const back = this.subtree(behind, clip(cell, -nx, -ny, -offset), covering, stillCrossing);
    if (front.sector && front.sector === back.sector) {
      this.nodes.pop();
      return front;
    }
    return this.add(null, line, front, back, ...this.segsOn(line, on, front, back));
  }

  private segsOn(line: Line, pieces: readonly Piece[], front: Node, back: Node): [Seg[], Seg[]] {
    const { nx, ny } = line;
    const stretches = pieces.map((piece) => {
      const from = nx * piece.y0 - ny * piece.x0;
      const to = nx * piece.y1 - ny * piece.x1;
      return { body: piece.body, edge: piece.edge, start: Math.min(from, to), end: Math.max(from, to) };
    });
    stretches.sort((a, b) => a.start - b.start);
    const stops = stretches.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
    const [frontSegs, backSegs]: Seg[][] = [[], []];
    let sources: typeof stretches = [];
    let start = stops[0];
    let next = 0;
    for (const end of stops) {
      if (end - start < ON_LINE) continue;
      const centre = (start + end) / 2;
      while (next < stretches.length && stretches[next].start < centre) sources.push(stretches[next++]);
      sources = sources.filter((source) => source.end > centre);
      if (sources.length > 0) {
        const before = collectRuns(front, line, start, end, []);
        const behind = collectRuns(back, line, start, end, []);
        for (let i = 0, j = 0, from = start; from < end;) {
          const to = Math.min(before[i].end, behind[j].end);
          const [left, right] = [pointAlong(line, from), pointAlong(line, to)];
          const seenFromFront = this.segMaker.make(left, right, before[i].sector, behind[j].sector, sources);
          const seenFromBack = this.segMaker.make(right, left, behind[j].sector, before[i].sector, sources);
          if (seenFromFront) frontSegs.push(seenFromFront);
          if (seenFromBack) backSegs.push(seenFromBack);
          if (before[i].end === to) i++;
          if (behind[j].end === to) j++;
          from = to;
        }
      }
      start = end;
    }
    return [frontSegs, backSegs];
  }

  private add(
    sector: LayeredSector | null,
    line: Line,
    front: Node | null,
    back: Node | null,
    frontSegs: Seg[],
    backSegs: Seg[],
  ): Node {
    let [minX, minY, maxX, maxY, top, ceilings, size] = [
      Infinity,
      Infinity,
      -Infinity,
      -Infinity,
      -Infinity,
      0,
      0,
    ];
    for (const seg of [...frontSegs, ...backSegs]) {
      this.segs.push(seg);
      minX = Math.min(minX, seg.x0, seg.x1);
      minY = Math.min(minY, seg.y0, seg.y1);
      maxX = Math.max(maxX, seg.x0, seg.x1);
      maxY = Math.max(maxY, seg.y0, seg.y1);
      top = Math.max(top, seg.top);
      ceilings |= seg.ceilings;
      size++;
    }
    for (const child of front && back ? [front, back] : []) {
      minX = Math.min(minX, child.minX);
      minY = Math.min(minY, child.minY);
      maxX = Math.max(maxX, child.maxX);
      maxY = Math.max(maxY, child.maxY);
      top = Math.max(top, child.top);
      ceilings |= child.ceilings;
      size += child.size;
    }
    const { nx, ny, offset } = line;
    const id = this.nodes.length;
    const node = {
      id,
      sector,
      nx,
      ny,
      offset,
      front,
      back,
      frontSegs,
      backSegs,
      minX,
      minY,
      maxX,
      maxY,
      top,
      ceilings,
      size,
    };
    this.nodes.push(node);
    return node;
  }
}
