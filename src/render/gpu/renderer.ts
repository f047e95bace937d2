// The WebGL2 renderer: uploads a frame, expands its spans, and lays its billboards over them.

import { createBufferFromTypedArray, createFramebufferInfo } from 'twgl.js';
import type { Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import { UNIFORMS } from '../../view/layout.ts';
import { STAGES, type Renderer, type Stage } from '../renderer.ts';
import { surfaceTableOf } from '../surface-table.ts';
import { Programs, STAGE, SWITCHES } from './programs.ts';
import { Textures } from './textures.ts';

const { BILLBOARDS, FULL, TRUE_PITCH, LINKS, FADES, HAZE, WET, REFLECTS } = SWITCHES;

/** Spans give each pixel once and billboards do their own depth test, so the canvas needs colour alone. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

export class GpuRenderer implements Renderer {
  readonly name: string;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly block: WebGLBuffer;

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    this.programs = new Programs(gl);
    this.textures = new Textures(gl);
    this.block = createBufferFromTypedArray(
      gl,
      new Float32Array(4 * UNIFORMS.length),
      gl.UNIFORM_BUFFER,
      gl.DYNAMIC_DRAW,
    );
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.block);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  draw(frame: Frame, stage: Stage = 'final'): void {
    const { gl, programs } = this;
    const { world } = frame.scenery;
    this.textures.update(frame);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, frame.block);
    gl.viewport(0, 0, frame.width, frame.height);

    const common =
      (frame.quality === 'full' ? FULL : 0) |
      (frame.camera.sheared ? 0 : TRUE_PITCH) |
      (world.hasLinks ? LINKS : 0) |
      (world.level.oculus ? HAZE : 0) |
      (frame.wet ? WET : 0);
    const reflects = frame.spans.reflectedBelow > -Infinity ? REFLECTS : 0;
    const fades = surfaceTableOf(frame.scenery).fades ? FADES : 0;
    programs.use(common | reflects | fades | (STAGE * (STAGES.length - 1 - STAGES.indexOf(stage))));
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    if (stage !== 'final' || frame.billboards.count === 0) return;
    programs.use(common | BILLBOARDS);
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, 6 * frame.billboards.count);
    gl.disable(gl.BLEND);
  }

  read(frame: Frame, stage?: Stage): Picture {
    const { gl } = this;
    const { width, height } = frame;
    // A renderbuffer, since making a texture would unbind one of ours.
    const target = createFramebufferInfo(gl, [{ format: gl.RGBA8, samples: 1 }], width, height);
    const upsideDown = new Uint8Array(4 * width * height);
    try {
      this.draw(frame, stage);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
    } finally {
      gl.deleteFramebuffer(target.framebuffer);
      gl.deleteRenderbuffer(target.attachments[0]);
    }
    const data = new Uint8Array(upsideDown.length);
    const stride = 4 * width;
    for (let row = 0; row < height; row++)
      data.set(upsideDown.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
    return { width, height, data };
  }

  dispose(): void {
    this.gl.useProgram(null);
    this.programs.dispose();
    this.textures.dispose();
    this.gl.deleteBuffer(this.block);
  }
}
