// Screens a PNG before the decoder sees it. fast-png inflates without a limit and pads short pixel data
// with black, so a bad file could exhaust memory, or compare as a picture that it is not.

import { Unzlib } from 'fflate';
import { checkPictureSize, startsWith } from './saved-picture.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** The decoder would parse these to no purpose. It gets all others, whose checksums show a damaged name. */
const UNWANTED_CHUNKS = new Set(['iCCP', 'pHYs']);
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** A chunk's length and type come before its body, and a checksum after. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;
const MAX_CHUNKS = 200_000;
/** Deflate expands at most about a thousandfold, so a slice of this size is always safe to inflate. */
const SLICE_BYTES = 16_384;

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

interface Chunk {
  type: string;
  whole: Uint8Array;
  body: Uint8Array;
}

export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, SIGNATURE);

export const damagedPng = (why: string): Error => new Error(`the PNG file is damaged: ${why}`);

/** The same picture, checked, without its colour profile and its physical size. */
export function screenPng(bytes: Uint8Array): Uint8Array {
  if (!isPng(bytes)) throw new Error('not a PNG file');
  const chunks = chunksOf(bytes).filter(({ type }) => !UNWANTED_CHUNKS.has(type));
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') !== 0 || chunks[0].body.length !== 13) {
    throw damagedPng('it does not start with one header');
  }
  checkInflatedLength(chunks, scanlineBytes(chunks[0].body));

  const screened = new Uint8Array(bytes.length);
  screened.set(SIGNATURE);
  let end = SIGNATURE.length;
  for (const { whole } of chunks) {
    screened.set(whole, end);
    end += whole.length;
  }
  return screened.subarray(0, end);
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
    const length = start + CHUNK_HEAD <= bytes.length ? file.getUint32(start) : Infinity;
    const end = start + CHUNK_HEAD + length + CHUNK_TAIL;
    if (end > bytes.length) throw new Error(`the PNG file is truncated: it ends after ${bytes.length} bytes`);
    if (chunks.length === MAX_CHUNKS) throw damagedPng(`it has over ${MAX_CHUNKS} chunks`);
    const whole = bytes.subarray(start, end);
    const type = String.fromCharCode(...whole.subarray(4, CHUNK_HEAD));
    if (!/^[a-z]{4}$/i.test(type)) throw damagedPng(`no chunk starts at byte ${start}`);
    chunks.push({ type, whole, body: whole.subarray(CHUNK_HEAD, -CHUNK_TAIL) });
    start = end;
  }
  return chunks;
}

/** How many bytes the pixel data must inflate to, by the header. */
function scanlineBytes(header: Uint8Array): number {
  const fields = new DataView(header.buffer, header.byteOffset);
  const width = fields.getUint32(0);
  const height = fields.getUint32(4);
  const [depth, colourType, , , interlaced] = header.subarray(8);
  checkPictureSize(width, height);
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType];
  if (!channels || depth > 16 || (depth < 8 && channels > 1))
    throw damagedPng('its header names no known format');
  if (interlaced && depth < 8) {
    throw new Error(`interlaced ${depth}-bit PNG is not supported: save it without interlacing`);
  }
  let total = 0;
  for (const [firstX, firstY, stepX, stepY] of interlaced ? ADAM7 : ONE_PASS) {
    const columns = Math.ceil((width - firstX) / stepX);
    const rows = Math.ceil((height - firstY) / stepY);
    if (columns > 0) total += rows * (1 + Math.ceil((columns * channels * depth) / 8));
  }
  return total;
}

function checkInflatedLength(chunks: Chunk[], expected: number): void {
  let inflated = 0;
  const inflater = new Unzlib((piece) => (inflated += piece.length));
  try {
    for (const { body } of chunks.filter(({ type }) => type === 'IDAT')) {
      for (let at = 0; at < body.length && inflated <= expected; at += SLICE_BYTES) {
        inflater.push(body.subarray(at, at + SLICE_BYTES));
      }
    }
  } catch {
    throw damagedPng('its pixels do not decompress');
  }
  if (inflated !== expected) {
    throw damagedPng(`it holds ${inflated > expected ? 'more' : 'fewer'} pixels than its header says`);
  }
}
