// The half-size picture that the floors' reflections are drawn into.

import { createTexture, UNIT } from './units.ts';

export class ReflectionTarget {
  private readonly framebuffer: WebGLFramebuffer;
  private texture: WebGLTexture;
  private width = 0;
  private height = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.framebuffer = gl.createFramebuffer();
    // Of the same kind, not even a power of two, so that a driver has no reason to compile anything again.
    this.texture = createTexture(gl, UNIT.reflection, [3, 3], gl.RGBA8, gl.LINEAR);
  }

  /** Draws there from now on, for a frame of this size. */
  bind(frameWidth: number, frameHeight: number): void {
    const { gl } = this;
    const width = (frameWidth + 1) >> 1;
    const height = (frameHeight + 1) >> 1;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    if (width !== this.width || height !== this.height) {
      gl.deleteTexture(this.texture);
      this.texture = createTexture(gl, UNIT.reflection, [width, height], gl.RGBA8, gl.LINEAR);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
      this.width = width;
      this.height = height;
    }
    gl.viewport(0, 0, width, height);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}
