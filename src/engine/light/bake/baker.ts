// One worker's part in a bake. Every baker gathers tiles; the first also lays out each pass, collects what the
// others found and cleans it up. Arguments and results are plain data, so a baker can live in any thread.

import type { Level } from '../../level/format.ts';
import { compile } from '../../world/compile.ts';
import type { World } from '../../world/world.ts';
import { PATCH, type Albedos, type Bake } from '../atlas.ts';
import { listCharts, type Chart, type Layout } from '../charts.ts';
import { inputHash } from '../fingerprint.ts';
import { paletteOf } from '../palette.ts';
import { beaconsOf } from './beacons.ts';
import { denoise } from './denoise.ts';
import { despeckle } from './despeckle.ts';
import { fillSheets } from './fill.ts';
import { Gatherer, SAMPLE_SIZE, tilesOf, type Tile } from './gather.ts';
import { planLayouts } from './layout.ts';
import { cutPatches, labelPatches, type Patches } from './patches.ts';
import type { Cache } from './path.ts';
import { quantise } from './quantise.ts';
import { Sheet } from './sheet.ts';
import { Tally, type Counts } from './tally.ts';

/** Receivers are at least this many texels apart, and this many would span the lightmap's side. */
const RECEIVER_TEXELS = 6;
const RECEIVERS_ACROSS = 64;
const SPECK_FREE_RAYS = 64;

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
    tally: Tally;
    gatherer: Gatherer;
    isFirst: boolean;
    rays: number;
  };
  private sheets: Sheet[] = [];
  private patches: Patches = 1;

  open(level: Level, albedos: Albedos): void {
    this.world = compile(level);
    this.albedos = albedos;
    this.layouts = undefined;
  }

  layOut(coarseness: number): Layout {
    const layout = (this.layouts ??= planLayouts(this.world))(coarseness);
    this.sheets = listCharts(this.world, layout).map((chart) => new Sheet(chart));
    return layout;
  }

  begin(layout: Layout, cache: Cache | null, rays: number, seed: number): void {
    const { world } = this;
    const charts = listCharts(world, layout);
    const apart = Math.max(RECEIVER_TEXELS, Math.sqrt(layout.width * layout.height) / RECEIVERS_ACROSS);
    const tally = new Tally(apart * layout.texel);
    const palette = paletteOf(world, this.albedos);
    const gatherer = new Gatherer(world, palette, beaconsOf(world), cache, tally, rays, seed);
    this.pass = { layout, charts, tiles: tilesOf(charts), tally, gatherer, isFirst: !cache, rays };
  }

  gather(job: Job): { samples: Float32Array; rays: number } {
    const { gatherer } = this.pass;
    const tiles = this.tilesIn(job);
    const samples = new Float32Array(
      SAMPLE_SIZE * tiles.reduce((sum, tile) => sum + tile.columns * tile.rows, 0),
    );
    gatherer.path.rays = 0;
    let at = 0;
    for (const tile of tiles) {
      gatherer.gather(tile, samples, at);
      at += SAMPLE_SIZE * tile.columns * tile.rows;
    }
    return { samples, rays: gatherer.path.rays };
  }

  collect(job: Job, samples: Float32Array): void {
    let at = 0;
    for (const { chart, x, y, columns, rows } of this.tilesIn(job)) {
      for (let row = y; row < y + rows; row++) {
        const run = samples.subarray(at, (at += SAMPLE_SIZE * columns));
        this.sheets[chart.surface.id].samples.set(run, SAMPLE_SIZE * (x + row * chart.columns));
      }
    }
  }

  counts(): Counts {
    return this.pass.tally.counts;
  }

  addCounts(counts: Counts): void {
    this.pass.tally.merge(counts);
  }

  /** The pass as a bake, and as the cache for the next pass unless it is the last. */
  finish(last: boolean): { bake: Bake; cache: Cache | null } {
    const { world, sheets, albedos } = this;
    const { layout, tally, isFirst, rays } = this.pass;
    for (const sheet of sheets) {
      sheet.dropHidden();
      sheet.join(world);
      // Early passes have so few rays that their specks are much of their light.
      if (rays >= SPECK_FREE_RAYS) despeckle(sheet);
      denoise(sheet);
    }
    fillSheets(world, sheets);
    const { planes, glowRange, sound } = quantise(layout, sheets, isFirst);
    // The tally speaks of the last pass's patches. The next pass gets new ones, cut from this better light.
    labelPatches(planes[PATCH], sheets, this.patches, true);
    const bake = { hash: inputHash(world), albedos, layout, planes, glowRange, transfer: tally.transfer() };
    this.sheets = [];
    if (last) return { bake, cache: null };
    const labels = new Uint8Array(sound.length);
    labelPatches(labels, sheets, (this.patches = cutPatches(sheets)), false);
    return { bake, cache: { layout, planes: planes.with(PATCH, labels), glowRange, sound } };
  }

  private tilesIn({ index, of }: Job): Tile[] {
    return this.pass.tiles.filter((_, i) => i % of === index);
  }
}
