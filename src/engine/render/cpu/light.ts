import { mix } from '../../math/vector.ts';
import { IN_SHAFT, SUNLIT } from '../../view/layout.ts';
import { normalOffset, sunAt as compareDepths } from '../../view/shadow-map.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, length2, ramp, vec, type Vec } from './common.ts';

const [inLevel, offset] = [vec(), vec()];

export function inOpeningPlane(out: Vec, { u: { openingCentre, shaftLean } }: Bindings, point: Vec): Vec {
  out[0] = point[0] - openingCentre[0] + shaftLean[0] * (openingCentre[2] - point[2]);
  out[1] = point[1] - openingCentre[1] + shaftLean[1] * (openingCentre[2] - point[2]);
  return out;
}

export function penumbraAt(b: Bindings, point: Vec, flags: number): number {
  const { openingCentre, openingRadius, shaftLean, dust } = b.u;
  inOpeningPlane(offset, b, point);
  const drop = openingCentre[2] - point[2];
  const inside = openingRadius - length2(offset[0], offset[1]);
  const width =
    0.05 + drop * REALS.SUN_WIDTH * (1 + shaftLean[0] * shaftLean[0] + shaftLean[1] * shaftLean[1]);
  if (dust > 0 && drop > 0.5 && inside > -REALS.HALO)
    return flags & IN_SHAFT ? ramp((inside - 0.05) / width) : 0;
  return flags & SUNLIT ? 1 : 0;
}

export function sunAt(b: Bindings, point: Vec, normal: Vec, flags: number): number {
  const { sun, shadowBlend, shadowSpread } = b.u;
  const { shadow, nextShadow } = b.frame.resources;
  const facing = dot(normal, sun);
  if (facing <= 0 || (flags & IN_SHAFT) === 0) return 0;
  for (let i = 0; i < 3; i++) inLevel[i] = b.frame.origin[i] + point[i];
  normalOffset(offset, shadow, normal);
  for (let i = 0; i < 2; i++) offset[i] -= shadowSpread / (1 + i);
  const now = compareDepths(shadow, inLevel, offset);
  for (let i = 0; i < 2; i++) offset[i] += (2 * shadowSpread) / (1 + i);
  const lit = mix(now, compareDepths(nextShadow, inLevel, offset), shadowBlend);
  return lit > 0 ? facing * lit * penumbraAt(b, point, flags) : 0;
}
