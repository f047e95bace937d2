// The CPU reference: runs the shaders' twin for each pixel. It needs no browser.

import { flipped, type FloatPicture, type Picture } from '../../image/picture.ts';
import type { Frame } from '../../view/frame.ts';
import type { Renderer, Stage } from '../renderer.ts';
import { drawBillboard } from './billboard.ts';
import { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { expand } from './expand.ts';
import { withGlare } from './glare.ts';

const colour = vec();

/** Draws one layer's spans, then the billboards from `first` up to `end`. Rows are bottom first. */
function drawPass<Pixels extends Uint8ClampedArray | Float32Array>(
  b: Bindings,
  first: number,
  end: number,
  Target: new (length: number) => Pixels,
): { width: number; height: number; data: Pixels } {
  const width = Math.ceil(b.frame.width / b.scale);
  const height = Math.ceil(b.frame.height / b.scale);
  const pixels = new Target(4 * width * height);
  const isFloat = pixels instanceof Float32Array;
  const blend = (source: Vec): void => {
    // GLSL leaves such an operation undefined, and some GPU would draw garbage.
    if (Number.isNaN(source[0] + source[1] + source[2] + source[3]))
      throw new Error(`The pixel at ${b.x}, ${b.y} up is undefined.`);
    const at = 4 * (b.y * width + b.x);
    if (isFloat) {
      for (let i = 0; i < 3; i++) pixels[at + i] += (source[i] - pixels[at + i]) * source[3];
      return;
    }
    // A GPU rounds what it blends to eight bits first.
    const kept = 1 - Math.round(255 * source[3]) / 255;
    for (let i = 0; i < 4; i++)
      pixels[at + i] =
        pixels[at + i] * kept + Math.round(255 * source[3] * (i < 3 ? Math.max(source[i], 0) : 1));
  };

  // Going up the columns, a pixel is mostly in the same span as the last.
  for (b.x = 0; b.x < width; b.x++) {
    for (b.y = 0; b.y < height; b.y++) {
      expand(colour, b);
      blend(colour);
    }
  }
  for (let i = first; i < end; i++) drawBillboard(b, i, blend);
  return { width, height, data: pixels };
}

function drawBytes(b: Bindings, first: number, end: number): Picture {
  const { width, height, data } = drawPass(b, first, end, Uint8ClampedArray);
  return { width, height, data: new Uint8Array(data.buffer) };
}

/** Draws all that the eye's own layer reads: the cube maps, and what the floors reflect. */
function bindingsFor(frame: Frame, stage: Stage | 'radiance'): Bindings {
  const faces = frame.cubeMaps.flatMap((map) => Array.from(map.faces(), drawBest));
  const b = new Bindings(frame, stage, false, faces);
  if (frame.reflects)
    b.reflection = drawBytes(new Bindings(frame, 'final', true, faces), 0, frame.billboards.reflected);
  return b;
}

const drawBest = (frame: Frame): FloatPicture =>
  drawPass(bindingsFor(frame, 'final'), frame.billboards.reflected, frame.billboards.count, Float32Array);

/** Throws if a pixel is not a number. */
export function renderOnCpu(frame: Frame, stage: Stage = 'final'): Picture {
  const { reflected, count } = frame.billboards;
  if (stage !== 'final') return flipped(drawBytes(new Bindings(frame, stage, false), 0, 0));
  return flipped(
    frame.quality === 'best'
      ? withGlare(new Bindings(frame, stage, false), drawBest(frame))
      : drawBytes(bindingsFor(frame, stage), reflected, count),
  );
}

/** Radiance in red, green and blue, and distance in alpha. A pixel has one span, and no billboards. */
export function renderFloatsOnCpu(frame: Frame): FloatPicture {
  const { width, height } = frame;
  const b = bindingsFor(frame, 'radiance');
  const data = new Float32Array(4 * width * height);
  for (b.x = 0; b.x < width; b.x++) {
    for (b.y = 0; b.y < height; b.y++) {
      expand(colour, b);
      for (let i = 0, at = 4 * ((height - 1 - b.y) * width + b.x); i < 4; i++) data[at + i] = colour[i];
    }
  }
  return { width, height, data };
}

export class CpuRenderer implements Renderer {
  readonly name = 'CPU reference';
  readonly canDrawBest = true;
  readonly isWarm = true;
  isIdle = true;
  readonly read = renderOnCpu;

  constructor(private readonly context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D) {}

  expect(): void {}

  draw(frame: Frame): void {
    const image = this.context.createImageData(frame.width, frame.height);
    image.data.set(renderOnCpu(frame).data);
    this.context.putImageData(image, 0, 0);
  }

  dispose(): void {}
}
