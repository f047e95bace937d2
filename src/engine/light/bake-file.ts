// A bake as a KTX2 file: its planes are the layers of one greyscale array texture under zlib, and the rest
// is in the key/value data. docs/light.md describes the format.

import { zlibSync } from 'fflate';
import {
  KHR_DF_TRANSFER_LINEAR,
  KHR_SUPERCOMPRESSION_ZLIB,
  VK_FORMAT_R8_UNORM,
  write,
  type KTX2Container,
} from 'ktx-parse';
import { openKtx2, textOf } from '../image/ktx2-open.ts';
import { containerFor } from '../image/ktx2-write.ts';
import { adler32, unzlib } from '../image/zlib.ts';
import { materialOf } from '../materials/catalog.ts';
import type { World } from '../world/world.ts';
import { PATCH_LIMIT, PLANES, TINTED_PLANES, type Albedos, type Bake } from './atlas.ts';
import { MAX_SIDE } from './charts.ts';
import { inputHash } from './fingerprint.ts';

const VERSION = 1;

const MAX_RECEIVERS = 200_000;
const KEYS_BEFORE_CHECKSUM = /^(KTX.*|Rotunda(Bake|Charts|Receivers|Shares))$/;

interface Header {
  version: number;
  hash: string;
  texel: number;
  glowRange: number;
  spacing: number;
  receivers: number;
  albedos: Albedos;
}

const deflate = (array: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  zlibSync(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), { level: 9 });

function inflate(data: string | Uint8Array | undefined, length: number): Uint8Array {
  if (!(data instanceof Uint8Array)) throw new Error('a part is missing');
  return unzlib(data, length);
}

/** The checksum of a whole file, taken as if its own four bytes were zero, and where those are. */
function checksumOf(file: Uint8Array, { keyValue }: KTX2Container): [checksum: number, at: number] {
  const at = (keyValue.RotundaChecksum as Uint8Array).byteOffset;
  return [adler32(new Uint8Array(file).fill(0, at, at + 4)), at];
}

/** A bake from release 0.1.0 has only the checksums of its zlib streams. */
function checkWhole(file: Uint8Array, container: KTX2Container): void {
  const keys = Object.keys(container.keyValue);
  if (keys.every((key) => KEYS_BEFORE_CHECKSUM.test(key))) return;
  if (!keys.includes('RotundaChecksum')) throw new Error('it has lost its checksum');
  const [checksum, at] = checksumOf(file, container);
  if (new DataView(file.buffer, file.byteOffset).getUint32(at, true) !== checksum)
    throw new Error('it fails its checksum');
}

export function writeBake({
  hash,
  albedos,
  layout,
  planes,
  glowRange,
  transfer,
}: Bake): Uint8Array<ArrayBuffer> {
  const { width, height, texel, rectangles } = layout;
  const { spacing, receivers, shares } = transfer;
  const texels = new Uint8Array(planes.length * width * height);
  planes.forEach((plane, layer) => texels.set(plane, layer * width * height));
  const header: Header = {
    version: VERSION,
    hash,
    texel,
    glowRange,
    spacing,
    receivers: receivers.length,
    albedos,
  };

  const container = containerFor({ width: 1, height: 1, data: new Uint8Array(4) });
  const [descriptor] = container.dataFormatDescriptor;
  descriptor.transferFunction = KHR_DF_TRANSFER_LINEAR;
  descriptor.bytesPlane[0] = 1;
  descriptor.samples.length = 1;
  const baked: KTX2Container = {
    ...container,
    vkFormat: VK_FORMAT_R8_UNORM,
    pixelWidth: width,
    pixelHeight: height,
    layerCount: planes.length,
    supercompressionScheme: KHR_SUPERCOMPRESSION_ZLIB,
    levels: [{ levelData: deflate(texels), uncompressedByteLength: texels.length }],
    keyValue: {
      ...container.keyValue,
      RotundaBake: JSON.stringify(header),
      RotundaCharts: deflate(rectangles),
      RotundaChecksum: new Uint8Array(4),
      RotundaReceivers: deflate(receivers),
      RotundaShares: deflate(shares),
    },
  };
  const file = write(baked, { keepWriter: true });
  const [checksum, at] = checksumOf(file, openKtx2(file));
  new DataView(file.buffer).setUint32(at, checksum, true);
  return file;
}

function unpack(container: KTX2Container, header: Header, world: World): Bake {
  const { pixelWidth: width, pixelHeight: height, keyValue, levels } = container;
  const { hash, texel, glowRange, spacing, receivers: count, albedos } = header;
  if (width > MAX_SIDE || height > MAX_SIDE || !(count <= MAX_RECEIVERS)) throw new Error('it is too large');
  const length = container.layerCount === TINTED_PLANES ? TINTED_PLANES : PLANES;
  const texels = inflate(levels[0]?.levelData, length * width * height);
  const rectangles = new Uint16Array(inflate(keyValue.RotundaCharts, 8 * world.surfaces.length).buffer);
  for (const { id, finish } of world.surfaces.slice(1)) {
    const [x, y, columns, rows] = rectangles.subarray(4 * id);
    if (x + columns > width || y + rows > height) throw new Error('a chart lies outside the lightmap');
    if (albedos[materialOf(world, finish.material).id]?.length !== 3)
      throw new Error(`it has no colour for ${finish.material}`);
  }
  return {
    hash,
    albedos,
    glowRange,
    layout: { width, height, texel, rectangles },
    planes: Array.from({ length }, (_, i) => texels.subarray(i * width * height, (i + 1) * width * height)),
    transfer: {
      spacing,
      receivers: new Float64Array(inflate(keyValue.RotundaReceivers, 8 * count).buffer),
      shares: inflate(keyValue.RotundaShares, PATCH_LIMIT * count),
    },
  };
}

/** Null if the bake is stale: made for another level, or in another version of the format. */
export function readBake(bytes: Uint8Array, world: World): Bake | null {
  const container = openKtx2(bytes);
  const text = container.keyValue.RotundaBake;
  if (!text) throw new Error('this KTX2 file is not a bake');
  try {
    checkWhole(bytes, container);
    const header = JSON.parse(textOf(text)) as Header;
    return header.version === VERSION && header.hash === inputHash(world)
      ? unpack(container, header, world)
      : null;
  } catch (cause) {
    throw new Error(`the bake is damaged: ${(cause as Error).message}`, { cause });
  }
}
