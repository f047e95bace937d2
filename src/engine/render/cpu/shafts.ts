// The CPU twin of shaders/shafts.glsl.

import { vec3 } from 'gl-matrix';
import { sunAt as compareDepths } from '../../view/shadow-map.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, length2, ramp, vec, type Vec } from './common.ts';
import { inOpeningPlane } from './light.ts';
import { ditherAt } from './tone.ts';

const { SHAFT_REACH, SHAFT_STEPS } = REALS;
const [point, offset, inWorld] = [vec(), vec(), vec()];

const sunInAir = ({ frame }: Bindings, at: Vec): number =>
  compareDepths(frame.resources.shadow, vec3.add(inWorld, frame.origin, at) as Vec);

export function sunlitAlong(b: Bindings, direction: Vec, distance: number): number {
  const { cameraEye, roomHeight, dust, openingRadius } = b.u;
  const size = Math.sqrt(dot(direction, direction));
  const reach = Math.min(distance, SHAFT_REACH / size, roomHeight / Math.max(direction[2], 1e-6));
  const jitter = ditherAt(b) + 0.5;
  let sum = 0;
  for (let step = 0; step < SHAFT_STEPS; step++) {
    for (let i = 0; i < 3; i++)
      point[i] = cameraEye[i] + (direction[i] * reach * (step + jitter)) / SHAFT_STEPS;
    const lit = sunInAir(b, point);
    if (lit === 0) continue;
    inOpeningPlane(offset, b, point);
    sum += lit * (dust > 0 ? ramp(length2(offset[0], offset[1]) - openingRadius) : 1);
  }
  return (sum * reach * size) / SHAFT_STEPS;
}
