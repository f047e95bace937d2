// A texture array as a KTX2 file.

import { openKtx2 } from '../image/ktx2-open.ts';
import { unzlib } from '../image/zlib.ts';
import type { Layers } from '../materials/material.ts';

export function readLayers(bytes: Uint8Array): Layers {
  const { pixelWidth: size, layerCount: count, levels } = openKtx2(bytes);
  return {
    size,
    count,
    levels: levels.map(({ levelData }, i) => unzlib(levelData, 4 * count * (size >> i) ** 2)),
  };
}
