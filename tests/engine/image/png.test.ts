import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { readPng, writePng } from '../../../src/engine/image/png.ts';
import { noise, pngFile } from './samples.ts';

const RED_BLUE = [255, 0, 0, 255, 0, 0, 255, 255];
const redBlue = { width: 2, height: 1, rows: [[255, 0, 0, 0, 0, 255]] };

test('a picture and its metadata survive a round trip', () => {
  const picture = noise(9, 7);
  const metadata = { RotundaScene: 'time=12:00' };
  expect(readPng(writePng(picture, metadata))).toEqual({ ...picture, metadata });
  for (const lastAlpha of [254, 255]) {
    const data = picture.data.map((byte, i) => (i % 4 < 3 ? byte : 255)).fill(lastAlpha, -1);
    expect(readPng(writePng({ ...picture, data })).data).toEqual(data);
  }
});

test.each([
  ['RGB', {}, RED_BLUE],
  ['RGBA', { colourType: 6, rows: [[1, 2, 3, 4, 5, 6, 7, 8]] }, [1, 2, 3, 4, 5, 6, 7, 8]],
  ['16 bits', { depth: 16, rows: [[255, 255, 0, 0, 0, 99, 0, 0, 0, 0, 255, 200]] }, RED_BLUE],
  ['grey', { colourType: 0, rows: [[7, 9]] }, [7, 7, 7, 255, 9, 9, 9, 255]],
  ['grey and alpha', { colourType: 4, rows: [[7, 1, 9, 2]] }, [7, 7, 7, 1, 9, 9, 9, 2]],
  ['two-bit grey', { colourType: 0, depth: 2, rows: [[0b01110000]] }, [85, 85, 85, 255, 255, 255, 255, 255]],
  [
    'a palette',
    { colourType: 3, depth: 1, rows: [[0x80]], chunks: { PLTE: [0, 0, 255, 255, 0, 0] } },
    RED_BLUE,
  ],
  [
    'a palette with alpha',
    { colourType: 3, rows: [[0, 1]], chunks: { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [9] } },
    [1, 2, 3, 9, 4, 5, 6, 255],
  ],
  [
    'a transparent grey',
    { colourType: 0, rows: [[7, 9]], chunks: { tRNS: [0, 9] } },
    [7, 7, 7, 255, 9, 9, 9, 0],
  ],
  ['a transparent colour', { chunks: { tRNS: [0, 255, 0, 0, 0, 0] } }, [255, 0, 0, 0, 0, 0, 255, 255]],
  ['a suggested palette', { chunks: { PLTE: [1, 2, 3] } }, RED_BLUE],
  ['a colour profile', { chunks: { iCCP: [65, 0, 0, 1, 2, 3] } }, RED_BLUE],
  [
    'interlacing',
    {
      interlaced: 1,
      rows: [
        [255, 0, 0],
        [0, 0, 255],
      ],
    },
    RED_BLUE,
  ],
])('reads %s', (_, fields, expected) => {
  expect([...readPng(pngFile({ ...redBlue, ...fields })).data]).toEqual(expected);
});

test.each([
  [/fewer pixels/, { rows: [[255, 0, 0, 0]] }],
  [/more pixels/, { rows: [Buffer.alloc(40_000_000)] }],
  [/too large \(70000x1\)/, { width: 70000 }],
  [/empty/, { height: 0 }],
  [/no known format/, { depth: 4 }],
  [/unknown filter 5/, { filter: 5 }],
  [/not in its palette/, { colourType: 3, rows: [[0, 1]], chunks: { PLTE: [1, 2, 3] } }],
  [/one header/, { chunks: { IHDR: Buffer.alloc(13, 127) } }],
])('refuses with %s', (message, fields) => {
  expect(() => readPng(pngFile({ ...redBlue, ...fields }))).toThrow(message);
});

test('every truncation is named', () => {
  const file = pngFile(redBlue);
  for (let length = 8; length < file.length; length++) {
    expect(() => readPng(file.subarray(0, length))).toThrow(/truncated/);
  }
});

/** The specification's table of the pass that each pixel belongs to. */
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];
const upTo = (count) => [...Array(count).keys()];

test.each([1, 2, 4, 8])('reads interlaced grey of %i bits, at every small size', (depth) => {
  const greyAt = (x, y) => (7 * x + 13 * y + x * y) % 2 ** depth;
  for (const [width, height] of upTo(121).map((i) => [1 + (i % 11), 1 + Math.floor(i / 11)])) {
    const rows = '1234567'.split('').flatMap((pass) =>
      upTo(height).flatMap((y) => {
        const columns = upTo(width).filter((x) => ADAM7[y % 8][x % 8] === pass);
        const bits = columns.map((x) => greyAt(x, y).toString(2).padStart(depth, '0')).join('');
        return bits ? [bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))] : [];
      }),
    );
    const { data } = readPng(pngFile({ width, height, rows, colourType: 0, depth, interlaced: 1 }));
    const expected = upTo(width * height).map(
      (i) => (greyAt(i % width, Math.floor(i / width)) * 255) / (2 ** depth - 1),
    );
    expect([...data.filter((_, i) => i % 4 === 0)]).toEqual(expected);
  }
});

test.each([1, 2, 3, 4])('undoes filter %i as another decoder does', (filter) => {
  const rows = upTo(9).map((y) => noise(7, 1, y).data);
  const file = pngFile({ width: 7, height: 9, rows, colourType: 6, filter });
  expect(readPng(file).data).toEqual(decode(file).data);
});
