// Bounces the light of some sources among the surfels. The first bounce is gathered from the emitters themselves, and
// the rest by Gauss-Seidel iteration. Only the blocks that the light reaches take part.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import { aroundAxis } from '../bake/direction-sampler.ts';
import { sobol } from '../bake/sobol.ts';
import type { Palette } from '../palette.ts';
import type { OpenFace } from '../apertures.ts';
import { Blocks, RAYS, type Block } from './blocks.ts';
import { Doorway } from './doorway.ts';
import { linkEmitters } from './emitters.ts';
import { LightTree, type Emitter, type Receiver, type Source } from './light-tree.ts';
import { Surfels } from './surfels.ts';

/** Iteration stops when a sweep adds less than this share of the light. */
const SETTLED = 0.004;
const MOST_SWEEPS = 40;
/** The fewest rays from a source, to find the first blocks. Each emitter sends one at least. */
const SCOUTS = 128;
/** A surfel's light is followed further if it is this many times what is ignored there. */
const SPREADING = 4;
/** Square metres. A surfel that stands for more spreads a nearby emitter's light over the excess. */
const USUAL_CELL = 1;
/** Passes of the blur, for the first bounce and the rest. */
const DIRECT_BLUR = 1;
const BOUNCED_BLUR = 3;

/** The radiance that is too little to matter at a surfel. */
export type Ignored = (surfel: number, position: Vec3) => number;

const light = vector();

export class Radiosity {
  readonly surfels: Surfels;
  /** RGB for each surfel: the radiance of a white face, straight from the emitters, and by way of other surfels. */
  readonly direct: Float32Array;
  readonly bounced: Float32Array;
  /** The surfels that took part. The rest have no light. */
  lit: number[] = [];

  private readonly blocks: Blocks;
  private readonly doorways = new Map<number, Doorway>();
  /** RGB radiance, with one more entry, which stays dark. */
  private readonly outgoing: Float32Array;
  /** For each surfel, the light above which its targets are still to be reached. */
  private readonly thresholds: Float32Array;

  /** `world` is at rest. */
  constructor(private readonly world: World) {
    const { count } = (this.surfels = new Surfels(world));
    this.blocks = new Blocks(world, this.surfels);
    this.direct = new Float32Array(3 * count);
    this.bounced = new Float32Array(3 * count);
    this.outgoing = new Float32Array(3 * count + 3);
    this.thresholds = new Float32Array(count);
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
    for (const values of [this.direct, this.bounced, this.outgoing]) values.fill(0);
    const all = [...sources, new LightTree(world, linkEmitters(world, sources, SPREADING * least))];
    yield;
    const reached = new Set<number>();
    const waiting: number[] = [];
    const reach = (surfel: number): void => {
      const index = blocks.indices[surfel];
      if (surfel === surfels.count || reached.has(index)) return;
      reached.add(index);
      waiting.push(index);
    };
    for (const { emitters } of all) yield this.scout(emitters, reach);

    const active: Block[] = [];
    for (let sweep = 0, before = 0; sweep < MOST_SWEEPS; sweep++) {
      for (const index of waiting.splice(0)) {
        active.push(blocks.get(index, world.moving?.movers.openings));
        this.gatherDirect(active.at(-1)!, all, ignored);
        yield;
      }
      let total = 0;
      for (const block of active) total += this.sweep(block, palette, reach);
      yield;
      if (waiting.length === 0 && total - before <= SETTLED * total) break;
      before = total;
    }
    this.lit = active.flatMap((block) => block.surfels);
    for (let pass = 0; pass < DIRECT_BLUR; pass++) yield this.blur(this.direct, true);
    for (let pass = 0; pass < BOUNCED_BLUR; pass++) yield this.blur(this.bounced, false);
  }

  private scout(emitters: readonly Emitter[], reach: (surfel: number) => void): void {
    const [square, direction] = [new Float64Array(2), vector()];
    for (let i = 0; i < Math.max(SCOUTS, emitters.length) && emitters.length > 0; i++) {
      const { position, normal } = emitters[i % emitters.length];
      sobol(square, i, 1);
      aroundAxis(direction, normal, Math.sqrt(1 - square[0]), square[1]);
      reach(this.blocks.targetOf(position, direction));
    }
  }

  private gatherDirect(block: Block, sources: readonly Source[], ignored: Ignored): void {
    const receiver: Receiver = { position: vector(), normal: vector(), area: 0, ignored: 0, surfel: 0 };
    for (const surfel of block.surfels) {
      this.surfels.read(surfel, receiver.position, receiver.normal);
      receiver.surfel = surfel;
      receiver.area = Math.max(0, this.surfels.cellArea(surfel) - USUAL_CELL);
      receiver.ignored = ignored(surfel, receiver.position);
      this.thresholds[surfel] = SPREADING * receiver.ignored;
      vec3.zero(light);
      for (const source of sources) source.gather(light, receiver);
      this.direct.set(light, 3 * surfel);
    }
  }

  /** Returns the sum of the block's light. */
  private sweep(
    { surfels, targets }: Block,
    { reflectance }: Palette,
    reach: (surfel: number) => void,
  ): number {
    const { direct, bounced, outgoing, thresholds } = this;
    let total = 0;
    for (let i = 0; i < surfels.length; i++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let ray = RAYS * i; ray < RAYS * (i + 1); ray++) {
        const from = 3 * targets[ray];
        red += outgoing[from];
        green += outgoing[from + 1];
        blue += outgoing[from + 2];
      }
      const surfel = surfels[i];
      const at = 3 * surfel;
      const paint = 3 * this.surfels.owners[surfel];
      bounced[at] = red / RAYS;
      bounced[at + 1] = green / RAYS;
      bounced[at + 2] = blue / RAYS;
      for (let c = 0; c < 3; c++)
        outgoing[at + c] = reflectance[paint + c] * (direct[at + c] + bounced[at + c]);
      const brightest = Math.max(outgoing[at], outgoing[at + 1], outgoing[at + 2]);
      total += brightest;
      if (brightest <= thresholds[surfel]) continue;
      thresholds[surfel] = Infinity;
      for (let ray = RAYS * i; ray < RAYS * (i + 1); ray++) reach(targets[ray]);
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
