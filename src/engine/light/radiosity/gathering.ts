// The two ends of the first bounce: sources, and the points that gather from them. Points come in batches of
// neighbours, so that a source which is too far from all of them is turned away once.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { FacePoint } from '../face-points.ts';

/** Its position is in the air, just off its face. */
export interface Emitter extends FacePoint {
  /** RGB radiance times area. */
  readonly flux: Vec3;
}

export interface Source {
  readonly emitters: readonly Emitter[];
  /** Adds to the light of each point. */
  gather(batch: Batch): void;
}

export class GatherPoint {
  readonly position = vector();
  readonly normal = vector();
  /** Square metres over which a nearby emitter's light is spread. */
  area = 0;
  /** What can give no more radiance than this is left out. */
  ignored = 0;
  /** RGB: the radiance that a white face would have. */
  readonly light = vector();
}

/** The most radiance that so much flux can give from so many metres away. */
export const mostFrom = (power: number, clearance: number): number =>
  clearance > 0 ? power / (Math.PI * clearance * clearance) : Infinity;

export const distanceBetween = (a: Vec3, b: Vec3): number => Math.sqrt(vec3.squaredDistance(a, b));

export class Batch {
  /** A sphere that holds the points. */
  readonly centre = vector();
  readonly radius: number = 0;
  /** The least that any of them ignores. */
  private readonly ignored: number = Infinity;

  /** Batches with one `key` have the same points in the same order, so a source may keep what it finds out about them. */
  constructor(
    readonly points: readonly GatherPoint[],
    readonly key?: number,
  ) {
    const { centre } = this;
    for (const { position } of points) vec3.scaleAndAdd(centre, centre, position, 1 / points.length);
    for (const { position, ignored } of points) {
      this.radius = Math.max(this.radius, distanceBetween(position, centre));
      this.ignored = Math.min(this.ignored, ignored);
    }
  }

  /** Whether so much flux within a sphere could matter to any point. */
  mayGain(power: number, centre: Vec3, radius: number): boolean {
    return mostFrom(power, distanceBetween(centre, this.centre) - radius - this.radius) > this.ignored;
  }

  /** Sets each point's light. */
  gatherFrom(sources: readonly Source[]): void {
    for (const { light } of this.points) vec3.zero(light);
    for (const source of sources) source.gather(this);
  }
}
