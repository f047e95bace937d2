// The vkFormats in which a KTX2 frame can be read or written. sRGB and UNORM bytes are both taken as they stand,
// since tools label a frame's display values either way.

import { getFloat16, setFloat16 } from '@petamoriken/float16';
import * as ktx from 'ktx-parse';

export interface SampleType {
  readonly bytes: number;
  read(view: DataView, offset: number): number;
  write(view: DataView, offset: number, value: number): void;
}

/** By their bits. */
export const SAMPLE_TYPES = {
  8: {
    bytes: 1,
    read: (view, at) => view.getUint8(at),
    write: (view, at, value) => view.setUint8(at, value),
  },
  16: {
    bytes: 2,
    read: (view, at) => getFloat16(view, at, true),
    write: (view, at, value) => setFloat16(view, at, value, true),
  },
  32: {
    bytes: 4,
    read: (view, at) => view.getFloat32(at, true),
    write: (view, at, value) => view.setFloat32(at, value, true),
  },
} satisfies Record<number, SampleType>;

export type Bits = keyof typeof SAMPLE_TYPES;

/** One channel is read as a grey. */
export const FORMATS: Record<number, { channels: number; bits: Bits } | undefined> = {
  [ktx.VK_FORMAT_R8G8B8_UNORM]: { channels: 3, bits: 8 },
  [ktx.VK_FORMAT_R8G8B8_SRGB]: { channels: 3, bits: 8 },
  [ktx.VK_FORMAT_R8G8B8A8_UNORM]: { channels: 4, bits: 8 },
  [ktx.VK_FORMAT_R8G8B8A8_SRGB]: { channels: 4, bits: 8 },
  [ktx.VK_FORMAT_R16_SFLOAT]: { channels: 1, bits: 16 },
  [ktx.VK_FORMAT_R16G16B16_SFLOAT]: { channels: 3, bits: 16 },
  [ktx.VK_FORMAT_R16G16B16A16_SFLOAT]: { channels: 4, bits: 16 },
  [ktx.VK_FORMAT_R32_SFLOAT]: { channels: 1, bits: 32 },
  [ktx.VK_FORMAT_R32G32B32_SFLOAT]: { channels: 3, bits: 32 },
  [ktx.VK_FORMAT_R32G32B32A32_SFLOAT]: { channels: 4, bits: 32 },
};
