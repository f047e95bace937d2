// The studio for a page: the GPU draws on a canvas of its own, and the CPU reference in a worker.

import { releaseContext } from '../../platform/display.ts';
import { resize } from '../../platform/dom.ts';
import type { StreamerOptions } from '../../engine/resources/options.ts';
import { ResourceStreamer } from '../../engine/resources/resource-streamer.ts';
import { startThread, type Thread } from '../../platform/workers/thread.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { CONTEXT_ATTRIBUTES, GpuRenderer } from '../../engine/render/gpu/renderer.ts';
import { DEFAULT_SHOT, shotOf, stillOptions, type Shot, type Studio } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { Frame } from '../../engine/view/frame.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { gatherProps } from '../../game/props/all.ts';
import { Viewer } from '../../game/viewer.ts';
import type { World } from '../../engine/world/world.ts';
import type { CpuDraw } from './cpu-worker.ts';
import cpuWorker from './cpu-worker.ts?worker&url';

export interface Gpu {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly renderer: GpuRenderer;
}

export class PageStudio implements Studio {
  private readonly viewer = new Viewer(gatherProps);
  private cpu!: Thread<CpuDraw>;
  /** A worker that fails to load never answers, so every call races against this. */
  private readonly workerFault = new Promise<Error>((resolve) => {
    this.cpu = startThread(cpuWorker, () => resolve(new Error('The CPU renderer could not be loaded.')));
  });
  private sent: Partial<RenderResources> = {};
  private settled?: { moment: string; done: Promise<void> };
  private device: Gpu | null = null;

  private constructor(private readonly supply: ResourceStreamer) {}

  static async open(world: World, state: State, options?: StreamerOptions): Promise<PageStudio> {
    return new PageStudio(await ResourceStreamer.open(world, state, options));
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
    const moment = [state.date, state.hour, state.weather.cloud].join();
    if (moment !== this.settled?.moment) this.settled = { moment, done: this.supply.settle(state) };
    return this.settled.done;
  }

  /** The frame under the light that was last settled. It holds until the next call of any method. */
  look(state: State, shot: Shot, record = false): Frame {
    return this.viewer.look(this.supply.resources, state, { ...stillOptions(state, shot), record });
  }

  /** Draws on the GPU's canvas, with no wait and no read-back. A frame that is `alone` sets no shaders compiling. */
  present(state: State, shot: Shot, alone = false): HTMLCanvasElement {
    const { canvas, renderer } = this.gpu;
    const frame = this.look(state, shot);
    resize(canvas, frame.width, frame.height);
    renderer.draw(frame, alone);
    return canvas;
  }

  async draw(state: State, shot: Shot = {}): Promise<Picture> {
    await this.settle(state);
    const { stage, backend = DEFAULT_SHOT.backend } = shot;
    if (backend === 'cpu') {
      const drawn = await Promise.race([this.cpu.remote(this.news(), state, shotOf(shot)), this.workerFault]);
      if (drawn instanceof Error) throw drawn;
      return drawn;
    }
    const { gl, renderer } = this.gpu;
    const picture = renderer.read(this.look(state, shot), stage);
    if (gl.isContextLost()) throw new Error('The GPU was lost while it drew. Try again, or a smaller size.');
    return picture;
  }

  async close(): Promise<void> {
    this.cpu.end();
    this.supply.dispose();
    this.device?.renderer.dispose();
    releaseContext(this.device?.gl ?? null);
  }

  /** The parts of the resources that the worker does not have yet. */
  private news(): Partial<RenderResources> {
    const { sent } = this;
    this.sent = { ...this.supply.resources };
    return Object.fromEntries(
      Object.entries(this.sent).filter(([name, part]) => part !== sent[name as keyof RenderResources]),
    );
  }
}
