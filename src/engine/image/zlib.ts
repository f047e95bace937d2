// Inflates a zlib stream and holds it to its checksum, which fflate writes but never reads.

import { unzlibSync } from 'fflate';

const MODULUS = 65521;
/** So many bytes can be added up before the sums outgrow a signed 32-bit integer. */
const RUN = 3800;

/** RFC 1950's checksum. */
export function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (let at = 0; at < bytes.length;) {
    for (const end = Math.min(at + RUN, bytes.length); at < end; at++) sumOfSums += sum += bytes[at];
    sum %= MODULUS;
    sumOfSums %= MODULUS;
  }
  return ((sumOfSums << 16) | sum) >>> 0;
}

/** Gives exactly `length` bytes or throws, and never makes more, whatever the stream says. */
export function unzlib(stream: Uint8Array, length: number): Uint8Array {
  const bytes = unzlibSync(stream, { out: new Uint8Array(length) });
  if (bytes.length !== length) throw new Error('a part is cut short');
  const checksum = new DataView(stream.buffer, stream.byteOffset).getUint32(stream.length - 4);
  if (adler32(bytes) !== checksum) throw new Error('a part fails its checksum');
  return bytes;
}
