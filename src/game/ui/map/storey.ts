// One storey of a level, as shapes on the plan. The world has thousands of segs, most of them cornices and
// capitals; this keeps the floors that someone at a given height would call theirs, and their edges.
// Floors that are walled off from where they stand, or joined to it only by a portal, are left out.

import { boxOf, middle, type Corner } from '../../../engine/math/polygon.ts';
import { PLAYER } from '../../rules/player.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import { segsOf, type Gap, type Sector, type Seg, type World } from '../../../engine/world/world.ts';
import { cellAt, cellsOf, flood, rightOf } from './cells.ts';

/** Metres above the feet: a floor higher than this is another storey's, or the top of a wall. */
const HIGHEST_FLOOR = 2.6;
/** Metres below the feet: a floor lower than this is seen down a well or from a balcony. */
const LOWEST_FLOOR = 3;
/** Floors that meet within this many metres, and at one slope, are one floor. */
const FLUSH = 0.01;

export interface Storey {
  /** Convex cells of floor: under a roof, under the sky, and a long way down. */
  readonly floors: Record<'roofed' | 'open' | 'below', Corner[][]>;
  readonly walls: Seg[];
  /** Where the floor steps, or changes its slope. */
  readonly steps: Seg[];
  readonly portals: Seg[];
  readonly mirrors: Seg[];
  /** Around its floors. */
  readonly box: [west: number, south: number, east: number, north: number];
  /** Whether a point on the plan is over one of them. */
  readonly covers: (x: number, y: number) => boolean;
}

/** The gap with room to stand whose floor is nearest to `z`, if it is neither far above nor sealed off below. */
function gapNear({ gaps }: Sector, [x, y]: Corner, z: number): Gap | null {
  let nearest: Gap | null = null;
  let least = Infinity;
  for (const gap of gaps) {
    const floor = heightAt(gap.bottom, x, y);
    const ceiling = heightAt(gap.top, x, y);
    if (gap.floor.id === 0 || floor > z + HIGHEST_FLOOR || ceiling < z || ceiling - floor < PLAYER.height)
      continue;
    if (Math.abs(floor - z) < least) [nearest, least] = [gap, Math.abs(floor - z)];
  }
  return nearest;
}

function addFloor(storey: Storey, sector: Sector, cell: Corner[], z: number): void {
  const centre = middle(cell);
  const gap = gapNear(sector, centre, z);
  if (!gap) return;
  const below = !!gap.floor.link || heightAt(gap.bottom, ...centre) < z - LOWEST_FLOOR;
  storey.floors[below ? 'below' : gap.ceiling.id === 0 ? 'open' : 'roofed'].push(cell);
}

function listFor(storey: Storey, seg: Seg, z: number): Seg[] | null {
  const centre: Corner = [(seg.x0 + seg.x1) / 2, (seg.y0 + seg.y1) / 2];
  const near = gapNear(seg.near, centre, z);
  if (!near) return null;
  const bands = seg.changes.find(({ gap }) => gap.ceiling === near.ceiling)?.bands;
  const linked = bands?.find(({ wall, top }) => wall?.link && heightAt(top, ...centre) > z)?.wall;
  if (linked) return linked.mirror ? storey.mirrors : storey.portals;
  const far = gapNear(seg.far, centre, z);
  if (!far) return storey.walls;
  if (!near.floor.link !== !far.floor.link) return storey.portals;
  // Sampling a little way off the line tells a ramp from the floor that it starts on.
  const differs = (x: number, y: number) =>
    Math.abs(heightAt(near.bottom, x, y) - heightAt(far.bottom, x, y)) > FLUSH;
  return differs(...centre) || differs(centre[0] + 1, centre[1]) || differs(centre[0], centre[1] + 1)
    ? storey.steps
    : null;
}

/** For feet at this point. */
export function storeyOf(world: World, x: number, y: number, z: number): Storey {
  const root = cellsOf(world);
  const cells = flood(root, [x, y], ({ node, corners }) => !!gapNear(node.sector!, middle(corners), z));
  const storey: Storey = {
    floors: { roofed: [], open: [], below: [] },
    walls: [],
    steps: [],
    portals: [],
    mirrors: [],
    box: boxOf([...cells].flatMap(({ corners }) => corners)),
    covers: (...point) => cells.has(cellAt(root, point)),
  };
  for (const { node, corners } of cells) addFloor(storey, node.sector!, corners, z);
  for (const seg of segsOf(world)) {
    const list = listFor(storey, seg, z);
    if (list && storey.covers(...rightOf([seg.x0, seg.y0], [seg.x1, seg.y1], 0.5))) list.push(seg);
  }
  return storey;
}
