import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPicture, WRITERS } from '../../../src/engine/image/formats.ts';
import { noise } from './samples.ts';

const picture = noise(6, 4);

/** The picture in a damaged file, or null if it is refused in the way that a user should see. */
function readOrRefuse(bytes) {
  try {
    return readPicture(bytes);
  } catch (error) {
    expect(error.constructor).toBe(Error);
    expect(error.message).toMatch(/^[^\n]*(KTX|PNG|picture|empty)[^\n]*$/);
    return null;
  }
}

test.each(['ktx2', 'png'])('a damaged %s file is read whole or refused in one line', (format) => {
  const file = WRITERS[format](picture, { RotundaScene: 'time=12:00' });
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.nat(file.length - 1), byte), { minLength: 1, maxLength: 4 });
  const cut = fc.oneof({ weight: 5, arbitrary: fc.constant(file.length) }, fc.nat(file.length));
  let refused = 0;
  fc.assert(
    fc.property(edits, cut, (changes, length) => {
      const damaged = file.slice();
      for (const [at, value] of changes) damaged[at] = value;
      const result = readOrRefuse(damaged.subarray(0, length));
      if (!result) refused++;
      // PNG has checksums, so it can promise the very same pixels.
      else if (format === 'png') expect(result.data).toEqual(picture.data);
      else expect(result.data.length).toBe(result.width * result.height * 4);
    }),
    { seed: 6, numRuns: 3000 },
  );
  expect(refused).toBeGreaterThan(1000);
});

test.each([
  [/empty/, []],
  [/JPEG is not supported/, [0xff, 0xd8, 0xff, 0xe0]],
  [/KTX 1 is not supported/, Buffer.from('\xabKTX 11\xbb\r\n\x1a\n', 'latin1')],
  [/not a KTX2 or PNG/, Buffer.from('<html>')],
])('names another kind of file: %s', (message, bytes) => {
  expect(() => readPicture(Uint8Array.from(bytes))).toThrow(message);
});
