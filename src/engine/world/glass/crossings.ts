// Finds where a ray crosses the faces of glass, by a search of the table that layout.ts describes. shaders/glass.glsl does
// the same. Glass bends no ray, so the order of the crossings does not matter.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { CONE, PLANE, VAULT, WALL } from '../shape.ts';
import { Hit, passLink, trace } from '../trace.ts';
import type { World } from '../world.ts';
import { AGAINST_STONE, AGAINST_STONE_GROWTH, type GlassTable } from './layout.ts';

export class Crossing {
  /** Metres along the ray, if its direction is a unit. */
  distance = 0;
  /** A unit vector, towards the side that the ray comes from. */
  readonly normal = vector();
  /** What it lets through. */
  readonly tint = vector();
  /** From 0 to 1: how far it is sky that the face mirrors on that side. */
  sky = 0;
  isCurved = false;
}

/** The result of the last search. */
export const crossings = { count: 0, list: [] as Crossing[] };

const [from, start, heading, inverse] = [vector(), vector(), vector(), vector()];

/** Into a shape's frame, with a wall laid flat. */
function toFrame(
  out: Vec3,
  floats: Float32Array,
  at: number,
  kind: number,
  x: number,
  y: number,
  z: number,
): void {
  const across = floats[at + 4] * y - floats[at + 5] * x;
  out[0] = floats[at + 4] * x + floats[at + 5] * y;
  out[1] = kind === WALL ? z : across;
  out[2] = kind === WALL ? across : kind === PLANE ? z : z * floats[at + 6];
}

const distances = new Float64Array(2);
const normal = vector();

/** A ray may meet a leaf twice: at the two sides of a pane, or at both roots of a curve. Both take the first's normal. */
function crossLeaf(
  { words, floats }: GlassTable,
  at: number,
  direction: Vec3,
  near: number,
  far: number,
): void {
  const kind = words[at + 3] >>> 24;
  const isFlat = kind === WALL || kind === PLANE;
  toFrame(start, floats, at, kind, from[0] - floats[at], from[1] - floats[at + 1], from[2] - floats[at + 2]);
  toFrame(heading, floats, at, kind, direction[0], direction[1], direction[2]);
  const slope = kind === PLANE ? floats[at + 6] : 0;
  const kx = kind === VAULT ? 0 : 1;
  const kz = kind === CONE ? -1 : 1;
  if (isFlat) {
    const climb = heading[2] - slope * heading[1];
    distances[0] = (slope * start[1] - start[2]) / climb;
    distances[1] = floats[at + 7] > 0 ? distances[0] + floats[at + 7] / climb : NaN;
  } else {
    const a = kx * heading[0] * heading[0] + heading[1] * heading[1] + kz * heading[2] * heading[2];
    const b = kx * start[0] * heading[0] + start[1] * heading[1] + kz * start[2] * heading[2];
    const c = kx * start[0] * start[0] + start[1] * start[1] + kz * start[2] * start[2] - (kz > 0 ? 1 : 0);
    const root = Math.sqrt(b * b - a * c);
    distances[0] = (-b - root) / a;
    distances[1] = (-b + root) / a;
  }
  if (distances[1] < distances[0]) distances.reverse();

  let rate = NaN;
  for (let i = 0; i < 2; i++) {
    const distance = distances[i];
    const x = start[0] + heading[0] * distance;
    const y = start[1] + heading[1] * distance;
    const z = start[2] + heading[2] * distance;
    const along = x - floats[at + 12];
    const room = Math.min(distance - near, far - distance);
    if (!(along >= 0 && x < floats[at + 13] && room >= 0) || (!isFlat && kz * z < 0)) continue;
    if (y < floats[at + 8] + floats[at + 9] * along || y >= floats[at + 10] + floats[at + 11] * along)
      continue;

    if (Number.isNaN(rate)) {
      if (!isFlat) vec3.set(normal, kx * x, y, kz * z * floats[at + 6]);
      else if (kind === WALL) vec3.set(normal, floats[at + 6] * x, 1, 0);
      else vec3.set(normal, 0, -slope, 1);
      const [cos, sin] = [floats[at + 4], floats[at + 5]];
      vec3.set(normal, cos * normal[0] - sin * normal[1], cos * normal[1] + sin * normal[0], normal[2]);
      rate = vec3.dot(vec3.normalize(normal, normal), direction);
    }
    if (!(room * Math.abs(rate) >= AGAINST_STONE + AGAINST_STONE_GROWTH * distance)) continue;
    const crossing = (crossings.list[crossings.count++] ??= new Crossing());
    vec3.scale(crossing.normal, normal, rate > 0 ? -1 : 1);
    for (let c = 0; c < 3; c++) crossing.tint[c] = ((words[at + 3] >>> (8 * c)) & 255) / 255;
    crossing.sky = floats[at + (rate > 0 ? 15 : 14)];
    crossing.distance = distance;
    crossing.isCurved = !isFlat || (kind === WALL && floats[at + 6] !== 0);
  }
}

/** Fills `crossings` for the stretch of a straight ray from `near` to `far`. */
export function findCrossings(
  table: GlassTable,
  origin: Vec3,
  direction: Vec3,
  near: number,
  far: number,
): void {
  const { words, nodes, corner, step } = table;
  crossings.count = 0;
  for (let axis = 0; axis < 3; axis++) {
    from[axis] = origin[axis] - corner[axis];
    inverse[axis] = 1 / (direction[axis] || 1e-9);
  }
  for (let node = 0; node < nodes;) {
    let entry = near;
    let exit = far;
    for (let axis = 0; axis < 3; axis++) {
      const word = words[4 * node + axis];
      const one = ((word & 0xffff) * step[axis] - from[axis]) * inverse[axis];
      const other = ((word >>> 16) * step[axis] - from[axis]) * inverse[axis];
      entry = Math.max(entry, Math.min(one, other));
      exit = Math.min(exit, Math.max(one, other));
    }
    const next = words[4 * node + 3];
    if (entry <= exit && next > nodes) crossLeaf(table, 4 * next, direction, near, far);
    node = entry <= exit || next > nodes ? node + 1 : next;
  }
}

/** Multiplies a colour by the tint of the glass within `reach` along a straight ray. */
export function tintAlong(
  colour: Vec3,
  { glass }: World,
  origin: Vec3,
  direction: Vec3,
  reach: number,
): Vec3 {
  if (!glass?.isTinted) return colour;
  findCrossings(glass, origin, direction, 0, reach);
  for (let i = 0; i < crossings.count; i++) vec3.multiply(colour, colour, crossings.list[i].tint);
  return colour;
}

const line = vector();

/** As `tintAlong`, for the line between two points. */
export const tintBetween = (colour: Vec3, world: World, one: Vec3, other: Vec3): Vec3 =>
  tintAlong(colour, world, one, vec3.subtract(line, other, one) as Vec3, 1);

const leg = { start: vector(), direction: vector(), hit: new Hit() };

/** As `tintAlong`, for a ray that `trace` has followed to this hit, through any links. */
export function tintTo(
  colour: Vec3,
  world: World,
  origin: Vec3,
  direction: Vec3,
  { links, distance }: Hit,
): Vec3 {
  if (!world.glass?.isTinted) return colour;
  vec3.copy(leg.start, origin);
  vec3.copy(leg.direction, direction);
  for (let passed = 0; passed < links; passed++) {
    trace(world, leg.start, leg.direction, Infinity, leg.hit, false);
    if (!leg.hit.surface.link) break;
    tintAlong(colour, world, leg.start, leg.direction, leg.hit.distance);
    distance -= leg.hit.distance;
    passLink(leg.start, leg.direction, leg.hit);
  }
  return tintAlong(colour, world, leg.start, leg.direction, distance);
}
