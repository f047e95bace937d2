// The WebGL2 renderer. It uploads a frame and draws three things: what the floors reflect, if they do; the
// spans, tile by tile; and the billboards over them.

import { createBufferFromTypedArray, createFramebufferInfo } from 'twgl.js';
import { flipped, type Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import { UNIFORMS } from '../../view/layout.ts';
import { isSoftware, STAGES, type Renderer, type Stage } from '../renderer.ts';
import { surfaceTableOf } from '../surface-table.ts';
import { CURVED, EVERYTHING, HAZE, MENUS, MIXED, SKY, STONE, SUN } from './needs.ts';
import { Programs } from './programs.ts';
import { ReflectionTarget } from './reflection-target.ts';
import { Textures } from './textures.ts';
import { REFLECTING_RECTANGLE, Tiles } from './tiles.ts';
import { STAGE, SWITCHES } from './variants.ts';

const { BILLBOARDS, REFLECTION, FULL, TRUE_PITCH, LINKS, FADES } = SWITCHES;
/** Sets of programs, with a bit for each on the menu. */
const WHOLE_MENU = -1;
const LAST_ONLY = 0;
/** Pixels. A software rasteriser stops drawing to compile, which a few stills would never repay. */
const WORTH_COMPILING = 30 * 640 * 480;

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

const reflectedBillboardVariant = (switches: number): number =>
  billboardVariant((switches & ~FULL) | REFLECTION);

/** Every variant that such frames are drawn with. Those that nothing can stand in for come first. */
const variantsFor = (switches: number): number[] => [
  billboardVariant(switches | HAZE),
  reflectionVariant(switches),
  reflectedBillboardVariant(switches),
  ...MENUS[switches & FULL ? 'full' : 'fast'].map((needs) => switches | needs),
  billboardVariant(switches),
];

export class GpuRenderer implements Renderer {
  readonly name: string;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly reflection: ReflectionTarget;
  private readonly block: WebGLBuffer;
  private readonly tiles = new Tiles();
  /** The variants that are yet to be compiled in the background, and the switches that they are for. */
  private wanted: number[] = [];
  private wantedFor = -1;
  /** Pixels still to draw before compiling those. */
  private patience = 0;

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    this.programs = new Programs(gl, isSoftware(this.name));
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

  /** Draws with the programs that are ready, and gets on with compiling the rest if more frames are to follow. */
  draw(frame: Frame, alone = false): void {
    const switches = switchesOf(frame);
    const menu = MENUS[frame.quality];
    let ready = LAST_ONLY;
    for (let i = 0; i < menu.length; i++) if (this.programs.has(switches | menu[i])) ready |= 1 << i;
    this.upload(frame, ready);
    if (this.wantedFor !== switches) this.want(switches);
    else if (this.patience > 0) this.patience -= frame.width * frame.height;
    else if (!alone) this.compileMore(frame);
    this.drawInto(null, frame, switches);
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    this.draw(frame);
    for (const variant of this.wanted) this.programs.use(variant);
    while (this.wanted.length > 0) this.compileMore(frame);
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
      this.upload(frame, stagesShort ? LAST_ONLY : WHOLE_MENU);
      this.drawInto(target.framebuffer, frame, switchesOf(frame) + STAGE * stagesShort);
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

  private want(switches: number): void {
    this.wantedFor = switches;
    this.wanted = variantsFor(switches);
    if (isSoftware(this.name)) this.patience = WORTH_COMPILING;
    // Play may change quality at any time.
    else this.wanted.push((switches ^ FULL) | EVERYTHING, billboardVariant((switches ^ FULL) | HAZE));
  }

  /** One at a time, so that no frame waits long where the driver compiles on the drawing thread. */
  private compileMore(frame: Frame): void {
    const { gl, programs, wanted } = this;
    if (wanted.length === 0 || !programs.pursue(wanted[0])) return;
    const variant = wanted.shift()!;
    if (!programs.has(variant)) return;
    // Some drivers finish compiling at the first draw. So draw now, where the frame will cover it.
    if (variant & REFLECTION) this.reflection.bind(frame.width, frame.height);
    gl.viewport(0, 0, 1, 1);
    this.drawQuads(variant, 0, 1);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** `ready` is the set of programs that tiles may use. */
  private upload(frame: Frame, ready: number): void {
    const { gl, tiles } = this;
    tiles.survey(frame);
    tiles.group(MENUS[frame.quality], ready);
    this.textures.update(frame, tiles);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, frame.block);
  }

  private drawInto(target: WebGLFramebuffer | null, frame: Frame, switches: number): void {
    const { gl, tiles } = this;
    const { reflected, count } = frame.billboards;
    const menu = MENUS[frame.quality];
    const final = switches < STAGE;
    if (final && frame.spans.reflects) {
      this.reflection.bind(frame.width, frame.height);
      this.drawQuads(reflectionVariant(switches), REFLECTING_RECTANGLE, REFLECTING_RECTANGLE + 1);
      this.drawQuads(reflectedBillboardVariant(switches), 0, reflected);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    }
    gl.viewport(0, 0, frame.width, frame.height);
    for (let i = 0; i < menu.length; i++)
      this.drawQuads(switches | menu[i], tiles.starts[i], tiles.starts[i + 1]);
    // What is in front of the spans meets no haze if they do not.
    const clear = (tiles.allNeeds & HAZE) === 0 && this.programs.has(billboardVariant(switches));
    if (final) this.drawQuads(billboardVariant(clear ? switches : switches | HAZE), reflected, count);
  }

  /** Draws a run of the tiles' rectangles, or of the billboards. */
  private drawQuads(variant: number, first: number, end: number): void {
    const { gl } = this;
    if (end === first) return;
    this.programs.use(variant);
    if (variant & BILLBOARDS) gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 6 * first, 6 * (end - first));
    if (variant & BILLBOARDS) gl.disable(gl.BLEND);
  }
}
