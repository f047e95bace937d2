// The built-in levels as earlier releases had them. A replay names its level by a hash that any edit changes, so each
// released form is kept as data, and is fetched only for a replay that has its hash.

import { IS_PUBLISHED } from '../../platform/published.ts';
import type { Level } from './format.ts';

interface Released {
  /** The built-in level that it is a form of, whose table its scores go in. */
  name: string;
  load(): Promise<{ default: unknown }>;
}

const BY_HASH = /* @__PURE__ */ new Map<string, Released>([
  ['96b7a258', { name: 'rotunda', load: () => import('./released/rotunda-0.1.0.json') }],
  ['d3061514', { name: 'pantheon', load: () => import('./released/pantheon-0.1.0.json') }],
]);

/** The name of the built-in level that once had this hash. */
export const releasedName = (hash: string): string | undefined =>
  IS_PUBLISHED ? undefined : BY_HASH.get(hash)?.name;

export async function loadReleased(hash: string): Promise<Level | undefined> {
  if (IS_PUBLISHED) return undefined;
  return (await BY_HASH.get(hash)?.load())?.default as Level | undefined;
}
