// Heliostats, doors, receivers, gnomons and beams on the map, as they now stand. The context is in metres, and `pixel`
// is the metres in one CSS pixel.

import type { Point3 } from '../../../engine/level/format.ts';
import { between } from '../../../engine/math/polygon.ts';
import { cosDegrees, sinDegrees, TAU } from '../../../engine/math/trig.ts';
import { HELIOSTAT } from '../../../engine/world/movers.ts';
import { badgeOf } from '../../props/receiver-badges.ts';
import { middleOf, receiversOf } from '../../rules/mechanisms/doors.ts';
import type { Run } from '../../rules/run.ts';
import { beamsOf } from './beams.ts';
import { PLAN_COLOURS } from './plan.ts';

export const GNOMON_COLOUR = '#f3ead8';
export const BEAM_COLOUR = '#ffe9a3';
const BACKING = '#8c6a3c';

export function drawMechanisms(
  context: CanvasRenderingContext2D,
  run: Run,
  isHere: (at: ArrayLike<number>) => boolean,
  pixel: number,
): void {
  const { level } = run.world;
  const { mechanisms, sun } = run.state;
  if (!mechanisms) return;
  const { movers, lit } = mechanisms;
  function stroke(from: readonly number[], to: readonly number[], colour: string, pixels: number): void {
    context.beginPath();
    context.moveTo(from[0], from[1]);
    context.lineTo(to[0], to[1]);
    context.strokeStyle = colour;
    context.lineWidth = pixels * pixel;
    context.stroke();
  }
  function ring([x, y]: Point3, colour: string, isFilled: boolean): void {
    context.beginPath();
    context.arc(x, y, 4 * pixel, 0, TAU);
    context.fillStyle = isFilled ? colour : '#17120c';
    context.strokeStyle = colour;
    context.lineWidth = 1.5 * pixel;
    context.fill();
    context.stroke();
  }

  for (const [from, to] of beamsOf(run))
    if (isHere(from) || isHere(to)) stroke([...from], [...to], BEAM_COLOUR, 2);
  level.doors?.forEach((door, index) => {
    if (!isHere(middleOf(door))) return;
    const { left, right } = door.pane;
    const receivers = receiversOf(level, door).filter((receiver) => receiver >= 0);
    const colours = receivers.length > 0 ? receivers.map((receiver) => badgeOf(receiver).colour) : [BACKING];
    context.globalAlpha = 1 - 0.6 * movers.openings[index];
    colours.forEach((colour, i) => {
      const [from, to] = [i, i + 1].map((end) => between(left, right, end / colours.length));
      stroke(from, to, colour, 4 - 3 * movers.openings[index]);
    });
  });
  context.globalAlpha = 1;
  level.heliostats?.forEach(({ at, width = HELIOSTAT.width }, index) => {
    if (!isHere(at)) return;
    const [east, north] = [sinDegrees(movers.facings[index]), cosDegrees(movers.facings[index])];
    const half = Math.max(width / 2, 6 * pixel);
    for (const [colour, ahead] of [[BACKING, -2 * pixel] as const, [PLAN_COLOURS.mirrors, 0] as const]) {
      const [x, y] = [at[0] + ahead * east, at[1] + ahead * north];
      stroke([x - half * north, y + half * east], [x + half * north, y - half * east], colour, 2);
    }
  });
  level.receivers?.forEach(({ at }, index) => isHere(at) && ring(at, badgeOf(index).colour, lit[index]));
  for (const { at } of level.gnomons ?? []) {
    if (!isHere(at)) continue;
    ring(at, GNOMON_COLOUR, false);
    // It points at the sun.
    stroke(
      at,
      [at[0] + 9 * pixel * sinDegrees(sun.azimuth), at[1] + 9 * pixel * cosDegrees(sun.azimuth)],
      GNOMON_COLOUR,
      1.5,
    );
  }
}
