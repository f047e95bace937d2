// The CPU reference: runs the shaders' twin for each pixel. It needs no browser.

import { flipped, type Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Renderer, Stage } from '../renderer.ts';
import { drawBillboard } from './billboard.ts';
import { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { expand } from './expand.ts';
import { reflect } from './reflect.ts';

/** Runs a shader over a picture, then the billboards from `first` up to `end`. Rows are bottom first. */
function drawPass(b: Bindings, shader: (out: Vec, b: Bindings) => void, first: number, end: number): Picture {
  const width = Math.ceil(b.frame.width / (b.inReflection ? 2 : 1));
  const height = Math.ceil(b.frame.height / (b.inReflection ? 2 : 1));
  const pixels = new Uint8ClampedArray(4 * width * height);
  const blend = (colour: Vec): void => {
    // GLSL leaves such an operation undefined, and some GPU would draw garbage.
    if (Number.isNaN(colour[0] + colour[1] + colour[2] + colour[3]))
      throw new Error(`The pixel at ${b.x}, ${b.y} up is undefined.`);
    const at = 4 * (b.y * width + b.x);
    const alpha = colour[3];
    pixels[at] += (255 * colour[0] - pixels[at]) * alpha;
    pixels[at + 1] += (255 * colour[1] - pixels[at + 1]) * alpha;
    pixels[at + 2] += (255 * colour[2] - pixels[at + 2]) * alpha;
    pixels[at + 3] += (255 - pixels[at + 3]) * alpha;
  };

  const colour = vec();
  // Going up the columns, a pixel is mostly in the same span as the last.
  for (b.x = 0; b.x < width; b.x++) {
    for (b.y = 0; b.y < height; b.y++) {
      shader(colour, b);
      blend(colour);
    }
  }
  for (let i = first; i < end; i++) drawBillboard(b, i, blend);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

/** Throws if a pixel is not a number. */
export function renderOnCpu(frame: Frame, stage: Stage = 'final'): Picture {
  const { reflected, count } = frame.billboards;
  const b = new Bindings(frame, stage, false);
  if (stage !== 'final') return flipped(drawPass(b, expand, 0, 0));
  if (frame.spans.reflects) b.reflection = drawPass(new Bindings(frame, stage, true), reflect, 0, reflected);
  return flipped(drawPass(b, expand, reflected, count));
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
