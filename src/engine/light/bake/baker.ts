// One worker's part in a bake. Every baker gathers tiles; the first also lays out each pass, collects what the
// others found and cleans it up. Arguments and results are plain data, so a baker can live in any thread.

import type { World } from '../../world/world.ts';
import { PATCH, type Albedos, type Bake } from '../atlas.ts';
import { listCharts, ordinaryTexels, type Chart, type Layout } from '../charts.ts';
import { inputHash } from '../fingerprint.ts';
import { paletteOf } from '../palette.ts';
import { lightsOf } from './light-sampling.ts';
import { denoise } from './denoise.ts';
import { clampFireflies } from './fireflies.ts';
import { dilateCharts } from './fill.ts';
import { Gatherer, SAMPLE_SIZE, tilesOf, type Tile } from './gather.ts';
import { planLayouts } from './layout.ts';
import { cutPatches, labelPatches, type Patches } from './patches.ts';
import type { IrradianceCache } from './path-tracer.ts';
import { quantise } from './quantise.ts';
import { ChartBuffer } from './chart-buffer.ts';
import { TransferAccumulator, type Counts } from './transfer.ts';

/** Receivers are at least this many texels apart, and this many would span the lightmap's side. */
const RECEIVER_TEXELS = 6;
const RECEIVERS_ACROSS = 64;
const FIREFLY_RAYS = 64;

/** One of `of` even shares of a pass. */
export interface Job {
  readonly index: number;
  readonly of: number;
}

export class Baker {
  private world!: World;
  private albedos!: Albedos;
  private layouts?: (coarseness: number) => Layout;
  private pass!: {
    layout: Layout;
    charts: Chart[];
    tiles: Tile[];
    accumulator: TransferAccumulator;
    gatherer: Gatherer;
    isFirst: boolean;
    rays: number;
  };
  private buffers: ChartBuffer[] = [];
  private patches: Patches = 1;

  open(world: World, albedos: Albedos): void {
    this.world = world;
    this.albedos = albedos;
    this.layouts = undefined;
  }

  layOut(coarseness: number): Layout {
    const layout = (this.layouts ??= planLayouts(this.world))(coarseness);
    this.buffers = listCharts(this.world, layout).map((chart) => new ChartBuffer(chart));
    return layout;
  }

  /** `vastRays` takes the place of `rays` on vast faces. */
  begin(layout: Layout, cache: IrradianceCache | null, rays: number, seed: number, vastRays = rays): void {
    const { world } = this;
    const charts = listCharts(world, layout);
    const apart = Math.max(RECEIVER_TEXELS, Math.sqrt(ordinaryTexels(world, layout)) / RECEIVERS_ACROSS);
    const accumulator = new TransferAccumulator(apart * layout.texel);
    const palette = paletteOf(world, this.albedos);
    const gatherer = new Gatherer(world, palette, lightsOf(world), cache, accumulator, rays, seed, vastRays);
    this.pass = { layout, charts, tiles: tilesOf(charts), accumulator, gatherer, isFirst: !cache, rays };
  }

  gather(job: Job): { samples: Float32Array; rays: number } {
    const { gatherer } = this.pass;
    const tiles = this.tilesIn(job);
    const samples = new Float32Array(
      SAMPLE_SIZE * tiles.reduce((sum, tile) => sum + tile.columns * tile.rows, 0),
    );
    gatherer.tracer.rays = 0;
    let at = 0;
    for (const tile of tiles) {
      gatherer.gather(tile, samples, at);
      at += SAMPLE_SIZE * tile.columns * tile.rows;
    }
    return { samples, rays: gatherer.tracer.rays };
  }

  collect(job: Job, samples: Float32Array): void {
    let at = 0;
    for (const { chart, x, y, columns, rows } of this.tilesIn(job)) {
      for (let row = y; row < y + rows; row++) {
        const run = samples.subarray(at, (at += SAMPLE_SIZE * columns));
        this.buffers[chart.surface.id].samples.set(run, SAMPLE_SIZE * (x + row * chart.columns));
      }
    }
  }

  counts(): Counts {
    return this.pass.accumulator.counts;
  }

  addCounts(counts: Counts): void {
    this.pass.accumulator.merge(counts);
  }

  /** The pass as a bake, and as the cache for the next pass unless it is the last. */
  finish(last: boolean): { bake: Bake; cache: IrradianceCache | null } {
    const { world, buffers, albedos } = this;
    const { layout, accumulator, isFirst, rays } = this.pass;
    for (const buffer of buffers) {
      buffer.dropHidden();
      buffer.join(world);
      // Early passes have so few rays that clamping fireflies would lose much of their light.
      if (rays >= FIREFLY_RAYS) clampFireflies(buffer);
      denoise(buffer);
    }
    dilateCharts(world, buffers);
    const { planes, glowRange, valid } = quantise(layout, buffers, isFirst);
    // The transfer refers to the previous pass's patches. The next pass gets new ones, clustered from this one's light.
    labelPatches(planes[PATCH], buffers, this.patches, true);
    const bake = {
      hash: inputHash(world),
      albedos,
      layout,
      planes,
      glowRange,
      transfer: accumulator.transfer(),
    };
    this.buffers = [];
    if (last) return { bake, cache: null };
    const labels = new Uint8Array(valid.length);
    labelPatches(labels, buffers, (this.patches = cutPatches(buffers)), false);
    return { bake, cache: { layout, planes: planes.with(PATCH, labels), glowRange, valid } };
  }

  private tilesIn({ index, of }: Job): Tile[] {
    return this.pass.tiles.filter((_, i) => i % of === index);
  }
}
