// The faces of a frame's cube maps, as the layers of one float texture. Each fills a corner of its layer.

import type { CubeMap, Frame } from '../../view/frame.ts';
import { UNIT } from './units.ts';

export class CubeTexture {
  private readonly framebuffer: WebGLFramebuffer;
  /** Bound while the faces are drawn, since a texture may not be read and written at once. */
  private readonly blank: WebGLTexture;
  private texture: WebGLTexture | null = null;
  private drawn?: readonly CubeMap[];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.framebuffer = gl.createFramebuffer();
    this.blank = this.create(3, 1);
  }

  update(maps: readonly CubeMap[], draw: (target: WebGLFramebuffer, face: Frame) => void): void {
    const { gl } = this;
    if (maps === this.drawn || maps.length === 0) return;
    this.drawn = maps;
    gl.deleteTexture(this.texture);
    this.texture = this.create(Math.max(...maps.map(({ size }) => size)), 6 * maps.length);
    this.bind(this.blank);
    let layer = 0;
    for (const map of maps) {
      for (const face of map.faces()) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
        gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, this.texture, 0, layer++);
        draw(this.framebuffer, face);
      }
    }
    this.bind(this.texture);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    for (const texture of [this.blank, this.texture]) this.gl.deleteTexture(texture);
  }

  private create(size: number, layers: number): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    this.bind(texture);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA16F, size, size, layers);
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    return texture;
  }

  private bind(texture: WebGLTexture): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + UNIT.cubeFaces);
    this.gl.bindTexture(this.gl.TEXTURE_2D_ARRAY, texture);
  }
}
