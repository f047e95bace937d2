import type { Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Uniforms } from '../../view/layout.ts';
import type { Stage } from '../renderer.ts';
import { CurrentSurface } from './surface.ts';

/** What a shader has bound to it, the switches that it was compiled with, and the pixel that it is on. */
export class Bindings {
  readonly u: Uniforms;
  readonly surface: CurrentSurface;
  readonly full: boolean;
  /** Rows bottom first. */
  reflection: Picture = { width: 0, height: 0, data: new Uint8Array(0) };
  /** From the bottom left. */
  x = 0;
  y = 0;

  constructor(
    readonly frame: Frame,
    readonly stage: Stage,
    readonly inReflection: boolean,
  ) {
    this.u = frame.uniforms;
    this.surface = new CurrentSurface(frame);
    this.full = frame.quality === 'full' && !inReflection;
  }
}
