// A texture that is written again and again. Writing one that an earlier frame still reads makes a tiled GPU's
// driver wait, or copy it, so several take turns.

import { bindTexture, createTexture } from './units.ts';

export interface TextureFormat {
  internal: GLenum;
  format: GLenum;
  type: GLenum;
  filter: GLenum;
}

export class TextureRing {
  private textures: WebGLTexture[] = [];
  private width = 0;
  private height = 0;
  private turn = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly unit: number,
    private readonly format: TextureFormat,
    private readonly length: number,
  ) {}

  /** The texture has the size of `texels`, whose first `rows` are uploaded. */
  upload(texels: ArrayBufferView, width: number, height: number, rows = height): void {
    const { gl, unit } = this;
    const { internal, format, type, filter } = this.format;
    if (width !== this.width || height !== this.height) this.dispose();
    this.width = width;
    this.height = height;
    this.turn = (this.turn + 1) % this.length;
    bindTexture(
      gl,
      unit,
      (this.textures[this.turn] ??= createTexture(gl, unit, [width, height], internal, filter)),
    );
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, format, type, texels, 0);
  }

  dispose(): void {
    this.textures.forEach((texture) => this.gl.deleteTexture(texture));
    this.textures = [];
  }
}
