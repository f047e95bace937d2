// Builds the BSP tree. Going down, each splitter cuts the edges that cross it and the convex cell around them;
// coming back up, the edges that lay on it become segs between the sectors found on its two sides.

import { clip, middle, type Corner } from '../math/polygon.ts';
import type { CsgBrush, Faces } from './faces.ts';
import { ON_LINE, EdgePieces, type Stretch } from './edge-pieces.ts';
import { footprintsOf, withFootprint, type Line, type Footprint } from './footprints.ts';
import { Sectors, type LayeredSector } from './sectors.ts';
import { SegMaker } from './segs.ts';
import { chooseSplitter } from './splitter.ts';
import type { Node, Seg } from './world.ts';

type MutableNode = { -readonly [Key in keyof Node]: Node[Key] };

const NO_SEGS: readonly Seg[] = [];
/** A leaf has no splitter. */
const NO_LINE: Line = { nx: 0, ny: 0, offset: 0 };

/** A place on a line, by its distance along it. Seen from the front, that rises to the right. */
const pointAlong = ({ nx, ny, offset }: Line, along: number): Corner => [
  nx * offset - ny * along,
  ny * offset + nx * along,
];

/** The sectors along one side of a line, each with the distance at which it ends. */
type Runs = { end: number; sector: LayeredSector }[];

function collectRuns(node: Node, line: Node, start: number, end: number, runs: Runs): Runs {
  while (!node.sector) {
    const base = (node.nx * line.nx + node.ny * line.ny) * line.offset - node.offset;
    const rate = node.ny * line.nx - node.nx * line.ny;
    const from = base + rate * start;
    const to = base + rate * end;
    if (Math.min(from, to) > -ON_LINE || Math.max(from, to) < ON_LINE) {
      node = from + to > 0 ? node.front! : node.back!;
      continue;
    }
    collectRuns(from > 0 ? node.front! : node.back!, line, start, -base / rate, runs);
    node = from > 0 ? node.back! : node.front!;
    start = -base / rate;
  }
  if (runs.length > 0 && runs[runs.length - 1].sector === node.sector) runs.pop();
  runs.push({ end, sector: node.sector as LayeredSector });
  return runs;
}

/**
 * For an incremental compile: a cell's node in the last tree. If `unchanged` it is reused whole, or else its
 * splitter is.
 */
export interface Guide {
  readonly node: Node;
  readonly unchanged: boolean;
  readonly front?: Guide;
  readonly back?: Guide;
}

export class TreeBuilder {
  private pieces!: EdgePieces;
  private readonly sectors: Sectors;
  private readonly segMaker: SegMaker;
  private readonly leaves = new Map<LayeredSector, Node>();

  constructor(
    readonly faces: Faces,
    SectorsKind = Sectors,
  ) {
    this.sectors = new SectorsKind(faces);
    this.segMaker = new SegMaker(faces);
  }

  /** A `guide` must come from an earlier tree of this builder's. */
  build(brushes: readonly CsgBrush[], cell: readonly Corner[], guide?: Guide): Node {
    this.pieces = new EdgePieces(footprintsOf(brushes));
    return this.subtree(0, this.pieces.backEnd, cell, [], [], guide);
  }

  /**
   * Builds the subtree for the edge pieces from `first` up to `end`. The brushes in `cover` lie over the whole of the
   * parent's cell, and the `crossing` footprints had edges inside it.
   */
  private subtree(
    first: number,
    end: number,
    cell: readonly Corner[],
    cover: readonly CsgBrush[],
    crossing: readonly Footprint[],
    guide: Guide | undefined,
  ): Node {
    if (guide?.unchanged) return guide.node;
    const { pieces } = this;
    const stillCrossing = pieces.footprintsIn(first, end, crossing);
    const centre = middle(cell);
    for (let i = 0, next = 0; i < crossing.length; i++) {
      if (next < stillCrossing.length && crossing[i] === stillCrossing[next]) next++;
      else if (crossing[i].holds(centre)) cover = withFootprint(cover, crossing[i]);
    }
    if (first === end) return this.leaf(this.sectors.at(cover, centre), cell);

    const line = guide?.node ?? chooseSplitter(pieces, first, end);
    const { nx, ny, offset } = line;
    const on = pieces.partition(first, end, line);
    const { backEnd, frontEnd } = pieces;
    const front = this.subtree(end, frontEnd, clip(cell, nx, ny, offset), cover, stillCrossing, guide?.front);
    const back = this.subtree(
      first,
      backEnd,
      clip(cell, -nx, -ny, -offset),
      cover,
      stillCrossing,
      guide?.back,
    );
    if (front === back) return front;
    const node = this.add(null, line, front, back);
    if (on.length > 0) this.addSegs(node, on);
    return node;
  }

  private leaf(sector: LayeredSector, cell: readonly Corner[]): Node {
    const { gaps } = sector;
    for (let i = 0; i < gaps.length; i++) {
      this.faces.exposeCap(gaps[i].floor, cell);
      this.faces.exposeCap(gaps[i].ceiling, cell);
    }
    let leaf = this.leaves.get(sector);
    if (!leaf) this.leaves.set(sector, (leaf = this.add(sector, NO_LINE, null, null)));
    return leaf;
  }

  private addSegs(node: MutableNode, stretches: Stretch[]): void {
    if (stretches.length === 1)
      return this.addSegsAlong(node, stretches[0].start, stretches[0].end, stretches);
    stretches.sort((a, b) => a.start - b.start);
    const stops = stretches.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
    let sources: Stretch[] = [];
    let start = stops[0];
    let next = 0;
    for (const end of stops) {
      if (end - start < ON_LINE) continue;
      const centre = (start + end) / 2;
      while (next < stretches.length && stretches[next].start < centre) sources.push(stretches[next++]);
      sources = sources.filter((source) => source.end > centre);
      if (sources.length > 0) this.addSegsAlong(node, start, end, sources);
      start = end;
    }
  }

  private addSegsAlong(node: MutableNode, start: number, end: number, sources: readonly Stretch[]): void {
    if (end - start < ON_LINE) return;
    const { segMaker } = this;
    const before = collectRuns(node.front!, node, start, end, []);
    const behind = collectRuns(node.back!, node, start, end, []);
    for (let i = 0, j = 0, from = start; from < end;) {
      const to = Math.min(before[i].end, behind[j].end);
      const left = pointAlong(node, from);
      const right = pointAlong(node, to);
      const front = before[i].sector;
      const back = behind[j].sector;
      node.frontSegs = this.attach(node, node.frontSegs, segMaker.make(left, right, front, back, sources));
      node.backSegs = this.attach(node, node.backSegs, segMaker.make(right, left, back, front, sources));
      if (before[i].end === to) i++;
      if (behind[j].end === to) j++;
      from = to;
    }
  }

  private add(
    sector: LayeredSector | null,
    { nx, ny, offset }: Line,
    front: Node | null,
    back: Node | null,
  ): MutableNode {
    return {
      sector,
      nx,
      ny,
      offset,
      front,
      back,
      frontSegs: NO_SEGS,
      backSegs: NO_SEGS,
      minX: front ? Math.min(front.minX, back!.minX) : Infinity,
      minY: front ? Math.min(front.minY, back!.minY) : Infinity,
      maxX: front ? Math.max(front.maxX, back!.maxX) : -Infinity,
      maxY: front ? Math.max(front.maxY, back!.maxY) : -Infinity,
      top: front ? Math.max(front.top, back!.top) : -Infinity,
      ceilings: front ? front.ceilings | back!.ceilings : 0,
      size: front ? front.size + back!.size : 0,
    };
  }

  /** Returns one side's list with the seg in it. */
  private attach(node: MutableNode, side: readonly Seg[], seg: Seg | null): readonly Seg[] {
    if (!seg) return side;
    node.minX = Math.min(node.minX, seg.x0, seg.x1);
    node.minY = Math.min(node.minY, seg.y0, seg.y1);
    node.maxX = Math.max(node.maxX, seg.x0, seg.x1);
    node.maxY = Math.max(node.maxY, seg.y0, seg.y1);
    node.top = Math.max(node.top, seg.top);
    node.ceilings |= seg.ceilings;
    node.size++;
    if (side === NO_SEGS) return [seg];
    (side as Seg[]).push(seg);
    return side;
  }
}
