// Keeps a frame's sunbeams, and packs them as layout.ts describes. They are cast here and not in a worker, so that a
// beam turns in the same frame as its mirror. Only the links that the shadow map found in the sun are looked at.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { aperturesOf } from '../world/sun-paths.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import type { Beam } from './beam-box.ts';
import { castBeams, type CastBeams, type Opening } from './beam-cast.ts';
import { expectsBeams } from './expects-beams.ts';
import type { Frame } from './frame.ts';
import { BEAM_TEXELS, beamRowsFor, MAX_BEAMS } from './layout.ts';
import { sunAxes } from './sun-view.ts';

/** Radians that the sun moves before the beams follow: 4 mm at the end of one of 20 m. */
const SUN_STEP = 2e-4;

/** Beams after which a frame of play leaves the other openings that are out of date to the next. */
const BEAMS_A_FRAME = 4;
/** The least cosine at which the sun is taken to meet an opening. */
const GRAZING = 0.01;

/** An opening that has not been cast yet counts as out of date for so many frames. */
const NEW = 1e6;

const NO_BEAMS: readonly Beam[] = [];

function windowAround(corners: Vec3[], normal: Vec3): Opening {
  const centre = vec3.lerp(vector(), corners[0], corners[3], 0.5) as Vec3;
  return { corners, centre, normal, radius: vec3.distance(centre, corners[0]) };
}

const windowsOf = ({ level: { shafts = [], skylights = [] } }: World): Opening[] => [
  ...shafts.map(({ pane: { left, right, bottom }, height }) =>
    windowAround(
      [bottom, bottom + height].flatMap((z) => [vector(...left, z), vector(...right, z)]),
      vec3.normalize(vector(), [right[1] - left[1], left[0] - right[0], 0]) as Vec3,
    ),
  ),
  ...skylights.map(({ at: [x, y, z], radius }) =>
    windowAround(
      [x - radius, x + radius].flatMap((east) => [vector(east, y - radius, z), vector(east, y + radius, z)]),
      vector(0, 0, 1),
    ),
  ),
];

/** The link faces that the sun may reach, and the windows. A window's key is below 0, and a link's is its surface. */
function openingsOf({ world, resources: { nextShadow } }: Frame, sun: Vec3): Map<number, Opening> {
  const openings = new Map<number, Opening>();
  // A heliostat may have turned to the sun since the map was cast.
  const fixed = world.moving?.firstSurface ?? Infinity;
  for (const aperture of aperturesOf(world)) {
    const { id } = aperture.surface;
    if ((id >= fixed || nextShadow.reach[id]) && vec3.dot(aperture.normal, sun) > GRAZING)
      openings.set(id, aperture);
  }
  windowsOf(world).forEach((window, i) => {
    if (Math.abs(vec3.dot(window.normal, sun)) > GRAZING) openings.set(-1 - i, window);
  });
  return openings;
}

const offset = vector();

/** The squared distance from a point to the stretch from `start` along a unit `way`, between two lengths. */
function squaredDistance(point: Vec3, start: Vec3, way: Vec3, least: number, most: number): number {
  vec3.subtract(offset, point, start);
  return vec3.squaredLength(
    vec3.scaleAndAdd(offset, offset, way, -clamp(vec3.dot(offset, way), least, most)),
  );
}

/** Metres from a point to a beam, or a little less. */
function distanceTo({ corners, toSun }: Beam, point: Vec3): number {
  const start = vec3.lerp(vector(), corners[0], corners[3], 0.5) as Vec3;
  const radius = Math.max(vec3.distance(start, corners[0]), vec3.distance(start, corners[1]));
  return Math.max(
    0,
    Math.sqrt(squaredDistance(point, start, toSun, -vec3.distance(corners[0], corners[4]), 0)) - radius,
  );
}

/** The beams of one opening. */
interface Cast extends CastBeams {
  readonly opening: Opening;
  readonly sun: Vec3;
  /** The frames for which it has been out of date. */
  stale: number;
}

/** Whether a panel that has moved may be, or have been, in the sun's way to the opening or in a beam from it. */
function isTouchedBy({ opening, sun, beams, stops }: Cast, { id, shape, width, height }: Surface): boolean {
  const foot = vector(shape.x + (shape.cos * width) / 2, shape.y + (shape.sin * width) / 2, shape.z);
  const radius = Math.hypot(width / 2, height);
  return (
    stops.has(id) ||
    squaredDistance(foot, opening.centre, sun, 0, Infinity) < (radius + opening.radius) ** 2 ||
    beams.some((beam) => distanceTo(beam, foot) < radius)
  );
}

const hasMoved = ({ shape: a }: Surface, { shape: b }: Surface): boolean =>
  a.x !== b.x || a.y !== b.y || a.z !== b.z;

export class Beams {
  private list = NO_BEAMS;
  private readonly casts = new Map<number, Cast>();
  /** As they were at the last frame. */
  private world: World | null = null;
  private reach: Int32Array | null = null;
  private readonly sun = vector();
  private isSettled = false;

  /** The same array for as long as nothing is cast again. Unless it `isExact`, distant beams may be some frames late. */
  follow(frame: Frame, sun: Vec3, isExact: boolean): readonly Beam[] {
    const { world, resources } = frame;
    if (sun[2] <= 0 || !(world.hasLinks || expectsBeams(world))) return this.forget();
    const tolerance = isExact ? 0 : SUN_STEP;
    const isSame = world === this.world && resources.nextShadow.reach === this.reach;
    if (isSame && this.isSettled && vec3.distance(sun, this.sun) <= tolerance) return this.list;

    const openings = openingsOf(frame, sun);
    let hasChanged = this.retire(world, openings, sun, tolerance);
    this.world = world;
    this.reach = resources.nextShadow.reach;
    this.sun.set(sun);

    const eye = frame.camera.position;
    const urgencyOf = (key: number): number => {
      const { beams = [], stale = NEW } = this.casts.get(key) ?? {};
      const away = Math.min(
        vec3.distance(eye, openings.get(key)!.centre),
        ...beams.map((beam) => distanceTo(beam, eye)),
      );
      return stale / (1 + away);
    };
    const due = [...openings.keys()]
      .map((key) => ({ key, urgency: urgencyOf(key) }))
      .filter(({ urgency }) => urgency > 0);
    let allowance = isExact ? Infinity : BEAMS_A_FRAME;
    for (const { key } of due.sort((a, b) => b.urgency - a.urgency)) {
      if (allowance <= 0) break;
      const opening = openings.get(key)!;
      const { beams, stops } = castBeams(world, sunAxes(sun), opening);
      hasChanged ||= beams.length > 0 || Boolean(this.casts.get(key)?.beams.length);
      this.casts.set(key, { opening, sun: sun.slice(), beams, stops, stale: 0 });
      // A dark opening costs only its walk.
      allowance -= beams.length || 0.25;
    }
    this.isSettled = allowance > 0;
    const all = [...openings.keys()].flatMap((key) => this.casts.get(key)?.beams ?? []);
    if (hasChanged || all.length > MAX_BEAMS) this.list = mostVisible(all, eye);
    return this.list;
  }

  /** Or the last level with beams would be kept through any that has none. */
  private forget(): readonly Beam[] {
    this.world = this.reach = null;
    this.casts.clear();
    return (this.list = NO_BEAMS);
  }

  /** Marks the casts that are out of date, and drops those that are not wanted. Returns whether there were any such. */
  private retire(world: World, openings: Map<number, Opening>, sun: Vec3, tolerance: number): boolean {
    const { casts, world: last } = this;
    const isSameLevel = last?.level === world.level && last.root === world.root;
    const moved = isSameLevel
      ? world.surfaces
          .slice(world.moving?.firstSurface ?? Infinity)
          .filter((panel) => hasMoved(panel, last.surfaces[panel.id]))
      : [];
    const { size } = casts;
    for (const [key, cast] of casts) {
      if (!isSameLevel || !openings.has(key)) casts.delete(key);
      else if (
        cast.stale > 0 ||
        vec3.distance(sun, cast.sun) > tolerance ||
        moved.some((panel) => isTouchedBy(cast, panel))
      )
        cast.stale++;
    }
    return casts.size < size;
  }
}

/** As many as a frame can hold. */
function mostVisible(beams: Beam[], eye: Vec3): readonly Beam[] {
  const sizeOf = (beam: Beam): number => beam.area / (1 + distanceTo(beam, eye)) ** 2;
  return beams.length > MAX_BEAMS ? beams.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MAX_BEAMS) : beams;
}

export function packBeams({ beams, texels, origin, uniforms }: Frame): void {
  uniforms.firstBeam = texels.count;
  uniforms.beamRows = beamRowsFor(beams.length);
  for (const { projection, toSun, colour, core } of beams) {
    const at = texels.reserve(BEAM_TEXELS);
    const { floats, words } = texels;
    floats.set(projection, at);
    for (let row = 0; row < 12; row += 4)
      floats[at + row + 3] = projection[row + 3] + vec3.dot(origin, projection.subarray(row));
    floats.set([toSun[0], toSun[1]], at + 12);
    words[at + 14] = colour.reduce((bits, share, i) => bits | ((1023 * share + 0.5) << (10 * i)), 0);
    words[at + 15] = (0xffff * core[0]) | ((0xffff * core[1]) << 16);
  }
}
