// The levels that come with the game. Each is loaded only when it is asked for. A published site has none.

import { IS_PUBLISHED } from '../../platform/published.ts';
import type { Level } from './format.ts';
import { publishedLevel } from './published.ts';

const LOADERS = {
  rotunda: async () => (await import('./pantheon/index.ts')).rotunda,
  hypogeum: async () => (await import('./hypogeum/index.ts')).hypogeum,
  heliodrome: async () => (await import('./heliodrome/index.ts')).heliodrome,
  pantheon: async () => (await import('./pantheon/visit.ts')).pantheon,
};

export const LEVEL_NAMES: readonly string[] = IS_PUBLISHED ? [] : Object.keys(LOADERS);
export const DEFAULT_LEVEL: string = IS_PUBLISHED ? publishedLevel().level : 'rotunda';

export const isBuiltIn = (level: unknown): level is keyof typeof LOADERS =>
  LEVEL_NAMES.includes(level as string);

export async function loadBuiltIn(name: string): Promise<Level> {
  if (!isBuiltIn(name)) {
    throw new Error(`There is no level called "${name}". The levels are ${LEVEL_NAMES.join(', ')}.`);
  }
  return LOADERS[name]();
}
