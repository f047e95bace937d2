import { clamp } from '../../math/vector.ts';
import { SURFACE_MASK } from '../../view/layout.ts';
import { CONE, DOME, PLANE, ROUND, VAULT, WALL } from '../../world/shape.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { field, length2, turnsOf, vec, type Bindings, type Vec } from './common.ts';

/** A ray in a surface's local frame. */
export class LocalRay {
  /** Where the surface's words start. */
  at = 0;
  kind = 0;
  side = 1;
  distance = 0.5;
  readonly start = vec();
  readonly heading = vec();
}

export const isQuadric = (kind: number): boolean => kind === DOME || kind === VAULT || kind === CONE;

function toLocal(v: Vec, floats: Float32Array, at: number): void {
  const x = v[0];
  v[0] = floats[at + 4] * x + floats[at + 5] * v[1];
  v[1] = floats[at + 4] * v[1] - floats[at + 5] * x;
  v[2] *= floats[at + 6];
}

export function distanceTo(
  out: LocalRay,
  bound: Bindings,
  span: number,
  sight: Vec,
  from: Vec,
  direction: Vec,
): void {
  const { floats, words } = bound.surfaces;
  const { start, heading } = out;
  const at = (out.at = 4 * INTEGERS.SURFACE_TEXELS * (bound.frame.spans.words[span + 3] & SURFACE_MASK));
  const kind = (out.kind = words[at + 7] & 7);
  out.side = 1 - 2 * field(words[at + 7], INTEGERS.FACES_DOWN_BIT, 1);
  for (let i = 0; i < 3; i++) {
    start[i] = from[i] - floats[at + i];
    heading[i] = direction[i];
  }
  toLocal(start, floats, at);
  toLocal(heading, floats, at);
  if (at === 0 || kind === ROUND) {
    out.distance = at === 0 ? REALS.SKY_DISTANCE : 1 / (bound.frame.spans.floats[span + 2] * sight[2]);
    return;
  }
  let over = kind === WALL ? start[1] : floats[at + 3] * start[1] - start[2];
  let under = kind === WALL ? -heading[1] : heading[2] - floats[at + 3] * heading[1];
  if (isQuadric(kind)) {
    const kx = kind === VAULT ? 0 : 1;
    const kz = kind === CONE ? -1 : 1;
    const b = kx * heading[0] * start[0] + heading[1] * start[1] + kz * heading[2] * start[2];
    const c =
      kx * start[0] * start[0] + start[1] * start[1] + kz * start[2] * start[2] - (kind === CONE ? 0 : 1);
    under = kx * heading[0] * heading[0] + heading[1] * heading[1] + kz * heading[2] * heading[2];
    over = -b - out.side * Math.sqrt(Math.max(b * b - under * c, 0));
  }
  out.distance = clamp(over / (under || 1e-9), 0, REALS.SKY_DISTANCE);
}

export function normalAt(
  out: Vec,
  { surfaces: { floats } }: Bindings,
  { at, kind, side }: LocalRay,
  local: Vec,
): void {
  const x = kind === PLANE || kind === WALL || kind === VAULT ? 0 : local[0];
  const y = kind === PLANE ? -floats[at + 3] : kind === WALL ? -1 : local[1];
  out[0] = floats[at + 4] * x - floats[at + 5] * y;
  out[1] = floats[at + 4] * y + floats[at + 5] * x;
  out[2] = floats[at + 6] * (kind === PLANE ? 1 : kind >= WALL ? 0 : kind === CONE ? -local[2] : local[2]);
  for (let i = 0; i < 3; i++) out[i] *= side;
}

export function chartAt(out: Vec, kind: number, local: Vec): void {
  out[0] = kind === DOME || kind === ROUND ? turnsOf(local[0], local[1]) : local[0];
  if (kind === DOME) out[1] = local[2] / (1 + length2(local[0], local[1]));
  else out[1] = kind === VAULT ? turnsOf(local[2], local[1]) : kind >= WALL ? local[2] : local[1];
}
