// Bounces the light of some sources among the surfels. The first bounce is gathered from the emitters themselves, and
// the rest by Gauss-Seidel iteration. Only the blocks that the light reaches take part, and most of those get so little
// that a few rays serve.

import { vector, type Vec3 } from '../../math/vector.ts';
import { aperturesOf } from '../../world/sun-paths.ts';
import type { World } from '../../world/world.ts';
import { aroundAxis } from '../bake/direction-sampler.ts';
import { sobol } from '../bake/sobol.ts';
import type { Palette } from '../palette.ts';
import type { OpenFace } from '../door-faces.ts';
import { Blocks, FEW_RAYS, RAYS, type Block } from './blocks.ts';
import { Doorway } from './doorway.ts';
import { linkEmitters } from './emitters.ts';
import { Batch, GatherPoint, type Emitter, type Source } from './gathering.ts';
import { LightTree } from './light-tree.ts';
import { Surfels } from './surfels.ts';

/** Iteration stops when a sweep adds less than this share of the light. */
const SETTLED = 0.004;
const MOST_SWEEPS = 40;
/** The fewest rays from a source, to find the first blocks. Each emitter sends one at least. */
const SCOUTS = 128;
/** A surfel's light is followed further if it is this many times what is ignored there. */
const SPREADING = 4;
/** A block gets all its rays once the bounced light of its surfels is, on average, this share of what they ignore. */
const WORTH_RAYS = 0.5;
/** Square metres. A surfel that stands for more spreads a nearby emitter's light over the excess. */
const USUAL_CELL = 1;
/** Passes of the blur, for the first bounce and the rest. */
const DIRECT_BLUR = 1;
const BOUNCED_BLUR = 3;

/** The radiance that is too little to matter at a surfel. */
export type Ignored = (surfel: number, position: Vec3) => number;

export class Radiosity {
  readonly surfels: Surfels;
  /** RGB for each surfel: the radiance of a white face, straight from the emitters, and by way of other surfels. */
  readonly direct: Float32Array;
  readonly bounced: Float32Array;
  /** The surfels that took part. The rest have no light. */
  lit: number[] = [];

  private readonly blocks: Blocks;
  private readonly doorways = new Map<number, Doorway>();
  private readonly scouted = new WeakMap<Source, readonly number[]>();
  /** RGB radiance, with one more entry, which stays dark. */
  private readonly outgoing: Float32Array;
  /** For each surfel: the radiance that it ignores, and how many of its rays have been followed to their blocks. */
  private readonly ignored: Float32Array;
  private readonly followed: Uint8Array;
  /** Used again for each block. */
  private readonly points: GatherPoint[] = [];

  /** `world` is at rest. */
  constructor(private readonly world: World) {
    const { count } = (this.surfels = new Surfels(world));
    this.blocks = new Blocks(world, this.surfels);
    this.direct = new Float32Array(3 * count);
    this.bounced = new Float32Array(3 * count);
    this.outgoing = new Float32Array(3 * count + 3);
    this.ignored = new Float32Array(count);
    this.followed = new Uint8Array(count);
  }

  /** The same object for as long as the door stays. */
  doorwayOf(side: OpenFace): Doorway {
    const { id } = side.face;
    if (this.doorways.get(id)?.side.opening !== side.opening)
      this.doorways.set(id, new Doorway(this.world, side));
    return this.doorways.get(id)!;
  }

  /** `world` has its movers where they are now. `least` is the least that is ignored anywhere. It yields after each block. */
  *solve(
    world: World,
    sources: readonly Source[],
    palette: Palette,
    ignored: Ignored,
    least: number,
  ): Generator<void> {
    const { blocks, surfels } = this;
    for (const values of [this.direct, this.bounced, this.outgoing, this.followed]) values.fill(0);
    yield* blocks.group();
    const openings = world.moving?.movers.openings ?? [];
    const passedOn: Emitter[] = [];
    for (const { surface } of aperturesOf(world)) {
      passedOn.push(...linkEmitters(surface, sources, SPREADING * least));
      yield;
    }
    const all = [...sources, new LightTree(world, passedOn)];
    const reached = new Set<number>();
    const waiting: number[] = [];
    const reach = (surfel: number): void => {
      const index = blocks.indices[surfel];
      if (surfel === surfels.count || reached.has(index)) return;
      reached.add(index);
      waiting.push(index);
    };
    for (const source of all) yield this.scout(source).forEach(reach);

    const active: Block[] = [];
    for (let sweep = 0, before = 0; sweep < MOST_SWEEPS; sweep++) {
      for (const index of waiting.splice(0)) {
        active.push(blocks.get(index, FEW_RAYS, openings));
        this.gatherDirect(active.at(-1)!, all, ignored);
        yield;
      }
      let total = 0;
      for (const block of active) total += this.sweep(block, palette, reach);
      yield;
      let isSettled = waiting.length === 0 && Math.abs(total - before) <= SETTLED * total;
      for (const [i, block] of active.entries()) {
        if (block.rays === RAYS || !this.needsRays(block)) continue;
        active[i] = blocks.get(block.index, RAYS, openings);
        isSettled = false;
        yield;
      }
      if (isSettled) break;
      before = total;
    }
    this.lit = active.flatMap((block) => block.surfels);
    for (let pass = 0; pass < DIRECT_BLUR; pass++) yield this.blur(this.direct, true);
    for (let pass = 0; pass < BOUNCED_BLUR; pass++) yield this.blur(this.bounced, false);
  }

  /** The surfels that some rays from a source meet. A doorway's are kept. */
  private scout(source: Source): readonly number[] {
    const { emitters } = source;
    if (emitters.length === 0) return [];
    if (!this.scouted.has(source)) {
      const [square, direction] = [new Float64Array(2), vector()];
      const targets = Array.from({ length: Math.max(SCOUTS, emitters.length) }, (_, i) => {
        const { position, normal } = emitters[i % emitters.length];
        sobol(square, i, 1);
        aroundAxis(direction, normal, Math.sqrt(1 - square[0]), square[1]);
        return this.blocks.targetOf(position, direction);
      });
      this.scouted.set(source, targets);
    }
    return this.scouted.get(source)!;
  }

  private gatherDirect({ index, surfels }: Block, sources: readonly Source[], ignored: Ignored): void {
    const points = surfels.map((surfel, i) => {
      const point = (this.points[i] ??= new GatherPoint());
      this.surfels.read(surfel, point.position, point.normal);
      point.area = Math.max(0, this.surfels.cellArea(surfel) - USUAL_CELL);
      this.ignored[surfel] = point.ignored = ignored(surfel, point.position);
      return point;
    });
    new Batch(points, index).gatherFrom(sources);
    points.forEach(({ light }, i) => {
      for (let c = 0; c < 3; c++) this.direct[3 * surfels[i] + c] = light[c];
    });
  }

  private needsRays({ surfels }: Block): boolean {
    const { bounced, ignored } = this;
    let sum = 0;
    for (const surfel of surfels) {
      const at = 3 * surfel;
      sum += Math.max(bounced[at], bounced[at + 1], bounced[at + 2]) / ignored[surfel];
    }
    return sum > WORTH_RAYS * surfels.length;
  }

  /** Returns the sum of the block's light. */
  private sweep(
    { surfels, rays, targets }: Block,
    { reflectance }: Palette,
    reach: (surfel: number) => void,
  ): number {
    const { direct, bounced, outgoing, ignored, followed } = this;
    let total = 0;
    for (let i = 0; i < surfels.length; i++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let ray = rays * i; ray < rays * (i + 1); ray++) {
        const from = 3 * targets[ray];
        red += outgoing[from];
        green += outgoing[from + 1];
        blue += outgoing[from + 2];
      }
      const surfel = surfels[i];
      const at = 3 * surfel;
      const paint = 3 * this.surfels.owners[surfel];
      bounced[at] = red / rays;
      bounced[at + 1] = green / rays;
      bounced[at + 2] = blue / rays;
      for (let c = 0; c < 3; c++)
        outgoing[at + c] = reflectance[paint + c] * (direct[at + c] + bounced[at + c]);
      const brightest = Math.max(outgoing[at], outgoing[at + 1], outgoing[at + 2]);
      total += brightest;
      if (followed[surfel] === rays || brightest <= SPREADING * ignored[surfel]) continue;
      followed[surfel] = rays;
      for (let ray = rays * i; ray < rays * (i + 1); ray++) reach(targets[ray]);
    }
    return total;
  }

  /** By 1, 2, 1 along rows and then columns, and never across a wall. To keep gradients, it needs both neighbours. */
  private blur(values: Float32Array, keepGradients: boolean): void {
    const { surfels, outgoing: before } = this;
    for (let axis = 0; axis < 2; axis++) {
      before.set(values);
      for (const surfel of this.lit) {
        const { first, columns, rows } = surfels.grids[surfels.owners[surfel]];
        const step = axis ? columns : 1;
        const place = axis ? Math.floor((surfel - first) / columns) : (surfel - first) % columns;
        const [back, on] = [surfel - step, surfel + step];
        const hasBack = place > 0 && surfels.isExposed(back) && surfels.isJoined(back, surfel);
        const hasOn =
          place < (axis ? rows : columns) - 1 && surfels.isExposed(on) && surfels.isJoined(surfel, on);
        if (keepGradients && !(hasBack && hasOn)) continue;
        const [a, b] = [3 * (hasBack ? back : surfel), 3 * (hasOn ? on : surfel)];
        for (let c = 0; c < 3; c++)
          values[3 * surfel + c] = (before[a + c] + 2 * before[3 * surfel + c] + before[b + c]) / 4;
      }
    }
  }
}
