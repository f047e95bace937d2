// The lab's state: one scene, and its pictures from both back ends at each stage. The stages that give the
// verdict are drawn first. Jobs run one at a time, and a newer scene cancels an older one's.

import { resolveLevel } from '../../game/levels/resolve.ts';
import type { BudgetName } from '../../engine/image/budgets.ts';
import { compare } from '../../engine/image/difference.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { DEFAULT_LEVEL } from '../../game/levels/builtin.ts';
import { budgetFor, ViewComparison, type Pairs } from '../../game/stills/parity.ts';
import { stateAt, type Play } from '../../game/stills/play-record.ts';
import type { Scene } from '../../game/rules/scene.ts';
import type { State } from '../../game/rules/state.ts';
import { compile } from '../../game/levels/compile.ts';
import type { World } from '../../engine/world/world.ts';
import { PageStudio } from './page-studio.ts';

/** Everything that is ready once a scene has loaded. */
export interface Setup {
  readonly scene: Scene;
  /** The moment of play that a saved frame brought with it. */
  readonly play: Play | undefined;
  readonly world: World;
  readonly state: State;
  readonly studio: PageStudio;
  readonly renderer: string;
  /** For the GPU against the CPU. */
  readonly budget: BudgetName;
}

/** A file that stands in for the CPU's frame. */
export interface SavedFrame {
  readonly name: string;
  readonly picture: Picture;
  readonly play: Play | undefined;
}

export class Comparison {
  setup: Setup | null = null;
  pairs: Pairs = {};
  saved: SavedFrame | null = null;
  /** The share of the level's materials and light that has arrived. */
  loaded = 0;
  /** The latest request, until it is on show or has failed. It is also set during a walk. */
  pending: { readonly saved: SavedFrame | null } | null = null;
  /** The GPU's latest quick view of a walk or of a scene that is loading. Each is a new object. */
  preview: { readonly canvas: HTMLCanvasElement } | null = null;
  private jobs: Promise<unknown> = Promise.resolve();
  private requests = 0;

  constructor(private readonly onChange: () => void) {}

  /** The file that is on show, or on its way. */
  get file(): SavedFrame | null {
    return (this.pending ?? this).saved;
  }

  /** Rejects if the scene cannot be drawn, and then the last one stays. */
  show(scene: Scene, saved: SavedFrame | null = null, play = saved?.play): Promise<void> {
    const request = this.interrupt(saved);
    return this.enqueue(async () => {
      if (request !== this.requests) return;
      try {
        this.setup = await this.prepare(scene, play);
        this.saved = saved;
        this.pairs = {};
      } finally {
        if (request === this.requests) this.pending = null;
        this.onChange();
      }
      const { studio, state, budget } = this.setup;
      this.showPreview(state);
      await studio.settle(state);
      this.loaded = 1;
      if (saved) {
        const gpu = await studio.draw(state, { ...scene, backend: 'gpu' });
        this.pairs.final = { gpu, cpu: saved.picture, difference: compare(gpu, saved.picture, 'strict') };
        return this.onChange();
      }
      const stages = new ViewComparison(studio, state, scene, { budget });
      if (request !== this.requests) return;
      this.pairs = await stages.deciding();
      this.onChange();
      if (request !== this.requests) return;
      this.pairs = { ...this.pairs, ...(await stages.factors(this.pairs)) };
      this.onChange();
    });
  }

  /** Draws the scene on the GPU alone, with whatever detail and light has arrived. */
  showPreview(state: State): void {
    const { studio, scene } = this.setup!;
    this.preview = { canvas: studio.present(state, scene) };
    this.onChange();
  }

  /** Withdraws the verdict, and drops the stages that are still to come. Returns the new request's number. */
  interrupt(saved: SavedFrame | null = null): number {
    const changed = this.pending?.saved !== saved;
    this.pending = { saved };
    if (changed) this.onChange();
    return ++this.requests;
  }

  /** Runs other work on the studio, and then restores the scene's own light. */
  borrow<T>(work: (setup: Setup) => Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      const { setup } = this;
      if (!setup) throw new Error('Choose a scene that can be drawn first.');
      const result = await work(setup);
      await setup.studio.settle(setup.state);
      return result;
    });
  }

  close(): Promise<void> {
    this.requests++;
    return this.enqueue(async () => this.setup?.studio.close());
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.jobs.then(job);
    // A failure goes to the caller, and must not stop the next job.
    this.jobs = result.catch(() => {});
    return result;
  }

  private async prepare(scene: Scene, play: Play | undefined): Promise<Setup> {
    const last = this.setup;
    if (last && (last.scene.level ?? DEFAULT_LEVEL) === (scene.level ?? DEFAULT_LEVEL)) {
      return { ...last, scene, play, state: stateAt(last.world, scene, play) };
    }

    const { level, bakeIfAny } = await resolveLevel(scene.level);
    const world = compile(level);
    const state = stateAt(world, scene, play);
    this.loaded = 0;
    const studio = await PageStudio.open(world, state, {
      bakeIfAny,
      onProgress: (share) => {
        this.loaded = share;
        if (this.pending || !this.pairs.final) this.onChange();
      },
    });
    try {
      const renderer = await studio.gpuName();
      await last?.studio.close();
      return { scene, play, world, state, studio, renderer, budget: budgetFor(renderer) };
    } catch (error) {
      await studio.close();
      throw error;
    }
  }
}
