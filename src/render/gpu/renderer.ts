// The WebGL2 renderer: uploads a frame, expands its spans, and lays its billboards over them.

import { createBufferFromTypedArray, createFramebufferInfo } from 'twgl.js';
import type { Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import { ROW, UNIFORMS } from '../../view/layout.ts';
import { STAGES, type Renderer, type Stage } from '../renderer.ts';
import { surfaceTableOf } from '../surface-table.ts';
import { CURVED, EVERYTHING, HAZE, MENU, MIXED, REFLECTS } from './needs.ts';
import { Programs, STAGE, SWITCHES } from './programs.ts';
import { Textures } from './textures.ts';
import { Tiles } from './tiles.ts';

const { BILLBOARDS, FULL, TRUE_PITCH, LINKS, FADES } = SWITCHES;
const WHOLE_MENU = (1 << MENU.length) - 1;
/** A tile texel that is never written: an empty rectangle. */
const NO_TILE = ROW - 1;

/** The switches that hold for a whole frame. */
function switchesOf({ quality, camera, scenery }: Frame): number {
  return (
    (quality === 'full' ? FULL : 0) |
    (camera.sheared ? 0 : TRUE_PITCH) |
    (scenery.world.hasLinks ? LINKS : 0) |
    (surfaceTableOf(scenery).fades ? FADES : 0)
  );
}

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
  private readonly tiles = new Tiles();
  /** The variants that have been drawn with. */
  private readonly used = new Set<number>();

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

  /** Draws with the programs that are ready, and gets on with compiling the rest. */
  draw(frame: Frame): void {
    const { programs, tiles } = this;
    const switches = switchesOf(frame);
    tiles.survey(frame);
    let ready = 0;
    let enough = false;
    for (let i = MENU.length - 1; i >= 0; i--) {
      if (programs.has(switches | MENU[i])) {
        ready |= 1 << i;
        enough ||= (tiles.union & ~MENU[i]) === 0;
      }
    }
    this.expand(frame, enough ? ready : 1 << (MENU.length - 1), switches);
    this.overlay(frame, switches);
    for (let i = 0; i < MENU.length && ready !== WHOLE_MENU; i++) programs.wish(switches | MENU[i]);
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    for (const needs of MENU) this.programs.use(switchesOf(frame) | needs);
    this.draw(frame);
  }

  read(frame: Frame, stage: Stage = 'final'): Picture {
    const { gl } = this;
    const { width, height } = frame;
    // A renderbuffer, since making a texture would unbind one of ours.
    const target = createFramebufferInfo(gl, [{ format: gl.RGBA8, samples: 1 }], width, height);
    const upsideDown = new Uint8Array(4 * width * height);
    try {
      const switches = switchesOf(frame);
      this.tiles.survey(frame);
      if (stage === 'final') {
        this.expand(frame, WHOLE_MENU, switches);
        this.overlay(frame, switches);
      } else {
        const short = STAGE * (STAGES.length - 1 - STAGES.indexOf(stage));
        this.expand(frame, 1 << MENU.indexOf(EVERYTHING - REFLECTS), switches | short);
      }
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

  /** `ready` has a bit for each program on the menu that may be used. */
  private expand(frame: Frame, ready: number, switches: number): void {
    const { gl, programs, tiles, used } = this;
    tiles.group(ready);
    this.textures.update(frame, tiles);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, frame.block);
    gl.viewport(0, 0, frame.width, frame.height);
    for (let i = 0; i < MENU.length; i++) {
      const variant = switches | MENU[i];
      const count = tiles.starts[i + 1] - tiles.starts[i];
      // Some drivers finish compiling at the first draw. Better now than when the rain starts.
      if (count === 0 && (used.has(variant) || !programs.has(variant))) continue;
      programs.use(variant);
      gl.drawArrays(gl.TRIANGLES, 6 * (count ? tiles.starts[i] : NO_TILE), 6 * (count || 1));
      used.add(variant);
    }
  }

  private overlay({ billboards, scenery }: Frame, switches: number): void {
    const { gl } = this;
    this.programs.use(
      (switches & ~FADES) | BILLBOARDS | MIXED | CURVED | (scenery.world.level.oculus ? HAZE : 0),
    );
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, 6 * billboards.count);
    gl.disable(gl.BLEND);
  }
}
