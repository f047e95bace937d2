// One scene, played and timed frame by frame. A frame is the game's own: step, walk and submit. It ends when
// one pixel has been read back, which waits for all the others.

import { resize } from '../../src/platform/dom.ts';
import type { ResourceStreamer } from '../../src/engine/resources/resource-streamer.ts';
import type { GpuRenderer } from '../../src/engine/render/gpu/renderer.ts';
import { stillOptions } from '../../src/game/stills/studio.ts';
import { noInput, type Input } from '../../src/game/rules/input.ts';
import type { Scene } from '../../src/game/rules/scene.ts';
import type { State } from '../../src/game/rules/state.ts';
import { step } from '../../src/game/rules/step.ts';
import { STEP_SECONDS } from '../../src/game/rules/tick.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import type { Viewer, ViewOptions } from '../../src/game/viewer.ts';
import { skyOf } from '../../src/game/sky.ts';

/** What draws: the product, or its peer. */
export interface Engine {
  gl: WebGL2RenderingContext;
  viewer: Pick<Viewer, 'look'>;
  renderer: Pick<GpuRenderer, 'draw' | 'prepare'>;
}

/** What the player does. With a script the resources follows the sun, as in play; without one it stands still. */
export interface Script {
  /** Held throughout, but for `toggleRain`, which is pressed once. */
  input?: Partial<Input>;
  /** Seconds of play from one frame to the next. Only one step of them is timed. */
  secondsAFrame?: number;
  /** Whether the view sweeps about, without turning the feet. */
  gazes?: boolean;
  /** Settings to switch to as the timed frames begin. */
  change?: Partial<Pick<ViewOptions, 'quality' | 'camera'>>;
}

/** One of each for every frame. Times are in milliseconds; `main` is step, walk and submit together. */
export type Samples = Record<'step' | 'walk' | 'submit' | 'main' | 'whole' | 'spans' | 'nodes', number[]>;

export type Stage = 'step' | 'walk' | 'submit';

const pixel = new Uint8Array(4);
const channel = new MessageChannel();

/** Lets the workers' messages in, without a timer's delay. */
function nextTask(): Promise<unknown> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => channel.port1.addEventListener('message', resolve, { once: true }));
}
channel.port1.start();

export class Take {
  readonly samples: Samples = { step: [], walk: [], submit: [], main: [], whole: [], spans: [], nodes: [] };
  readonly options: ViewOptions;
  private readonly input: Input;

  constructor(
    private readonly engine: Engine,
    private readonly supply: ResourceStreamer,
    readonly state: State,
    { size, quality = 'fast' }: Scene,
    private readonly script?: Script,
  ) {
    this.options = stillOptions(state, { size, quality });
    this.input = { ...noInput(), ...script?.input };
  }

  look(): Frame {
    return this.engine.viewer.look(this.supply.resources, this.state, this.options);
  }

  /** Draws the state as it stands, and waits for it. `prepare` first compiles every shader that such frames use. */
  show(how: 'draw' | 'prepare' = 'prepare'): void {
    resize(this.engine.gl.canvas, this.options.width, this.options.height);
    this.engine.renderer[how](this.look());
    this.finish();
  }

  async run(frames: number): Promise<void> {
    const { samples, script, state, input, options } = this;
    // Another take may have had the canvas, and the caches.
    this.show();
    Object.assign(options, script?.change);
    for (let count = 0; count < frames; count++) {
      await nextTask();
      const until = state.seconds + (script?.secondsAFrame ?? 0) - 1.5 * STEP_SECONDS;
      while (state.seconds < until && !state.won) step(this.supply.resources.world, state, input);
      if (script?.gazes) {
        options.turn = 70 * Math.sin(1.1 * state.seconds);
        options.tilt = 25 * Math.sin(0.7 * state.seconds);
      }

      const start = performance.now();
      this.step();
      const stepped = performance.now();
      const frame = this.look();
      const walked = performance.now();
      this.engine.renderer.draw(frame);
      const submitted = performance.now();
      this.finish();
      samples.whole.push(performance.now() - start);
      samples.step.push(stepped - start);
      samples.walk.push(walked - stepped);
      samples.submit.push(submitted - walked);
      samples.main.push(submitted - start);
      samples.spans.push(frame.stats.spans);
      samples.nodes.push(frame.stats.nodes);
    }
  }

  /** Runs frames as far as one stage. It reads no clock, since even that allocates. */
  repeat(frames: number, last: Stage): void {
    for (let count = 0; count < frames; count++) {
      this.step();
      if (last === 'walk') this.look();
      else if (last === 'submit') this.engine.renderer.draw(this.look());
    }
    this.finish();
  }

  private step(): void {
    step(this.supply.resources.world, this.state, this.input);
    this.input.toggleRain = false;
    if (this.script) this.supply.follow(skyOf(this.state), STEP_SECONDS);
  }

  private finish(): void {
    const { gl } = this.engine;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  }
}
