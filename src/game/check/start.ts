// Whether the start has room for a body. Given no height, one that is inside a wall comes out on top of it.

import { metres, type Problem } from '../../engine/level/problem.ts';
import { contains } from '../../engine/math/polygon.ts';
import { vector } from '../../engine/math/vector.ts';
import { PLAYER } from '../rules/player.ts';
import { createBody } from '../../engine/world/body.ts';
import { moveBody } from '../../engine/world/collision.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { heightAt, shapeOf } from '../../engine/world/shape.ts';
import type { World } from '../levels/format.ts';

function faultOf(world: World): string | undefined {
  const { start, ground } = world.level;
  const [x, y, , , z] = start;
  const cramped = `is inside a wall, or has less than ${PLAYER.height} m of headroom`;
  const body = createBody(world, PLAYER, x, y, z);
  if (!body) return cramped;

  const under = z === undefined && gapAt(world, body.position)?.floor.prism;
  if (under && under.fill === 'solid') {
    const room = world.prisms.findLast(({ fill, points }) => fill === 'air' && contains(points, x, y));
    if (under.index === 0 && room) return cramped;
    if (under.index === 0 && ground?.z === undefined)
      return 'is in the rock, outside every room. To play outdoors, give the level a "ground" with a "z"';
    const base = room ?? world.prisms[0];
    const around = heightAt(shapeOf(base, room ? base.bottom : base.top), x, y);
    const foot = Math.max(around, heightAt(shapeOf(under, under.bottom), x, y));
    if (body.floor - foot >= PLAYER.height)
      return `is inside a wall. To start on top of it, give its height as a fifth number: ${metres(body.floor)}`;
  }
  moveBody(world, body, vector());
  if (body.overlap > 0.01) return `has no room for a body ${2 * PLAYER.radius} m wide`;
}

export function startProblem(world: World): Problem | undefined {
  const [x, y] = world.level.start;
  const fault = faultOf(world);
  return fault ? { message: `The start ${fault}.`, path: ['start'], at: [x, y] } : undefined;
}
