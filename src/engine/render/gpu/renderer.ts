// The WebGL2 renderer. It uploads a frame and draws three things: what the floors reflect, if they do; the spans,
// tile by tile; and the billboards over them.

import { flipped, type FloatPicture, type Picture } from '../../image/picture.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { isSoftware, STAGES, type Renderer, type Stage } from '../renderer.ts';
import { BeamTextures } from './beam-textures.ts';
import { CubeTexture } from './cube-texture.ts';
import { Glare } from './glare.ts';
import type { Programs } from './programs.ts';
import { sourcesOf } from './sources.ts';
import { SpanRenderer, variantFor, WORTH_COMPILING } from './span-renderer.ts';
import { STAGE, SWITCHES } from './switches.ts';
import { REFLECTING_RECTANGLE, Tiles } from './tiles.ts';
import { VariantPlan } from './variant-plan.ts';

const { BILLBOARDS, REFLECTION, GLARE_PASSES, FLOATS } = SWITCHES;

export class GpuRenderer implements Renderer {
  readonly name: string;
  readonly canDrawBest: boolean;
  isIdle = true;
  private readonly programs: Programs;
  /** Made for the first frame of best quality. */
  private glare: Glare | null = null;
  private cubes: CubeTexture | null = null;
  private readonly beams: BeamTextures;
  private readonly tiles = new Tiles();
  private readonly plan: VariantPlan;
  private hasDrawn = false;

  /**
   * Takes over the context's state, or goes on from a renderer that has drawn the first frames alone. `draw` and `read`
   * throw if a shader will not link.
   */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly spans = new SpanRenderer(gl),
  ) {
    this.name = spans.name;
    this.canDrawBest = spans.canDrawBest;
    this.programs = spans.programs;
    this.programs.sourcesOf = sourcesOf;
    this.beams = new BeamTextures(gl);
    this.plan = new VariantPlan(isSoftware(this.name));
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
    if (!waits && this.canLeaveToSpans(frame)) return this.spans.draw(frame);
    this.hasDrawn = true;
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
    for (const part of [this.spans, this.beams, this.glare, this.cubes]) part?.dispose();
  }

  /** The program of a page's first frames knows no sunbeams. It goes on drawing while the one that does is linked. */
  private canLeaveToSpans(frame: Frame): boolean {
    const { plan, programs } = this;
    const [whole] = plan.passes[frame.quality].useful;
    return (
      !this.hasDrawn &&
      !frame.world.glass &&
      !programs.has(whole) &&
      !plan.isDone(whole) &&
      programs.has(variantFor(frame))
    );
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
    this.tiles.pack(frame, variants);
    this.spans.upload(frame);
    this.beams.update(frame.beams);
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
    this.spans.reflection.bind(Math.ceil(width / scale), Math.ceil(height / scale));
  }

  /** Draws a run of the tiles' rectangles, or of the billboards. */
  private drawQuads(variant: number, first: number, end: number, inFloor = false): void {
    const { gl } = this;
    if (end === first) return;
    if (!(variant & BILLBOARDS)) return this.spans.drawQuads(variant, first, end);
    this.programs.use(variant);
    this.programs.setPass(variant, Number(inFloor));
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 6 * first, 6 * (end - first));
    gl.disable(gl.BLEND);
  }
}
