// A ring of chevrons runs round the thing in reach, the way that Use would turn it. At the end of its range they stop.

import { vec3 } from 'gl-matrix';
import { TAU } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { usableOf } from '../rules/mechanisms/reach.ts';
import type { Reach } from '../rules/mechanisms/state.ts';
import { nextStop } from '../rules/mechanisms/use.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

const AMBER = vector(1, 0.33, 0.02);
const GREY = vector(0.4, 0.4, 0.4);
/** Metres: out from the thing's side, up from its foot, between two chevrons, and half of one. */
const MARGIN = 0.3;
const HEIGHTS = { heliostat: 0.4, gnomon: 0.85 };
const SPACING = 0.36;
const SIZE = 0.11;
/** Metres a second. */
const FLOW = 0.45;

const light = new LocalLight();
const point = vector();

export function addUsePrompt(context: PropContext, reach: Reach): void {
  const { level } = context.world;
  const { at, radius: side } = usableOf(level, reach);
  const isFree = nextStop(level, context.state, reach) !== null;
  const radius = side + MARGIN;
  const count = Math.round((TAU * radius) / SPACING);
  const { brilliance } = context.lightAt(light, context.eye);
  for (let i = 0; i < count; i++) {
    const angle = (TAU * i) / count + (isFree ? (reach.way * FLOW * context.seconds) / radius : 0);
    const [east, north] = [Math.sin(angle), Math.cos(angle)];
    vec3.set(point, at[0] + radius * east, at[1] + radius * north, at[2] + HEIGHTS[reach.kind]);
    const chevron = context.addDecal(SPRITE.chevron, point, SIZE, isFree ? AMBER : GREY, 1.3 * brilliance);
    vec3.set(chevron.a, SIZE * east, SIZE * north, 0);
    vec3.set(chevron.b, reach.way * SIZE * north, -reach.way * SIZE * east, 0);
    chevron.bias = 0;
  }
}
