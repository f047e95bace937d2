// Splits a PNG file into its chunks, each held to its checksum, and inflates its pixels to a known length.

import { Unzlib } from 'fflate';
import { startsWith } from './saved-picture.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length and type come before its body, and a checksum after. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;
const MAX_CHUNKS = 200_000;
/** Deflate expands at most about a thousandfold, so a slice of this size is always safe to inflate. */
const SLICE_BYTES = 16_384;

export interface Chunk {
  type: string;
  body: Uint8Array;
  /** With its head and its checksum. */
  whole: Uint8Array;
}

export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, SIGNATURE);

export const damagedPng = (why: string): Error => new Error(`the PNG file is damaged: ${why}`);

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

export function chunksOf(bytes: Uint8Array): Chunk[] {
  if (!isPng(bytes)) throw new Error('not a PNG file');
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
    const length = start + CHUNK_HEAD <= bytes.length ? file.getUint32(start) : Infinity;
    const end = start + CHUNK_HEAD + length;
    if (end + CHUNK_TAIL > bytes.length)
      throw new Error(`the PNG file is truncated: it ends after ${bytes.length} bytes`);
    if (chunks.length === MAX_CHUNKS) throw damagedPng(`it has over ${MAX_CHUNKS} chunks`);
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + CHUNK_HEAD));
    if (!/^[a-z]{4}$/i.test(type)) throw damagedPng(`no chunk starts at byte ${start}`);
    if (crc32(bytes.subarray(start + 4, end)) !== file.getInt32(end))
      throw damagedPng(`its ${type} chunk fails its checksum`);
    chunks.push({
      type,
      body: bytes.subarray(start + CHUNK_HEAD, end),
      whole: bytes.subarray(start, end + CHUNK_TAIL),
    });
    start = end + CHUNK_TAIL;
  }
  return chunks;
}

/** The filtered scanlines, which must come to exactly `length` bytes. */
export function inflateScanlines(chunks: Chunk[], length: number): Uint8Array {
  const scanlines = new Uint8Array(length);
  let inflated = 0;
  const inflater = new Unzlib((piece) => {
    if (inflated + piece.length <= length) scanlines.set(piece, inflated);
    inflated += piece.length;
  });
  try {
    for (const { body } of chunks.filter(({ type }) => type === 'IDAT')) {
      for (let at = 0; at < body.length && inflated <= length; at += SLICE_BYTES) {
        inflater.push(body.subarray(at, at + SLICE_BYTES));
      }
    }
  } catch {
    throw damagedPng('its pixels do not decompress');
  }
  if (inflated !== length) {
    throw damagedPng(`it holds ${inflated > length ? 'more' : 'fewer'} pixels than its header says`);
  }
  return scanlines;
}
