// The package, as Node sees it: index.ts with a studio that needs no page.

import { TracingStudio } from './tools/cli/tracing-studio.ts';
import type { Studio } from './game/stills/studio.ts';
import type { World } from './engine/world/world.ts';

export * from './index.ts';
export { loadImages } from './tools/cli/images.ts';

export async function openStudio(world: World): Promise<Studio> {
  return new TracingStudio(world);
}
