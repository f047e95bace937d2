// The float target that a frame of best quality is drawn into, and the passes that finish it: see shaders/glare.frag.

import type { Frame } from '../../view/frame.ts';
import { glareLevelsOf } from '../glare-levels.ts';
import type { Programs } from './programs.ts';
import { SWITCHES } from './switches.ts';
import { Target } from './target.ts';
import { UNIT } from './units.ts';

export class Glare {
  private readonly scene: Target;
  private readonly levels: Target[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly programs: Programs,
  ) {
    this.scene = new Target(gl, UNIT.scene, gl.RGBA16F);
  }

  /** The frame is drawn into the float target from now on. */
  begin({ width, height }: Frame): void {
    this.scene.bind(width, height);
  }

  finish(target: WebGLFramebuffer | null, { width, height }: Frame): void {
    const { gl, levels, scene } = this;
    const sizes = glareLevelsOf(width, height);
    this.programs.use(SWITCHES.GLARE_PASSES);
    sizes.forEach((size, i) => {
      (levels[i] ??= new Target(gl, UNIT.glareSource, gl.RGBA16F)).bind(...size);
      this.draw(levels[i - 1] ?? scene, i === 0 ? 0 : 1);
    });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    for (let i = sizes.length - 1; i > 0; i--) {
      levels[i - 1].bind(...sizes[i - 1]);
      this.draw(levels[i], 1);
    }
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.BLEND);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    this.draw(levels[0], 2);
  }

  dispose(): void {
    for (const target of [this.scene, ...this.levels]) target.dispose();
  }

  private draw(source: Target, pass: number): void {
    source.readAt(UNIT.glareSource);
    this.programs.setPass(SWITCHES.GLARE_PASSES, pass);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 6);
  }
}
