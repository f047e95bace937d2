// Builds the tree. Going down, each splitter cuts the edges that cross it and the convex cell around them;
// coming back up, the edges that lay on it become segs between the sectors found on its two sides.

import { clip, distance, middle, type Corner } from '../math/polygon.ts';
import type { Body, Faces } from './faces.ts';
import { Cover, plotsOf, type Plot } from './plots.ts';
import { Sectors, type LayeredSector } from './sectors.ts';
import { SegMaker } from './segs.ts';
import { chooseSplitter, ON_LINE, type Line, type Piece } from './splitter.ts';
import type { Node, Seg } from './world.ts';

type Growing = { -readonly [Key in keyof Node]: Node[Key] } & Record<'frontSegs' | 'backSegs', Seg[]>;

const NO_SEGS: Seg[] = [];
const NO_LINE: Line = { nx: 0.5, ny: 0.5, offset: 0.5 };

function piecesOf(plot: Plot): Piece[] {
  const { points } = plot;
  return points.map((from, edge) => {
    const to = points[(edge + 1) % points.length];
    const [[x0, y0], [x1, y1]] = [from, to];
    const length = distance(from, to);
    const nx = (y1 - y0) / length;
    const ny = (x0 - x1) / length;
    return { plot, edge, x0, y0, x1, y1, line: { nx, ny, offset: nx * x0 + ny * y0 } };
  });
}

function partition(
  pieces: readonly Piece[],
  { nx, ny, offset }: Line,
): Record<'inFront' | 'on' | 'behind', Piece[]> {
  const front: Piece[] = [];
  const on: Piece[] = [];
  const back: Piece[] = [];
  for (const piece of pieces) {
    const { plot, edge, x0, y0, x1, y1, line } = piece;
    const from = nx * x0 + ny * y0 - offset;
    const to = nx * x1 + ny * y1 - offset;
    const inFront = from > ON_LINE || to > ON_LINE;
    const behind = from < -ON_LINE || to < -ON_LINE;
    if (inFront && behind) {
      const x = x0 + ((x1 - x0) * from) / (from - to);
      const y = y0 + ((y1 - y0) * from) / (from - to);
      (from > 0 ? front : back).push({ plot, edge, x0, y0, x1: x, y1: y, line });
      (from > 0 ? back : front).push({ plot, edge, x0: x, y0: y, x1, y1, line });
    } else (inFront ? front : behind ? back : on).push(piece);
  }
  return { inFront: front, on, behind: back };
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
    return this.subtree(plotsOf(bodies).flatMap(piecesOf), cell, new Cover([]), []);
  }

  /** `cover` lies over the parent's whole cell, and the `crossing` plots had edges in it. */
  private subtree(
    pieces: readonly Piece[],
    cell: readonly Corner[],
    cover: Cover,
    crossing: readonly Plot[],
  ): Node {
    // Pieces stay in the order of their plots, so one pass finds the plots that no longer cross the cell.
    const stillCrossing: Plot[] = [];
    let last = null;
    for (const { plot } of pieces) if (plot !== last) stillCrossing.push((last = plot));
    const centre = middle(cell);
    let next = 0;
    for (const plot of crossing) {
      if (next < stillCrossing.length && plot === stillCrossing[next]) next++;
      else if (plot.holds(centre)) cover = cover.with(plot);
    }

    if (pieces.length === 0) {
      const sector = this.sectors.at(cover, centre[0], centre[1]);
      for (const { floor, ceiling } of sector.gaps) {
        this.faces.exposeCap(floor, cell);
        this.faces.exposeCap(ceiling, cell);
      }
      return this.add(sector, NO_LINE, null, null);
    }

    const line = chooseSplitter(pieces);
    const { nx, ny, offset } = line;
    const { inFront, on, behind } = partition(pieces, line);
    const front = this.subtree(inFront, clip(cell, nx, ny, offset), cover, stillCrossing);
    const back = this.subtree(behind, clip(cell, -nx, -ny, -offset), cover, stillCrossing);
    if (front.sector && front.sector === back.sector) {
      this.nodes.pop();
      return front;
    }
    const node = this.add(null, line, front, back);
    if (on.length > 0) this.addSegs(node, on);
    return node;
  }

  private addSegs(node: Growing, pieces: readonly Piece[]): void {
    const { nx, ny, offset } = node;
    const line = { nx, ny, offset };
    const stretches = pieces.map((piece) => {
      const from = nx * piece.y0 - ny * piece.x0;
      const to = nx * piece.y1 - ny * piece.x1;
      return { plot: piece.plot, edge: piece.edge, start: Math.min(from, to), end: Math.max(from, to) };
    });
    stretches.sort((a, b) => a.start - b.start);
    const stops: number[] = [];
    for (const { start, end } of stretches) stops.push(start, end);
    stops.sort((a, b) => a - b);
    let sources: typeof stretches = [];
    let start = stops[0];
    let next = 0;
    for (const end of stops) {
      if (end - start < ON_LINE) continue;
      const centre = (start + end) / 2;
      while (next < stretches.length && stretches[next].start < centre) sources.push(stretches[next++]);
      sources = sources.filter((source) => source.end > centre);
      if (sources.length > 0) {
        const before = collectRuns(node.front!, line, start, end, []);
        const behind = collectRuns(node.back!, line, start, end, []);
        for (let i = 0, j = 0, from = start; from < end;) {
          const to = Math.min(before[i].end, behind[j].end);
          const left = pointAlong(line, from);
          const right = pointAlong(line, to);
          this.attach(
            node,
            'frontSegs',
            this.segMaker.make(left, right, before[i].sector, behind[j].sector, sources),
          );
          this.attach(
            node,
            'backSegs',
            this.segMaker.make(right, left, behind[j].sector, before[i].sector, sources),
          );
          if (before[i].end === to) i++;
          if (behind[j].end === to) j++;
          from = to;
        }
      }
      start = end;
    }
  }

  private add(
    sector: LayeredSector | null,
    { nx, ny, offset }: Line,
    front: Node | null,
    back: Node | null,
  ): Growing {
    const node = {
      id: this.nodes.length,
      sector,
      nx,
      ny,
      offset,
      front,
      back,
      frontSegs: NO_SEGS,
      backSegs: NO_SEGS,
      minX: Math.min(front?.minX ?? Infinity, back?.minX ?? Infinity),
      minY: Math.min(front?.minY ?? Infinity, back?.minY ?? Infinity),
      maxX: Math.max(front?.maxX ?? -Infinity, back?.maxX ?? -Infinity),
      maxY: Math.max(front?.maxY ?? -Infinity, back?.maxY ?? -Infinity),
      top: Math.max(front?.top ?? -Infinity, back?.top ?? -Infinity),
      ceilings: (front?.ceilings ?? 0) | (back?.ceilings ?? 0),
      size: (front?.size ?? 0) + (back?.size ?? 0),
    };
    this.nodes.push(node);
    return node;
  }

  private attach(node: Growing, side: 'frontSegs' | 'backSegs', seg: Seg | null): void {
    if (!seg) return;
    this.segs.push(seg);
    if (node[side] === NO_SEGS) node[side] = [seg];
    else node[side].push(seg);
    node.minX = Math.min(node.minX, seg.x0, seg.x1);
    node.minY = Math.min(node.minY, seg.y0, seg.y1);
    node.maxX = Math.max(node.maxX, seg.x0, seg.x1);
    node.maxY = Math.max(node.maxY, seg.y0, seg.y1);
    node.top = Math.max(node.top, seg.top);
    node.ceilings |= seg.ceilings;
    node.size++;
  }
}
