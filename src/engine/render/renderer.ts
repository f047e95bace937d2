// The one interface behind which the GPU and the CPU reference turn a Frame into pixels.

import type { Picture } from '../image/picture.ts';
import type { Frame, Quality } from '../view/frame.ts';

/**
 * The steps to a pixel, in order. `surface` holds the id in red (low byte) and green and the view in blue;
 * `depth` is a grey that rises with the logarithm of distance; `albedo` and `light` are the two factors of
 * the colour. Only `final` has reflections, haze and billboards.
 */
export const STAGES = ['surface', 'depth', 'albedo', 'light', 'final'] as const;
export type Stage = (typeof STAGES)[number];

/** Whether a renderer string is that of a software rasteriser. Windows' WARP is the Basic Render Driver. */
export const isSoftware = (name: string): boolean =>
  /llvmpipe|softpipe|swiftshader|basic render|software (renderer|rasterizer)/i.test(name);

/** What a canvas needs. */
export interface LiveRenderer {
  /** Such as the WebGL renderer string. */
  readonly name: string;
  /** False on a GPU that cannot draw into floats. */
  readonly canDrawBest: boolean;
  /** False while it has programs to compile, which it does as it draws. Keep drawing until then, before play. */
  readonly isWarm: boolean;
  /** True out of play. In play, it leaves the programs that matter least for later. */
  isIdle: boolean;
  /** Frames of this quality may follow, so their programs are to be compiled too. */
  expect(quality: Quality): void;
  /** Shows the frame on the renderer's canvas, which the caller has sized to match. No more follow one that is `alone`. */
  draw(frame: Frame, alone?: boolean): void;
  dispose(): void;
}

export interface Renderer extends LiveRenderer {
  /** Draws the frame off screen and returns its pixels. */
  read(frame: Frame, stage?: Stage): Picture;
}
