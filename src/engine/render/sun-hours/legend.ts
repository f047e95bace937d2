// Draws the scale of hours into the corner of a picture, since a file has no page round it to hold one.

import type { Picture } from '../../image/picture.ts';
import { colourOf, NO_SUN, scaleFor, type Rgb } from './scale.ts';

/** Three dots by five, with an octal digit for each row. */
const GLYPHS: Record<string, string> = {
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71717',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71111',
  8: '75757',
  9: '75717',
  h: '44755',
};
const BACKING: Rgb = [20, 16, 11];
const INK: Rgb = [243, 234, 216];

/** In dots: the whole legend, and the ramp's place along it. */
const [WIDTH, HEIGHT] = [118, 16];
const [START, LENGTH] = [8, 96];
/** A dot is a pixel for each so many of the picture's width and height. A smaller picture has no legend. */
const ROOM = [240, 180];

export function addLegend(picture: Picture, daylight: number): Picture {
  const { width, height, data } = picture;
  const dot = Math.floor(Math.min(width / ROOM[0], height / ROOM[1]));
  function fill(x: number, y: number, across: number, down: number, colour: Rgb): void {
    const top = height - (HEIGHT - y) * dot;
    for (let row = top; row < top + down * dot; row++)
      for (let column = x * dot; column < (x + across) * dot; column++)
        data.set([...colour, 255], 4 * (row * width + column));
  }
  function write(text: string, middle: number): void {
    const left = middle - 2 * text.length + 1;
    for (let i = 0; i < text.length; i++)
      for (let row = 0; row < 5; row++)
        for (let column = 0; column < 3; column++)
          if (Number(GLYPHS[text[i]][row]) & (4 >> column)) fill(left + 4 * i + column, 9 + row, 1, 1, INK);
  }

  const { top, marks } = scaleFor(daylight);
  fill(0, 0, WIDTH, HEIGHT, BACKING);
  fill(2, 2, START - 2, 5, NO_SUN);
  for (let x = 0; x <= LENGTH; x++) fill(START + x, 2, 1, 5, colourOf(x / LENGTH));
  for (const hours of marks) {
    const x = START + Math.round((LENGTH * hours) / top);
    fill(x, 6, 1, 2, INK);
    write(`${hours}`, x);
  }
  write('h', START + LENGTH + 9);
  return picture;
}
