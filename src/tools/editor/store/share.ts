// A small level as a link. It goes after the #, which no server sees, as a version, deflated JSON and a
// checksum. A link from release 0.1.0 has no checksum.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64Url, toBase64Url } from '../../../engine/image/base64.ts';
import { adler32 } from '../../../engine/image/zlib.ts';
import type { Level } from '../../../game/levels/format.ts';
import { grouped } from '../../../engine/level/limits.ts';
import { parseLevel } from '../../../game/levels/schema.ts';

export const LINK_PREFIX = '#edit=';
const VERSION = '1';
/** Chat and mail programs cut longer links. */
const MOST_CHARACTERS = 8000;
/** The limit after inflating. A few kilobytes can inflate a thousandfold. */
export const MOST_BYTES = 250_000;

const DAMAGED = 'This link is damaged, or was cut short.';

const checksumOf = (text: string): string => adler32(strToU8(text)).toString(36);

function hashIfSmall(level: Level): string | undefined {
  const bytes = strToU8(JSON.stringify(level));
  const packed = bytes.length <= MOST_BYTES && toBase64Url(deflateSync(bytes, { level: 9 }));
  if (!packed || packed.length > MOST_CHARACTERS) return undefined;
  return `${LINK_PREFIX}${VERSION}.${packed}.${checksumOf(packed)}`;
}

export function hashOf(level: Level): string {
  const hash = hashIfSmall(level);
  if (hash) return hash;
  const subject = level.materials ? 'With its images, this level' : 'This level';
  throw new Error(
    `${subject} is too large for a link of ${grouped(MOST_CHARACTERS)} characters. Export it as a file, or publish it as a website.`,
  );
}

/** Scanned plans are no part of the building, so a link goes without them if it must. */
export function linkTo(level: Level): { hash: string; isWhole: boolean } {
  const whole = hashIfSmall(level);
  const { underlays: _scans, ...building } = level;
  return { hash: whole ?? hashOf(building), isWhole: !!whole };
}

function inflated(packed: string): Uint8Array {
  try {
    return inflateSync(fromBase64Url(packed), { out: new Uint8Array(MOST_BYTES + 1) });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export function levelOf(hash: string): Level {
  const [version, packed = '', checksum] = hash.slice(LINK_PREFIX.length).split('.');
  if (version !== VERSION) throw new Error('This link is damaged, or from a later version of the editor.');
  if (checksum && checksum !== checksumOf(packed)) throw new Error(DAMAGED);
  const bytes = packed.length <= MOST_CHARACTERS && inflated(packed);
  if (!bytes || bytes.length > MOST_BYTES) {
    throw new Error(
      `A link may have ${grouped(MOST_CHARACTERS)} characters, for a level of ${grouped(MOST_BYTES)} bytes.`,
    );
  }
  return parseLevel(strFromU8(bytes));
}
