// What a painter works with: one point of a material, and the colour and height that it is given.

import { clamp, fract } from '../math/vector.ts';

/** Linear albedo. */
export type Rgb = readonly [red: number, green: number, blue: number];

export class Texel {
  /** Shares of the repeat, from its bottom left corner. */
  u = 0;
  v = 0;
  /** The same in metres. */
  x = 0;
  y = 0;
  /** Metres across one texel. */
  width = 0;
  red = 0;
  green = 0;
  blue = 0;
  /** 1 at the face, 0 at the full depth of the relief. */
  height = 0;

  paint(colour: Rgb, brightness = 1): void {
    this.red = colour[0] * brightness;
    this.green = colour[1] * brightness;
    this.blue = colour[2] * brightness;
  }

  blend(colour: Rgb, share: number): void {
    const amount = clamp(share, 0, 1);
    this.red += (colour[0] - this.red) * amount;
    this.green += (colour[1] - this.green) * amount;
    this.blue += (colour[2] - this.blue) * amount;
  }

  shade(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }

  /** How much of the texel a shape covers, given the metres by which its middle lies inside the shape. */
  cover(inside: number): number {
    return clamp(inside / this.width + 0.5, 0, 1);
  }

  /** Moves the surface to `height` within a shape. */
  raise(inside: number, height: number): void {
    this.height += (height - this.height) * this.cover(inside);
  }

  /** Lays a shape of this colour and height over what is there. */
  inlay(inside: number, colour: Rgb, height: number): void {
    if (inside < -this.width) return;
    this.blend(colour, this.cover(inside));
    this.raise(inside, height);
  }
}

export type Painter = (texel: Texel) => void;

/** Math.hypot guards against overflow, and is several times slower for it. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** How far a point lies inside a rectangle that is even about x = 0. Negative outside. */
export const inBox = (x: number, y: number, half: number, bottom: number, top: number): number =>
  Math.min(half - Math.abs(x), y - bottom, top - y);

/** The same for an opening with a round head that springs at `spring`. */
export const inArch = (x: number, y: number, half: number, bottom: number, spring: number): number =>
  Math.min(half - length(x, Math.max(0, y - spring)), y - bottom);

/** The offset from the middle of the nearest of a row of bays, which are `pitch` wide and start at 0. */
export const inBay = (x: number, pitch: number): number => (fract(x / pitch) - 0.5) * pitch;

/** A half-round profile: 1 at 0, falling to 0 at ±1 and beyond. */
export const bulge = (offset: number): number => Math.sqrt(Math.max(0, 1 - offset * offset));
