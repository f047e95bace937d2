// The canvas and whatever draws on it. It prefers the GPU, rebuilds it after a lost context, and hands over
// to the CPU reference where there is no WebGL2 or a shader will not link.

import type { GpuRenderer } from '../engine/render/gpu/renderer.ts';
import { CONTEXT_ATTRIBUTES, SpanRenderer } from '../engine/render/gpu/span-renderer.ts';
import type { LiveRenderer } from '../engine/render/renderer.ts';
import type { Frame } from '../engine/view/frame.ts';
import { resize } from './dom.ts';
import { arrivalOf } from './lazy.ts';

export type Backend = 'gpu' | 'cpu';

/** Some browsers never give a lost context back. After this long, a new canvas is tried instead. */
const RESTORE_MS = 3000;

export interface DisplayEvents {
  lost(): void;
  /** There is a new renderer, with nothing drawn yet. */
  rebuilt(): void;
  /** The CPU is taking over, for this reason. */
  fellBack(reason: string): void;
  /** Nothing can draw. */
  failed(error: unknown): void;
}

export const releaseContext = (gl: WebGL2RenderingContext | null): void =>
  gl?.getExtension('WEBGL_lose_context')?.loseContext();

export class Display {
  backend: Backend = 'gpu';
  /** Null while a context is lost or a renderer is on its way. */
  renderer: LiveRenderer | null = null;
  /** Settles once the CPU has taken over from a shader that failed in mid-frame. */
  rebuilding: Promise<void> = Promise.resolve();
  private canvas: HTMLCanvasElement | null = null;
  private gl: WebGL2RenderingContext | null = null;
  private objectFit = 'cover';
  private asked: Backend | null = null;
  private restoring: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly holder: HTMLElement,
    private readonly events: DisplayEvents,
    /** Until it has this, from here or from `complete`, the GPU draws spans alone. */
    private WholeRenderer?: typeof GpuRenderer,
  ) {}

  get isLost(): boolean {
    return !!this.gl?.isContextLost();
  }

  async use(backend: Backend): Promise<void> {
    if (backend === this.asked) return;
    await (backend === 'cpu' ? this.startCpu() : this.startGpu());
    this.asked = backend;
  }

  complete(WholeRenderer: typeof GpuRenderer): void {
    const { gl, renderer } = this;
    this.WholeRenderer = WholeRenderer;
    if (gl && renderer instanceof SpanRenderer) this.renderer = new WholeRenderer(gl, renderer);
  }

  /** Whether a frame of another shape than the element is shown whole, or cropped to fill it. */
  letterbox(whole: boolean): void {
    this.objectFit = whole ? 'contain' : 'cover';
    if (this.canvas) this.canvas.style.objectFit = this.objectFit;
  }

  /** Returns false if there is nothing to draw with just now. */
  draw(frame: Frame, alone?: boolean): boolean {
    const { canvas, renderer, gl } = this;
    if (!canvas || !renderer) return false;
    resize(canvas, frame.width, frame.height);
    try {
      renderer.draw(frame, alone);
      return true;
    } catch (error) {
      // Programs are linked when they are first needed.
      if (!gl) throw error;
      this.rebuilding = this.shaderFailed(gl, error).catch((failure: unknown) => this.events.failed(failure));
      return false;
    }
  }

  dispose(): void {
    const { canvas, renderer, gl } = this;
    this.canvas = this.renderer = this.gl = null;
    clearTimeout(this.restoring);
    renderer?.dispose();
    releaseContext(gl);
    canvas?.remove();
  }

  /** A canvas can never change its kind of context, so each start needs a new one. */
  private newCanvas(): HTMLCanvasElement {
    this.dispose();
    const canvas = (this.canvas = this.holder.appendChild(document.createElement('canvas')));
    Object.assign(canvas.style, {
      display: 'block',
      width: '100%',
      height: '100%',
      objectFit: this.objectFit,
    });
    return canvas;
  }

  private async startGpu(): Promise<void> {
    const canvas = this.newCanvas();
    const gl = (this.gl = canvas.getContext('webgl2', CONTEXT_ATTRIBUTES));
    if (!gl) return this.fallBack('This browser offers no WebGL2');
    const failed = (error: unknown) => this.events.failed(error);
    canvas.addEventListener('webglcontextlost', (event) => {
      if (gl !== this.gl) return;
      event.preventDefault();
      this.renderer = null;
      this.restoring = setTimeout(() => void this.startGpu().catch(failed), RESTORE_MS);
      this.events.lost();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      if (gl !== this.gl) return;
      clearTimeout(this.restoring);
      this.buildOn(gl).catch(failed);
    });
    return this.buildOn(gl);
  }

  private async buildOn(gl: WebGL2RenderingContext): Promise<void> {
    try {
      this.renderer = new (this.WholeRenderer ?? SpanRenderer)(gl);
    } catch (error) {
      return this.shaderFailed(gl, error);
    }
    this.backend = 'gpu';
    this.events.rebuilt();
  }

  private async shaderFailed(gl: WebGL2RenderingContext, error: unknown): Promise<void> {
    // Everything fails on a lost context, and the event that says so is on its way.
    if (gl.isContextLost()) return;
    console.warn(error);
    return this.fallBack('This graphics driver could not build the shaders');
  }

  private async fallBack(reason: string): Promise<void> {
    this.renderer = null;
    await this.startCpu();
    this.events.fellBack(reason);
  }

  private async startCpu(): Promise<void> {
    const { CpuRenderer } = await arrivalOf('The CPU renderer', import('../engine/render/cpu/renderer.ts'));
    this.renderer = new CpuRenderer(this.newCanvas().getContext('2d', { alpha: false })!);
    this.backend = 'cpu';
    this.events.rebuilt();
  }
}
