// Surfels grouped by cubes of space, and for each the surfels that its rays meet, which stand for its form factors. A
// block is traced when light first reaches it, with the doors shut. A ray that meets a door also notes what lies beyond.

import { vec3 } from 'gl-matrix';
import { hash } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { SILVER } from '../../world/links.ts';
import { normalAt } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { aroundAxis } from '../bake/direction-sampler.ts';
import { RAY_OFFSET } from '../bake/sample-points.ts';
import { sobol, zOrder } from '../bake/sobol.ts';
import { doorOf } from '../door-faces.ts';
import { Cell, type Surfels } from './surfels.ts';

/** From each surfel: where the light that has bounced is faint, and elsewhere. */
export const FEW_RAYS = 4;
export const RAYS = 32;
/** Metres to a cube's side. */
const SIDE = 3;

/** A ray that meets a door at this share of its height, and its target with the door shut and open. */
interface Crossing {
  readonly ray: number;
  readonly door: number;
  readonly height: number;
  readonly shut: number;
  readonly open: number;
}

export interface Block {
  readonly index: number;
  /** Only the exposed ones. */
  readonly surfels: readonly number[];
  readonly rays: number;
  /** So many for each of those. One that meets no surfel has the index after the last. */
  readonly targets: Int32Array;
  readonly crossings: readonly Crossing[];
}

const [position, normal, direction, landing] = [vector(), vector(), vector(), vector()];
const square = new Float64Array(2);
const hit = new Hit();

export class Blocks {
  /** For each surfel, its block's index. */
  readonly indices: Int32Array;
  private readonly members: number[][] = [];
  private readonly byCube = new Map<number, number>();
  /** The faces whose surfels have their blocks. */
  private grouped = 0;
  /** By the number of rays, and then by index. */
  private readonly traced = { [FEW_RAYS]: new Map<number, Block>(), [RAYS]: new Map<number, Block>() };
  private readonly cell: Cell;

  constructor(
    private readonly world: World,
    private readonly surfels: Surfels,
  ) {
    this.cell = new Cell(surfels);
    this.indices = new Int32Array(surfels.count);
  }

  /** Fills `indices`, yielding after each face. It takes up where it was left. */
  *group(): Generator<void> {
    const { surfels, byCube, members } = this;
    while (this.grouped < surfels.grids.length) {
      const { first, columns, rows } = surfels.grids[this.grouped++];
      for (let surfel = first; surfel < first + columns * rows; surfel++) {
        surfels.locate(surfel, position, normal);
        const cube = position.reduce((key, metres) => key * 2 ** 17 + Math.floor(metres / SIDE), 0);
        if (!byCube.has(cube)) byCube.set(cube, members.push([]) - 1);
        members[(this.indices[surfel] = byCube.get(cube)!)].push(surfel);
      }
      yield;
    }
  }

  /** The block, with its rays passing the doors as far as they are open. */
  get(index: number, rays: typeof FEW_RAYS | typeof RAYS, openings: readonly number[]): Block {
    const traced = this.traced[rays];
    if (!traced.has(index)) traced.set(index, this.trace(index, rays));
    const block = traced.get(index)!;
    for (const { ray, door, height, shut, open } of block.crossings)
      block.targets[ray] = height < openings[door] ? open : shut;
    return block;
  }

  /** The surfel that a ray meets, or the index after the last. */
  targetOf(start: Vec3, heading: Vec3): number {
    const { world, surfels } = this;
    const { point } = hit;
    if (!trace(world, start, heading, Infinity, hit) || hit.surface.id === 0 || hit.surface.link)
      return surfels.count;
    vec3.scaleAndAdd(landing, point, normalAt(landing, hit.surface, point), RAY_OFFSET);
    const surfel = surfels.nearest(hit.surface, landing, this.cell);
    return surfel < 0 ? surfels.count : surfel;
  }

  private trace(index: number, rays: number): Block {
    const { surfels } = this;
    const exposed = this.members[index].filter((surfel) => surfels.isExposed(surfel));
    const targets = new Int32Array(rays * exposed.length);
    const crossings: Crossing[] = [];
    exposed.forEach((surfel, place) => {
      const { surface, first, columns } = surfels.grids[surfels.owners[surfel]];
      // In Z order, so that the errors of neighbours cancel in the blur.
      const run = zOrder((surfel - first) % columns, Math.floor((surfel - first) / columns));
      surfels.read(surfel, position, normal);
      for (let i = 0, ray = rays * place; i < rays; i++, ray++) {
        sobol(square, rays * run + i, surface.id);
        aroundAxis(direction, normal, Math.sqrt(1 - square[0]), square[1]);
        const shut = this.targetOf(position, direction);
        const absorbed = hit.mirrors > 0 && hash(surfel, i) > SILVER ** hit.mirrors;
        targets[ray] = absorbed ? surfels.count : shut;
        const door = doorOf(hit.surface);
        if (door < 0 || absorbed) continue;
        const height = (hit.point[2] - hit.surface.shape.z) / hit.surface.height;
        const inside = vec3.scaleAndAdd(vector(), hit.point, hit.direction, RAY_OFFSET) as Vec3;
        crossings.push({ ray, door, height, shut, open: this.targetOf(inside, hit.direction) });
      }
    });
    return { index, surfels: exposed, rays, targets, crossings };
  }
}
