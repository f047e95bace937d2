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
import { doorOf } from '../apertures.ts';
import { Cell, type Surfels } from './surfels.ts';

/** From each surfel. */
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
  /** Only the exposed ones. */
  readonly surfels: readonly number[];
  /** RAYS for each of those. One that meets no surfel has the index after the last. */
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
  private readonly traced: (Block | undefined)[] = [];
  private readonly cell: Cell;

  constructor(
    private readonly world: World,
    private readonly surfels: Surfels,
  ) {
    this.cell = new Cell(surfels);
    const byCube = new Map<number, number>();
    this.indices = surfels.owners.map((_, surfel) => {
      surfels.locate(surfel, position, normal);
      const cube = position.reduce((key, metres) => key * 2 ** 17 + Math.floor(metres / SIDE), 0);
      if (!byCube.has(cube)) byCube.set(cube, this.members.push([]) - 1);
      this.members[byCube.get(cube)!].push(surfel);
      return byCube.get(cube)!;
    });
  }

  /** The block, with its rays passing the doors as far as they are open. */
  get(index: number, openings: readonly number[] = []): Block {
    const block = (this.traced[index] ??= this.trace(this.members[index]));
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

  private trace(members: readonly number[]): Block {
    const { surfels } = this;
    const exposed = members.filter((surfel) => surfels.isExposed(surfel));
    const targets = new Int32Array(RAYS * exposed.length);
    const crossings: Crossing[] = [];
    exposed.forEach((surfel, place) => {
      const { surface, first, columns } = surfels.grids[surfels.owners[surfel]];
      // In Z order, so that the errors of neighbours cancel in the blur.
      const run = zOrder((surfel - first) % columns, Math.floor((surfel - first) / columns));
      surfels.read(surfel, position, normal);
      for (let i = 0, ray = RAYS * place; i < RAYS; i++, ray++) {
        sobol(square, RAYS * run + i, surface.id);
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
    return { surfels: exposed, targets, crossings };
  }
}
