// A face where air meets solid, and its chart: the two coordinates (a, b) that textures and the lightmap
// are laid out by. In the shape's local frame:
//
//     plane, cone  (x, y)           wall   (x, z)               vault  (x, turns from the crown)
//     round        (turns, z)       dome   (turns, tan(elevation / 2))

import { vec3 } from 'gl-matrix';
import type { Finish } from '../level/format.ts';
import type { Prism } from '../level/prisms.ts';
import type { Transform } from '../math/transform.ts';
import { atan2Degrees, cosDegrees, sinDegrees, TAU } from '../math/trig.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { CONE, DOME, PLANE, ROUND, toLocal, VAULT, WALL, type Shape } from './shape.ts';

export class Surface {
  /** Carries whatever passes this face to where it comes out. */
  link: Transform | null = null;
  /** A mirror has a link for light, but stops bodies. */
  mirror = false;
  /** The part that meets air, in chart coordinates. */
  readonly bounds: [a0: number, b0: number, a1: number, b1: number] = [
    Infinity,
    Infinity,
    -Infinity,
    -Infinity,
  ];
  /** Metres to a unit of a, and of b; the most, where that varies. */
  readonly metres: readonly [number, number];
  /** True if a runs round a whole circle, from -0.5 to 0.5. */
  wraps = false;
  /** How far the face runs along a, for a wall: its length, or the turns of its arc. */
  width = 0;
  /** For a wall, metres from its prism's foot to its top. */
  height = 0;
  /** For a round wall, the share of its radius at which its flat sides are sure to be in air. */
  clearance = 1;
  /** Metres at which it has dimmed to half, or 0. */
  fade = 0;
  /** 1 if air is above the face or outside its curve, -1 if air is below or inside. */
  side: number;

  constructor(
    readonly id: number,
    readonly shape: Shape,
    readonly prism: Prism,
    readonly face: 'wall' | 'floor' | 'ceiling',
    readonly finish: Finish,
  ) {
    const { kind, radius, rise, slope } = shape;
    this.side = face === 'ceiling' ? -1 : 1;
    const slant = Math.sqrt(radius * radius + rise * rise);
    if (kind === DOME) this.metres = [TAU * radius, 1.12 * slant];
    else if (kind === VAULT) this.metres = [radius, TAU * Math.SQRT1_2 * slant];
    else if (kind === CONE) this.metres = [slant, slant];
    else if (kind === ROUND) this.metres = [TAU * radius, 1];
    else this.metres = [1, Math.sqrt(1 + slope * slope)];
  }
}

const local = vector();

/** Sets out[0] and out[1] to the chart coordinates of a point on the surface. */
export function chartCoordinates(out: Vec3, { shape }: Surface, point: Vec3): Vec3 {
  toLocal(local, shape, point);
  const x = local[0];
  const y = local[1];
  const z = local[2];
  const { kind } = shape;
  out[0] = kind === DOME || kind === ROUND ? atan2Degrees(y, x) / 360 : x;
  if (kind === DOME) out[1] = z / (1 + Math.sqrt(x * x + y * y));
  else if (kind === VAULT) out[1] = atan2Degrees(y, z) / 360;
  else out[1] = kind === WALL || kind === ROUND ? z : y;
  return out;
}

/** The unit normal, into the air. A round wall's is that of the true circle. */
export function normalAt(out: Vec3, { shape, side }: Surface, point: Vec3): Vec3 {
  const { kind, cos, sin, radius } = shape;
  toLocal(local, shape, point);
  if (kind === PLANE) vec3.set(local, 0, -shape.slope, 1);
  else if (kind === WALL) vec3.set(local, 0, -1, 0);
  else if (kind === VAULT) local[0] = 0;
  else if (kind === ROUND) local[2] = 0;
  else if (kind === CONE) local[2] = Math.abs(local[2]) + 1e-12;
  out[0] = (side * (cos * local[0] - sin * local[1])) / radius;
  out[1] = (side * (sin * local[0] + cos * local[1])) / radius;
  out[2] = (side * local[2]) / shape.rise;
  vec3.normalize(out, out);
  return out;
}

/** The point and normal at chart coordinates (a, b). The point is never inside a round wall's flat sides. */
export function chartPoint(surface: Surface, a: number, b: number, position: Vec3, normal: Vec3): void {
  const { kind, cos, sin, radius, rise, slope, x, y, z } = surface.shape;
  if (kind === PLANE) vec3.set(local, a, b, slope * b);
  else if (kind === WALL) vec3.set(local, a, 0, b);
  else if (kind === CONE) vec3.set(local, a, b, -Math.sqrt(a * a + b * b));
  else if (kind === VAULT) vec3.set(local, a, sinDegrees(360 * b), cosDegrees(360 * b));
  else {
    const reach = kind === DOME ? (1 - b * b) / (1 + b * b) : surface.clearance;
    const height = kind === DOME ? (2 * b) / (1 + b * b) : b;
    vec3.set(local, reach * cosDegrees(360 * a), reach * sinDegrees(360 * a), height);
  }
  position[0] = x + radius * (cos * local[0] - sin * local[1]);
  position[1] = y + radius * (sin * local[0] + cos * local[1]);
  position[2] = z + rise * local[2];
  normalAt(normal, surface, position);
}
