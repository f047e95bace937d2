// The CPU twin of shaders/shape.glsl.

import { vec3 } from 'gl-matrix';
import { clamp } from '../../math/vector.ts';
import { CONE, DOME, PLANE, ROUND, VAULT, WALL } from '../../world/shape.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { length2, turnsOf, vec, type Vec } from './common.ts';
import { inWorld } from './rays.ts';
import type { CurrentFace } from './face.ts';

export const isQuadric = (kind: number): boolean => kind === DOME || kind === VAULT || kind === CONE;

/** A ray in the world and in a surface's local frame, and where it meets that surface. */
export class Meeting {
  readonly direction = vec();
  readonly heading = vec();
  readonly point = vec();
  distance = 0;

  /** Makes the span's face the current one. */
  find(b: Bindings, span: Vec, sight: Vec, ray: Vec): void {
    const { face } = b;
    const { direction, point } = this;
    face.read(span[3]);
    inWorld(direction, b, ray, face.view);
    face.toLocal(this.heading, direction);
    if (face.kind < 0) this.distance = REALS.SKY_DISTANCE;
    else if (face.kind === ROUND) this.distance = 1 / (span[2] * sight[2]);
    else this.distanceTo(face);
    vec3.scaleAndAdd(point, face.eye, direction, this.distance);
  }

  private distanceTo({ kind, start, slope, side }: CurrentFace): void {
    const { heading } = this;
    let over = kind === WALL ? start[1] : slope * start[1] - start[2];
    let under = kind === WALL ? -heading[1] : heading[2] - slope * heading[1];
    if (isQuadric(kind)) {
      const kx = kind === VAULT ? 0 : 1;
      const kz = kind === CONE ? -1 : 1;
      const b = kx * heading[0] * start[0] + heading[1] * start[1] + kz * heading[2] * start[2];
      const c =
        kx * start[0] * start[0] + start[1] * start[1] + kz * start[2] * start[2] - (kind === CONE ? 0 : 1);
      under = kx * heading[0] * heading[0] + heading[1] * heading[1] + kz * heading[2] * heading[2];
      over = -b - side * Math.sqrt(Math.max(b * b - under * c, 0));
    }
    this.distance = clamp(over / (under || 1e-9), 0, REALS.SKY_DISTANCE);
  }
}

export function normalAt(out: Vec, { kind, slope, side, axes }: CurrentFace, local: Vec): void {
  const x = kind === PLANE || kind === WALL || kind === VAULT ? 0 : local[0];
  const y = kind === PLANE ? -slope : kind === WALL ? -1 : local[1];
  const z = kind === PLANE ? 1 : kind >= WALL ? 0 : kind === CONE ? -local[2] : local[2];
  out[0] = side * (axes[0] * x - axes[1] * y);
  out[1] = side * (axes[0] * y + axes[1] * x);
  out[2] = side * axes[2] * z;
}

export function chartAt(out: Vec, { kind }: CurrentFace, local: Vec): void {
  out[0] = kind === DOME || kind === ROUND ? turnsOf(local[0], local[1]) : local[0];
  if (kind === DOME) out[1] = local[2] / (1 + length2(local[0], local[1]));
  else out[1] = kind === VAULT ? turnsOf(local[2], local[1]) : kind >= WALL ? local[2] : local[1];
}
