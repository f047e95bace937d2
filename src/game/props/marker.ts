// Once every sigil is held, shows the way to the goal: a ring of sparks rises round it, and while it is in
// sight, chevrons run along the floor from the player's feet.

import { SPRITE } from './sprite-names.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { goalPoint, goalRadius } from '../rules/goal.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { withMovers } from '../../engine/world/movers.ts';
import { heightAt } from '../../engine/world/shape.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { LocalLight, type PropContext } from './context.ts';
import { solidOf } from '../../engine/world/solid.ts';

const AMBER = vector(1, 0.4, 0.03);
const SPARKS = 56;
/** Metres. */
const SPARK_RISE = 3;
const SPACING = 1.6;
const TRAIL = 16;
const CHEVRON = 0.45;
/** Metres a second. */
const FLOW = 2.2;

const light = new LocalLight();
const goal = vector();
const point = vector();

function addSparks(context: PropContext): void {
  const radius = goalRadius(context.world.level);
  for (let i = 0; i < SPARKS; i++) {
    const life = 0.28 * context.seconds + 0.618 * i;
    const age = life - Math.floor(life);
    const angle = (TAU * i) / SPARKS + 0.5 * age;
    const spark = context.addBall(SPRITE.spark, goal, 0.08 + 0.06 * radius, AMBER, 2.6 * light.brilliance);
    spark.centre[0] += radius * Math.sin(angle);
    spark.centre[1] += radius * Math.cos(angle);
    spark.centre[2] += 0.1 + SPARK_RISE * age;
    spark.opacity = Math.min(8 * age, 1 - age);
  }
}

function addTrail(context: PropContext): void {
  const { eye, state } = context;
  const world = withMovers(context.world, state.mechanisms?.movers);
  point.set(goal);
  point[2] += 1;
  const distance = Math.sqrt(
    (goal[0] - eye[0]) * (goal[0] - eye[0]) + (goal[1] - eye[1]) * (goal[1] - eye[1]),
  );
  if (distance < SPACING || !lineOfSight(solidOf(world), eye, point)) return;
  const east = (goal[0] - eye[0]) / distance;
  const north = (goal[1] - eye[1]) / distance;
  const end = Math.min(TRAIL, distance - goalRadius(world.level));
  // They are spaced from the goal, so they do not slide along with the player.
  for (let ahead = (distance + FLOW * context.seconds) % SPACING; ahead < end; ahead += SPACING) {
    point[0] = eye[0] + east * ahead;
    point[1] = eye[1] + north * ahead;
    point[2] = eye[2] + ((goal[2] + 1 - eye[2]) * ahead) / distance;
    const gap = gapAt(solidOf(world), point);
    if (!gap) continue;
    point[2] = heightAt(gap.bottom, point[0], point[1]);
    const chevron = context.addDecal(SPRITE.chevron, point, CHEVRON, AMBER, 1.8 * light.brilliance);
    chevron.a[0] = chevron.b[1] = CHEVRON * north;
    chevron.b[0] = CHEVRON * east;
    chevron.a[1] = -CHEVRON * east;
    chevron.opacity = Math.min(1, ahead / 2, (end - ahead) / 3);
    chevron.bias = 0.5;
  }
}

export function addMarker(context: PropContext): void {
  if (context.state.won || !goalPoint(context.world, context.state, goal)) return;
  context.lightAt(light, context.eye);
  addSparks(context);
  addTrail(context);
}
