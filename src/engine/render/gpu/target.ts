// A texture that is drawn into, and then read by a later pass.

import { bindTexture, createTexture } from './units.ts';

export class Target {
  private readonly framebuffer: WebGLFramebuffer;
  private texture: WebGLTexture;
  private width = 0;
  private height = 0;

  /** It is bound to `unit` whenever its size changes. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly unit: number,
    private readonly format: GLenum,
  ) {
    this.framebuffer = gl.createFramebuffer();
    // It may be read before it is drawn into. At a power of two, a software rasteriser would compile for that alone.
    this.texture = createTexture(gl, unit, [3, 3], format, gl.LINEAR);
  }

  /** Draws there from now on. */
  bind(width: number, height: number): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    if (width !== this.width || height !== this.height) {
      gl.deleteTexture(this.texture);
      this.texture = createTexture(gl, this.unit, [width, height], this.format, gl.LINEAR);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
      this.width = width;
      this.height = height;
    }
    gl.viewport(0, 0, width, height);
  }

  readAt(unit: number): void {
    bindTexture(this.gl, unit, this.texture);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}
