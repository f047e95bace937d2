import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readKtx2 } from '../../../src/engine/image/ktx2-read.ts';
import { writeKtx2 } from '../../../src/engine/image/ktx2-write.ts';
import { ktx2File, noise, withoutAlpha } from './samples.ts';

const picture = noise(5, 3);
const plain = { width: 5, height: 3, levels: [picture.data] };

describe('writing', () => {
  const file = Buffer.from(writeKtx2(picture, { RotundaScene: 'pose=0,29,180,9', About: 'café' }));
  const words = (offset, count) => Array.from({ length: count }, (_, i) => file.readUInt32LE(offset + 4 * i));

  test('the header and level index are as the specification requires', () => {
    expect(file.toString('latin1', 0, 12)).toBe('\xabKTX 20\xbb\r\n\x1a\n');
    expect(words(12, 9)).toEqual([43, 1, 5, 3, 0, 0, 1, 1, 0]);
    expect(words(64, 4)).toEqual([0, 0, 0, 0]);
    expect(words(80, 6)).toEqual([file.length - 60, 0, 60, 0, 60, 0]);
    expect(file.length % 4).toBe(0);
    expect(new Uint8Array(file.subarray(-60))).toEqual(picture.data);
  });

  test('the format descriptor says sRGB with linear alpha', () => {
    expect(words(48, 2)).toEqual([104, 92]);
    expect(words(104, 7)).toEqual([92, 0, 0x00580002, 0x00020101, 0, 4, 0]);
    const samples = [0x00070000, 0x01070008, 0x02070010, 0x1f070018];
    expect(words(132, 16)).toEqual(samples.flatMap((sample) => [sample, 0, 0, 255]));
  });

  test('keys are sorted, terminated and aligned', () => {
    const [offset, length] = words(56, 2);
    const pairs = [];
    for (let at = offset; at < offset + length; at += 4 + Math.ceil(file.readUInt32LE(at) / 4) * 4) {
      pairs.push(file.toString('utf8', at + 4, at + 4 + file.readUInt32LE(at)));
    }
    expect(pairs).toEqual([
      'About\0café\0',
      'KTXorientation\0rd\0',
      'KTXwriter\0Rotunda\0',
      'RotundaScene\0pose=0,29,180,9\0',
    ]);
    expect(readKtx2(file).metadata).toMatchObject({ About: 'café', RotundaScene: 'pose=0,29,180,9' });
  });

  test('pixels of the wrong length are refused', () => {
    expect(() => writeKtx2({ ...picture, width: 7 })).toThrow(/60 bytes are not .* 7x3/);
  });
});

describe('reading', () => {
  const pixels = Array.from({ length: 15 }, (_, index) => [
    ...picture.data.subarray(index * 4, index * 4 + 4),
  ]);
  const rows = [pixels.slice(0, 5), pixels.slice(5, 10), pixels.slice(10)];
  const stored = (order) => [Uint8Array.from(order.flat(2))];

  test.each([
    ['RGBA sRGB', {}],
    ['RGBA UNORM', { vkFormat: 37 }],
    ['RGB sRGB', { vkFormat: 29, levels: [withoutAlpha(picture.data)] }],
    ['RGB UNORM', { vkFormat: 23, levels: [withoutAlpha(picture.data)] }],
    ['zlib', { scheme: 3, inflated: 60, levels: [deflateSync(picture.data)] }],
    ['mip levels', { levels: [picture.data, noise(2, 1).data, noise(1, 1).data] }],
    ['rows bottom first', { keys: { KTXorientation: 'ru' }, levels: stored(rows.toReversed()) }],
    [
      'columns right first',
      { keys: { KTXorientation: 'ld' }, levels: stored(rows.map((row) => row.toReversed())) },
    ],
  ])('%s', (_, fields) => {
    expect(readKtx2(ktx2File({ ...plain, ...fields }))).toMatchObject(picture);
  });

  test.each([
    [/BasisLZ/, { vkFormat: 0, scheme: 1, model: 163 }],
    [/UASTC/, { vkFormat: 0, model: 166 }],
    [/do not decompress/, { vkFormat: 37, scheme: 2 }],
    [/do not decompress/, { scheme: 3 }],
    [/do not decompress/, { scheme: 3, inflated: 60, levels: [deflateSync(Buffer.alloc(59))] }],
    [/do not decompress/, { scheme: 3, inflated: 60, levels: [deflateSync(Buffer.alloc(1e6))] }],
    [/unknown supercompression/, { scheme: 4 }],
    [/vkFormat 50/, { vkFormat: 50 }],
    [/cube map/, { faces: 6 }],
    [/array/, { layers: 2 }],
    [/three dimensions/, { depth: 2 }],
    [/swizzled/, { keys: { KTXswizzle: 'bgra' } }],
    [/orientation "up"/, { keys: { KTXorientation: 'up' } }],
    [/too large \(60000x60000\)/, { width: 60000, height: 60000 }],
    [/60 bytes of pixels do not make 6x3/, { width: 6 }],
  ])('refuses %s', (message, fields) => {
    expect(() => readKtx2(ktx2File({ ...plain, ...fields }))).toThrow(message);
  });

  test('a truncated view does not read the memory after it', () => {
    const file = ktx2File(plain);
    for (let length = 12; length < file.length; length++) {
      expect(() => readKtx2(file.subarray(0, length))).toThrow(/truncated/);
    }
  });
});

test('reads what the zstd program wrote, and only at its true length', () => {
  const levels = [
    Buffer.from(
      'KLUv/QRoRQMAggsUC/A57oiuJVpHjqwUWtoAPKLAONqMrvFmRzUhMqsju+KCzu4shu5AD3HoFgU51IoN4bFC4nBTXeXlDtAcKHM6YDe40gk7jWE77UEO25JOcpIHAB3HVoGtyZ/bxoHTXGh9BT7D3QMSFGtv',
      'base64',
    ),
  ];
  const file = (height) => ktx2File({ width: 16, height, scheme: 2, inflated: 64 * height, levels });
  const expected = Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 < 3 ? (((i * i) >> 6) % 7) * 40 : 255));
  expect(readKtx2(file(16)).data).toEqual(expected);
  for (const height of [15, 17]) expect(() => readKtx2(file(height))).toThrow(/do not decompress/);
});

describe('floats', () => {
  // The least 16-bit float, and the greatest.
  const values = [1, -2.5, 2 ** -24, 65504];
  const halves = Buffer.from(Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff).buffer);
  const singles = Buffer.from(Float32Array.from(values).buffer);

  test.each([
    [97, halves, values],
    [109, singles, values],
    [90, halves.subarray(0, 6), [1, -2.5, 2 ** -24, 1]],
    [106, singles.subarray(0, 12), [1, -2.5, 2 ** -24, 1]],
    [76, halves.subarray(2, 4), [-2.5, -2.5, -2.5, 1]],
    [100, singles.subarray(4, 8), [-2.5, -2.5, -2.5, 1]],
  ])('vkFormat %i is read', (vkFormat, level, expected) => {
    expect(readKtx2(ktx2File({ width: 1, height: 1, vkFormat, levels: [level] })).data).toEqual(
      Float32Array.from(expected),
    );
  });

  test.each([
    [16, 97, halves],
    [32, 109, singles],
  ])('%i bits are written as the specification requires', (bits, vkFormat, level) => {
    const file = Buffer.from(
      writeKtx2({ width: 1, height: 1, data: Float32Array.from(values) }, { A: 'b' }, bits),
    );
    const words = (offset, count) =>
      Array.from({ length: count }, (_, i) => file.readUInt32LE(offset + 4 * i));
    expect(words(12, 2)).toEqual([vkFormat, bits / 8]);
    // Linear, and then signed floats with a range of -1 to 1.
    expect(words(116, 3)).toEqual([0x00010101, 0, level.length]);
    const sample = (channel, i) => [
      (0xc0 + channel) * 2 ** 24 + ((bits - 1) << 16) + i * bits,
      0,
      0xbf800000,
      0x3f800000,
    ];
    expect(words(132, 16)).toEqual([0, 1, 2, 15].flatMap(sample));
    const [offset] = words(80, 1);
    expect([offset % level.length, file.subarray(offset)]).toEqual([0, level]);
  });
});
