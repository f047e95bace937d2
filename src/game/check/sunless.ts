// Receivers that no sun can ever reach. With nothing to turn, every hour is tried. Heliostats have too many settings
// for that, so there it is enough to see one of them, or a link, from below: sunlight only travels downwards.

import { vec3 } from 'gl-matrix';
import { mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { HELIOSTAT } from '../../engine/world/movers.ts';
import { chartPoint } from '../../engine/world/surface.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { withoutMovers } from '../../engine/world/without-movers.ts';
import type { Level, World } from '../levels/format.ts';
import { goalOf } from '../rules/goal.ts';
import { discOf, litReceivers, samplesOf, type Disc } from '../rules/mechanisms/receivers.ts';
import type { State } from '../rules/state.ts';
import { DAY_HOURS } from '../rules/simulation.ts';
import { sunOn } from '../rules/sun.ts';

/** Solar hours between the suns that are tried. */
const HOUR_STEP = 1 / 30;
const SHARES = Array.from({ length: 7 }, (_, i) => (i + 0.5) / 7);

/** The hours that a run can come to, so far apart. */
export function hoursOf({ gnomons }: Level, { morning }: State, apart: number): number[] {
  const spans = gnomons?.length ? gnomons.map(({ hours }) => hours) : [[morning, morning + DAY_HOURS]];
  const first = Math.min(morning, ...spans.map(([from]) => from));
  const last = Math.max(morning, ...spans.map(([, to]) => to));
  const count = Math.ceil((last - first) / apart);
  return [morning, ...Array.from({ length: count }, (_, i) => first + i * apart), last];
}

/** Points spread over every link, and through the middle of every heliostat's sweep. */
function* outletsOf(world: World): Generator<Vec3> {
  const [point, normal] = [vector(), vector()];
  for (const across of SHARES) {
    for (const up of SHARES) {
      for (const heliostat of world.level.heliostats ?? []) {
        const { at, width = HELIOSTAT.width, height = HELIOSTAT.height, sill = HELIOSTAT.sill } = heliostat;
        const [off, z] = [(across - 0.5) * width, at[2] + sill + up * height];
        yield* [vector(at[0] + off, at[1], z), vector(at[0], at[1] + off, z)];
      }
      for (const surface of world.surfaces) {
        if (!surface.link) continue;
        const [a0, b0, a1, b1] = surface.bounds;
        chartPoint(surface, mix(a0, a1, across), mix(b0, b1, up), point, normal);
        yield point.map((part, axis) => part + 1e-3 * normal[axis]);
      }
    }
  }
}

function seesAny(world: World, disc: Disc, outlets: Vec3[]): boolean {
  for (const from of samplesOf(disc)) {
    const ahead = vec3.dot(from, disc.normal);
    if (
      outlets.some(
        (to) => to[2] > from[2] && vec3.dot(to, disc.normal) > ahead && lineOfSight(world, from, to),
      )
    )
      return true;
  }
  return false;
}

/** Their indices. On a visit the sun study gives any day's sun, so there are none. */
export function sunlessReceivers(withDoors: World, state: State): number[] {
  const { level } = withDoors;
  const { receivers = [], heliostats = [] } = level;
  if (receivers.length === 0 || goalOf(level) === 'none') return [];
  const world = withoutMovers(withDoors);
  const outlets = heliostats.length > 0 ? [...outletsOf(world)] : [];
  let dark = [...receivers.keys()].filter((i) => !seesAny(world, discOf(receivers[i]), outlets));
  for (const hour of hoursOf(level, state, HOUR_STEP)) {
    if (dark.length === 0) break;
    const lit = litReceivers(world, sunOn(level, state.date, hour).direction);
    dark = dark.filter((i) => !lit[i]);
  }
  return dark;
}
