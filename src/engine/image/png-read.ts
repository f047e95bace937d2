// Reads any valid PNG as eight-bit RGBA. Colour profiles are ignored: frames are compared by the values that they
// store. fast-png's decoder is not used, since it garbles interlacing under eight bits, inflates without a limit,
// and pads short pixel data with black.

import { chunksOf, damagedPng, inflateScanlines, type Chunk } from './png-chunks.ts';
import { checkPictureSize, type Metadata, type SavedPicture } from './saved-picture.ts';

const INDEXED = 3;
const COLOUR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

type Pass = readonly [firstX: number, firstY: number, stepX: number, stepY: number];
const ONE_PASS: Pass[] = [[0, 0, 1, 1]];
const ADAM7: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Header {
  width: number;
  height: number;
  /** Bits to a sample. */
  depth: number;
  channels: number;
  isIndexed: boolean;
  passes: Pass[];
}

export function readPng(bytes: Uint8Array, checkSize = checkPictureSize): SavedPicture<Uint8Array> {
  const chunks = chunksOf(bytes);
  const header = headerOf(chunks);
  const { width, height, depth, channels, passes } = header;
  checkSize(width, height);
  const lines = passes.flatMap(([firstX, firstY, stepX, stepY]) => {
    const length = Math.ceil((Math.ceil((width - firstX) / stepX) * channels * depth) / 8);
    const count = length > 0 ? Math.ceil((height - firstY) / stepY) : 0;
    return Array.from({ length: count }, (_, row) => ({
      row,
      y: firstY + row * stepY,
      firstX,
      stepX,
      length,
    }));
  });
  // Each line starts with a byte that names its filter.
  const scanlines = inflateScanlines(
    chunks,
    lines.reduce((sum, { length }) => sum + 1 + length, 0),
  );

  const data = new Uint8Array(4 * width * height);
  const paint = painterFor(header, chunks, data);
  let at = 0;
  for (const { row, y, firstX, stepX, length } of lines) {
    const line = scanlines.subarray(at + 1, at + 1 + length);
    const above = row > 0 ? scanlines.subarray(at - length, at) : new Uint8Array(length);
    unfilter(scanlines[at], line, above, Math.ceil((channels * depth) / 8));
    for (let x = firstX, first = 0; x < width; x += stepX, first += channels)
      paint(line, first, 4 * (y * width + x));
    at += 1 + length;
  }
  return { width, height, data, metadata: textsOf(chunks) };
}

function headerOf(chunks: Chunk[]): Header {
  const [{ body }] = chunks;
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') !== 0 || body.length !== 13)
    throw damagedPng('it does not start with one header');
  const fields = new DataView(body.buffer, body.byteOffset);
  const [width, height] = [fields.getUint32(0), fields.getUint32(4)];
  const [depth, colourType, compression, filtering, interlacing] = body.subarray(8);
  const format = COLOUR_TYPES[colourType];
  const passes = [ONE_PASS, ADAM7][interlacing];
  if (!format?.depths.includes(depth) || compression || filtering || !passes)
    throw damagedPng('its header names no known format');
  return { width, height, depth, channels: format.channels, isIndexed: colourType === INDEXED, passes };
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

const PREDICTORS: (typeof paeth)[] = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => (left + up) >> 1,
  paeth,
];

/** In place. `stride` is the bytes to a pixel, rounded up. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, stride: number): void {
  const predict = PREDICTORS[filter];
  if (!predict) throw damagedPng(`a row has the unknown filter ${filter}`);
  for (let at = 0; at < line.length; at++)
    line[at] +=
      at < stride ? predict(0, above[at], 0) : predict(line[at - stride], above[at], above[at - stride]);
}

function sampleOf(line: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (line[2 * index] << 8) | line[2 * index + 1];
  const bit = index * depth;
  return (line[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Writes the pixel whose samples start at `first` in the line, at `to` in the picture. */
type Painter = (line: Uint8Array, first: number, to: number) => void;

function painterFor({ depth, channels, isIndexed }: Header, chunks: Chunk[], rgba: Uint8Array): Painter {
  const [palette, transparency] = ['PLTE', 'tRNS'].map(
    (name) => chunks.find(({ type }) => type === name)?.body ?? new Uint8Array(0),
  );
  if (isIndexed) {
    return (line, first, to) => {
      const index = sampleOf(line, first, depth);
      if (3 * index + 3 > palette.length) throw damagedPng('a pixel is not in its palette');
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[3 * index + channel];
      rgba[to + 3] = transparency[index] ?? 255;
    };
  }
  const scale = 255 / (2 ** depth - 1);
  return (line, first, to) => {
    let isKeyedOut = transparency.length > 0;
    for (let channel = 0; channel < 3; channel++) {
      const stored = channels < 3 ? 0 : channel;
      const sample = sampleOf(line, first + stored, depth);
      rgba[to + channel] = Math.round(sample * scale);
      isKeyedOut &&= sample === sampleOf(transparency, stored, 16);
    }
    if (channels % 2 === 0) rgba[to + 3] = Math.round(sampleOf(line, first + channels - 1, depth) * scale);
    else rgba[to + 3] = isKeyedOut ? 0 : 255;
  };
}

function textsOf(chunks: Chunk[]): Metadata {
  const texts = chunks.filter(({ type }) => type === 'tEXt');
  return Object.fromEntries(
    texts
      .map(({ body }) => new TextDecoder('latin1').decode(body).split('\0', 2))
      .filter((pair) => pair.length === 2),
  );
}
