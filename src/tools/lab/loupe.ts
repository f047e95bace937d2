// A magnified square of a picture around one pixel. A click on a neighbour picks it.

import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeValues } from '../../engine/image/describe.ts';
import type { Pair } from '../../game/stills/parity.ts';
import { colourAt, type Picture } from '../../engine/image/picture.ts';
import { clamp } from '../../engine/math/vector.ts';
import type { View } from './controls.ts';
import type { Pixel } from './screens.ts';

/** Pixels shown on each side of the chosen one. */
const RADIUS = 5;
const CELLS = 2 * RADIUS + 1;
/** Canvas pixels across one of the picture's. */
const CELL = 32;

/** The pixel's values on both sides, each with a swatch. */
export function colourFacts(pair: Pair, { x, y }: Pixel, reference: string): [string, string, View][] {
  return (['gpu', 'cpu'] as const).map((side) => [
    side === 'gpu' ? 'GPU' : reference,
    describeValues(colourAt((pair.floats ?? pair)[side], x, y)),
    h('span', { class: 'swatch', style: { background: `rgb(${colourAt(pair[side], x, y).join()})` } }),
  ]);
}

function magnify(context: CanvasRenderingContext2D, picture: Picture, x: number, y: number): void {
  for (let row = 0; row < CELLS; row++) {
    for (let column = 0; column < CELLS; column++) {
      context.fillStyle = `rgb(${colourAt(picture, x + column - RADIUS, y + row - RADIUS).join()})`;
      context.fillRect(column * CELL, row * CELL, CELL, CELL);
    }
  }
  const outline = (strokeStyle: string, lineWidth: number): void =>
    Object.assign(context, { strokeStyle, lineWidth }).strokeRect(RADIUS * CELL, RADIUS * CELL, CELL, CELL);
  outline('#000', 7);
  outline('#fff', 3);
}

interface LoupeProps {
  name: string;
  picture: Picture;
  pixel: Pixel;
  onPick: (pixel: Pixel) => void;
}

export function Loupe({ name, picture, pixel: { x, y }, onPick }: LoupeProps): View {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => magnify(ref.current!.getContext('2d')!, picture, x, y), [picture, x, y]);
  const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const cell = (offset: number): number => Math.floor((CELLS * offset) / ref.current!.clientWidth) - RADIUS;
    onPick({
      x: clamp(x + cell(offsetX), 0, picture.width - 1),
      y: clamp(y + cell(offsetY), 0, picture.height - 1),
    });
  };
  const side = CELLS * CELL;
  return h('canvas', {
    ref,
    width: side,
    height: side,
    role: 'img',
    'aria-label': `${name}, magnified`,
    onClick,
  });
}
