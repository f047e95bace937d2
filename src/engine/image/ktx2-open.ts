// Parses any KTX2 container safely. ktx-parse checks only the identifier, and follows a wrong offset into
// whatever memory lies next to the file, so every section is first checked to lie within it.

import { read, type KTX2Container } from 'ktx-parse';
import { startsWith } from './saved-picture.ts';

/** «KTX 20» and the bytes that show whether line endings were converted. */
const IDENTIFIER = [0xab, 0x4b, 0x54, 0x58, 0x20, 0x32, 0x30, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a];

// Offsets in bytes. The index is followed by one entry for each mip level.
const LEVEL_COUNT = 40;
const DESCRIPTOR_ENTRY = 48;
const METADATA_ENTRY = 56;
const CODEBOOK_ENTRY = 64;
const LEVEL_INDEX = 80;
const LEVEL_ENTRY_BYTES = 24;

const MAX_LEVELS = 32;
const MAX_METADATA_BYTES = 4_000_000;

export const isKtx2 = (bytes: Uint8Array): boolean => startsWith(bytes, IDENTIFIER);

export function openKtx2(bytes: Uint8Array): KTX2Container {
  if (!isKtx2(bytes)) throw new Error('not a KTX2 file');
  checkSections(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  try {
    // The copy has no neighbours for a wrong length inside a section to reach.
    return read(new Uint8Array(bytes));
  } catch (cause) {
    throw new Error('the KTX2 file is damaged: its format descriptor or metadata cannot be read', { cause });
  }
}

/** ktx-parse gives the values of the keys that it does not know as bytes, with their closing NUL. */
export const textOf = (value: string | Uint8Array): string =>
  typeof value === 'string' ? value : new TextDecoder().decode(value).split('\0')[0];

function checkSections(file: DataView): void {
  const short = (offset: number): number => file.getUint32(offset, true);
  const long = (offset: number): number => Number(file.getBigUint64(offset, true));
  const need = (end: number): void => {
    if (end > file.byteLength) {
      throw new Error(`the KTX2 file is truncated: it has ${file.byteLength} bytes and needs ${end}`);
    }
  };

  need(LEVEL_INDEX);
  const levels = Math.max(short(LEVEL_COUNT), 1);
  if (levels > MAX_LEVELS) throw new Error(`the KTX2 file is damaged: it claims ${levels} mip levels`);
  const indexEnd = LEVEL_INDEX + levels * LEVEL_ENTRY_BYTES;
  need(indexEnd);

  const sections = [
    [short(DESCRIPTOR_ENTRY), short(DESCRIPTOR_ENTRY + 4)],
    [short(METADATA_ENTRY), short(METADATA_ENTRY + 4)],
    [long(CODEBOOK_ENTRY), long(CODEBOOK_ENTRY + 8)],
  ];
  for (let entry = LEVEL_INDEX; entry < indexEnd; entry += LEVEL_ENTRY_BYTES) {
    sections.push([long(entry), long(entry + 8)]);
  }
  let end = indexEnd;
  for (const [offset, length] of sections.filter(([, length]) => length > 0).sort((a, b) => a[0] - b[0])) {
    if (offset < end) throw new Error('the KTX2 file is damaged: its sections overlap');
    end = offset + length;
  }
  need(end);
  if (short(METADATA_ENTRY + 4) > MAX_METADATA_BYTES) {
    throw new Error(`the KTX2 file's metadata is too large: the limit is ${MAX_METADATA_BYTES / 1e6} MB`);
  }
}
