// What the lab knows: one scene, and its pictures from both back ends at each stage. The final picture comes
// first and the stages fill in behind it. Work runs a job at a time, and a newer scene cancels an older one's.

import { resolveLevel } from '../app/levels.ts';
import { compare, type BudgetName } from '../image/difference.ts';
import type { Picture } from '../image/picture.ts';
import { DEFAULT_LEVEL } from '../level/builtin.ts';
import { budgetFor, drawPair, type Pair } from '../render/parity.ts';
import { STAGES, type Stage } from '../render/renderer.ts';
import type { Scene } from '../sim/scene.ts';
import { createState, type State } from '../sim/state.ts';
import { compile } from '../world/compile.ts';
import type { World } from '../world/world.ts';
import { PageStudio } from './page-studio.ts';

/** Everything that is ready once a scene has loaded. */
export interface Setup {
  readonly scene: Scene;
  readonly world: World;
  readonly state: State;
  readonly studio: PageStudio;
  readonly renderer: string;
  readonly budget: BudgetName;
}

/** A file that stands in for the CPU's frame. */
export interface Saved {
  readonly name: string;
  readonly picture: Picture;
}

const DRAWING_ORDER: Stage[] = ['final', ...STAGES.slice(0, -1)];

export class Experiment {
  setup: Setup | null = null;
  pairs: Partial<Record<Stage, Pair>> = {};
  saved: Saved | null = null;
  /** The share of the level's materials and light that has arrived. */
  loaded = 0;
  private jobs: Promise<unknown> = Promise.resolve();
  private requests = 0;

  /** `onSketch` gets a quick view of a new scene, in whatever detail and light there is so far. */
  constructor(
    private readonly onChange: () => void,
    private readonly onSketch: (canvas: HTMLCanvasElement) => void,
  ) {}

  /** Rejects if the scene cannot be drawn, and then the last one stays. */
  show(scene: Scene, saved: Saved | null = null): Promise<void> {
    const request = ++this.requests;
    return this.inTurn(async () => {
      if (request !== this.requests) return;
      const { studio, state, budget } = (this.setup = await this.prepare(scene));
      this.saved = saved;
      this.pairs = {};
      this.onChange();
      this.onSketch(studio.present(state, scene));
      await studio.settle(state);
      this.loaded = 1;
      if (saved) {
        const gpu = await studio.draw(state, { ...scene, backend: 'gpu' });
        this.pairs.final = { gpu, cpu: saved.picture, difference: compare(gpu, saved.picture, budget) };
        return this.onChange();
      }
      for (const stage of DRAWING_ORDER) {
        if (request !== this.requests) return;
        this.pairs[stage] = await drawPair(studio, state, { ...scene, stage }, budget);
        this.onChange();
      }
    });
  }

  /** Drops the stages that are still to come. */
  interrupt(): void {
    this.requests++;
  }

  /** Lends the studio to other work, and then puts the scene's own light back. */
  borrow<T>(work: (setup: Setup) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const { setup } = this;
      if (!setup) throw new Error('Choose a scene that can be drawn first.');
      const result = await work(setup);
      await setup.studio.settle(setup.state);
      return result;
    });
  }

  close(): Promise<void> {
    this.interrupt();
    return this.inTurn(async () => this.setup?.studio.close());
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.jobs.then(job);
    // The caller hears of a failure; the next job need not.
    this.jobs = result.catch(() => {});
    return result;
  }

  private async prepare(scene: Scene): Promise<Setup> {
    const last = this.setup;
    if (last && (last.scene.level ?? DEFAULT_LEVEL) === (scene.level ?? DEFAULT_LEVEL)) {
      return { ...last, scene, state: createState(last.world, scene) };
    }

    const { level, bake } = await resolveLevel(scene.level);
    const world = compile(level);
    const state = createState(world, scene);
    this.loaded = 0;
    const studio = await PageStudio.open(world, state, {
      bake,
      onProgress: (share) => {
        this.loaded = share;
        if (!this.pairs.final) this.onChange();
      },
    });
    try {
      const renderer = await studio.gpuName();
      await last?.studio.close();
      return { scene, world, state, studio, renderer, budget: budgetFor(renderer) };
    } catch (error) {
      await studio.close();
      throw error;
    }
  }
}
