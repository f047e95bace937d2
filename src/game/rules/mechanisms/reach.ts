// What is in the player's reach, and which way Use would move it. A thing stays in reach whichever way the player
// faces, so that they can watch the light while they work it. Looking to its right turns it clockwise.

import { vec3 } from 'gl-matrix';
import type { Point3 } from '../../../engine/level/format.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { sweepOf } from '../../../engine/world/movers.ts';
import { solidOf } from '../../../engine/world/solid.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import { aim } from '../../../engine/world/travel.ts';
import type { Level, World } from '../../levels/format.ts';
import type { Heliostat } from '../../levels/mechanisms.ts';
import { EYE_HEIGHT, PLAYER, type Player } from '../player.ts';
import type { Reach } from './state.ts';

/** Metres: a gnomon's pedestal. */
export const GNOMON = { radius: 0.3, height: 1.5 };
/** Metres from a thing's side, and from its foot up or down to the player's. */
const ARM = 1.7;
const STOOP = 1.6;
/** Metres above its foot at which a thing must be in sight. */
export const HANDLE = 1;
/** The sine of 5°. So near to the thing itself, the heading leaves the way as it was, which at first is clockwise. */
const DEAD_AHEAD = 0.087;

export interface Usable {
  readonly kind: Reach['kind'];
  readonly index: number;
  readonly at: Point3;
  readonly radius: number;
}

const usables = new WeakMap<Level, Usable[]>();

/** One whose range is a single bearing is only a mirror. */
export const isFixed = ({ range }: Heliostat): boolean => !!range && range[0] === range[1];

export function usablesOf(level: Level): Usable[] {
  if (usables.has(level)) return usables.get(level)!;
  const list: Usable[] = [];
  level.heliostats?.forEach((heliostat, index) => {
    if (!isFixed(heliostat))
      list.push({ kind: 'heliostat', index, at: heliostat.at, radius: sweepOf(heliostat).radius });
  });
  level.gnomons?.forEach(({ at }, index) => list.push({ kind: 'gnomon', index, at, radius: GNOMON.radius }));
  usables.set(level, list);
  return list;
}

export const isSameThing = (a: Reach | null, b: Reach | Usable): boolean =>
  a?.kind === b.kind && a.index === b.index;

export const usableOf = (level: Level, { kind, index }: Reach): Usable =>
  usablesOf(level).find((usable) => usable.kind === kind && usable.index === index)!;

const [eye, sight, ahead] = [vector(), vector(), vector()];
const hit = new Hit();

export function isInReach(world: World, { at, radius }: Usable, feet: Vec3): boolean {
  const [x, y] = [at[0] - feet[0], at[1] - feet[1]];
  const apart = Math.sqrt(x * x + y * y);
  if (apart > radius + ARM || Math.abs(at[2] - feet[2]) > STOOP) return false;
  if (apart <= radius) return true;
  vec3.set(eye, feet[0], feet[1], feet[2] + EYE_HEIGHT);
  vec3.set(sight, x, y, at[2] + HANDLE - eye[2]);
  const toSide = Math.sqrt(vec3.squaredLength(sight)) * (1 - radius / apart);
  vec3.normalize(sight, sight);
  return !trace(solidOf(world), eye, sight, toSide, hit, false);
}

/** Of two things, the nearer is chosen, but one behind the player counts as up to three times as far. */
export function findReach(world: World, player: Player, last: Reach | null): Reach | null {
  let best: Reach | null = null;
  let least = Infinity;
  for (const usable of usablesOf(world.level)) {
    if (!isInReach(world, usable, player.position)) continue;
    const { kind, index, at } = usable;
    const [x, y] = [at[0] - player.position[0], at[1] - player.position[1]];
    aim(ahead, player);
    const cost = 2 * Math.sqrt(x * x + y * y) - (x * ahead[0] + y * ahead[1]);
    if (cost >= least) continue;
    least = cost;
    const aside = (y * ahead[0] - x * ahead[1]) / Math.sqrt(x * x + y * y);
    const usual = isSameThing(last, usable) ? last!.way : 1;
    best = { kind, index, way: Math.abs(aside) > DEAD_AHEAD ? (aside > 0 ? 1 : -1) : usual };
  }
  return best;
}

/** The move that would take a body at these feet out of any gnomon's pedestal. False if it is in none. */
export function pushFromGnomons({ gnomons = [] }: Level, feet: Vec3, out: Vec3): boolean {
  for (const { at } of gnomons) {
    const [x, y] = [feet[0] - at[0], feet[1] - at[1]];
    const apart = Math.sqrt(x * x + y * y);
    const depth = Math.min(GNOMON.radius + PLAYER.radius - apart, PLAYER.radius / 2);
    if (depth <= 1e-6 || feet[2] >= at[2] + GNOMON.height || feet[2] + PLAYER.height <= at[2]) continue;
    vec3.set(out, apart > 0 ? (x / apart) * depth : depth, apart > 0 ? (y / apart) * depth : 0, 0);
    return true;
  }
  return false;
}
