import { mix } from '../../math/vector.ts';
import { IN_BEAM, SUNLIT } from '../../view/layout.ts';
import { sunAt as compareDepths } from '../../view/shadow-map.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, length2, ramp, vec, type Vec } from './common.ts';

const [lifted, offset] = [vec(), vec()];

export function inOculusPlane(out: Vec, { u: { oculus, beam } }: Bindings, point: Vec): Vec {
  out[0] = point[0] - oculus[0] + beam[0] * (oculus[2] - point[2]);
  out[1] = point[1] - oculus[1] + beam[1] * (oculus[2] - point[2]);
  return out;
}

export function penumbraAt(b: Bindings, point: Vec, tag: number): number {
  const { oculus, beam } = b.u;
  inOculusPlane(offset, b, point);
  const drop = oculus[2] - point[2];
  const inside = oculus[3] - length2(offset[0], offset[1]);
  const width = 0.05 + drop * REALS.SUN_WIDTH * (1 + beam[0] * beam[0] + beam[1] * beam[1]);
  if (beam[3] > 0 && drop > 0.5 && inside > -REALS.HALO)
    return tag & IN_BEAM ? ramp((inside - 0.05) / width) : 0;
  return tag & SUNLIT ? 1 : 0;
}

export function sunAt(b: Bindings, point: Vec, normal: Vec, tag: number): number {
  const { sun, sunlight } = b.u;
  const { shadow, nextShadow } = b.frame.scenery;
  const facing = dot(normal, sun);
  if (facing <= 0 || (tag & IN_BEAM) === 0) return 0;
  for (let i = 0; i < 3; i++) lifted[i] = point[i] + normal[i] * REALS.SHADOW_OFFSET;
  const now = compareDepths(shadow, lifted);
  const lit = nextShadow === shadow ? now : mix(now, compareDepths(nextShadow, lifted), sunlight[3]);
  return lit > 0 ? facing * lit * penumbraAt(b, point, tag) : 0;
}
