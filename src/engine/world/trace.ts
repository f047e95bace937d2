// The ray query. It visits the cells along a ray in order, and in each asks whether the ray reaches its
// gap's floor or ceiling; where the sector changes, it either finds a gap beyond or has met a wall.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../math/transform.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { gapIn } from './locate.ts';
import { intersect } from './intersect.ts';
import { distanceToPanel } from './panels.ts';
import { heightAt, PLANE, TOUCHING } from './shape.ts';
import type { Surface } from './surface.ts';
import type { Gap, Node, Seg, World } from './world.ts';

export class Hit {
  /** Metres along the whole path. */
  distance = 0;
  /** The sky's, if nothing was hit or the ray began inside a solid. */
  surface!: Surface;
  readonly point: Vec3 = vector();
  /** As it was on arrival, after any links. */
  readonly direction: Vec3 = vector();
  /** How many links it passed, and how many of those were mirrors. */
  links = 0;
  mirrors = 0;
}

/** A ray gives up, as a hit on the last link, after this many. */
const MAX_LINKS = 32;
/** Metres past a link at which the ray takes up again, clear of the slab that it came out of. */
const PAST_LINK = 1e-5;
/** Metres past its ends, beyond which a seg is sure not to hold a point. */
const NEAR_END = 1e-3;

/** The straight leg being traced, and the stretch of it that lies in the current cell. */
const leg = { start: vector(), direction: vector(), distance: 0, from: 0, to: 0 };

/** Far children still to visit, and where the ray leaves each. */
const farNodes: Node[] = [];
const farExits: number[] = [];

/** If the leg passes out of the air through this floor or ceiling before `leg.to`, shortens it to there. */
function reaches(surface: Surface): boolean {
  if (surface.id === 0 || !intersect(leg, surface) || leg.distance > leg.to) return false;
  if (surface.shape.kind !== PLANE && leg.distance < leg.from - TOUCHING) return false;
  leg.to = Math.max(leg.distance, leg.from);
  return true;
}

/** The wall that a ray in `gap` has met at a point. At a corner the point is on several splitters. */
function wallAt(root: Node, gap: Gap, point: Vec3): Surface | null {
  for (let node = root; node.size > 0;) {
    const side = node.nx * point[0] + node.ny * point[1] - node.offset;
    if (Math.abs(side) < TOUCHING) {
      const fromFront = node.nx * leg.direction[0] + node.ny * leg.direction[1] < 0;
      const wall = wallAmong(node, fromFront ? node.frontSegs : node.backSegs, gap, point);
      return wall ?? wallAt(node.front!, gap, point) ?? wallAt(node.back!, gap, point);
    }
    node = side > 0 ? node.front! : node.back!;
  }
  return null;
}

/** A splitter's segs are in order along it, and one that runs down a street may have hundreds. */
function wallAmong({ nx, ny }: Node, segs: readonly Seg[], gap: Gap, point: Vec3): Surface | null {
  const along = nx * point[1] - ny * point[0];
  let first = 0;
  for (let last = segs.length - 1; first < last;) {
    const middle = (first + last + 1) >> 1;
    if (nx * segs[middle].y0 - ny * segs[middle].x0 < along - NEAR_END) first = middle;
    else last = middle - 1;
  }
  let wall: Surface | null = null;
  for (let i = first; i < segs.length && !wall; i++) {
    const { x0, y0, x1, y1, changes } = segs[i];
    if (Math.min(nx * y0 - ny * x0, nx * y1 - ny * x1) > along + NEAR_END) break;
    const outside = (point[0] - x0) * (point[0] - x1) + (point[1] - y0) * (point[1] - y1);
    if (outside > TOUCHING * (Math.abs(x1 - x0) + Math.abs(y1 - y0))) continue;
    for (let j = 0; j < changes.length; j++) {
      if (changes[j].gap.ceiling !== gap.ceiling) continue;
      const { bands } = changes[j];
      for (let k = 0; k < bands.length; k++) {
        wall = bands[k].wall ?? wall;
        const { top } = bands[k];
        if (wall && point[2] <= heightAt(top, point[0], point[1])) break;
      }
    }
  }
  return wall;
}

/** Follows the leg to the first surface within reach, and leaves the distance in `leg.to`. */
function traceLeg(world: World, reach: number, point: Vec3): Surface | null {
  const { start, direction } = leg;
  let node = world.root;
  let gap: Gap | null = null;
  let sector = null;
  let depth = 0;
  // A ray that starts on a corner belongs to the cell that it heads into.
  leg.from = 1e-9;
  leg.to = reach;
  for (;;) {
    while (!node.sector) {
      const side = node.nx * start[0] + node.ny * start[1] - node.offset;
      const rate = node.nx * direction[0] + node.ny * direction[1];
      const inFront = side > 0 || (side === 0 && rate > 0);
      const t = -side / rate;
      if (!(t > 0 && t < leg.to)) node = inFront ? node.front! : node.back!;
      else if (t <= leg.from) node = inFront ? node.back! : node.front!;
      else {
        farNodes[depth] = inFront ? node.back! : node.front!;
        farExits[depth++] = leg.to;
        leg.to = t;
        node = inFront ? node.front! : node.back!;
      }
    }

    if (node.sector !== sector) {
      sector = node.sector;
      for (let axis = 0; axis < 3; axis++) point[axis] = start[axis] + direction[axis] * leg.from;
      const beyond = gapIn(sector, point);
      if (!beyond) {
        leg.to = leg.from;
        return (gap && wallAt(world.root, gap, point)) ?? world.surfaces[0];
      }
      gap = beyond;
    }

    const floor = reaches(gap!.floor);
    if (reaches(gap!.ceiling)) return gap!.ceiling;
    if (floor) return gap!.floor;
    if (depth === 0 || (direction[2] >= 0 && start[2] + direction[2] * leg.to > world.max[2])) return null;
    node = farNodes[--depth];
    leg.from = leg.to;
    leg.to = farExits[depth];
  }
}

/** As `traceLeg`, in a world with panels. Only the movers that meet the leg's box in plan are tried. */
function traceLegAmong(world: World, reach: number, point: Vec3): Surface | null {
  const { standing, boxes } = world.moving!;
  const { start, direction } = leg;
  let nearest = traceLeg(world, reach, point);
  if (!nearest) leg.to = reach;
  const x = start[0] + direction[0] * leg.to;
  const y = start[1] + direction[1] * leg.to;
  const x0 = Math.min(start[0], x);
  const y0 = Math.min(start[1], y);
  const x1 = Math.max(start[0], x);
  const y1 = Math.max(start[1], y);
  for (let at = 0; at < boxes.length; at += 4) {
    if (boxes[at] > x1 || boxes[at + 2] < x0 || boxes[at + 1] > y1 || boxes[at + 3] < y0) continue;
    for (const panel of standing[at >> 2]) {
      const distance = distanceToPanel(panel, start, direction);
      if (distance >= leg.to) continue;
      leg.to = distance;
      nearest = panel.surface;
    }
  }
  return nearest;
}

/** Sets a ray going again beyond the linked face that it has hit. */
export function passLink(origin: Vec3, direction: Vec3, { surface, point }: Hit): void {
  moveDirection(direction, surface.link!, direction);
  vec3.scaleAndAdd(origin, movePoint(origin, surface.link!, point), direction, PAST_LINK);
}

/**
 * Casts a ray along a unit direction. Returns false if it meets nothing within `reach` metres; `hit` then
 * says where it got to. From inside a solid it hits at once.
 */
export function trace(
  world: World,
  origin: Vec3,
  direction: Vec3,
  reach: number,
  hit: Hit,
  followLinks = true,
): boolean {
  vec3.copy(leg.start, origin);
  vec3.copy(leg.direction, direction);
  hit.distance = hit.links = hit.mirrors = 0;
  for (;;) {
    const left = Math.min(reach - hit.distance, 1e6);
    const surface = world.moving ? traceLegAmong(world, left, hit.point) : traceLeg(world, left, hit.point);
    const length = surface ? leg.to : left;
    for (let axis = 0; axis < 3; axis++) hit.point[axis] = leg.start[axis] + leg.direction[axis] * length;
    vec3.copy(hit.direction, leg.direction);
    hit.distance += length;
    hit.surface = surface ?? world.surfaces[0];
    if (!surface?.link || !followLinks || hit.links === MAX_LINKS) return surface !== null;

    passLink(leg.start, leg.direction, hit);
    hit.distance += PAST_LINK;
    hit.links++;
    if (surface.mirror) hit.mirrors++;
  }
}

const sightLine = vector();
const blocker = new Hit();

/** True if the straight line between two points meets no surface, not even a linked one. */
export function lineOfSight(world: World, from: Vec3, to: Vec3): boolean {
  vec3.normalize(sightLine, vec3.subtract(sightLine, to, from));
  const length =
    sightLine[0] * (to[0] - from[0]) + sightLine[1] * (to[1] - from[1]) + sightLine[2] * (to[2] - from[2]);
  return !trace(world, from, sightLine, length, blocker, false);
}
