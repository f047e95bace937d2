// The hours of direct sun on whatever each pixel shows. It is all done by `trace`, so it needs no bake and no shader.
//
// Pixels are measured on finer and finer grids. On the finest, a pixel that lies between near neighbours on its own
// face casts rays only at the times on which they disagree. Any other checks them every twenty minutes as well.

import { createSurfacePoint, isSunlit, SAMPLES_AN_HOUR, surfaceAlong } from '../../light/insolation.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { directionThrough, type Pinhole } from '../../view/pinhole.ts';
import { sunPaths, type SunPath } from '../../world/sun-paths.ts';
import { Hit } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';

/** Pixels between measurements in each pass. */
const STRIDES = [16, 8, 4, 2, 1];
/** The widest strides at which a pixel looks at its neighbours, and at which it may trust them. */
const CONSULTING_STRIDE = 4;
const TRUSTING_STRIDE = 2;
/** Samples between the rays that check neighbours which are not trusted. */
const SPOT_CHECK = 4;
/** Metres. Further from its neighbours than this, a whole shadow might lie between them. */
const NEAR = 0.3;
/** More than the links that `trace` will pass. */
const VIEWS = 64;

/** Each array has a value for each pixel, with the top row first. */
export interface SunHours {
  readonly width: number;
  readonly height: number;
  /** Hours for which the sun is up. */
  readonly daylight: number;
  readonly hours: Float32Array;
  /** The same for pixels that show one surface in one view, and 0 for the sky. */
  readonly faces: Int32Array;
  /** Metres along the ray. */
  readonly distances: Float32Array;
  /** Three for each pixel, in 127ths. */
  readonly normals: Int8Array;
}

const [direction, hit, point] = [vector(), new Hit(), createSurfacePoint()];

class Measurement {
  readonly result: SunHours;
  private readonly paths: SunPath[][];
  /** For each pixel of even row and column, `words` words with a bit for each sun that reaches it. */
  private readonly lit: Int32Array;
  private readonly words: number;
  /** For the pixel in hand: the suns that reach all of its neighbours, any of them, and itself. */
  private readonly all: Int32Array;
  private readonly any: Int32Array;
  private readonly found: Int32Array;

  constructor(
    private readonly world: World,
    private readonly camera: Pinhole,
    suns: readonly Vec3[],
  ) {
    const { width, height } = camera;
    const count = width * height;
    this.paths = suns.map((sun) => sunPaths(world, sun));
    this.words = Math.ceil(suns.length / 32);
    [this.all, this.any, this.found] = [0, 1, 2].map(() => new Int32Array(this.words));
    this.lit = new Int32Array(this.litAt(0, height + 1));
    this.result = {
      width,
      height,
      daylight: suns.length / SAMPLES_AN_HOUR,
      hours: new Float32Array(count),
      faces: new Int32Array(count),
      distances: new Float32Array(count),
      normals: new Int8Array(3 * count),
    };
  }

  /** Notes the surface that a pixel shows. */
  survey(x: number, y: number): void {
    if (!this.lookThrough(x, y)) return;
    const { faces, distances, normals, width } = this.result;
    const at = y * width + x;
    faces[at] = hit.surface.id * VIEWS + hit.links;
    distances[at] = hit.distance;
    for (let axis = 0; axis < 3; axis++) normals[3 * at + axis] = 127 * point.normal[axis];
  }

  measure(x: number, y: number, stride: number): void {
    if (!this.lookThrough(x, y)) return;
    const { world, paths, all, any, found } = this;
    const isTrusted = this.consult(x, y, stride);
    const last = paths.length - 1;
    const castTo = (sun: number): number => Number(isSunlit(world, paths[sun], point));
    let [count, before, after] = [0, 0, isTrusted || last < 0 ? 0 : castTo(0)];
    found.fill(0);
    for (let sun = 0; sun <= last; sun++) {
      const word = sun >> 5;
      let lit = (all[word] >> sun) & 1;
      if (!isTrusted && sun % SPOT_CHECK === 0) {
        lit = before = after;
        after = castTo(Math.min(sun + SPOT_CHECK, last));
      } else if (lit !== ((any[word] >> sun) & 1) || (!isTrusted && (lit !== before || lit !== after)))
        lit = castTo(sun);
      found[word] |= lit << sun;
      count += lit;
    }
    if (stride > 1) this.lit.set(found, this.litAt(x, y));
    this.result.hours[y * this.result.width + x] = count / SAMPLES_AN_HOUR;
  }

  /** Gives a pixel between the grid's points the hours of the nearest that is on its own face, if any is. */
  fill(x: number, y: number, stride: number): void {
    const { hours, faces, width, height } = this.result;
    const at = y * width + x;
    let least = Infinity;
    for (let row = y - (y % stride); row < y + stride && row < height; row += stride) {
      for (let column = x - (x % stride); column < x + stride && column < width; column += stride) {
        const other = row * width + column;
        const cost = Math.abs(row - y) + Math.abs(column - x) + (faces[other] === faces[at] ? 0 : 2 * stride);
        if (cost >= least) continue;
        least = cost;
        hours[at] = faces[at] ? hours[other] : 0;
      }
    }
  }

  private lookThrough(x: number, y: number): boolean {
    const { world, camera } = this;
    return surfaceAlong(
      world,
      camera.position,
      directionThrough(direction, camera, x + 0.5, y + 0.5),
      hit,
      point,
    );
  }

  private litAt(x: number, y: number): number {
    return this.words * ((y >> 1) * Math.ceil(this.camera.width / 2) + (x >> 1));
  }

  /**
   * Sets `all` and `any` from the last grid's points round a pixel, or from those of them that are on its own face.
   * Returns whether they can be trusted where they agree.
   */
  private consult(x: number, y: number, stride: number): boolean {
    const { all, any, lit, result } = this;
    const { faces, distances, width, height } = result;
    const [at, across, down] = [y * width + x, x % (2 * stride), y % (2 * stride)];
    if (stride > CONSULTING_STRIDE) {
      all.fill(0);
      any.fill(-1);
      return false;
    }
    let isTrusted = stride <= TRUSTING_STRIDE && stride * this.camera.pixel * distances[at] < NEAR;
    let hasOwn = false;
    all.fill(-1);
    any.fill(0);
    for (let row = y - down; row <= y + down; row += 2 * stride) {
      for (let column = x - across; column <= x + across; column += 2 * stride) {
        const other = row * width + column;
        const isInside = row < height && column < width;
        const isOwn = isInside && faces[other] === faces[at];
        isTrusted &&= isOwn && Math.abs(distances[other] - distances[at]) < NEAR;
        if (!isInside || (hasOwn && !isOwn)) continue;
        if (isOwn && !hasOwn) {
          hasOwn = true;
          all.fill(-1);
          any.fill(0);
        }
        for (let word = 0, first = this.litAt(column, row); word < all.length; word++) {
          all[word] &= lit[first + word];
          any[word] |= lit[first + word];
        }
      }
    }
    return isTrusted;
  }
}

/**
 * Yields the picture so far after each pass, and nothing after each row, so that the caller may take turns with other
 * work. `suns` are the day's, from `daytimeSuns`.
 */
export function* measureSunHours(
  world: World,
  camera: Pinhole,
  suns: readonly Vec3[],
): Generator<SunHours | undefined, SunHours> {
  const { width, height } = camera;
  const measurement = new Measurement(world, camera, suns);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) measurement.survey(x, y);
    yield;
  }
  for (const stride of STRIDES) {
    for (let y = 0; y < height; y += stride) {
      for (let x = 0; x < width; x += stride) {
        const isMeasured = stride < STRIDES[0] && (x | y) % (2 * stride) === 0;
        if (!isMeasured) measurement.measure(x, y, stride);
      }
      yield;
    }
    if (stride === 1) break;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) measurement.fill(x, y, stride);
    yield measurement.result;
  }
  return measurement.result;
}

/** The finished measurement, at one go. */
export function sunHoursOf(world: World, camera: Pinhole, suns: readonly Vec3[]): SunHours {
  const passes = measureSunHours(world, camera, suns);
  for (;;) {
    const { done, value } = passes.next();
    if (done) return value;
  }
}
