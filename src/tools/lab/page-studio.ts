// The studio for a page: the GPU draws on a canvas of its own, and the CPU reference and the path
// tracer in workers.

import { releaseContext } from '../../platform/display.ts';
import { resize } from '../../platform/dom.ts';
import type { ResourceStreamer, StreamerOptions } from '../../engine/resources/resource-streamer.ts';
import type { AnyPicture, FloatPicture, Picture } from '../../engine/image/picture.ts';
import { GpuRenderer } from '../../engine/render/gpu/renderer.ts';
import { CONTEXT_ATTRIBUTES } from '../../engine/render/gpu/span-renderer.ts';
import { splitFloats, type FloatStages } from '../../engine/render/floats.ts';
import { DEFAULT_SHOT, stillOptions, type Shot, type Studio } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { Frame } from '../../engine/view/frame.ts';
import { gatherProps } from '../../game/props/all.ts';
import { Viewer } from '../../game/viewer.ts';
import type { World } from '../../engine/world/world.ts';
import { checkTraceable, toneMapped } from '../../engine/render/trace/progressive.ts';
import type { TraceScene } from '../../engine/render/trace/scene.ts';
import { tracedStill } from '../../game/stills/traced.ts';
import { traceInPage } from './trace-in-page.ts';
import { CpuPool } from './cpu-pool.ts';
import { openResources } from '../../game/resources.ts';
import { drawSunHours } from '../../game/sun-hours/still-in-page.ts';
import type { Stage } from '../../engine/render/renderer.ts';
import { skyOf } from '../../game/sky.ts';

export interface Gpu {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly renderer: GpuRenderer;
}

const ignore = (): void => {};

export class PageStudio implements Studio {
  private readonly viewer = new Viewer(gatherProps);
  private readonly cpu = new CpuPool();
  /** Frames are handed to their back ends one at a time, since each may need another sun. */
  private submitted: Promise<unknown> = Promise.resolve();
  private settled?: { moment: string; done: Promise<void> };
  private readonly closing = new AbortController();
  private device: Gpu | null = null;

  private constructor(private readonly streamer: ResourceStreamer) {}

  static async open(world: World, state: State, options?: StreamerOptions): Promise<PageStudio> {
    return new PageStudio(await openResources(world, state, options));
  }

  /** Made when first needed, and again after a context is lost. */
  get gpu(): Gpu {
    if (this.device && !this.device.gl.isContextLost()) return this.device;
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2', CONTEXT_ATTRIBUTES);
    if (!gl) throw new Error('This browser offers no WebGL2.');
    return (this.device = { canvas, gl, renderer: new GpuRenderer(gl) });
  }

  async gpuName(): Promise<string> {
    return this.gpu.renderer.name;
  }

  /** Brings the detail and the light to this state's. `draw` does so by itself. */
  settle(state: State): Promise<void> {
    const { date, hour, weather, player, mechanisms } = state;
    const moment = JSON.stringify([date, hour, weather.cloud, player.position, mechanisms?.movers]);
    if (moment !== this.settled?.moment)
      this.settled = { moment, done: this.streamer.settle(skyOf(state), true) };
    return this.settled.done;
  }

  /** The frame under the light that was last settled. It holds until the next call of any method. */
  look(state: State, shot: Shot, record = false): Frame {
    return this.viewer.look(this.streamer.resources, state, { ...stillOptions(state, shot), record });
  }

  /** The same for the path tracer. */
  traceScene(state: State, shot: Shot, finished: boolean): TraceScene {
    return tracedStill(this.streamer.resources, state, shot, finished);
  }

  /** Draws on the GPU's canvas, with no wait and no read-back. A frame that is `alone` sets no shaders compiling. */
  present(state: State, shot: Shot, alone = false): HTMLCanvasElement {
    const { canvas, renderer } = this.gpu;
    const frame = this.look(state, shot);
    resize(canvas, frame.width, frame.height);
    renderer.draw(frame, alone);
    return canvas;
  }

  draw(state: State, shot: Shot = {}): Promise<Picture> {
    if (shot.stage === 'sunhours')
      return drawSunHours(this.streamer.resources.world, state, shot, this.closing.signal);
    return this.render(state, shot, false) as Promise<Picture>;
  }

  async drawFloats(state: State, shot: Shot = {}): Promise<FloatStages> {
    return splitFloats((await this.render(state, shot, true)) as FloatPicture);
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.cpu.dispose();
    this.streamer.dispose();
    this.device?.renderer.dispose();
    releaseContext(this.device?.gl ?? null);
  }

  private async render(state: State, shot: Shot, floats: boolean): Promise<AnyPicture> {
    const submitted = this.submitted.then(async () => {
      await this.settle(state);
      // In an object, so that the next frame does not wait for the CPU to finish this one.
      if (shot.backend === 'trace') return { picture: this.trace(state, shot, floats) };
      return (shot.backend ?? DEFAULT_SHOT.backend) === 'cpu'
        ? { picture: this.cpu.draw(this.streamer.resources, state, shot, floats) }
        : { picture: this.readGpu(state, shot, floats) };
    });
    this.submitted = submitted.then(ignore, ignore);
    return (await submitted).picture;
  }

  private async trace(state: State, shot: Shot, floats: boolean): Promise<AnyPicture> {
    const { samples, stage } = shot;
    checkTraceable(samples, floats ? undefined : (stage as Stage));
    const scene = this.traceScene(state, shot, !floats);
    const radiance = await traceInPage(scene, { samples, seed: state.seed, signal: this.closing.signal });
    return floats ? radiance : toneMapped(radiance, scene);
  }

  private readGpu(state: State, shot: Shot, floats: boolean): AnyPicture {
    const { gl, renderer } = this.gpu;
    const frame = this.viewer.look(this.streamer.resources, state, {
      ...stillOptions(state, shot),
      linear: floats,
    });
    const picture = floats ? renderer.readFloats(frame) : renderer.read(frame, shot.stage as Stage);
    if (gl.isContextLost()) throw new Error('The GPU was lost while it drew. Try again, or a smaller size.');
    return picture;
  }
}
