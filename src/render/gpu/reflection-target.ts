// The half-size picture that the floors' reflections are drawn into.

import {
  createFramebufferInfo,
  resizeFramebufferInfo,
  type AttachmentOptions,
  type FramebufferInfo,
} from 'twgl.js';
import { UNIT } from './textures.ts';

export class ReflectionTarget {
  private readonly attachments: AttachmentOptions[];
  private readonly target: FramebufferInfo;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.attachments = [
      {
        internalFormat: gl.RGBA8,
        format: gl.RGBA,
        type: gl.UNSIGNED_BYTE,
        minMag: gl.LINEAR,
        wrap: gl.CLAMP_TO_EDGE,
      },
    ];
    gl.activeTexture(gl.TEXTURE0 + UNIT.reflection);
    this.target = createFramebufferInfo(gl, this.attachments, 1, 1);
  }

  /** Draws there from now on, for a frame of this size. */
  bind(frameWidth: number, frameHeight: number): void {
    const { gl, target } = this;
    const width = (frameWidth + 1) >> 1;
    const height = (frameHeight + 1) >> 1;
    if (target.width !== width || target.height !== height) {
      gl.activeTexture(gl.TEXTURE0 + UNIT.reflection);
      resizeFramebufferInfo(gl, target, this.attachments, width, height);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.viewport(0, 0, width, height);
  }

  dispose(): void {
    this.gl.deleteFramebuffer(this.target.framebuffer);
    this.gl.deleteTexture(this.target.attachments[0]);
  }
}
