// The WebGL2 renderer. It uploads a frame and draws three things: what the floors reflect, if they do; the spans,
// tile by tile; and the billboards over them.

import { flipped, type FloatPicture, type Picture } from '../../image/picture.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { isSoftware, STAGES, type Renderer, type Stage } from '../renderer.ts';
import { Programs } from './programs.ts';
import { CubeTexture } from './cube-texture.ts';
import { Glare } from './glare.ts';
import { Target } from './target.ts';
import { UNIT } from './units.ts';
import { STAGE, SWITCHES } from './sources.ts';
import { Textures } from './textures.ts';
import { REFLECTING_RECTANGLE, Tiles } from './tiles.ts';
import { UniformBlock } from './uniform-block.ts';
import { VariantPlan } from './variant-plan.ts';

const { BILLBOARDS, REFLECTION, FULL, GLARE_PASSES, FLOATS } = SWITCHES;

/** Spans give each pixel once and billboards do their own depth test, so the canvas needs colour alone. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = {
  // Some phones emulate a canvas without alpha, at a cost. Every pixel's is 1.
  alpha: true,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

/** Pixels. In a smaller frame, the simpler variants would never repay their compiling. */
export const WORTH_COMPILING = 160 * 120;

export class GpuRenderer implements Renderer {
  readonly name: string;
  readonly canDrawBest: boolean;
  isIdle = true;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly reflection: Target;
  /** Made for the first frame of best quality. */
  private glare: Glare | null = null;
  private cubes: CubeTexture | null = null;
  private readonly block: UniformBlock;
  private readonly tiles = new Tiles();
  private readonly plan: VariantPlan;

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    // A quad's vertices all have the same flat varyings, and Direct3D and Metal would emulate taking the last's.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.programs = new Programs(gl, isSoftware(this.name));
    this.canDrawBest = Glare.isPossible(gl);
    this.plan = new VariantPlan(isSoftware(this.name));
    this.textures = new Textures(gl);
    this.reflection = new Target(gl, UNIT.reflection, gl.RGBA8);
    this.block = new UniformBlock(gl);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  get isWarm(): boolean {
    return this.plan.next(this.isIdle) === undefined;
  }

  expect(quality: Quality): void {
    this.plan.expect(quality);
  }

  /** A frame that is not `alone` makes do with the programs that are ready, and gets on with compiling the rest. */
  draw(frame: Frame, alone = false): void {
    const { plan, programs } = this;
    plan.follow(frame);
    const waits = alone || frame.width * frame.height < WORTH_COMPILING;
    if (!waits) plan.expect(frame.quality);
    const variants = plan.cheapestFirst(frame.quality, (variant) => programs.has(variant));
    this.upload(frame, variants);
    // The first frame has enough to wait for.
    if (!alone && !programs.isEmpty) this.warmUp(frame);
    this.drawInto(null, frame, variants, waits);
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    this.plan.follow(frame);
    this.expect(frame.quality);
    for (const { variant } of this.plan.cold) this.programs.use(variant);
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
    for (const part of [this.programs, this.textures, this.reflection, this.block, this.glare, this.cubes])
      part?.dispose();
  }

  /** One a frame, so that none waits long where the driver compiles on the drawing thread. */
  private warmUp(frame: Frame): void {
    const { gl, programs, plan } = this;
    const variant = plan.next(this.isIdle);
    if (variant === undefined) return;
    const isLinked = programs.pursue(variant);
    if (isLinked) plan.done(variant);
    // The next one links while this one is drawn with.
    const following = isLinked ? plan.next(this.isIdle) : undefined;
    if (following !== undefined) programs.pursue(following);
    if (!programs.has(variant)) return;
    // Some drivers finish compiling at the first draw into each kind of target. The frame will cover these pixels.
    if (variant & (REFLECTION | BILLBOARDS)) {
      this.bindReflection(frame);
      gl.viewport(0, 0, 1, 1);
      this.drawQuads(variant, 0, 1);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, 1, 1);
    if (!(variant & (REFLECTION | GLARE_PASSES))) this.drawQuads(variant, 0, 1);
  }

  private upload(frame: Frame, variants: readonly number[]): void {
    if (frame.quality === 'best') this.drawCubeMaps(frame);
    this.uploadAlone(frame, variants);
  }

  private uploadAlone(frame: Frame, variants: readonly number[]): void {
    const { count } = frame.texels;
    this.tiles.pack(frame, variants);
    this.textures.update(frame);
    this.block.update(frame.uniforms);
    frame.texels.count = count;
  }

  private drawCubeMaps({ cubeMaps }: Frame): void {
    if (!this.canDrawBest) throw new Error('This GPU cannot draw into floats, which best quality needs.');
    const { useful } = this.plan.passes.best;
    (this.cubes ??= new CubeTexture(this.gl)).update(cubeMaps, (target, face) => {
      this.uploadAlone(face, useful);
      this.drawInto(target, face, useful, true, false);
    });
  }

  /** `output` is 0 for the finished picture, a multiple of STAGE, or FLOATS. */
  private readInto(data: Uint8Array | Uint32Array, frame: Frame, output: number): void {
    const { gl } = this;
    const { width, height } = frame;
    const [internal, format, type] =
      output === FLOATS
        ? [gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT]
        : [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE];
    // A renderbuffer, since making a texture would unbind one of ours.
    const [target, colour] = [gl.createFramebuffer(), gl.createRenderbuffer()];
    gl.bindRenderbuffer(gl.RENDERBUFFER, colour);
    gl.renderbufferStorage(gl.RENDERBUFFER, internal, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colour);
    try {
      this.plan.follow(frame);
      // A finished picture is read through every variant that play may use.
      const specialises = output === 0 && width * height >= WORTH_COMPILING;
      const variants = this.plan
        .cheapestFirst(frame.quality, () => specialises)
        .map((variant) => variant + output);
      this.upload(frame, variants);
      this.drawInto(target, frame, variants, true);
      gl.readPixels(0, 0, width, height, format, type, data);
    } finally {
      gl.deleteFramebuffer(target);
      gl.deleteRenderbuffer(colour);
    }
  }

  /** Unless it `waits`, it leaves out the reflections and the billboards until their programs are ready. */
  private drawInto(
    target: WebGLFramebuffer | null,
    frame: Frame,
    variants: readonly number[],
    waits: boolean,
    glares = frame.quality === 'best',
  ): void {
    const { gl, plan, tiles } = this;
    const { reflected, count } = frame.billboards;
    const { reflection, billboards } = plan.passes[frame.quality];
    const hasBillboards = waits || plan.isDone(billboards);
    if (frame.reflects && variants[0] < STAGE && (waits || plan.isDone(reflection))) {
      this.bindReflection(frame);
      this.drawQuads(reflection, REFLECTING_RECTANGLE, REFLECTING_RECTANGLE + 1);
      if (hasBillboards) this.drawQuads(billboards, 0, reflected, true);
    }
    const isFinal = variants[0] < FLOATS;
    const glare = glares && isFinal ? (this.glare ??= new Glare(gl, this.programs)) : null;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, frame.width, frame.height);
    glare?.begin(frame);
    variants.forEach((variant, i) => this.drawQuads(variant, tiles.starts[i], tiles.starts[i + 1]));
    if (hasBillboards && isFinal) this.drawQuads(billboards, reflected, count);
    glare?.finish(target, frame);
  }

  private bindReflection({ width, height, quality }: Frame): void {
    const scale = quality === 'best' ? 1 : 2;
    this.reflection.bind(Math.ceil(width / scale), Math.ceil(height / scale));
  }

  /** Draws a run of the tiles' rectangles, or of the billboards. */
  private drawQuads(variant: number, first: number, end: number, inFloor = false): void {
    const { gl } = this;
    if (end === first) return;
    this.programs.use(variant);
    if (variant & BILLBOARDS) {
      this.programs.setPass(variant, Number(inFloor));
      gl.enable(gl.BLEND);
    } else this.textures.filterFor(variant & FULL ? 'full' : 'fast');
    gl.drawArrays(gl.TRIANGLES, 6 * first, 6 * (end - first));
    if (variant & BILLBOARDS) gl.disable(gl.BLEND);
  }
}
