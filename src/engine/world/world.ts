// A compiled level. A BSP cuts the plan into convex cells; each cell has a sector, which is an ascending
// stack of air gaps; and segs on the splitters say what a ray meets as it passes from one sector to the next.

import type { Level, Point3 } from '../level/format.ts';
import type { Prism } from '../level/prisms.ts';
import type { Movers } from './movers.ts';
import type { Panel } from './panels.ts';
import type { GlassTable } from './glass/layout.ts';
import type { Material } from '../materials/material.ts';
import type { Shape } from './shape.ts';
import type { Surface } from './surface.ts';

/**
 * Air between two surfaces. Surface 0, the sky, is the ceiling of the topmost gap and the floor beyond
 * the level's edge. No two gaps of a sector share a ceiling, so a ray knows its gap by that.
 */
export interface Gap {
  readonly floor: Surface;
  readonly ceiling: Surface;
  /** The heights of those two. */
  readonly bottom: Shape;
  readonly top: Shape;
  /** Whether it has the sky overhead, and no glass between. */
  readonly inRain: boolean;
}

export interface Sector {
  readonly gaps: readonly Gap[];
}

/** One vertical section of a boundary: a wall, or else an opening to the gap beyond. */
export interface Band {
  /** It starts where the band below ends. The last band has no end. */
  readonly top: Shape;
  readonly wall: Surface | null;
  readonly beyond: Gap | null;
}

/** What one gap meets at a boundary. */
export interface Change {
  readonly gap: Gap;
  /** From the bottom up. */
  readonly bands: readonly Band[];
  readonly floorEnds: boolean;
  readonly ceilingEnds: boolean;
}

/** One side of a boundary between sectors. Seen from the near side, it runs from left (0) to right (1). */
export interface Seg {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly near: Sector;
  readonly far: Sector;
  /** One for each near gap that does not continue unchanged on the far side. */
  readonly changes: readonly Change[];
  /** It affects no ray that is under open sky and above this height. */
  readonly top: number;
  /** A mask of `ceilingList` bits. It affects no ray under a ceiling whose bit is clear. */
  readonly ceilings: number;
}

export const SKY_LIST = 29;

/** Hashes a ceiling to one bit of a mask, so that the walk can skip segs that affect none of its rays. */
export const ceilingList = (id: number): number => (id === 0 ? SKY_LIST : id % SKY_LIST);

/** A splitter, or the one leaf that all cells with its sector share. The front is where nx·x + ny·y > offset. */
export interface Node {
  readonly sector: Sector | null;
  readonly nx: number;
  readonly ny: number;
  readonly offset: number;
  readonly front: Node | null;
  readonly back: Node | null;
  /** The segs on the splitter whose near side is the front, and the back. */
  readonly frontSegs: readonly Seg[];
  readonly backSegs: readonly Seg[];
  /** Of all the segs in this subtree: their box, greatest height, ceilings and number. */
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly top: number;
  readonly ceilings: number;
  readonly size: number;
}

/** The splitters that have any seg on or under them, depth first. */
export function splittersUnder(node: Node, found: Node[] = []): Node[] {
  if (node.size === 0) return found;
  found.push(node);
  return splittersUnder(node.back!, splittersUnder(node.front!, found));
}

export const segsOf = ({ root }: World): Seg[] =>
  splittersUnder(root).flatMap(({ frontSegs, backSegs }) => frontSegs.concat(backSegs));

/** `L` is the level with a game's own keys. */
export interface World<L extends Level = Level> {
  readonly level: L;
  /** Where reflection probes are taken. The game chooses them, and 32 fill the texture. */
  readonly probes: readonly Point3[];
  /** The ground, then the level's volumes with every repeat written out, the slabs that carry links, and posts. */
  readonly prisms: readonly Prism[];
  readonly root: Node;
  /** Every face that meets air, indexed by id. */
  readonly surfaces: readonly Surface[];
  /** The level's own materials, by name. `materialOf` finds any material. */
  readonly ownMaterials?: ReadonlyMap<string, Material>;
  /** The corners of the box around everything solid. */
  readonly min: readonly [x: number, y: number, z: number];
  readonly max: readonly [x: number, y: number, z: number];
  readonly hasLinks: boolean;
  /** In place of the level's doors, if any was in a portal's mouth: see weld-doors.ts. */
  readonly movedDoors?: Level['doors'];
  /** If the level has heliostats or doors. A compiled world has them at rest: see `withMovers`. */
  readonly moving?: {
    readonly movers: Movers;
    /** Each heliostat's panels, and then each door's. */
    readonly byMover: readonly (readonly Panel[])[];
    /** Those, without the doors that are wide open; and the box of each in plan: x0, y0, x1, y1. */
    readonly standing: readonly (readonly Panel[])[];
    readonly boxes: Float64Array;
    /** The standing panels in one list. They are not in the tree. */
    readonly panels: readonly Panel[];
    /** The id of the first surface that moves. */
    readonly firstSurface: number;
  };
  /** If the level has glass, which is air in this world's tree: its faces, and the world in which it is solid. */
  readonly glass?: GlassTable & { readonly solid: World };
}
