// A published site's list of its own files, with their hashes. By it, publishing again tells what it may replace.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';

export const RECORD_PATH = 'published-files.json';

/** A file has two hashes while it is being replaced, since it may then hold either. */
export type Hashes = Map<string, string[]>;

export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

const FORMAT = 'Files written by rotunda publish, version 1';
/** None leads out of the site's folder. */
const PATH = /^(assets\/)?\w[\w.-]*$/;

const schema = v.object({
  format: v.literal(FORMAT),
  files: v.record(v.pipe(v.string(), v.regex(PATH)), v.array(v.string())),
});

export const writeRecord = (files: Hashes): Uint8Array =>
  new TextEncoder().encode(
    `${JSON.stringify({ format: FORMAT, files: Object.fromEntries(files) }, null, 1)}\n`,
  );

/** Null if the file is no record. */
export function readRecord(bytes: Uint8Array): Hashes | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  return parsed.success ? new Map(Object.entries(parsed.output.files)) : null;
}

export const hashesOf = (files: Map<string, Uint8Array>): Hashes =>
  new Map([...files].map(([path, bytes]) => [path, [hashOf(bytes)]]));
