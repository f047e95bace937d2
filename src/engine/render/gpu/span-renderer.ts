// The part of the WebGL2 renderer that a page's first picture needs: it uploads a frame, and expands all of its spans
// with one program. It draws no glass, and nothing at best quality. renderer.ts adds the rest.

import type { Frame } from '../../view/frame.ts';
import { isSoftware, type LiveRenderer } from '../renderer.ts';
import { Programs } from './programs.ts';
import { addRectangle } from './rectangle.ts';
import { spanSourcesOf } from './span-sources.ts';
import { EVERYTHING, QUALITY_SWITCHES, SWITCHES, switchesOf, unusedIn } from './switches.ts';
import { Target } from './target.ts';
import { Textures } from './textures.ts';
import { UniformBlock } from './uniform-block.ts';
import { UNIT } from './units.ts';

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

/** The variant that has every feature but sunbeams. */
export const variantFor = ({ resources, quality }: Frame): number =>
  (EVERYTHING - unusedIn(resources.world, quality)) | switchesOf(resources.world) | QUALITY_SWITCHES[quality];

export class SpanRenderer implements LiveRenderer {
  readonly name: string;
  readonly canDrawBest: boolean;
  readonly isWarm = true;
  isIdle = true;
  readonly programs: Programs;
  readonly textures: Textures;
  readonly reflection: Target;
  private readonly block: UniformBlock;

  /** Takes over the context's state. `draw` throws if the shader will not link. */
  constructor(private readonly gl: WebGL2RenderingContext) {
    this.name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    // A quad's vertices all have the same flat varyings, and Direct3D and Metal would emulate taking the last's.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.programs = new Programs(gl, isSoftware(this.name), spanSourcesOf);
    // Asking for these turns them on.
    this.canDrawBest = !!(
      gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float')
    );
    this.textures = new Textures(gl);
    this.reflection = new Target(gl, UNIT.reflection, gl.RGBA8);
    this.block = new UniformBlock(gl);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  /** It has no programs to compile ahead. */
  expect(): void {}

  draw(frame: Frame): void {
    const { gl } = this;
    const { texels, width, height } = frame;
    frame.uniforms.firstTile = texels.count;
    addRectangle(frame, 0, width, 0, height, 0, 0);
    this.upload(frame);
    gl.viewport(0, 0, width, height);
    this.drawQuads(variantFor(frame), 0, 1);
  }

  /** Uploads a frame to whose texels rectangles have been appended, and takes those off again. */
  upload(frame: Frame): void {
    this.textures.update(frame);
    this.block.update(frame.uniforms);
    frame.texels.count = frame.uniforms.firstTile;
  }

  /** Draws a run of the frame's rectangles. */
  drawQuads(variant: number, first: number, end: number): void {
    this.programs.use(variant);
    this.textures.filterFor(variant & SWITCHES.FULL ? 'full' : 'fast');
    this.gl.drawArrays(this.gl.TRIANGLES, 6 * first, 6 * (end - first));
  }

  dispose(): void {
    this.gl.useProgram(null);
    for (const part of [this.programs, this.textures, this.reflection, this.block]) part.dispose();
  }
}
