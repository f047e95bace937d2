// A heliostat's post glows while the sun is on its glass, which is often too high or too far turned to be seen.

import { vec3 } from 'gl-matrix';
import { vector } from '../../engine/math/vector.ts';
import { HELIOSTAT, withMovers, type Movers } from '../../engine/world/movers.ts';
import { sunPaths } from '../../engine/world/sun-paths.ts';
import type { World } from '../levels/format.ts';
import { discOf, isLit } from '../rules/mechanisms/receivers.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

const GOLD = vector(1, 0.55, 0.12);
/** Metres: the glow's greatest height above the foot, its radius, and enough to bring it out of a stout post. */
const HEIGHT = 1.9;
const RADIUS = 0.45;
const BIAS = 0.45;

const known = new WeakMap<World, { sun: Float64Array; sunlit: boolean[] }>();

function sunlitIn(world: World, { facings }: Movers, sun: Float64Array): boolean[] {
  const last = known.get(world);
  if (last && vec3.exactEquals(last.sun, sun)) return last.sunlit;
  const paths = sunPaths(world, sun);
  const sunlit = world.level.heliostats!.map((heliostat, i) => {
    const { at, width = HELIOSTAT.width, height = HELIOSTAT.height, sill = HELIOSTAT.sill } = heliostat;
    const radius = Math.min(width, height) / 2;
    return isLit(
      world,
      paths,
      discOf({ at: [at[0], at[1], at[2] + sill + height / 2], facing: facings[i], radius }),
    );
  });
  known.set(world, { sun: sun.slice(), sunlit });
  return sunlit;
}

const light = new LocalLight();
const point = vector();

export function addHeliostatGlows(context: PropContext, movers: Movers): void {
  const { world, state } = context;
  world.level.heliostats?.forEach(({ at, sill = HELIOSTAT.sill }, i) => {
    if (!sunlitIn(withMovers(world, movers), movers, state.sun.direction)[i]) return;
    vec3.set(point, at[0], at[1], at[2] + Math.min(HEIGHT, 0.8 * sill));
    const { brilliance } = context.lightAt(light, point);
    context.addBall(SPRITE.glow, point, RADIUS, GOLD, 2.2 * brilliance).bias = BIAS;
    context.addBall(SPRITE.spark, point, RADIUS / 2, GOLD, 6 * brilliance).bias = BIAS;
  });
}
