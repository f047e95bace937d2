// Many small matt emitters as a tree of clusters, after Lightcuts. A point takes a distant cluster as one disc, with one
// shadow ray, so its cost grows with the logarithm of their number.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { lineOfSight } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { meanOf } from '../atlas.ts';
import {
  distanceBetween,
  mostFrom,
  type Batch,
  type Emitter,
  type GatherPoint,
  type Source,
} from './gathering.ts';

interface Cluster extends Emitter {
  readonly radius: number;
  /** The mean of the flux's channels. */
  readonly power: number;
  /** The emitter nearest its middle, which shadow rays go to. */
  readonly target: Vec3;
  readonly emitters: readonly Emitter[];
  /** Made when it is first split. */
  halves?: readonly Cluster[];
}

/** A cluster is split if its radius is over this share of its distance, or over the wider share if it is faint. */
const NARROW = 0.15;
const WIDE = 0.5;
/** Faint, as a multiple of the light that is ignored. */
const FAINT = 8;
/** Metres: the radius below which a cluster is never split. */
const SMALLEST = 0.1;

const powerOf = ({ flux }: Emitter): number => meanOf(flux);

function clusterOf(emitters: readonly Emitter[]): Cluster {
  const [position, normal, flux] = [vector(), vector(), vector()];
  const power = emitters.reduce((sum, emitter) => sum + powerOf(emitter), 0);
  let area = 0;
  for (const emitter of emitters) {
    const share = powerOf(emitter) / power;
    vec3.scaleAndAdd(position, position, emitter.position, share);
    vec3.scaleAndAdd(normal, normal, emitter.normal, share);
    vec3.add(flux, flux, emitter.flux);
    area += emitter.area;
  }
  let [target, nearest, farthest] = [position, Infinity, 0];
  for (const { position: own } of emitters) {
    const squared = vec3.squaredDistance(own, position);
    if (squared < nearest) [target, nearest] = [own, squared];
    farthest = Math.max(farthest, squared);
  }
  return { position, normal, area, flux, radius: Math.sqrt(farthest), power, target, emitters };
}

/** Across the axis along which it is most spread. */
function split({ emitters, position }: Cluster): Cluster[] {
  const spreads = [0, 1, 2].map((axis) =>
    emitters.reduce((sum, emitter) => sum + (emitter.position[axis] - position[axis]) ** 2, 0),
  );
  const axis = spreads.indexOf(Math.max(...spreads));
  const sorted = emitters.toSorted((a, b) => a.position[axis] - b.position[axis]);
  const middle = clamp(
    sorted.findIndex((emitter) => emitter.position[axis] > position[axis]),
    1,
    sorted.length - 1,
  );
  return [sorted.slice(0, middle), sorted.slice(middle)].map(clusterOf);
}

/** Which of the six directions along the axes a normal is nearest to. */
function sideOf(normal: Vec3): number {
  const [x, y, z] = [Math.abs(normal[0]), Math.abs(normal[1]), Math.abs(normal[2])];
  const axis = x > y && x > z ? 0 : y > z ? 1 : 2;
  return 2 * axis + (normal[axis] > 0 ? 1 : 0);
}

/** `strength` is the most that it can give a point, as a multiple of what the point ignores. */
const isTooWide = ({ radius }: Cluster, range: number, strength: number): boolean =>
  radius > Math.max(SMALLEST, range * (strength > FAINT ? NARROW : WIDE));

const towards = vector();

export class LightTree implements Source {
  private readonly roots: Cluster[];

  constructor(
    private readonly world: World,
    readonly emitters: readonly Emitter[],
  ) {
    const sides: Emitter[][] = [[], [], [], [], [], []];
    for (const emitter of emitters) if (powerOf(emitter) > 0) sides[sideOf(emitter.normal)].push(emitter);
    this.roots = sides.filter(({ length }) => length > 0).map(clusterOf);
  }

  gather(batch: Batch): void {
    const cut = this.cutFor(batch, this.roots, []);
    if (cut.length === 0) return;
    for (const point of batch.points)
      this.visit(point, (flux, form) => vec3.scaleAndAdd(point.light, point.light, flux, form), cut);
  }

  /** Calls back for each cluster in sight, with its flux, the radiance that a unit of that gives, and its direction. */
  visit(
    point: GatherPoint,
    add: (flux: Vec3, form: number, direction: Vec3) => unknown,
    clusters: readonly Cluster[] = this.roots,
  ): void {
    const { position: from, normal: facing, ignored } = point;
    for (let i = 0; i < clusters.length; i++) {
      const cluster = clusters[i];
      const { position, normal, radius, power } = cluster;
      const x = position[0] - from[0];
      const y = position[1] - from[1];
      const z = position[2] - from[2];
      const ahead = x * facing[0] + y * facing[1] + z * facing[2];
      if (ahead < -radius) continue;
      const squared = x * x + y * y + z * z;
      const range = Math.sqrt(squared);
      const strength = mostFrom(power, range - radius) / ignored;
      if (strength < 1) continue;
      if (isTooWide(cluster, range, strength)) {
        this.visit(point, add, (cluster.halves ??= split(cluster)));
        continue;
      }
      const before = -(x * normal[0] + y * normal[1] + z * normal[2]);
      if (ahead <= 0 || before <= 0) continue;
      const form = (ahead * before) / (squared * (Math.PI * squared + cluster.area + point.area));
      if (FAINT * form * power < ignored || !lineOfSight(this.world, from, cluster.target)) continue;
      add(cluster.flux, form, vec3.set(towards, x / range, y / range, z / range) as Vec3);
    }
  }

  /** The clusters at which every point of a batch may start: none that all would leave out, or that all would split. */
  private cutFor(batch: Batch, clusters: readonly Cluster[], cut: Cluster[]): Cluster[] {
    for (const cluster of clusters) {
      if (!batch.mayGain(cluster.power, cluster.position, cluster.radius)) continue;
      const farthest = distanceBetween(batch.centre, cluster.position) + batch.radius;
      if (isTooWide(cluster, farthest, 0)) this.cutFor(batch, (cluster.halves ??= split(cluster)), cut);
      else cut.push(cluster);
    }
    return cut;
  }
}
