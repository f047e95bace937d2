// Draws shapes, labels and the grid for the plan and the section. Places are in metres, sizes in CSS pixels.

import type { PlanView } from '../../../game/ui/map/plan.ts';
import type { Point } from '../../../engine/level/format.ts';
import { DEGREE, TAU } from '../../../engine/math/trig.ts';
import { tidy } from '../model/paths.ts';
import { COLOURS } from './theme.ts';

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
  /** Leaves out the side from the last point to the first. */
  open?: boolean;
}

export const cornersOf = ([x0, y0]: Point, [x1, y1]: Point): Point[] => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
];

/** This asks for a canvas that the CPU draws. It is the quicker at thousands of small paths, and leaves the GPU to the 3D view. */
export const contextOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext('2d', { willReadFrequently: true })!;

export class Painter {
  /** Metres to a pixel. */
  readonly pixel: number;
  /** The corners of what is in view. */
  readonly min: Point;
  readonly max: Point;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    { x, y, scale }: PlanView,
    width: number,
    height: number,
  ) {
    this.pixel = 1 / scale;
    this.min = [x - width / 2 / scale, y - height / 2 / scale];
    this.max = [x + width / 2 / scale, y + height / 2 / scale];
    Object.assign(context, { lineJoin: 'round', font: '11px system-ui, sans-serif', textBaseline: 'middle' });
  }

  sees([x0, y0, x1, y1]: readonly number[]): boolean {
    return x1 >= this.min[0] && x0 <= this.max[0] && y1 >= this.min[1] && y0 <= this.max[1];
  }

  shape(points: readonly Point[], style: Style): void {
    const { context } = this;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    if (!style.open && points.length > 2) context.closePath();
    this.finish(style);
  }

  circle([x, y]: Point, radius: number, style: Style): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TAU);
    this.finish(style);
  }

  /** Laid over a parallelogram, whose corners go clockwise from the image's top left. */
  image(bitmap: ImageBitmap, [[x, y], right, , below]: readonly Point[], opacity: number): void {
    const { context } = this;
    context.save();
    context.transform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y);
    // Without mip levels, a drawing's thin lines vanish as it shrinks.
    Object.assign(context, { globalAlpha: opacity, imageSmoothingQuality: 'medium' });
    context.drawImage(bitmap, 0, 0, 1, 1);
    context.restore();
  }

  /** A line right across the view, on which this axis has this value. */
  rule(axis: number, value: number, style: Style): void {
    this.shape(
      [this.min, this.max].map((corner) => corner.with(axis, value) as Point),
      style,
    );
  }

  /** Each metre and each step of the grid, or whatever doubling of them is wide enough to see. */
  grid(step: number): void {
    for (const [size, stroke] of [
      [this.atLeast(step || 1, 9), COLOURS.grid],
      [this.atLeast(1, 44), COLOURS.majorGrid],
    ] as const) {
      for (const axis of [0, 1])
        for (const value of this.multiples(axis, size)) this.rule(axis, value, { stroke });
    }
  }

  rulers(): void {
    const { min, pixel } = this;
    const size = this.atLeast(1, 44);
    const clear = (axis: number): number[] =>
      this.multiples(axis, size).filter((value) => value > min[axis] + 24 * pixel);
    for (const x of clear(0)) this.label(`${x}`, [x, min[1] + 9 * pixel], COLOURS.text);
    for (const y of clear(1)) this.label(`${y}`, [min[0] + 13 * pixel, y], COLOURS.text);
  }

  label(text: string, at: Point, colour: string): void {
    this.upright(at, (context) => {
      Object.assign(context, {
        textAlign: 'center',
        fillStyle: colour,
        strokeStyle: COLOURS.rock,
        lineWidth: 3,
      });
      context.strokeText(text, 0, 0);
      context.fillText(text, 0, 0);
    });
  }

  /** A line drawing in a ring, turned clockwise by `turn` degrees. */
  badge(symbol: string, at: Point, colour: string, turn = 0): void {
    this.circle(at, 11 * this.pixel, { fill: `${COLOURS.rock}e0`, stroke: colour });
    this.upright(at, (context) => {
      context.rotate(turn * DEGREE);
      context.transform(0.66, 0, 0, 0.66, -8, -8);
      Object.assign(context, { strokeStyle: colour, lineWidth: 2, lineCap: 'round' }).stroke(
        new Path2D(symbol),
      );
    });
  }

  handle([x, y]: Point, hollow = false): void {
    const half = (hollow ? 2.5 : 3.5) * this.pixel;
    const style = hollow
      ? { fill: COLOURS.rock, stroke: COLOURS.chosen }
      : { fill: COLOURS.chosen, stroke: COLOURS.rock };
    this.shape(cornersOf([x - half, y - half], [x + half, y + half]), style);
  }

  marquee(from: Point, to: Point): void {
    this.shape(cornersOf(from, to), { fill: COLOURS.chosenFill, stroke: COLOURS.chosen, dashed: true });
  }

  private atLeast(size: number, pixels: number): number {
    return size * 2 ** Math.max(0, Math.ceil(Math.log2((pixels * this.pixel) / size)));
  }

  private multiples(axis: number, size: number): number[] {
    const first = Math.ceil(this.min[axis] / size);
    return Array.from({ length: Math.floor(this.max[axis] / size) - first + 1 }, (_, i) =>
      tidy((first + i) * size),
    );
  }

  /** Draws in pixels about a point, with y down as text wants it. */
  private upright([x, y]: Point, draw: (context: CanvasRenderingContext2D) => void): void {
    const { context, pixel } = this;
    context.save();
    context.transform(pixel, 0, 0, -pixel, x, y);
    context.setLineDash([]);
    draw(context);
    context.restore();
  }

  private finish({ fill, stroke, width = 1, dashed }: Style): void {
    const { context, pixel } = this;
    if (fill) Object.assign(context, { fillStyle: fill }).fill();
    if (!stroke) return;
    context.setLineDash(dashed ? [5 * pixel, 4 * pixel] : []);
    Object.assign(context, { strokeStyle: stroke, lineWidth: width * pixel }).stroke();
  }
}
