// Writes a picture as KTX2. ktx-parse lays out the file, but its default container is not valid by the
// specification: the format descriptor has to be spelt out, sample by sample.

import * as ktx from 'ktx-parse';
import { SAMPLE_TYPES, type Bits } from './ktx2-formats.ts';
import { isFloat, type AnyPicture } from './picture.ts';
import { checkPixels, type Metadata } from './saved-picture.ts';

export type FloatBits = Exclude<Bits, 8>;

const VK_FORMATS = {
  8: ktx.VK_FORMAT_R8G8B8A8_SRGB,
  16: ktx.VK_FORMAT_R16G16B16A16_SFLOAT,
  32: ktx.VK_FORMAT_R32G32B32A32_SFLOAT,
} as const;

const CHANNELS = [
  ktx.KHR_DF_CHANNEL_RGBSDA_RED,
  ktx.KHR_DF_CHANNEL_RGBSDA_GREEN,
  ktx.KHR_DF_CHANNEL_RGBSDA_BLUE,
  ktx.KHR_DF_CHANNEL_RGBSDA_ALPHA,
];
const SIGNED_FLOAT = ktx.KHR_DF_SAMPLE_DATATYPE_FLOAT | ktx.KHR_DF_SAMPLE_DATATYPE_SIGNED;
/** A float sample's nominal range, -1 to 1, as the bits of 32-bit floats. */
const FLOAT_RANGE = new Int32Array(Float32Array.of(-1, 1).buffer);

function levelOf(picture: AnyPicture, bits: Bits): Uint8Array<ArrayBuffer> {
  const { data } = picture;
  if (!isFloat(picture)) return data as Uint8Array<ArrayBuffer>;
  const type = SAMPLE_TYPES[bits];
  const view = new DataView(new ArrayBuffer(type.bytes * data.length));
  for (let index = 0; index < data.length; index++) type.write(view, type.bytes * index, data[index]);
  return new Uint8Array(view.buffer);
}

/** A valid container for one level of sRGB bytes or linear floats, for a caller that has more to add to it. */
export function containerFor(
  picture: AnyPicture,
  metadata: Metadata = {},
  floatBits: FloatBits = 32,
): ktx.KTX2Container {
  checkPixels(picture);
  const floats = isFloat(picture);
  const bits = floats ? floatBits : 8;
  const [sampleLower, sampleUpper] = floats ? FLOAT_RANGE : [0, 255];
  const container = ktx.createDefaultContainer();
  const [descriptor] = container.dataFormatDescriptor;
  descriptor.colorModel = ktx.KHR_DF_MODEL_RGBSDA;
  descriptor.transferFunction = floats ? ktx.KHR_DF_TRANSFER_LINEAR : ktx.KHR_DF_TRANSFER_SRGB;
  descriptor.bytesPlane[0] = (CHANNELS.length * bits) / 8;
  descriptor.samples = CHANNELS.map((channel, index) => ({
    bitOffset: index * bits,
    bitLength: bits - 1,
    channelType: channel | (floats ? SIGNED_FLOAT : index === 3 ? ktx.KHR_DF_SAMPLE_DATATYPE_LINEAR : 0),
    samplePosition: [0, 0, 0, 0],
    sampleLower,
    sampleUpper,
  }));
  const levelData = levelOf(picture, bits);
  return {
    ...container,
    vkFormat: VK_FORMATS[bits],
    typeSize: bits / 8,
    pixelWidth: picture.width,
    pixelHeight: picture.height,
    levelCount: 1,
    levels: [{ levelData, uncompressedByteLength: levelData.length }],
    keyValue: { ...metadata, KTXorientation: 'rd', KTXwriter: 'Rotunda' },
  };
}

export function writeKtx2(
  picture: AnyPicture,
  metadata?: Metadata,
  floatBits?: FloatBits,
): Uint8Array<ArrayBuffer> {
  return ktx.write(containerFor(picture, metadata, floatBits), { keepWriter: true });
}
