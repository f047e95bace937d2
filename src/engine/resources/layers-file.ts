// A texture array of materials or sprites as a KTX2 file, under a supercompression scheme of the engine's own.

import { KHR_DF_TRANSFER_LINEAR, VK_FORMAT_R8G8B8A8_UNORM, write, type KTX2Container } from 'ktx-parse';
import { openKtx2, textOf } from '../image/ktx2-open.ts';
import { containerFor } from '../image/ktx2-write.ts';
import { RangeDecoder, RangeEncoder, type RangeCoder } from '../image/range-coder.ts';
import { adler32 } from '../image/zlib.ts';
import type { Layers } from '../materials/material.ts';
import { codeCoarser, codeFinest, CONTEXTS } from './layers-codec.ts';

/** In the range that KTX2 leaves to vendors. */
const SCHEME = 0x1f00d as KTX2Container['supercompressionScheme'];

const checksumsOf = (levels: readonly { levelData: Uint8Array }[]): string =>
  levels.map(({ levelData }) => adler32(levelData)).join();

function codeLevel(coder: RangeCoder, { size, levels }: Layers, level: number): void {
  if (level === 0) codeFinest(coder, levels[0], size);
  else codeCoarser(coder, levels[level], size >> level, levels[level - 1]);
}

export function writeLayers(layers: Layers): Uint8Array {
  const levels = layers.levels.map(({ length }, level) => {
    const encoder = new RangeEncoder(CONTEXTS);
    codeLevel(encoder, layers, level);
    return { levelData: encoder.finish(), uncompressedByteLength: length };
  });
  const container = containerFor({ width: 1, height: 1, data: new Uint8Array(4) });
  container.dataFormatDescriptor[0].transferFunction = KHR_DF_TRANSFER_LINEAR;
  const file: KTX2Container = {
    ...container,
    vkFormat: VK_FORMAT_R8G8B8A8_UNORM,
    pixelWidth: layers.size,
    pixelHeight: layers.size,
    layerCount: layers.count,
    levelCount: levels.length,
    supercompressionScheme: SCHEME,
    levels,
    keyValue: { ...container.keyValue, KTXorientation: 'ru', RotundaChecksums: checksumsOf(levels) },
  };
  return write(file, { keepWriter: true });
}

/** Throws if the file is damaged. */
export function readLayers(bytes: Uint8Array): Layers {
  const { pixelWidth: size, layerCount: count, levels, keyValue } = openKtx2(bytes);
  const isWhole = levels.every((level, i) => level.uncompressedByteLength === 4 * count * (size >> i) ** 2);
  if (!isWhole || textOf(keyValue.RotundaChecksums ?? '') !== checksumsOf(levels))
    throw new Error('it fails its checksum');
  const layers = { size, count, levels: levels.map((level) => new Uint8Array(level.uncompressedByteLength)) };
  levels.forEach(({ levelData }, level) => codeLevel(new RangeDecoder(CONTEXTS, levelData), layers, level));
  return layers;
}
