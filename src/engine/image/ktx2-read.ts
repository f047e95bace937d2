// Reads the first level of a plain eight-bit KTX2 picture, and refuses every other kind by name. sRGB and
// UNORM bytes are both taken as they stand, since tools label a frame's display values either way.

import {
  KHR_DF_MODEL_UASTC,
  KHR_SUPERCOMPRESSION_NONE,
  VK_FORMAT_R8G8B8_SRGB,
  VK_FORMAT_R8G8B8_UNORM,
  VK_FORMAT_R8G8B8A8_SRGB,
  VK_FORMAT_R8G8B8A8_UNORM,
  type KTX2Container,
} from 'ktx-parse';
import { openKtx2, textOf } from './ktx2-open.ts';
import { checkPictureSize, type Metadata, type SavedPicture } from './saved-picture.ts';

const CHANNELS_BY_FORMAT: Record<number, number | undefined> = {
  [VK_FORMAT_R8G8B8_UNORM]: 3,
  [VK_FORMAT_R8G8B8_SRGB]: 3,
  [VK_FORMAT_R8G8B8A8_UNORM]: 4,
  [VK_FORMAT_R8G8B8A8_SRGB]: 4,
};

const SCHEME_NAMES = ['no', 'BasisLZ', 'Zstandard (zstd)', 'zlib'];

export function readKtx2(bytes: Uint8Array): SavedPicture {
  const container = openKtx2(bytes);
  const metadata = textsOf(container);
  const oddity = oddityOf(container, metadata);
  if (oddity)
    throw new Error(`KTX2 with ${oddity} is not supported: save it as uncompressed 8-bit RGB or RGBA`);

  const { pixelWidth: width, pixelHeight: height, vkFormat, levels } = container;
  checkPictureSize(width, height);
  const channels = CHANNELS_BY_FORMAT[vkFormat]!;
  const stored = levels[0].levelData;
  if (stored.length !== width * height * channels) {
    throw new Error(
      `the KTX2 file is damaged: ${stored.length} bytes of pixels do not make ${width}x${height}`,
    );
  }

  const [across, down] = metadata.KTXorientation ?? 'rd';
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0, from = 0; y < height; y++) {
    const row = down === 'd' ? y : height - 1 - y;
    for (let x = 0; x < width; x++) {
      const to = (row * width + (across === 'r' ? x : width - 1 - x)) * 4;
      for (let channel = 0; channel < channels; channel++) data[to + channel] = stored[from++];
    }
  }
  return { width, height, data, metadata };
}

/** What keeps this container from being read as one plain picture, if anything does. */
function oddityOf(
  container: KTX2Container,
  { KTXorientation = 'rd', KTXswizzle = 'rgba' }: Metadata,
): string | null {
  const { supercompressionScheme: scheme, vkFormat } = container;
  const channels = CHANNELS_BY_FORMAT[vkFormat];
  if (scheme !== KHR_SUPERCOMPRESSION_NONE) return `${SCHEME_NAMES[scheme] ?? 'unknown'} supercompression`;
  if (container.dataFormatDescriptor[0].colorModel === KHR_DF_MODEL_UASTC) return 'UASTC compression';
  if (!channels) return `vkFormat ${vkFormat}`;
  if (container.faceCount !== 1) return `${container.faceCount} faces (a cube map)`;
  if (container.layerCount > 1) return `an array of ${container.layerCount} layers`;
  if (container.pixelDepth > 1) return 'three dimensions';
  if (container.pixelHeight === 0) return 'one dimension';
  if (!/^[rl][du][oi]?$/.test(KTXorientation))
    return `orientation ${JSON.stringify(KTXorientation.slice(0, 8))}`;
  if (KTXswizzle !== 'rgba' && !(KTXswizzle === 'rgb1' && channels === 3)) return 'swizzled channels';
  return null;
}

function textsOf({ keyValue }: KTX2Container): Metadata {
  return Object.fromEntries(Object.entries(keyValue).map(([key, value]) => [key, textOf(value)]));
}
