// One column's ray on the level's plan, with the splitters of the BSP nodes that the walk visited along it.

import { cellsOf, heightOver, type Cell } from '../../game/ui/map/cells.ts';
import { drawPlan, enterPlan, storeyAt } from '../../game/ui/map/plan.ts';
import { between, distance, type Corner } from '../../engine/math/polygon.ts';
import { TAU } from '../../engine/math/trig.ts';
import { EYE_HEIGHT } from '../../game/rules/player.ts';
import type { Frame } from '../../engine/view/frame.ts';
import type { Node } from '../../engine/world/world.ts';

type Line = readonly [Corner, Corner];

const COLOURS = { splitter: '#6db7e8b0', ray: '#ffd479' };
/** Metres of plan around the ray. */
const MARGIN = 8;
/** Metres within which a corner lies on a splitter. */
const ON_LINE = 1e-6;

/** The splitter of each visited node whose cell the ray passes through, cut to that cell. */
function splittersAlong({ node, halves }: Cell, [from, to]: Line, visited: Set<Node>): Corner[][] {
  if (!halves || !visited.has(node)) return [];
  const [start, end] = [heightOver(node, from), heightOver(node, to)];
  const crossing = start * end < 0 ? between(from, to, start / (start - end)) : null;
  const within = (height: number, part: Line): Corner[][] =>
    splittersAlong(halves[height > 0 ? 0 : 1], part, visited);
  return [
    halves[0].corners.filter((corner) => Math.abs(heightOver(node, corner)) < ON_LINE),
    ...(crossing
      ? [...within(start, [from, crossing]), ...within(end, [crossing, to])]
      : within(start + end, [from, to])),
  ];
}

/** The frame must have recorded its visits. Returns how many of its nodes lie along the ray. */
export function drawRayPlan(canvas: HTMLCanvasElement, frame: Frame, [eye, point]: Line): number {
  const { world } = frame.resources;
  const root = cellsOf(world);
  // A ray to the sky has no end.
  const reach = Math.min(distance(eye, point), distance(root.corners[0], root.corners[2]));
  const ray: Line = [eye, between(eye, point, reach / (distance(eye, point) || 1))];
  const splitters = splittersAlong(root, ray, new Set(frame.visits.nodes));

  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const [x, y] = between(...ray, 0.5);
  const fits = [canvas.width, canvas.height].map(
    (side, axis) => side / (Math.abs(ray[1][axis] - eye[axis]) + 2 * MARGIN),
  );
  const view = { x, y, scale: Math.min(...fits) };
  const context = canvas.getContext('2d')!;
  drawPlan(context, storeyAt(world, [...eye, frame.camera.position[2] - EYE_HEIGHT]), view);
  enterPlan(context, view);

  const pixel = devicePixelRatio / view.scale;
  const stroke = (lines: (readonly Corner[])[], colour: string, width: number): void => {
    context.beginPath();
    for (const line of lines)
      line.forEach((corner, index) => context[index ? 'lineTo' : 'moveTo'](...corner));
    Object.assign(context, { strokeStyle: colour, lineWidth: width * pixel, lineCap: 'round' });
    context.stroke();
  };
  stroke(splitters, COLOURS.splitter, 1);
  stroke([ray], COLOURS.ray, 2);
  context.beginPath();
  context.arc(...eye, 4 * pixel, 0, TAU);
  context.fillStyle = COLOURS.ray;
  context.fill();
  return splitters.length;
}
