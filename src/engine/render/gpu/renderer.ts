// The WebGL2 renderer. It uploads a frame and draws two layers: what the floors reflect, if they do, and then what
// the eye sees. Each is its spans, a quad apiece, and the billboards over them.

import { createFramebufferInfo } from 'twgl.js';
import { flipped, type FloatPicture, type Picture } from '../../image/picture.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { STAGES, type Renderer, type Stage } from '../renderer.ts';
import { FEATURES, VARIANTS } from './features.ts';
import { Programs } from './programs.ts';
import { Quads } from './quads.ts';
import { ReflectionTarget } from './reflection-target.ts';
import { BILLBOARDS, FLOATS, STAGE } from './sources.ts';
import { Textures } from './textures.ts';
import { UniformBlock } from './uniform-block.ts';

/** Spans give each pixel once and billboards do their own depth test, so the canvas needs colour alone. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = {
  // Some phones emulate a canvas without alpha, at a cost. Every pixel's is 1.
  alpha: true,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

/** Draws the second layer, at either quality. */
const IN_FLOORS = VARIANTS.fast.at(-1)!;
/** Sets of a quality's variants, with a bit for each. */
const ALL = -1;
const LAST_ONLY = 0;
/** Pixels. In a smaller frame, the simpler variants would never repay their compiling. */
export const WORTH_COMPILING = 160 * 120;

/** Whether an output is one of the stages that come before reflections and haze. */
const isEarly = (output: number): boolean => output % FLOATS > 0;

export class GpuRenderer implements Renderer {
  readonly name: string;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly reflection: ReflectionTarget;
  private readonly block: UniformBlock;
  private readonly quads: Quads;
  /** The variants that are yet to be compiled and drawn with, and the qualities that have had theirs put there. */
  private readonly cold: number[] = [];
  private readonly expected = new Set<Quality>();

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    // A quad's vertices all have the same flat varyings, and Direct3D and Metal would emulate taking the last's.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.programs = new Programs(gl);
    this.textures = new Textures(gl);
    this.reflection = new ReflectionTarget(gl);
    this.block = new UniformBlock(gl);
    this.quads = new Quads(gl);
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
  }

  get isWarm(): boolean {
    return this.cold.length === 0;
  }

  expect(quality: Quality): void {
    if (this.expected.has(quality)) return;
    this.expected.add(quality);
    const variants = new Set([...this.cold, BILLBOARDS, ...VARIANTS[quality].toReversed(), IN_FLOORS]);
    this.cold.splice(0, Infinity, ...variants);
  }

  /** Draws with the programs that are ready, and gets on with compiling the rest if more frames are to follow. */
  draw(frame: Frame, alone = false): void {
    const isFirst = this.programs.isEmpty;
    let usable = LAST_ONLY;
    VARIANTS[frame.quality].forEach((variant, i) => (usable |= Number(this.programs.has(variant)) << i));
    this.upload(frame, usable);
    if (!alone && frame.width * frame.height >= WORTH_COMPILING) this.expect(frame.quality);
    if (!alone && !isFirst) this.warmUp(frame);
    this.drawInto(null, frame, 0);
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    this.expect(frame.quality);
    for (const variant of this.cold) this.programs.use(variant);
    do this.draw(frame);
    while (!this.isWarm);
  }

  read(frame: Frame, stage: Stage = 'final'): Picture {
    const data = new Uint8Array(4 * frame.width * frame.height);
    this.readInto(data, frame, STAGE * (STAGES.length - 1 - STAGES.indexOf(stage)));
    return flipped({ width: frame.width, height: frame.height, data });
  }

  /** Radiance in red, green and blue, and distance in alpha. */
  readFloats(frame: Frame): FloatPicture {
    const bits = new Uint32Array(4 * frame.width * frame.height);
    this.readInto(bits, frame, FLOATS);
    return flipped({ width: frame.width, height: frame.height, data: new Float32Array(bits.buffer) });
  }

  dispose(): void {
    this.gl.useProgram(null);
    for (const part of [this.programs, this.textures, this.reflection, this.block, this.quads])
      part.dispose();
  }

  /** One at a time, so that no frame waits long where the driver compiles on the drawing thread. */
  private warmUp(frame: Frame): void {
    const { gl, programs, cold } = this;
    if (cold.length === 0 || !programs.pursue(cold[0])) return;
    const variant = cold.shift()!;
    if (!programs.has(variant)) return;
    // Some drivers finish compiling at the first draw into each kind of target. The frame will cover these.
    if (variant === IN_FLOORS || variant === BILLBOARDS) {
      this.reflection.begin(frame.width, frame.height);
      gl.viewport(0, 0, 1, 1);
      this.drawQuads(variant, 0, 1);
      this.reflection.end();
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, 1, 1);
    this.drawQuads(variant, 0, 1);
  }

  private upload(frame: Frame, usable: number): void {
    this.quads.update(frame, usable);
    this.textures.update(frame);
    this.block.update(frame.uniforms);
  }

  private readInto(data: Uint8Array | Uint32Array, frame: Frame, output: number): void {
    const { gl } = this;
    const { width, height } = frame;
    const [internal, format, type] =
      output === FLOATS
        ? [gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT]
        : [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE];
    // Asking for samples gets a renderbuffer; making a texture would unbind one of ours.
    const target = createFramebufferInfo(gl, [{ format: internal, samples: 1 }], width, height);
    try {
      this.upload(frame, isEarly(output) || width * height < WORTH_COMPILING ? LAST_ONLY : ALL);
      this.drawInto(target.framebuffer, frame, output);
      gl.readPixels(0, 0, width, height, format, type, data);
    } finally {
      gl.deleteFramebuffer(target.framebuffer);
      gl.deleteRenderbuffer(target.attachments[0]);
    }
  }

  /** `output` is added to each variant: 0 for the finished picture, a multiple of STAGE, or FLOATS. */
  private drawInto(target: WebGLFramebuffer | null, frame: Frame, output: number): void {
    const { gl } = this;
    const { starts } = this.quads;
    const variants = VARIANTS[frame.quality];
    const billboards = starts[variants.length + 1];
    const direct = billboards + frame.billboards.reflected;
    if (frame.reflects && !isEarly(output)) {
      this.reflection.begin(frame.width, frame.height);
      this.drawQuads(IN_FLOORS, starts[variants.length], billboards);
      this.drawQuads(BILLBOARDS, billboards, direct, true);
      this.reflection.end();
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, frame.width, frame.height);
    gl.clearColor(0, 0, 0, 1);
    if (output !== FLOATS) gl.clear(gl.COLOR_BUFFER_BIT);
    variants.forEach((variant, i) => this.drawQuads(variant + output, starts[i], starts[i + 1]));
    if (!output) this.drawQuads(BILLBOARDS, direct, billboards + frame.billboards.count);
  }

  private drawQuads(variant: number, first: number, end: number, inFloor = false): void {
    const { gl } = this;
    if (end === first) return;
    this.programs.use(variant);
    if (variant === BILLBOARDS) gl.uniform1i(this.programs.locationOf(variant, 'inFloor'), Number(inFloor));
    else this.textures.filterFor(variant & FEATURES.FULL ? 'full' : 'fast');
    // With smooth edges, the shares of a pixel add up. Otherwise each quad goes over the last.
    gl.blendFunc(gl.ONE, variant & FEATURES.FULL && variant < STAGE ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    this.quads.draw(first, end);
  }
}
