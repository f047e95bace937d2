// A recorded run as a file. docs/replays.md gives the layout.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksum, MAX_STEPS, STEP_BYTES, type Replay } from './recorder.ts';
import { parseScene } from './scene.ts';

export { Playback } from './playback.ts';

const MAGIC = 'ROTUNDA';
const FORMAT_VERSION = 1;
/** Byte offsets. The checksum covers all that follows it. */
const VERSION_AT = 7;
const CHECKSUM_AT = 8;
const HEADER_LENGTH_AT = 12;
const HEADER_AT = 16;
/** No replay is larger, even if its inputs do not compress at all. */
export const MAX_REPLAY_BYTES = 8_200_000;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const damaged = (why: string): Error => new Error(`This replay is damaged: ${why}.`);

/** Swaps the rows and columns of a table of bytes. Each byte of a step changes slowly, so columns pack well. */
const transpose = (table: Uint8Array, rows: number): Uint8Array =>
  table.map((_, i) => table[(i % rows) * (table.length / rows) + Math.floor(i / rows)]);

export function encodeReplay({ inputs, ...about }: Replay): Uint8Array<ArrayBuffer> {
  if (about.result.steps > MAX_STEPS)
    throw new Error('This run is too long to save: a replay holds four hours.');
  const header = strToU8(JSON.stringify(about));
  const packed = deflateSync(transpose(inputs, inputs.length / STEP_BYTES), { level: 9 });
  const bytes = new Uint8Array(HEADER_AT + header.length + packed.length);
  bytes.set(strToU8(MAGIC));
  bytes[VERSION_AT] = FORMAT_VERSION;
  viewOf(bytes).setUint32(HEADER_LENGTH_AT, header.length, true);
  bytes.set(header, HEADER_AT);
  bytes.set(packed, HEADER_AT + header.length);
  viewOf(bytes).setUint32(CHECKSUM_AT, checksum(bytes.subarray(HEADER_LENGTH_AT)), true);
  return bytes;
}

function readContents(bytes: Uint8Array): Replay {
  const end = HEADER_AT + viewOf(bytes).getUint32(HEADER_LENGTH_AT, true);
  const { rules, levelName, levelHash, scene, result } = JSON.parse(
    strFromU8(bytes.subarray(HEADER_AT, end)),
  ) as Replay;
  const { steps, seconds, sigils, score, won } = result ?? {};
  const complete =
    scene instanceof Object &&
    [rules, steps, sigils, score].every((count) => Number.isInteger(count) && count >= 0) &&
    [levelName, levelHash, scene.level ?? ''].every((text) => typeof text === 'string') &&
    typeof seconds === 'number' &&
    typeof won === 'boolean';
  if (!complete || steps > MAX_STEPS) throw new Error('its header is not that of a run');
  // With one spare byte, inputs that run on too long show without being unpacked.
  const columns = inflateSync(bytes.subarray(end), { out: new Uint8Array(steps * STEP_BYTES + 1) });
  if (columns.length !== steps * STEP_BYTES) throw new Error(`it does not hold ${steps} steps`);
  const inputs = transpose(columns, STEP_BYTES);
  return { rules, levelName, levelHash, scene: parseScene(scene), result, inputs };
}

/** Throws an Error that says what is wrong with the file. */
export function decodeReplay(bytes: Uint8Array): Replay {
  if (strFromU8(bytes.subarray(0, VERSION_AT)) !== MAGIC)
    throw new Error('This file is not a Rotunda replay.');
  if (bytes.length <= HEADER_AT) throw damaged('it is cut short');
  if (bytes[VERSION_AT] !== FORMAT_VERSION) {
    throw new Error(
      `This replay is in format ${bytes[VERSION_AT]}, and this version reads format ${FORMAT_VERSION}.`,
    );
  }
  if (bytes.length > MAX_REPLAY_BYTES) throw damaged('it is larger than any replay can be');
  if (viewOf(bytes).getUint32(CHECKSUM_AT, true) !== checksum(bytes.subarray(HEADER_LENGTH_AT))) {
    throw damaged('it was cut short or altered, and fails its checksum');
  }
  try {
    return readContents(bytes);
  } catch (error) {
    throw damaged((error as Error).message.replace(/\.$/, ''));
  }
}
