// Images as people save them.

import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { bytesOfDataUrl } from '../../../src/engine/image/data-url.ts';
import { openPhoto } from '../../../src/engine/image/photo.ts';
import { toBytes } from '../../../src/engine/image/resample.ts';
import { shrinkImage } from '../../../src/engine/image/shrink.ts';
import { noise } from '../image/samples.ts';
import { flatPng, photo, QUARTERS } from './photo-samples.ts';

/** The middle of each quarter, once shrunk. */
function quartersOf(bytes) {
  const { data } = toBytes(openPhoto(bytesOfDataUrl(shrinkImage(bytes))).decode(8, 8));
  return [9, 14, 49, 54].map((pixel) => [...data.subarray(4 * pixel, 4 * pixel + 3)]);
}

function expectColours(found, wanted, tolerance = 4) {
  const errors = found.flat().map((value, i) => Math.abs(value - wanted.flat()[i]));
  expect(Math.max(...errors), JSON.stringify(found)).toBeLessThanOrEqual(tolerance);
}

function withSegment(jpeg, marker, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const head = [0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255];
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(head), body, jpeg.subarray(2)]);
}

test("a phone's photograph comes out upright and small, with nothing of where it was taken", () => {
  const original = Buffer.concat([photo('phone.jpg'), Buffer.from('ftypmp42 a motion photo')]);
  const url = shrinkImage(original);
  const bytes = Buffer.from(bytesOfDataUrl(url));
  expect(openPhoto(bytes)).toMatchObject({ type: 'image/jpeg', width: 1024, height: 25 });
  expectColours(quartersOf(bytes), QUARTERS);
  for (const secret of ['Exif', 'Phone maker', 'ftyp'])
    expect([original.includes(secret), bytes.includes(secret)]).toEqual([true, false]);
  expect(shrinkImage(bytes)).toBe(url);
});

test('a small image keeps its pixels, and loses its metadata', () => {
  const jpeg = photo('restarts.jpg');
  expect(shrinkImage(withSegment(jpeg, 0xfe, 'At home'))).toBe(shrinkImage(jpeg));
  const { width, height, data } = noise(9, 5);
  const bare = encode({ width, height, data });
  expect(bytesOfDataUrl(shrinkImage(encode({ width, height, data, text: { Place: 'Home' } })))).toEqual(bare);
});

test('each EXIF orientation puts the first row and column where the standard says, in either byte order', () => {
  // For each, the stored quarter that is seen at the top left, top right, bottom left and bottom right.
  const seen = ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'];
  for (const [i, order] of seen.entries()) {
    const tiff =
      i % 2
        ? [77, 77, 0, 42, 0, 0, 0, 10, 0, 0, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, i + 1, 0, 0]
        : [73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 18, 1, 3, 0, 1, 0, 0, 0, i + 1, 0, 0, 0];
    const wanted = Array.from(order, (quarter: string) => QUARTERS[quarter]);
    expectColours(quartersOf(withSegment(photo('restarts.jpg'), 0xe1, 'Exif\0\0', tiff)), wanted);
  }
});

test('Display P3 is converted to sRGB', () => {
  const profile = Buffer.alloc(228);
  const primaries = {
    rXYZ: [0.5151, 0.2412, -0.001],
    gXYZ: [0.292, 0.6922, 0.0419],
    bXYZ: [0.1571, 0.0666, 0.7841],
  };
  profile.writeUInt32BE(3, 128);
  Object.entries(primaries).forEach(([tag, xyz], i) => {
    profile.write(tag, 132 + 12 * i);
    profile.writeUInt32BE(168 + 20 * i, 136 + 12 * i);
    xyz.forEach((value, j) => profile.writeInt32BE(Math.round(65536 * value), 176 + 20 * i + 4 * j));
  });
  const toSrgb = [
    [1.2249, -0.2249, 0],
    [-0.0421, 1.0421, 0],
    [-0.0196, -0.0786, 1.0983],
  ];
  const jpeg = photo('restarts.jpg');
  const wanted = quartersOf(jpeg).map((rgb) =>
    toSrgb.map(
      (row) =>
        255 *
        Math.max(
          0,
          row.reduce((sum, share, c) => sum + share * (rgb[c] / 255) ** 2.2, 0),
        ) **
          (1 / 2.2),
    ),
  );
  expectColours(quartersOf(withSegment(jpeg, 0xe2, 'ICC_PROFILE\0\x01\x01', profile)), wanted);
});

test('JPEG may be grey, CMYK or RGB', () => {
  for (const name of ['cmyk.jpg', 'rgb.jpg']) expectColours(quartersOf(photo(name)), QUARTERS);
  const greys = QUARTERS.map(([r, g, b]) => Array(3).fill(0.299 * r + 0.587 * g + 0.114 * b));
  expectColours(quartersOf(photo('grey.jpg')), greys);
});

test('a progressive JPEG may have restart markers, with a short last interval', () => {
  // jpegtran made one from the other, without loss. Their 40 rows are five blocks, which colour's pairs pad to six.
  const [plain, restarted] = ['progressive.jpg', 'progressive-restarts.jpg'].map((name) => photo(name));
  expectColours(quartersOf(restarted), QUARTERS);
  expect(openPhoto(restarted).decode(48, 40)).toEqual(openPhoto(plain).decode(48, 40));
});

test('PNG may be grey, 16-bit or indexed, and what is clear is white', () => {
  const size = { width: 2, height: 2 };
  const deep = Uint16Array.from(QUARTERS.flat(), (byte) => 257 * byte);
  expectColours(quartersOf(encode({ ...size, channels: 3, depth: 16, data: deep })), QUARTERS, 0);
  const indexed = encode({ ...size, channels: 1, palette: QUARTERS, data: Uint8Array.of(0, 1, 2, 3) });
  expectColours(quartersOf(indexed), QUARTERS, 0);
  const grey = encode({ ...size, channels: 2, data: Uint8Array.of(9, 255, 90, 255, 0, 0, 0, 128) });
  // Half of white's light is 186.
  expectColours(
    quartersOf(grey),
    [9, 90, 255, 186].map((byte) => [byte, byte, byte]),
    0,
  );
});

test('shrinking averages light, not bytes', () => {
  const stripes = Uint8Array.from({ length: 2048 }, (_, x) => 255 * (x % 2));
  expectColours(
    quartersOf(encode({ width: 2048, height: 1, channels: 1, data: stripes })),
    Array(12).fill(186),
    0,
  );
});

describe('a file that cannot be used is refused, with the cause', () => {
  const sized = (bytes, at, ...fields) => Uint8Array.from(bytes, (byte, i) => fields[i - at] ?? byte);
  const jpeg = Buffer.from(photo('restarts.jpg'));
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0));
  test.each([
    ['the file is empty', new Uint8Array()],
    ['not a PNG or JPEG', Buffer.from('hello')],
    ['a HEIC image', Buffer.from('\0\0\0\x18ftypheic')],
    ['a web page', Buffer.from('<!DOCTYPE html>')],
    ['JPEG file is truncated', photo('phone.jpg').subarray(0, -200)],
    ['PNG file is truncated', flatPng(1, 2, 3).subarray(0, -5)],
    ['fails its checksum', sized(flatPng(1, 2, 3), 44, 7)],
    ['rare kind of JPEG', sized(jpeg, frame + 1, 0xc9)],
    // These two have nothing after their headers.
    ['30000 × 30000 pixels', sized(jpeg, frame + 5, 0x75, 0x30, 0x75, 0x30).subarray(0, frame + 19)],
    ['8192 × 8192 pixels', sized(flatPng(1, 2, 3), 16, 0, 0, 32, 0, 0, 0, 32, 0).subarray(0, 24)],
  ])('%s', (cause, bytes) => expect(() => shrinkImage(bytes)).toThrow(cause));

  test('a JPEG with any one byte changed opens, or is refused in words of ours', () => {
    for (let at = 0; at < jpeg.length; at += 2) {
      // A greater size is only slower.
      if (at === frame + 5 || at === frame + 7) continue;
      try {
        shrinkImage(sized(jpeg, at, jpeg[at] ^ 0x55));
      } catch (error) {
        expect(error.message).toMatch(/^(the JPEG file is|it is|it has) /);
      }
    }
  });
});
