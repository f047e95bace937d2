// A replay as a link. Its file goes after the #, which no server sees, in the form of base 64 that an address allows.

import { fromBase64Url, toBase64Url } from '../../engine/image/base64.ts';
import { grouped } from '../../engine/level/limits.ts';
import type { Replay } from './recorder.ts';
import { decodeReplay, encodeReplay } from './replay.ts';

export const RUN_PREFIX = '#run=';
/** Half of the longest address that Firefox takes. */
export const MOST_CHARACTERS = 500_000;

const CUT_SHORT =
  'This link was cut short or altered, so its run cannot be read. Chat and mail programs often cut long links: ' +
  'ask for the replay as a file.';

/** Throws if the run is too long. */
export function hashOf(replay: Replay): string {
  const text = toBase64Url(encodeReplay(replay));
  if (text.length > MOST_CHARACTERS) {
    throw new Error(
      `This run is too long for a link of ${grouped(MOST_CHARACTERS)} characters. Save the replay, and send that file.`,
    );
  }
  return RUN_PREFIX + text;
}

/** What follows the run, such as the full stop of the sentence that it was sent in, is passed over. */
export function replayOf(hash: string): Replay {
  const [text] = /^[\w-]*/.exec(hash.slice(RUN_PREFIX.length).replaceAll(/%0[AD]|%20/gi, ''))!;
  try {
    return decodeReplay(fromBase64Url(text));
  } catch (cause) {
    throw (cause as Error).message.startsWith('This replay is in format')
      ? cause
      : new Error(CUT_SHORT, { cause });
  }
}
