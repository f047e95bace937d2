// Many small matt emitters as a tree of clusters, after Lightcuts. A point takes a distant cluster as one disc, with one
// shadow ray, so its cost grows with the logarithm of their number.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { lineOfSight } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { meanOf } from '../atlas.ts';
import type { FacePoint } from '../apertures.ts';

/** Its position is in the air, just off its face. */
export interface Emitter extends FacePoint {
  /** RGB radiance times area. */
  readonly flux: Vec3;
}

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

/** Where light is being gathered. */
export interface Receiver {
  readonly position: Vec3;
  readonly normal: Vec3;
  /** Square metres over which a nearby emitter's light is spread. */
  area: number;
  /** A cluster that can give no more than this is left out. */
  ignored: number;
  /** Its index, if it is a surfel. */
  surfel?: number;
}

const towards = vector();

/** Whatever lights the surfels. */
export interface Source {
  readonly emitters: readonly Emitter[];
  /** Adds the radiance that a white face would have. */
  gather(out: Vec3, receiver: Receiver): void;
}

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

  gather(out: Vec3, receiver: Receiver): void {
    this.visit(receiver, (flux, form) => vec3.scaleAndAdd(out, out, flux, form));
  }

  /** Calls back for each cluster in sight, with its flux, the radiance that a unit of that gives, and its direction. */
  visit(
    receiver: Receiver,
    add: (flux: Vec3, form: number, direction: Vec3) => unknown,
    clusters: readonly Cluster[] = this.roots,
  ): void {
    for (let i = 0; i < clusters.length; i++) {
      const cluster = clusters[i];
      const { position, normal, radius, power } = cluster;
      const ahead = vec3.dot(vec3.subtract(towards, position, receiver.position), receiver.normal);
      if (ahead < -radius) continue;
      const squared = vec3.squaredLength(towards);
      const range = Math.sqrt(squared);
      const clearance = Math.max(range - radius, 0);
      const most = power / (Math.PI * clearance * clearance);
      if (most < receiver.ignored) continue;
      if (radius > Math.max(SMALLEST, range * (most > FAINT * receiver.ignored ? NARROW : WIDE))) {
        this.visit(receiver, add, (cluster.halves ??= split(cluster)));
        continue;
      }
      const before = -vec3.dot(towards, normal);
      if (ahead <= 0 || before <= 0) continue;
      const form = (ahead * before) / (squared * (Math.PI * squared + cluster.area + receiver.area));
      if (FAINT * form * power < receiver.ignored) continue;
      if (lineOfSight(this.world, receiver.position, cluster.target))
        add(cluster.flux, form, vec3.scale(towards, towards, 1 / range) as Vec3);
    }
  }
}
