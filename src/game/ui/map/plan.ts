// Draws the plan of one storey, north up, for the game's map and for the tools.

import type { Corner } from '../../../engine/math/polygon.ts';
import type { Seg, World } from '../../../engine/world/world.ts';
import { storeyOf, type Storey } from './storey.ts';
import { solidOf } from '../../../engine/world/solid.ts';

export interface PlanView {
  /** The point at the canvas's centre. */
  x: number;
  y: number;
  /** Canvas pixels to a metre. */
  scale: number;
}

export const PLAN_COLOURS = {
  roofed: '#4a4034',
  open: '#2c2b29',
  below: '#161c24',
  walls: '#efe5d0',
  steps: '#ff9022',
  portals: '#c792ff',
  mirrors: '#7fe3ee',
};

/** The share of the canvas that a fitted plan fills. */
const FILL = 0.94;

const storeys = new WeakMap<World, { z: number; storey: Storey }[]>();

/** Heights are rounded to a metre, and each answer is kept, so that walking up a ramp costs little. */
export function storeyAt(world: World, [x, y, feet]: Iterable<number>): Storey {
  const z = Math.round(feet);
  if (!storeys.has(world)) storeys.set(world, []);
  const known = storeys.get(world)!;
  const found = known.find((one) => one.z === z && one.storey.covers(x, y));
  if (found) return found.storey;
  const storey = storeyOf(solidOf(world), x, y, z);
  known.push({ z, storey });
  return storey;
}

/** The view that shows a whole storey. */
export function fitPlan(
  { box: [west, south, east, north] }: Storey,
  width: number,
  height: number,
): PlanView {
  const scale = FILL * Math.min(width / (east - west), height / (north - south));
  return { x: (west + east) / 2, y: (south + north) / 2, scale };
}

/** From here on, the context draws in metres. */
export function enterPlan(context: CanvasRenderingContext2D, { x, y, scale }: PlanView): void {
  const { width, height } = context.canvas;
  context.setTransform(scale, 0, 0, -scale, width / 2 - x * scale, height / 2 + y * scale);
}

/** `width` is in the context's units. */
export function strokeSegs(
  context: CanvasRenderingContext2D,
  segs: readonly Seg[],
  colour: string,
  width: number,
): void {
  context.beginPath();
  for (const seg of segs) {
    context.moveTo(seg.x0, seg.y0);
    context.lineTo(seg.x1, seg.y1);
  }
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round' }).stroke();
}

/** As one path, so that no seam shows between the cells. */
function fillCells(context: CanvasRenderingContext2D, cells: readonly Corner[][], colour: string): void {
  context.beginPath();
  for (const cell of cells)
    cell.forEach(([x, y], index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
  context.fillStyle = colour;
  context.fill();
}

export function drawPlan(context: CanvasRenderingContext2D, storey: Storey, view: PlanView): void {
  const pixel = devicePixelRatio / view.scale;
  context.save();
  enterPlan(context, view);
  for (const kind of ['below', 'open', 'roofed'] as const)
    fillCells(context, storey.floors[kind], PLAN_COLOURS[kind]);
  strokeSegs(context, storey.steps, PLAN_COLOURS.steps, pixel);
  strokeSegs(context, storey.walls, PLAN_COLOURS.walls, 1.25 * pixel);
  strokeSegs(context, storey.portals, PLAN_COLOURS.portals, 3 * pixel);
  strokeSegs(context, storey.mirrors, PLAN_COLOURS.mirrors, 3 * pixel);
  context.restore();
}
