// Decompresses Zstandard to a known length.

import { Decompress } from 'fzstd';

/** Gives exactly `length` bytes or throws, and never makes more, whatever the stream says. */
export function unzstd(stream: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let end = 0;
  // `set` throws at the first block that does not fit.
  new Decompress((block) => {
    bytes.set(block, end);
    end += block.length;
  }).push(stream, true);
  if (end !== length) throw new Error('a part is cut short');
  return bytes;
}
