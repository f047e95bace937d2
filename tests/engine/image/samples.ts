// Builds sample files byte by byte from the specifications, so that the readers meet files which the writers did not make.

import { deflateSync } from 'node:zlib';
import { hash } from '../../../src/engine/math/random.ts';

export function noise(width, height, seed = 1) {
  const data = Uint8Array.from({ length: width * height * 4 }, (_, i) =>
    i % 4 === 3 ? 255 : hash(i, seed) * 256,
  );
  return { width, height, data };
}

export const withoutAlpha = (data) => data.filter((_, index) => index % 4 !== 3);

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

export function ktx2File({ width, height, levels, vkFormat = 43, keys = {}, model = 1, ...header }) {
  const { depth = 0, layers = 0, faces = 1, scheme = 0, inflated } = header;
  const descriptor = words(28, 0, 2 | (24 << 16), model | (1 << 8) | (2 << 16), 0, 4, 0);
  const metadata = Buffer.concat(
    Object.entries(keys).flatMap(([key, value]) => {
      const pair = Buffer.from(`${key}\0${String(value)}\0`);
      return [words(pair.length), pair, Buffer.alloc(-pair.length & 3)];
    }),
  );
  const descriptorAt = 80 + 24 * levels.length;
  const metadataAt = descriptorAt + descriptor.length;
  // The smallest level is stored first.
  const offsetOf = (index) => metadataAt + metadata.length + Buffer.concat(levels.slice(index + 1)).length;
  return Buffer.concat([
    Buffer.from('\xabKTX 20\xbb\r\n\x1a\n', 'latin1'),
    words(vkFormat, 1, width, height, depth, layers, faces, levels.length, scheme),
    words(descriptorAt, descriptor.length, metadata.length && metadataAt, metadata.length, 0, 0, 0, 0),
    ...levels.map((level, index) => words(offsetOf(index), 0, level.length, 0, inflated ?? level.length, 0)),
    descriptor,
    metadata,
    ...levels.toReversed(),
  ]);
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** `rows` are the bytes of each scanline, unfiltered. */
export function pngFile({
  width,
  height,
  rows,
  colourType = 2,
  depth = 8,
  interlaced = 0,
  filter = 0,
  chunks = {},
}) {
  const chunk = (type, body) => {
    const typed = Buffer.concat([Buffer.from(type), Buffer.from(body)]);
    return Buffer.concat([words(body.length).swap32(), typed, words(crc32(typed)).swap32()]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...words(width, height).swap32(), depth, colourType, 0, 0, interlaced]),
    ...Object.entries(chunks).map(([type, body]) => chunk(type, body)),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flatMap((row) => [Buffer.of(filter), Buffer.from(row)])))),
    chunk('IEND', []),
  ]);
}
