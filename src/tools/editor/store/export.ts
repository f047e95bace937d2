// A level as a file to save. Its images are inside it, unless that would make it too large to open again.

import { strToU8, zipSync } from 'fflate';
import { validateLevel } from '../../../game/levels/schema.ts';
import type { Level } from '../../../engine/level/format.ts';
import { extractImages } from '../../../engine/level/images.ts';
import { LIMITS } from '../../../engine/level/limits.ts';
import { formatLevel } from '../../../engine/level/load.ts';

export const fileNameOf = ({ name }: Level): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'level';

export function exportOf(given: Level): { name: string; contents: Uint8Array } {
  const name = fileNameOf(given);
  // Validating puts the keys in one order, so the text does not depend on the order of the edits.
  const whole = validateLevel(given);
  const contents = strToU8(formatLevel(whole));
  if (contents.length <= LIMITS.bytes || !whole.materials) return { name: `${name}.json`, contents };
  const { level, files } = extractImages(whole);
  const folder = { [`${name}.json`]: strToU8(formatLevel(level)), ...Object.fromEntries(files) };
  return { name: `${name}.zip`, contents: zipSync(folder, { level: 0 }) };
}
