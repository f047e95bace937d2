// A small level as a link. It goes after the #, which no server sees, as a version, deflated JSON and a
// checksum. A link from release 0.1.0 has no checksum.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { adler32 } from '../../../engine/image/zlib.ts';
import type { Level } from '../../../engine/level/format.ts';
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

export function hashOf(level: Level): string {
  const bytes = strToU8(JSON.stringify(level));
  const packed = bytes.length <= MOST_BYTES && btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  if (!packed || packed.length > MOST_CHARACTERS) {
    throw new Error(`This level is too large for a link of ${grouped(MOST_CHARACTERS)} characters.`);
  }
  const text = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_PREFIX}${VERSION}.${text}.${checksumOf(text)}`;
}

function inflated(packed: string): Uint8Array {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    return inflateSync(bytes, { out: new Uint8Array(MOST_BYTES + 1) });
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
