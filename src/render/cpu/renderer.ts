// The CPU reference: runs the shaders' twin for each pixel. It needs no browser.

import type { Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Renderer, Stage } from '../renderer.ts';
import { drawBillboard } from './billboard.ts';
import { Bindings, vec, type Vec } from './common.ts';
import { expand } from './expand.ts';
import { reflect } from './reflect.ts';

/** GLSL leaves such an operation undefined, and some GPU would draw garbage. */
function refuseNaN(colour: Vec, { x, y }: Bindings): void {
  if (Number.isNaN(colour[0] + colour[1] + colour[2]))
    throw new Error(`The pixel at ${x}, ${y} up is undefined.`);
}

function drawReflection(frame: Frame): Picture {
  const b = new Bindings(frame, 'final', true);
  const width = Math.ceil(frame.width / 2);
  const height = Math.ceil(frame.height / 2);
  const pixels = new Uint8ClampedArray(4 * width * height);
  const colour = vec();
  for (b.y = 0; b.y < height; b.y++) {
    for (b.x = 0; b.x < width; b.x++) {
      if (!reflect(colour, b)) continue;
      refuseNaN(colour, b);
      for (let i = 0; i < 4; i++) pixels[4 * (b.y * width + b.x) + i] = i < 3 ? 255 * colour[i] : 255;
    }
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

/** Throws if a pixel is not a number. */
export function renderOnCpu(frame: Frame, stage: Stage = 'final'): Picture {
  const { width, height } = frame;
  const b = new Bindings(frame, stage, false);
  if (stage === 'final' && frame.spans.reflects) b.reflection = drawReflection(frame);
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  const blend = (colour: Vec): void => {
    refuseNaN(colour, b);
    const at = 4 * ((height - 1 - b.y) * width + b.x);
    for (let i = 0; i < 3; i++) pixels[at + i] += (255 * colour[i] - pixels[at + i]) * colour[3];
  };

  const colour = vec();
  for (b.y = 0; b.y < height; b.y++) {
    for (b.x = 0; b.x < width; b.x++) {
      expand(colour, b);
      colour[3] = 1;
      blend(colour);
    }
  }
  if (stage === 'final') for (let i = 0; i < frame.billboards.count; i++) drawBillboard(b, i, blend);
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
