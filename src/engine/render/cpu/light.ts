import { mix } from '../../math/vector.ts';
import { IN_SHAFT, SUNLIT } from '../../view/layout.ts';
import { sunAt as compareDepths } from '../../view/shadow-map.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, length2, ramp, vec, type Vec } from './common.ts';

const [lifted, offset] = [vec(), vec()];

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
  const { sun, shadowBlend } = b.u;
  const { shadow, nextShadow } = b.frame.resources;
  const facing = dot(normal, sun);
  if (facing <= 0 || (flags & IN_SHAFT) === 0) return 0;
  for (let i = 0; i < 3; i++) lifted[i] = b.frame.origin[i] + point[i] + normal[i] * REALS.SHADOW_OFFSET;
  const now = compareDepths(shadow, lifted);
  const lit = nextShadow === shadow ? now : mix(now, compareDepths(nextShadow, lifted), shadowBlend);
  return lit > 0 ? facing * lit * penumbraAt(b, point, flags) : 0;
}
