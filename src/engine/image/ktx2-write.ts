// Writes a picture as KTX2. ktx-parse lays out the file, but its default container is not valid by the
// specification: the format descriptor has to be spelt out, sample by sample.

import {
  createDefaultContainer,
  KHR_DF_CHANNEL_RGBSDA_ALPHA,
  KHR_DF_CHANNEL_RGBSDA_BLUE,
  KHR_DF_CHANNEL_RGBSDA_GREEN,
  KHR_DF_CHANNEL_RGBSDA_RED,
  KHR_DF_MODEL_RGBSDA,
  KHR_DF_SAMPLE_DATATYPE_LINEAR,
  VK_FORMAT_R8G8B8A8_SRGB,
  write,
  type KTX2Container,
} from 'ktx-parse';
import type { Picture } from './picture.ts';
import { checkPixels, type Metadata } from './saved-picture.ts';

const CHANNELS = [
  KHR_DF_CHANNEL_RGBSDA_RED,
  KHR_DF_CHANNEL_RGBSDA_GREEN,
  KHR_DF_CHANNEL_RGBSDA_BLUE,
  KHR_DF_CHANNEL_RGBSDA_ALPHA | KHR_DF_SAMPLE_DATATYPE_LINEAR,
];

/** A valid container for one level of sRGB pixels, for a caller that has more to add to it. */
export function containerFor(picture: Picture, metadata: Metadata = {}): KTX2Container {
  checkPixels(picture);
  const container = createDefaultContainer();
  const [descriptor] = container.dataFormatDescriptor;
  descriptor.colorModel = KHR_DF_MODEL_RGBSDA;
  descriptor.bytesPlane[0] = CHANNELS.length;
  descriptor.samples = CHANNELS.map((channelType, index) => ({
    bitOffset: index * 8,
    bitLength: 7,
    channelType,
    samplePosition: [0, 0, 0, 0],
    sampleLower: 0,
    sampleUpper: 255,
  }));
  const levelData = picture.data as Uint8Array<ArrayBuffer>;
  return {
    ...container,
    vkFormat: VK_FORMAT_R8G8B8A8_SRGB,
    pixelWidth: picture.width,
    pixelHeight: picture.height,
    levelCount: 1,
    levels: [{ levelData, uncompressedByteLength: levelData.length }],
    keyValue: { ...metadata, KTXorientation: 'rd', KTXwriter: 'Rotunda' },
  };
}

export function writeKtx2(picture: Picture, metadata?: Metadata): Uint8Array<ArrayBuffer> {
  return write(containerFor(picture, metadata), { keepWriter: true });
}
