// The WebGL2 renderer. It uploads a frame and draws three things: what the floors reflect, if they do; the
// spans, tile by tile; and the billboards over them.

import { createBufferFromTypedArray, createFramebufferInfo } from 'twgl.js';
import { flipped, type Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import { UNIFORMS } from '../../view/layout.ts';
import { STAGES, type Renderer, type Stage } from '../renderer.ts';
import { surfaceTableOf } from '../surface-table.ts';
import { CURVED, HAZE, MENU_LENGTH, MENUS, MIXED, SKY, STONE, SUN } from './needs.ts';
import { Programs, STAGE, SWITCHES } from './programs.ts';
import { ReflectionTarget } from './reflection-target.ts';
import { Textures } from './textures.ts';
import { NO_RECTANGLE, REFLECTING_RECTANGLE, Tiles } from './tiles.ts';

const { BILLBOARDS, REFLECTION, FULL, TRUE_PITCH, LINKS, FADES } = SWITCHES;
/** Sets of programs, with a bit for each on the menu. The last program can draw anything. */
const WHOLE_MENU = (1 << MENU_LENGTH) - 1;
const LAST_ONLY = 1 << (MENU_LENGTH - 1);

/** Spans give each pixel once and billboards do their own depth test, so the canvas needs colour alone. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

/** The switches that hold for a whole frame. */
function switchesOf({ quality, camera, scenery }: Frame): number {
  return (
    (quality === 'full' ? FULL : 0) |
    (camera.sheared ? 0 : TRUE_PITCH) |
    (scenery.world.hasLinks ? LINKS : 0) |
    (surfaceTableOf(scenery).fades ? FADES : 0)
  );
}

const reflectionVariant = (switches: number): number =>
  (switches & ~FULL) | REFLECTION | STONE | SKY | CURVED | MIXED | SUN | HAZE;

const billboardVariant = (switches: number): number => (switches & ~FADES) | BILLBOARDS | MIXED | CURVED;

export class GpuRenderer implements Renderer {
  readonly name: string;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly reflection: ReflectionTarget;
  private readonly block: WebGLBuffer;
  private readonly tiles = new Tiles();
  /** The variants that have been drawn with. */
  private readonly used = new Set<number>();

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    this.programs = new Programs(gl, this.name);
    this.textures = new Textures(gl);
    this.reflection = new ReflectionTarget(gl);
    this.block = createBufferFromTypedArray(
      gl,
      new Float32Array(4 * UNIFORMS.length),
      gl.UNIFORM_BUFFER,
      gl.DYNAMIC_DRAW,
    );
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.block);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  /** Draws with the programs that are ready, and gets on with compiling the rest. */
  draw(frame: Frame): void {
    const { programs } = this;
    const switches = switchesOf(frame);
    const menu = MENUS[frame.quality];
    let ready = LAST_ONLY;
    for (let i = 0; i < MENU_LENGTH; i++) if (programs.has(switches | menu[i])) ready |= 1 << i;
    this.drawInto(null, frame, ready, switches);
    // One at a time, so that no frame waits long where the driver compiles on the drawing thread.
    let idle = true;
    for (let i = 0; i < MENU_LENGTH && idle && ready !== WHOLE_MENU; i++)
      idle = programs.pursue(switches | menu[i]);
    idle &&= programs.pursue(billboardVariant(switches)) && programs.pursue(reflectionVariant(switches));
    if (idle) programs.pursue(billboardVariant((switches & ~FULL) | REFLECTION));
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    const switches = switchesOf(frame);
    for (const needs of MENUS[frame.quality]) this.programs.use(switches | needs);
    this.programs.use(billboardVariant(switches));
    this.programs.use(reflectionVariant(switches));
    this.draw(frame);
  }

  read(frame: Frame, stage: Stage = 'final'): Picture {
    const { gl } = this;
    const { width, height } = frame;
    const stagesShort = STAGES.length - 1 - STAGES.indexOf(stage);
    // Asking for samples gets a renderbuffer; making a texture would unbind one of ours.
    const target = createFramebufferInfo(gl, [{ format: gl.RGBA8, samples: 1 }], width, height);
    const data = new Uint8Array(4 * width * height);
    try {
      this.drawInto(
        target.framebuffer,
        frame,
        stagesShort ? LAST_ONLY : WHOLE_MENU,
        switchesOf(frame) + STAGE * stagesShort,
      );
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    } finally {
      gl.deleteFramebuffer(target.framebuffer);
      gl.deleteRenderbuffer(target.attachments[0]);
    }
    return flipped({ width, height, data });
  }

  dispose(): void {
    this.gl.useProgram(null);
    this.programs.dispose();
    this.textures.dispose();
    this.reflection.dispose();
    this.gl.deleteBuffer(this.block);
  }

  private drawInto(target: WebGLFramebuffer | null, frame: Frame, ready: number, switches: number): void {
    const { gl, tiles } = this;
    const menu = MENUS[frame.quality];
    const final = switches < STAGE;
    tiles.survey(frame);
    tiles.group(menu, ready);
    this.textures.update(frame, tiles);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, frame.block);

    const reflecting = frame.spans.reflects ? 1 : 0;
    if (final && this.isDue(reflectionVariant(switches), reflecting)) {
      this.reflection.bind(frame.width, frame.height);
      this.drawRectangles(reflectionVariant(switches), REFLECTING_RECTANGLE, reflecting);
      this.drawBillboards((switches & ~FULL) | REFLECTION, 0, frame.billboards.reflected);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    }
    gl.viewport(0, 0, frame.width, frame.height);
    for (let i = 0; i < MENU_LENGTH; i++) {
      const count = tiles.starts[i + 1] - tiles.starts[i];
      if (this.isDue(switches | menu[i], count))
        this.drawRectangles(switches | menu[i], tiles.starts[i], count);
    }
    const { reflected, count } = frame.billboards;
    // What is in front of the spans meets no haze if they do not.
    const clear = (tiles.allNeeds & HAZE) === 0 && this.programs.has(billboardVariant(switches));
    if (final) this.drawBillboards(switches, reflected, clear ? count : reflected);
    if (final) this.drawBillboards(switches | HAZE, reflected, clear ? reflected : count);
  }

  private drawBillboards(switches: number, first: number, end: number): void {
    const { gl } = this;
    const variant = billboardVariant(switches);
    if (!this.isDue(variant, end - first)) return;
    this.used.add(variant);
    this.programs.use(variant);
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 6 * first, 6 * (end - first));
    gl.disable(gl.BLEND);
  }

  /** Some drivers finish compiling at the first draw, so a new program draws nothing now, not when the rain starts. */
  private isDue(variant: number, rectangles: number): boolean {
    return rectangles > 0 || (this.programs.has(variant) && !this.used.has(variant));
  }

  private drawRectangles(variant: number, first: number, count: number): void {
    this.programs.use(variant);
    this.gl.drawArrays(this.gl.TRIANGLES, 6 * (count ? first : NO_RECTANGLE), 6 * (count || 1));
    this.used.add(variant);
  }
}
