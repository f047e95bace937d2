// A texture array of materials or sprites. It is uploaded from its coarsest mip level to its finest, and may be
// uploaded a part at a time, since the whole would hold up a frame.

import type { Layers } from '../../materials/material.ts';

export class LayersTexture {
  private texture: WebGLTexture | null = null;
  private source: Layers | null = null;
  /** The next level and layer to upload, and the share of all bytes that is there. */
  private level = 0;
  private layer = 0;
  private share = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly unit: number,
  ) {}

  /** Makes sure of at least this `share` of the bytes, and of every level from `leastLod` up. */
  update(layers: Layers, share = 1, leastLod = 0): void {
    const { gl } = this;
    const { size, count, levels } = layers;
    if (layers === this.source && this.level < 0) return;
    gl.activeTexture(gl.TEXTURE0 + this.unit);
    if (layers !== this.source) {
      this.dispose();
      this.source = layers;
      this.texture = gl.createTexture();
      this.level = levels.length - 1;
      this.layer = this.share = 0;
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture);
      gl.texStorage3D(gl.TEXTURE_2D_ARRAY, levels.length, gl.RGBA8, size, size, count);
    }

    while (this.level >= 0 && (this.share < share || this.level >= Math.floor(leastLod))) {
      const { level, layer } = this;
      const side = size >> level;
      const depth = level >= Math.floor(leastLod) ? count - layer : 1;
      const start = 4 * side * side * layer;
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        level,
        0,
        0,
        layer,
        side,
        side,
        depth,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        levels[level],
        start,
      );
      // A full chain of levels is a third larger than its first.
      this.share += (0.75 * depth) / count / 4 ** level;
      this.layer = (layer + depth) % count;
      if (this.layer === 0) this.level--;
    }
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}
