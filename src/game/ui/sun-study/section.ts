// A section through the level, in the upright plane that holds the sun, with the beam drawn in. It is cut from
// the same tree, and lit by the same trace, as the view.

import { DEGREE } from '../../../engine/math/trig.ts';
import { clamp, vector } from '../../../engine/math/vector.ts';
import { EYE_HEIGHT } from '../../rules/player.ts';
import type { State } from '../../rules/state.ts';
import { sectorAt } from '../../../engine/world/locate.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import type { World } from '../../../engine/world/world.ts';

const COLOURS = { masonry: '#b9ab90', beam: '#ffd27f', sun: '#ffffff' };
/** Rays across the oculus. */
const RAYS = 48;
/** Metres: farther than any level reaches. */
const REACH = 10_000;
/** The drawing's height, and the ground shown under the floor, as shares of the building's height. */
const HEADROOM = 1.3;
const FOOTING = 0.06;
/** The drawing is at least this many times as wide as the room. */
const MARGIN = 1.12;

/** Metres along the section, to the right, and height. */
export type SectionPoint = [along: number, z: number];

export interface Cut {
  /** The section passes through this point on the plan, and the sun is on its left. */
  readonly x: number;
  readonly y: number;
  /** The unit direction to the right. */
  readonly east: number;
  readonly north: number;
}

export function cutOf(world: World, { sun }: Pick<State, 'sun'>): Cut {
  const [x, y] = world.level.oculus?.at ?? world.level.start;
  return { x, y, east: -Math.sin(sun.azimuth * DEGREE), north: -Math.cos(sun.azimuth * DEGREE) };
}

/** Where each ray that gets through the oculus crosses it, and where it lands. */
export function beamRays(
  world: World,
  { sun }: Pick<State, 'sun'>,
  cut: Cut,
): [SectionPoint, SectionPoint][] {
  const { oculus } = world.level;
  if (!oculus || sun.altitude <= 0) return [];
  const hit = new Hit();
  const down = sun.direction.map((part) => -part);
  const rays: [SectionPoint, SectionPoint][] = [];
  for (let i = 0; i < RAYS; i++) {
    const along = oculus.radius * ((2 * i + 1) / RAYS - 1);
    const origin = vector(cut.x + along * cut.east, cut.y + along * cut.north, oculus.at[2]);
    if (
      trace(world, origin, sun.direction, REACH, hit, false) ||
      !trace(world, origin, down, REACH, hit, false)
    )
      continue;
    const landing = (hit.point[0] - cut.x) * cut.east + (hit.point[1] - cut.y) * cut.north;
    rays.push([
      [along, origin[2]],
      [landing, hit.point[2]],
    ]);
  }
  return rays;
}

/** Metres along the section to the nearer wall, just above the floor. The farther may be out through a door. */
function halfWidthOf(world: World, cut: Cut, floor: number): number {
  const hit = new Hit();
  const origin = vector(cut.x, cut.y, floor + EYE_HEIGHT);
  const reaches = [-1, 1].flatMap((way) =>
    trace(world, origin, vector(way * cut.east, way * cut.north, 0), REACH, hit, false) ? hit.distance : [],
  );
  return reaches.length > 0 ? Math.min(...reaches) : 0;
}

export function drawSection(context: CanvasRenderingContext2D, world: World, state: State): void {
  const { width, height } = context.canvas;
  const cut = cutOf(world, state);
  const floor = heightAt(sectorAt(world, cut.x, cut.y).gaps[0].bottom, cut.x, cut.y);
  const tall = Math.max(world.max[2] - floor, 1);
  const scale = Math.min(height / (tall * HEADROOM), width / (2 * MARGIN * halfWidthOf(world, cut, floor)));
  const rowOf = (z: number): number => height - (z - floor + tall * FOOTING) * scale;
  const row = (z: number): number => clamp(rowOf(z), 0, height);
  const at = ([along, z]: SectionPoint): [number, number] => [width / 2 + along * scale, rowOf(z)];

  context.globalAlpha = 1;
  context.fillStyle = COLOURS.masonry;
  context.fillRect(0, 0, width, height);
  for (let column = 0; column < width; column++) {
    const along = (column + 0.5 - width / 2) / scale;
    const [x, y] = [cut.x + along * cut.east, cut.y + along * cut.north];
    for (const gap of sectorAt(world, x, y).gaps) {
      const top = row(heightAt(gap.top, x, y));
      context.clearRect(column, top, 1, row(heightAt(gap.bottom, x, y)) - top);
    }
  }

  const rays = beamRays(world, state, cut);
  if (rays.length === 0) return;
  const [run, rise] = [Math.cos(state.sun.altitude * DEGREE), Math.sin(state.sun.altitude * DEGREE)];
  const skyward = ([[along, z]]: SectionPoint[]): SectionPoint => [
    along - 4 * tall * run,
    z + 4 * tall * rise,
  ];
  const path = (points: SectionPoint[]) => {
    context.beginPath();
    for (const point of points) context.lineTo(...at(point));
  };
  const landings = rays.map(([, landing]) => landing);
  path([skyward(rays[0]), ...landings, skyward(rays.at(-1)!)]);
  Object.assign(context, { globalAlpha: 0.8, fillStyle: COLOURS.beam }).fill();
  path(landings);
  Object.assign(context, {
    globalAlpha: 1,
    strokeStyle: COLOURS.sun,
    lineWidth: height / 70,
    lineJoin: 'round',
  }).stroke();
}
