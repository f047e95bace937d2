// The half-size picture that the floors' reflections are drawn into.

import { bindTexture, createTexture, UNIT } from './units.ts';

export class ReflectionTarget {
  private readonly framebuffer: WebGLFramebuffer;
  /** Takes its place at its unit while it is drawn into. */
  private readonly blank: WebGLTexture;
  private texture: WebGLTexture | null = null;
  private width = 0;
  private height = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.framebuffer = gl.createFramebuffer();
    // Of the same kind, not even a power of two, so that a driver has no reason to compile anything again.
    this.blank = createTexture(gl, UNIT.reflection, [3, 3], gl.RGBA8, gl.LINEAR);
  }

  /** Clears it, and draws there from now on, for a frame of this size. */
  begin(frameWidth: number, frameHeight: number): void {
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
    bindTexture(gl, UNIT.reflection, this.blank);
    gl.viewport(0, 0, width, height);
    gl.clearColor(0, 0, 0, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** Gives the picture to the shaders. */
  end(): void {
    bindTexture(this.gl, UNIT.reflection, this.texture);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
    this.gl.deleteTexture(this.blank);
  }
}
