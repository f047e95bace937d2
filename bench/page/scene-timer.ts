// Draws one scene again and again, and times each frame. A frame is the game's own: step, walk and submit. It ends
// when one pixel has been read back, which waits for all the others.

import type { GpuRenderer } from '../../src/engine/render/gpu/renderer.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import type { RenderResources } from '../../src/engine/view/render-resources.ts';
import { noInput } from '../../src/game/rules/input.ts';
import type { Scene } from '../../src/game/rules/scene.ts';
import type { State } from '../../src/game/rules/state.ts';
import { step } from '../../src/game/rules/step.ts';
import { stillOptions } from '../../src/game/stills/studio.ts';
import type { Viewer, ViewOptions } from '../../src/game/viewer.ts';
import { resize } from '../../src/platform/dom.ts';

/** What draws: the product, or its peer. */
export interface Engine {
  gl: WebGL2RenderingContext;
  viewer: Pick<Viewer, 'look'>;
  renderer: Pick<GpuRenderer, 'draw' | 'prepare'>;
}

/** One frame. Times are in milliseconds, and `main` is step, walk and submit together. `uploaded` is in bytes. */
export type Sample = Record<
  'step' | 'walk' | 'submit' | 'main' | 'whole' | 'spans' | 'runs' | 'uploaded',
  number
>;

export class SceneTimer {
  private readonly options: ViewOptions;
  private readonly input = noInput();

  constructor(
    private readonly engine: Engine,
    private readonly resources: RenderResources,
    private readonly state: State,
    { size, quality = 'fast' }: Scene,
  ) {
    this.options = stillOptions(state, { size, quality });
  }

  look(): Frame {
    return this.engine.viewer.look(this.resources, this.state, this.options);
  }

  /** Has the engine compile and allocate all that such frames need. A canvas of one pixel spares the drawing. */
  prepare(): void {
    resize(this.engine.gl.canvas, 1, 1);
    this.engine.renderer.prepare(this.look());
    this.finish();
  }

  run(frames: number, turning = false): Sample[] {
    this.fitCanvas();
    this.look();
    return Array.from({ length: frames }, (_, count) => {
      if (turning) this.swing(count);
      const { uploaded } = window.glCounts;
      const start = performance.now();
      step(this.resources.world, this.state, this.input);
      const stepped = performance.now();
      const frame = this.look();
      const walked = performance.now();
      this.engine.renderer.draw(frame);
      const submitted = performance.now();
      this.finish();
      return {
        whole: performance.now() - start,
        step: stepped - start,
        walk: walked - stepped,
        submit: submitted - walked,
        main: submitted - start,
        spans: frame.stats.spans,
        runs: frame.stats.runs,
        uploaded: window.glCounts.uploaded - uploaded,
      };
    });
  }

  /** Draws the state as it stands. */
  draw(): void {
    this.fitCanvas();
    this.engine.renderer.draw(this.look());
  }

  /** Runs the script of so many frames, and draws only some of them. */
  warmUp(frames: number): void {
    this.prepare();
    this.fitCanvas();
    for (let count = 0; count < frames; count++) {
      for (let steps = 0; steps < 3; steps++) step(this.resources.world, this.state, this.input);
      const frame = this.look();
      if (count % 4 === 0) this.engine.renderer.draw(frame);
    }
    this.finish();
  }

  /** A little way, so that the beams land where they did. */
  private swing(count: number): void {
    const { wantedFacings } = this.state.mechanisms!;
    wantedFacings[wantedFacings.length - 1] += count % 2 ? -0.1 : 0.1;
  }

  /** Waits for the canvas's new storage, so that no timed frame does. */
  private fitCanvas(): void {
    resize(this.engine.gl.canvas, this.options.width, this.options.height);
    this.finish();
  }

  private finish(): void {
    const { gl } = this.engine;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
}
