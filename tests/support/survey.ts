// Measures a compiled level as a surveyor would: with a plumb line and a tape.

import { cosDegrees, sinDegrees } from '../../src/engine/math/trig.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { gapAt } from '../../src/engine/world/locate.ts';
import { Hit, trace } from '../../src/engine/world/trace.ts';

/** Points are given as if the level's `north` bearing were the y axis. */
export function survey(level, north = 0) {
  const world = compile(level);
  const [sin, cos] = [sinDegrees(north), cosDegrees(north)];
  const place = ([x, y, z]) => vector(x * cos + y * sin, y * cos - x * sin, z);

  /** What lies on a bearing, at an angle above the level. The sky is infinitely far. */
  function sight(from, bearing, altitude = 0) {
    const hit = new Hit();
    const flat = cosDegrees(altitude);
    const direction = place([sinDegrees(bearing) * flat, cosDegrees(bearing) * flat, sinDegrees(altitude)]);
    const met = trace(world, place(from), direction, 1000, hit);
    return { distance: met ? hit.distance : Infinity, z: hit.point[2], finish: hit.surface.finish };
  }

  return {
    world,
    sight,
    tape: (from, bearing) => sight(from, bearing).distance,
    floor: (x, y, from = 2) => sight([x, y, from], 0, -90).z,
    ceiling: (x, y, from = 2) => from + sight([x, y, from], 0, 90).distance,
    isSolid: (point) => gapAt(world, place(point)) === null,
  };
}
