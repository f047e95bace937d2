// The CPU reference: runs the shaders' twin for each pixel. It needs no browser.

import type { Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Renderer, Stage } from '../renderer.ts';
import { surfaceTableOf } from '../surface-table.ts';
import { drawBillboard } from './billboard.ts';
import { vec, type Bindings, type Vec } from './common.ts';
import { expand } from './expand.ts';

export const bindingsOf = (frame: Frame, stage: Stage = 'final'): Bindings => ({
  frame,
  u: frame.uniforms,
  surfaces: surfaceTableOf(frame.scenery),
  full: frame.quality === 'full',
  stage,
  dither: 0.5,
});

/** Throws if a pixel is not a number: GLSL leaves that operation undefined, and some GPU would draw garbage. */
export function renderOnCpu(frame: Frame, stage?: Stage): Picture {
  const { width, height } = frame;
  const bindings = bindingsOf(frame, stage);
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  const blend = (x: number, y: number, colour: Vec, cover: number): void => {
    if (Number.isNaN(colour[0] + colour[1] + colour[2] + cover))
      throw new Error(`Pixel ${x}, ${height - 1 - y} is undefined.`);
    const at = 4 * ((height - 1 - y) * width + x);
    for (let i = 0; i < 3; i++) pixels[at + i] += (255 * colour[i] - pixels[at + i]) * cover;
  };

  const colour = vec();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      expand(colour, bindings, x, y);
      blend(x, y, colour, 1);
    }
  }
  if (bindings.stage === 'final')
    for (let i = 0; i < frame.billboards.count; i++) drawBillboard(bindings, i, blend);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

export class CpuRenderer implements Renderer {
  readonly name = 'CPU reference';
  readonly read = renderOnCpu;

  constructor(private readonly context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D) {}

  draw(frame: Frame): void {
    const image = this.context.createImageData(frame.width, frame.height);
    image.data.set(renderOnCpu(frame).data);
    this.context.putImageData(image, 0, 0);
  }

  dispose(): void {}
}
