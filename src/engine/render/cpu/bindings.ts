// The CPU reference's stand-in for a shader's inputs.

import type { FloatPicture, Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Uniforms } from '../../view/uniforms.ts';
import type { Stage } from '../renderer.ts';
import { CurrentFace } from './face.ts';

/** What a shader has bound to it, the switches that it was compiled with, and the pixel that it is on. */
export class Bindings {
  readonly u: Uniforms;
  readonly texels: Float32Array;
  readonly words: Uint32Array;
  readonly index: Uint32Array;
  readonly face: CurrentFace;
  /** True at best quality too. */
  readonly full: boolean;
  readonly best: boolean;
  /** The frame's pixels to each of the reflections', and to each of this pass's. */
  readonly floorScale: number;
  readonly scale: number;
  /** Rows bottom first. */
  reflection: Picture = { width: 0, height: 0, data: new Uint8Array(0) };
  /** From the bottom left. */
  x = 0;
  y = 0;

  constructor(
    readonly frame: Frame,
    readonly stage: Stage | 'radiance',
    /** True for the pass that draws what the floors reflect. */
    readonly inFloor: boolean,
    readonly cubeFaces: readonly FloatPicture[] = [],
  ) {
    this.u = frame.uniforms;
    this.texels = frame.texels.floats;
    this.words = frame.texels.words;
    this.index = frame.runs.index;
    this.face = new CurrentFace(frame);
    this.best = frame.quality === 'best';
    this.full = this.best || (frame.quality === 'full' && !inFloor);
    this.floorScale = this.best ? 1 : 2;
    this.scale = inFloor ? this.floorScale : 1;
  }
}
