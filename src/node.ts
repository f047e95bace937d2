// The package, as Node sees it: index.ts with a studio that needs no page.

import { NodeStudio } from './cli/node-studio.ts';
import type { Studio } from './render/studio.ts';
import type { World } from './world/world.ts';

export * from './index.ts';

export async function openStudio(world: World): Promise<Studio> {
  return new NodeStudio(world);
}
