// One side of an open door, as an area light. Its radiance in each direction is that of the baked light beyond, held as
// a coarse grid of lobes. Each surfel's form factor to each lobe is kept, so a new sun or sky needs no new rays.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { gapAt } from '../../world/locate.ts';
import type { World } from '../../world/world.ts';
import { aroundAxis } from '../bake/direction-sampler.ts';
import { RAY_OFFSET } from '../bake/sample-points.ts';
import { sobol } from '../bake/sobol.ts';
import { unpackLight } from '../packing.ts';
import type { OpenFace } from '../door-faces.ts';
import { pointsOn } from '../face-points.ts';
import { justOff } from './emitters.ts';
import {
  distanceBetween,
  GatherPoint,
  mostFrom,
  type Batch,
  type Emitter,
  type Source,
} from './gathering.ts';
import { LightTree } from './light-tree.ts';

/** Rays that look at the far side. */
export const DOOR_RAYS = 512;
/** Emitters to a square metre. */
const DENSITY = 40;
/** A form factor too small to trace. */
const IGNORED = 2e-4;
/** Lobes across the door, and up it. */
const COLUMNS = 4;
const ROWS = 6;
const LOBES = COLUMNS * ROWS;

const [start, heading, inwards, light, seen] = [vector(), vector(), vector(), vector(), vector()];
const square = new Float64Array(2);
const viewpoint = Object.assign(new GatherPoint(), { ignored: IGNORED });

/** A point of a batch that sees the doorway, and its form factor to each lobe. */
interface Viewer {
  readonly index: number;
  readonly factors: number[];
}

export class Doorway implements Source {
  /** Of unit radiance. */
  readonly emitters: Emitter[] = [];
  private readonly tree: LightTree;
  private readonly centre = vector();
  private readonly radius: number;
  /** By a batch's key. */
  private readonly known = new Map<number, readonly Viewer[]>();
  /** RGB for each lobe. */
  private readonly radiance = new Float64Array(3 * LOBES);
  /** The greatest radiance, times the area. */
  private power = 0;

  /** `world` is at rest. */
  constructor(
    world: World,
    readonly side: OpenFace,
  ) {
    const { emitters, centre } = this;
    for (const { position, normal, area } of pointsOn(side.face, DENSITY, side.opening)) {
      const near = justOff(position, normal);
      if (gapAt(world, near)) emitters.push({ position: near, normal, area, flux: vector(area, area, area) });
    }
    for (const { position } of emitters) vec3.scaleAndAdd(centre, centre, position, 1 / emitters.length);
    this.radius = Math.max(0, ...emitters.map(({ position }) => vec3.distance(position, centre)));
    this.tree = new LightTree(world, emitters);
  }

  /** Sets one of the rays to the far side. It starts just inside the door, whose faces stop nothing from behind. */
  aim(ray: number, origin: Vec3, direction: Vec3): void {
    const { position, normal } = this.emitters[Math.floor((ray * this.emitters.length) / DOOR_RAYS)];
    vec3.scaleAndAdd(origin, position, normal, -2 * RAY_OFFSET);
    sobol(square, ray, 1);
    aroundAxis(direction, vec3.negate(inwards, normal) as Vec3, Math.sqrt(1 - square[0]), square[1]);
  }

  /**
   * `rays` are the packed radiances along the rays. They are scaled to `mean`, the light on the far face, which is less
   * noisy. The bake already has `reflected`, the radiance of the shut door, so only what exceeds that is new.
   */
  illuminate(rays: Uint32Array, mean: Vec3, reflected: Vec3): void {
    const { radiance } = this;
    const weights = new Float64Array(LOBES);
    radiance.fill(0);
    vec3.zero(seen);
    for (let ray = 0; ray < DOOR_RAYS; ray++) {
      this.aim(ray, start, heading);
      // Where the rays find nothing, as by lamplight alone, the door is evenly bright.
      vec3.scaleAndAdd(light, unpackLight(light, rays[ray]), mean, 0.02);
      vec3.scaleAndAdd(seen, seen, light, 1 / DOOR_RAYS);
      this.eachLobe(heading, (lobe, weight) => {
        weights[lobe] += weight;
        for (let c = 0; c < 3; c++) radiance[3 * lobe + c] += weight * light[c];
      });
    }
    radiance.forEach((sum, i) => {
      const lobe = sum / (weights[Math.floor(i / 3)] || 1);
      radiance[i] = Math.max(0, (lobe * mean[i % 3]) / (seen[i % 3] || 1) - reflected[i % 3]);
    });
    this.power = Math.max(...radiance) * this.emitters.reduce((sum, { area }) => sum + area, 0);
  }

  gather(batch: Batch): void {
    const { power, centre, radius, radiance } = this;
    if (power === 0 || !batch.mayGain(power, centre, radius)) return;
    for (const { index, factors } of this.viewersIn(batch)) {
      const { position, ignored, light: out } = batch.points[index];
      if (mostFrom(power, distanceBetween(position, centre) - radius) <= ignored) continue;
      for (let lobe = 0; lobe < LOBES; lobe++)
        for (let c = 0; c < 3; c++) out[c] += factors[lobe] * radiance[3 * lobe + c];
    }
  }

  private viewersIn({ points, key }: Batch): readonly Viewer[] {
    if (key !== undefined && this.known.has(key)) return this.known.get(key)!;
    const viewers: Viewer[] = [];
    points.forEach(({ position, normal, area }, index) => {
      viewpoint.position.set(position);
      viewpoint.normal.set(normal);
      viewpoint.area = area;
      this.tree.visit(viewpoint, (flux, form, direction) => {
        if (viewers.at(-1)?.index !== index) viewers.push({ index, factors: Array<number>(LOBES).fill(0) });
        const { factors } = viewers.at(-1)!;
        this.eachLobe(direction, (lobe, weight) => (factors[lobe] += weight * form * flux[0]));
      });
    });
    if (key !== undefined) this.known.set(key, viewers);
    return viewers;
  }

  /** Calls back with the four lobes around a direction towards the far side, and their bilinear weights. */
  private eachLobe(direction: Vec3, add: (lobe: number, weight: number) => unknown): void {
    const { cos, sin } = this.side.face.shape;
    const x = clamp((1 + cos * direction[0] + sin * direction[1]) / 2, 0, 0.9999) * (COLUMNS - 1);
    const y = clamp((1 + direction[2]) / 2, 0, 0.9999) * (ROWS - 1);
    for (let corner = 0; corner < 4; corner++) {
      const column = (x | 0) + (corner & 1);
      const row = (y | 0) + (corner >> 1);
      add(column + COLUMNS * row, (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)));
    }
  }
}
