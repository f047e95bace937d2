// What moves on the map, or can vanish from it: the sun patch, the birds, the sigils, the goal and the player.
// The context is in metres, and `pixel` is the metres in one CSS pixel.

import { DEGREE, TAU } from '../../../engine/math/trig.ts';
import { clamp, vector, type Vec3 } from '../../../engine/math/vector.ts';
import { beamCentre } from '../../rules/beam.ts';
import { goalOf, goalPoint } from '../../rules/goal.ts';
import type { Run } from '../../rules/run.ts';
import { ICONS, PLANETS } from '../symbols.ts';
import { drawMechanisms } from './mechanisms.ts';
import type { Storey } from './storey.ts';

export const MARK_COLOURS = { sun: '#ffe9a3', sigil: '#f2c56b', bird: '#b9c9d6', player: '#ffffff' };

/** A sigil further than this above or below the feet is on another storey, and shows faintly. */
const STOREY = 4.5;
const SIGIL_METRES = 3;
/** What lies on a wall is on the map if the floor this near it is. */
const NEAR = [0, 1, 2, 3].map((i) => [
  0.2 * Math.sin(i * 90 * DEGREE + 0.5),
  0.2 * Math.cos(i * 90 * DEGREE + 0.5),
]);

const paths = new Map<string, Path2D>();
const point = vector();

function disc(context: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fillStyle = colour;
  context.fill();
}

/** Runs `paint` with a 24-unit drawing centred on a point, `size` metres across and turned to a heading. */
function place(
  context: CanvasRenderingContext2D,
  drawing: string,
  at: ArrayLike<number>,
  size: number,
  heading: number,
  paint: (path: Path2D) => void,
): void {
  if (!paths.has(drawing)) paths.set(drawing, new Path2D(drawing));
  context.save();
  context.translate(at[0], at[1]);
  context.scale(size / 24, -size / 24);
  context.rotate(heading * DEGREE);
  context.translate(-12, -12);
  context.lineWidth = 2;
  context.lineJoin = context.lineCap = 'round';
  paint(paths.get(drawing)!);
  context.restore();
}

export function drawMarks(context: CanvasRenderingContext2D, run: Run, storey: Storey, pixel: number): void {
  const { world, state } = run;
  const { oculus, sigils = [] } = world.level;
  const { position, heading } = state.player;
  const [west, south, east, north] = storey.box;
  const isShown = ([x, y]: Vec3) => x >= west && x <= east && y >= south && y <= north;

  if (oculus && beamCentre(world, state, point) && isShown(point)) {
    context.globalAlpha = 0.85 - 0.4 * state.weather.cloud;
    disc(context, point[0], point[1], oculus.radius, MARK_COLOURS.sun);
  }
  context.globalAlpha = 1;
  if (goalOf(world.level) !== 'beam' && goalPoint(world, state, point) && isShown(point)) {
    disc(context, point[0], point[1], 7 * pixel, MARK_COLOURS.sun);
  }
  for (const { position: at } of state.birds)
    if (isShown(at)) disc(context, at[0], at[1], 1.6 * pixel, MARK_COLOURS.bird);

  const isHere = (at: ArrayLike<number>): boolean =>
    Math.abs(at[2] - position[2]) <= STOREY && NEAR.some(([x, y]) => storey.covers(at[0] + x, at[1] + y));
  drawMechanisms(context, run, isHere, pixel);

  // On a small map they shrink, or they would hide the sun patch.
  const radius = clamp(SIGIL_METRES, 6 * pixel, 10 * pixel);
  context.strokeStyle = MARK_COLOURS.sigil;
  sigils.forEach(({ planet, at }, index) => {
    if (state.taken[index]) return;
    context.globalAlpha = storey.covers(at[0], at[1]) && Math.abs(at[2] - position[2]) <= STOREY ? 1 : 0.35;
    disc(context, at[0], at[1], radius, '#17120cd9');
    place(context, PLANETS[planet], at, 1.5 * radius, 0, (path) => context.stroke(path));
  });

  context.globalAlpha = 1;
  context.fillStyle = MARK_COLOURS.player;
  context.strokeStyle = '#000';
  place(context, ICONS.arrow, position, 19 * pixel, heading, (path) => {
    context.lineWidth = 4;
    context.stroke(path);
    context.fill(path);
  });
}
