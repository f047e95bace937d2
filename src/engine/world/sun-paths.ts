// The ways by which sunlight may reach a point: directly, or along a chain of portals, wells and mirrors. The chains are
// found by beam tracing among the links alone, so some are in shadow. `trace` then decides, from the point backwards.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../math/transform.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { SILVER } from './links.ts';
import { chartPoint, type Surface } from './surface.ts';
import { Hit, trace } from './trace.ts';
import type { World } from './world.ts';

/** The most links in a chain. */
export const SUN_DEPTH = 8;
/** The most chains of one length. Past that, those that are seen to be lit are kept first. */
const WIDEST = 128;
/** Metres by which a beam is widened, against rounding. */
const SLACK = 1e-6;
/** Two unit vectors are one direction if their squared distance is below this. */
const PARALLEL = 1e-18;

export interface SunPath {
  /** The path that this one continues, and the linked face that it took. Both are null for the direct sun. */
  readonly parent: SunPath | null;
  readonly link: Surface | null;
  /** Towards the sun, as it is seen at the end of the chain. */
  readonly toSun: Vec3;
  /** The convex polygon by which the light leaves the last link. */
  readonly window: readonly Vec3[];
  /** The beam from that window, as planes of four numbers. Inside, x·[0] + y·[1] + z·[2] ≥ [3] for each. */
  readonly planes: readonly number[];
}

/** A linked face, as the rectangle of its bounds. */
export interface Aperture {
  readonly surface: Surface;
  readonly corners: readonly Vec3[];
  readonly normal: Vec3;
  readonly centre: Vec3;
  readonly radius: number;
}

const apertures = new WeakMap<World['surfaces'], readonly Aperture[]>();

function apertureOf(surface: Surface): Aperture {
  const [a0, b0, a1, b1] = surface.bounds;
  const normal = vector();
  const at = (a: number, b: number): Vec3 => {
    const point = vector();
    chartPoint(surface, a, b, point, normal);
    return point;
  };
  const corners = [at(a0, b0), at(a1, b0), at(a1, b1), at(a0, b1)];
  const centre = at((a0 + a1) / 2, (b0 + b1) / 2);
  return { surface, corners, normal, centre, radius: Math.sqrt(vec3.squaredDistance(centre, corners[0])) };
}

export function aperturesOf({ surfaces }: World): readonly Aperture[] {
  if (!apertures.has(surfaces)) apertures.set(surfaces, surfaces.filter(({ link }) => link).map(apertureOf));
  return apertures.get(surfaces)!;
}

const heightOver = (planes: readonly number[], at: number, point: Vec3): number =>
  planes[at] * point[0] + planes[at + 1] * point[1] + planes[at + 2] * point[2] - planes[at + 3];

/** Whether the point is within `margin` metres of being inside every plane of the beam. */
export function inBeam({ planes }: SunPath, point: Vec3, margin = 0): boolean {
  for (let at = 0; at < planes.length; at += 4) if (heightOver(planes, at, point) < -margin) return false;
  return true;
}

function clipToBeam({ planes }: SunPath, corners: readonly Vec3[]): readonly Vec3[] {
  for (let at = 0; at < planes.length; at += 4) {
    const kept: Vec3[] = [];
    for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
      const from = heightOver(planes, at, corners[j]);
      const to = heightOver(planes, at, corners[i]);
      if (from * to < 0) kept.push(vec3.lerp(vector(), corners[j], corners[i], from / (from - to)) as Vec3);
      if (to >= 0) kept.push(corners[i]);
    }
    corners = kept;
  }
  return corners;
}

const [middle, edge, inward, probe] = [vector(), vector(), vector(), vector()];

function middleOf(corners: readonly Vec3[]): Vec3 {
  vec3.zero(middle);
  for (const corner of corners) vec3.scaleAndAdd(middle, middle, corner, 1 / corners.length);
  return middle;
}

/** The path on through a linked face, or null if its beam misses the face. */
function extend(parent: SunPath, { surface, corners, normal }: Aperture): SunPath | null {
  const link = surface.link!;
  const lit = clipToBeam(parent, corners);
  if (lit.length < 3) return null;
  const window = lit.map((corner) => movePoint(vector(), link, corner));
  const toSun = moveDirection(vector(), link, parent.toSun);
  const planes: number[] = [];
  const addPlane = (through: Vec3): unknown =>
    planes.push(inward[0], inward[1], inward[2], vec3.dot(inward, through) - SLACK);

  middleOf(window);
  for (let i = 0, j = window.length - 1; i < window.length; j = i++) {
    vec3.cross(inward, vec3.subtract(edge, window[i], window[j]), toSun);
    if (vec3.squaredLength(inward) < SLACK * SLACK) continue;
    const clearance = vec3.dot(vec3.normalize(inward, inward), vec3.subtract(edge, middle, window[i]));
    // A beam that only grazes the face's edge.
    if (Math.abs(clearance) < 2 * SLACK) return null;
    if (clearance < 0) vec3.negate(inward, inward);
    addPlane(window[i]);
  }
  if (planes.length < 12) return null;
  vec3.negate(inward, moveDirection(inward, link, normal));
  addPlane(window[0]);
  return { parent, link: surface, toSun, window, planes };
}

const hit = new Hit();

/** The share of the sun that is seen from a point in one direction. */
function seenAlong(world: World, point: Vec3, toSun: Vec3, sun: Vec3): number {
  if (trace(world, point, toSun, Infinity, hit)) return 0;
  if (vec3.squaredDistance(hit.direction, sun) > PARALLEL) return 0;
  let share = 1;
  for (let i = 0; i < hit.mirrors; i++) share *= SILVER;
  return share;
}

/** Whether the sun reaches the middle of the path's window, or a point near one of its corners. */
function isLit(world: World, { window, toSun }: SunPath, sun: Vec3): boolean {
  return [middleOf(window), ...window].some((corner) => {
    vec3.scaleAndAdd(probe, vec3.lerp(probe, middle, corner, 0.8), toSun, -1e-3);
    return seenAlong(world, probe, toSun, sun) > 0;
  });
}

/** The direct path, and then the chains from the shortest up. None if the sun has set. `sun` points towards it. */
export function sunPaths(world: World, sun: Vec3): SunPath[] {
  if (sun[2] <= 0) return [];
  const faces = aperturesOf(world);
  const paths: SunPath[] = [{ parent: null, link: null, toSun: sun.slice(), window: [], planes: [] }];
  for (let depth = 0, first = 0; depth < SUN_DEPTH && first < paths.length; depth++) {
    const end = paths.length;
    for (; first < end; first++) {
      const parent = paths[first];
      for (const face of faces) {
        if (vec3.dot(face.normal, parent.toSun) < SLACK || !inBeam(parent, face.centre, face.radius))
          continue;
        const path = extend(parent, face);
        if (path) paths.push(path);
      }
    }
    if (paths.length - end <= WIDEST) continue;
    const [lit, dark]: SunPath[][] = [[], []];
    for (const path of paths.splice(end)) (isLit(world, path, sun) ? lit : dark).push(path);
    paths.push(...lit.concat(dark).slice(0, WIDEST));
  }
  return paths;
}

/** The directions that `sunlightAt` has tried. */
const tried: Vec3[] = [];

/**
 * The sunlight on a face with this unit normal, at a point in the air just off it. 1 is the full sun, square on.
 * `onRay` is told of each ray that brings a share of it.
 */
export function sunlightAt(
  world: World,
  paths: readonly SunPath[],
  point: Vec3,
  normal: Vec3,
  onRay?: (share: number, toSun: Vec3, ray: Hit) => void,
): number {
  let sum = 0;
  let count = 0;
  for (const path of paths) {
    const { toSun } = path;
    const facing = vec3.dot(normal, toSun);
    if (facing <= 0 || !inBeam(path, point)) continue;
    // One ray answers for every chain that arrives from its direction.
    let known = 0;
    while (known < count && vec3.squaredDistance(tried[known], toSun) > PARALLEL) known++;
    if (known < count) continue;
    tried[count++] = toSun;
    const share = facing * seenAlong(world, point, toSun, paths[0].toSun);
    if (share > 0) onRay?.(share, toSun, hit);
    sum += share;
  }
  return sum;
}
