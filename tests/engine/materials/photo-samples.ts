// Images for the tests of a level's own materials. Those in photos/ were written by libjpeg, and show `QUARTERS`.
// phone.jpg is 4000 pixels wide, progressive, stored on its side, and has a position in its EXIF data.

import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';

/** Top left, top right, bottom left, bottom right. */
export const QUARTERS = [
  [200, 40, 40],
  [40, 200, 40],
  [40, 40, 200],
  [220, 220, 220],
];

export const photo = (name) => new Uint8Array(readFileSync(new URL(`photos/${name}`, import.meta.url)));

export const flatPng = (...rgb) => encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(rgb) });

export const quartersPng = () =>
  encode({ width: 2, height: 2, channels: 3, data: Uint8Array.from(QUARTERS.flat()) });

export const asDataUrl = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`;

/** A room of 4 m a side, lit by its ceiling, whose other faces have the first of these materials. */
export const roomWith = (materials) => ({
  version: 1,
  name: 'Gallery',
  materials,
  parts: [
    {
      fill: 'air',
      outline: { rect: [-2, -2, 2, 2] },
      bottom: 0,
      top: 3,
      wall: Object.keys(materials)[0],
      ceiling: { material: 'plain', glow: 0.3 },
    },
  ],
  start: [0, -1, 0, 0],
});
