// Reads the first level of a plain KTX2 picture, of bytes or of floats, and refuses every other kind by name.

import {
  KHR_DF_MODEL_UASTC,
  KHR_SUPERCOMPRESSION_BASISLZ,
  KHR_SUPERCOMPRESSION_NONE,
  KHR_SUPERCOMPRESSION_ZLIB,
  KHR_SUPERCOMPRESSION_ZSTD,
  type KTX2Container,
} from 'ktx-parse';
import { FORMATS, SAMPLE_TYPES } from './ktx2-formats.ts';
import { openKtx2, textOf } from './ktx2-open.ts';
import { checkPictureSize, type Metadata, type SavedPicture } from './saved-picture.ts';
import { unzlib } from './zlib.ts';
import { unzstd } from './zstd.ts';

const DECOMPRESSORS: Record<number, typeof unzlib | undefined> = {
  [KHR_SUPERCOMPRESSION_NONE]: (bytes) => bytes,
  [KHR_SUPERCOMPRESSION_ZSTD]: unzstd,
  [KHR_SUPERCOMPRESSION_ZLIB]: unzlib,
};

export function readKtx2(bytes: Uint8Array): SavedPicture {
  const container = openKtx2(bytes);
  const metadata = textsOf(container);
  const oddity = oddityOf(container, metadata);
  if (oddity)
    throw new Error(`KTX2 with ${oddity} is not supported: save it as RGB or RGBA, in bytes or in floats`);

  const { pixelWidth: width, pixelHeight: height, vkFormat } = container;
  checkPictureSize(width, height);
  const { channels, bits } = FORMATS[vkFormat]!;
  const type = SAMPLE_TYPES[bits];
  const stored = firstLevelOf(container, width * height * channels * type.bytes);

  const [across, down] = metadata.KTXorientation ?? 'rd';
  const length = 4 * width * height;
  const data = bits === 8 ? new Uint8Array(length).fill(255) : new Float32Array(length).fill(1);
  for (let y = 0, from = 0; y < height; y++) {
    const row = down === 'd' ? y : height - 1 - y;
    for (let x = 0; x < width; x++) {
      const to = (row * width + (across === 'r' ? x : width - 1 - x)) * 4;
      for (let channel = 0; channel < channels; channel++, from += type.bytes)
        data[to + channel] = type.read(stored, from);
      if (channels === 1) data[to + 1] = data[to + 2] = data[to];
    }
  }
  return { width, height, data, metadata };
}

function firstLevelOf(container: KTX2Container, length: number): DataView {
  const { pixelWidth, pixelHeight, supercompressionScheme: scheme, levels } = container;
  const [{ levelData, uncompressedByteLength }] = levels;
  const stated = scheme === KHR_SUPERCOMPRESSION_NONE ? levelData.length : uncompressedByteLength;
  if (stated !== length)
    throw new Error(
      `the KTX2 file is damaged: ${stated} bytes of pixels do not make ${pixelWidth}x${pixelHeight}`,
    );
  try {
    const { buffer, byteOffset } = DECOMPRESSORS[scheme]!(levelData, length);
    return new DataView(buffer, byteOffset, length);
  } catch (cause) {
    throw new Error('the KTX2 file is damaged: its pixels do not decompress', { cause });
  }
}

/** What keeps this container from being read as one plain picture, if anything does. */
function oddityOf(
  container: KTX2Container,
  { KTXorientation = 'rd', KTXswizzle = 'rgba' }: Metadata,
): string | null {
  const { supercompressionScheme: scheme, vkFormat } = container;
  const channels = FORMATS[vkFormat]?.channels;
  if (!DECOMPRESSORS[scheme])
    return `${scheme === KHR_SUPERCOMPRESSION_BASISLZ ? 'BasisLZ' : 'unknown'} supercompression`;
  if (container.dataFormatDescriptor[0].colorModel === KHR_DF_MODEL_UASTC) return 'UASTC compression';
  if (!channels) return `vkFormat ${vkFormat}`;
  if (container.faceCount !== 1) return `${container.faceCount} faces (a cube map)`;
  if (container.layerCount > 1) return `an array of ${container.layerCount} layers`;
  if (container.pixelDepth > 1) return 'three dimensions';
  if (container.pixelHeight === 0) return 'one dimension';
  if (!/^[rl][du][oi]?$/.test(KTXorientation))
    return `orientation ${JSON.stringify(KTXorientation.slice(0, 8))}`;
  if (KTXswizzle !== 'rgba' && KTXswizzle !== { 1: 'rrr1', 3: 'rgb1' }[channels]) return 'swizzled channels';
  return null;
}

function textsOf({ keyValue }: KTX2Container): Metadata {
  return Object.fromEntries(Object.entries(keyValue).map(([key, value]) => [key, textOf(value)]));
}
