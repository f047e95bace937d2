// The WebGL2 renderer. It uploads a frame and draws three things: what the floors reflect, if they do; the spans,
// tile by tile; and the billboards over them.

import { createFramebufferInfo } from 'twgl.js';
import { flipped, type FloatPicture, type Picture } from '../../image/picture.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import type { World } from '../../world/world.ts';
import { isSoftware, STAGES, type Renderer, type Stage } from '../renderer.ts';
import { FEATURES, VARIANTS } from './features.ts';
import { Programs } from './programs.ts';
import { ReflectionTarget } from './reflection-target.ts';
import { STAGE, SWITCHES } from './sources.ts';
import { Textures } from './textures.ts';
import { REFLECTING_RECTANGLE, Tiles } from './tiles.ts';
import { UniformBlock } from './uniform-block.ts';

const { STONE, SKY, CURVED, MIXED, SUN, HAZE } = FEATURES;
const { BILLBOARDS, REFLECTION, FULL, LINKS, FADES, FLOATS } = SWITCHES;

/** Spans give each pixel once and billboards do their own depth test, so the canvas needs colour alone. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = {
  // Some phones emulate a canvas without alpha, at a cost. Every pixel's is 1.
  alpha: true,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

/** Sets of a quality's variants, with a bit for each. */
const ALL = -1;
const LAST_ONLY = 0;
/** Pixels. In a smaller frame, the simpler variants would never repay their compiling. */
export const WORTH_COMPILING = 160 * 120;

/** The variants that frames of one world are drawn with. */
function variantsOf(world: World): Record<Quality, number[]> & { reflection: number; billboards: number } {
  const links = world.hasLinks ? LINKS : 0;
  const switches = links | (world.surfaces.some(({ fade }) => fade > 0) ? FADES : 0);
  return {
    fast: VARIANTS.fast.map((features) => features | switches),
    full: VARIANTS.full.map((features) => features | switches | FULL),
    reflection: REFLECTION | switches | STONE | SKY | CURVED | MIXED | SUN | HAZE,
    billboards: BILLBOARDS | links | CURVED | MIXED | HAZE,
  };
}

export class GpuRenderer implements Renderer {
  readonly name: string;
  private readonly programs: Programs;
  private readonly textures: Textures;
  private readonly reflection: ReflectionTarget;
  private readonly block: UniformBlock;
  private readonly tiles = new Tiles();
  private world: World | null = null;
  private variants!: ReturnType<typeof variantsOf>;
  /** The qualities that frames may have, and the variants that have been compiled and drawn with, or have failed. */
  private readonly expected = new Set<Quality>();
  private readonly warm = new Set<number>();
  /** The rest, in the order in which to compile them. */
  private cold: number[] = [];

  /** Takes over the context's state. `draw` and `read` throw if a shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    // A quad's vertices all have the same flat varyings, and Direct3D and Metal would emulate taking the last's.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.programs = new Programs(gl, isSoftware(this.name));
    this.textures = new Textures(gl);
    this.reflection = new ReflectionTarget(gl);
    this.block = new UniformBlock(gl);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  get isWarm(): boolean {
    return this.cold.length === 0;
  }

  expect(quality: Quality): void {
    if (this.expected.has(quality)) return;
    this.expected.add(quality);
    this.listCold();
  }

  /** Draws with the programs that are ready, and gets on with compiling the rest if more frames are to follow. */
  draw(frame: Frame, alone = false): void {
    this.follow(frame);
    if (!alone && frame.width * frame.height >= WORTH_COMPILING) this.expect(frame.quality);
    let usable = LAST_ONLY;
    this.variants[frame.quality].forEach((variant, i) => (usable |= Number(this.programs.has(variant)) << i));
    this.upload(frame, usable);
    // The first frame has enough to wait for.
    if (!alone && !this.programs.isEmpty) this.warmUp(frame);
    this.drawInto(null, frame, 0);
  }

  /** Compiles every program for frames like this one, now, as a benchmark wants. */
  prepare(frame: Frame): void {
    this.follow(frame);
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
    for (const part of [this.programs, this.textures, this.reflection, this.block]) part.dispose();
  }

  private follow({ resources: { world } }: Frame): void {
    if (world === this.world) return;
    this.world = world;
    this.variants = variantsOf(world);
    this.listCold();
  }

  /** Those that nothing can stand in for come first. */
  private listCold(): void {
    if (!this.world || this.expected.size === 0) return;
    const lists = [...this.expected].map((quality) => this.variants[quality]);
    const all = [
      this.variants.billboards,
      this.variants.reflection,
      ...lists.map((list) => list.at(-1)!),
      ...lists.flat(),
    ];
    this.cold = [...new Set(all)].filter((variant) => !this.warm.has(variant));
  }

  /** One at a time, so that no frame waits long where the driver compiles on the drawing thread. */
  private warmUp(frame: Frame): void {
    const { gl, programs, cold } = this;
    if (cold.length === 0 || !programs.pursue(cold[0])) return;
    const variant = cold.shift()!;
    this.warm.add(variant);
    if (!programs.has(variant)) return;
    // Some drivers finish compiling at the first draw into each kind of target. The frame will cover these pixels.
    if (variant & (REFLECTION | BILLBOARDS)) {
      this.reflection.bind(frame.width, frame.height);
      gl.viewport(0, 0, 1, 1);
      this.drawQuads(variant, 0, 1);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, 1, 1);
    if (!(variant & REFLECTION)) this.drawQuads(variant, 0, 1);
  }

  /** `usable` is the set of variants that tiles may have. */
  private upload(frame: Frame, usable: number): void {
    const { count } = frame.texels;
    this.tiles.pack(frame, VARIANTS[frame.quality], usable);
    this.textures.update(frame);
    this.block.update(frame.uniforms);
    frame.texels.count = count;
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
      this.follow(frame);
      this.upload(frame, output !== 0 || width * height < WORTH_COMPILING ? LAST_ONLY : ALL);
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
    const { variants, tiles } = this;
    const { reflected, count } = frame.billboards;
    if (frame.reflects && output < STAGE) {
      this.reflection.bind(frame.width, frame.height);
      this.drawQuads(variants.reflection, REFLECTING_RECTANGLE, REFLECTING_RECTANGLE + 1);
      this.drawQuads(variants.billboards, 0, reflected, true);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, frame.width, frame.height);
    variants[frame.quality].forEach((variant, i) =>
      this.drawQuads(variant + output, tiles.starts[i], tiles.starts[i + 1]),
    );
    if (output === 0) this.drawQuads(variants.billboards, reflected, count);
  }

  /** Draws a run of the tiles' rectangles, or of the billboards. */
  private drawQuads(variant: number, first: number, end: number, inFloor = false): void {
    const { gl } = this;
    if (end === first) return;
    this.programs.use(variant);
    if (variant & BILLBOARDS) {
      this.programs.setLayer(variant, inFloor);
      gl.enable(gl.BLEND);
    } else this.textures.filterFor(variant & FULL ? 'full' : 'fast');
    gl.drawArrays(gl.TRIANGLES, 6 * first, 6 * (end - first));
    if (variant & BILLBOARDS) gl.disable(gl.BLEND);
  }
}
