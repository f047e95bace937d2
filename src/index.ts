// The package, as a page or a bundler sees it. node.ts is the same with another studio.

import type { Studio } from './game/stills/studio.ts';
import { createState } from './game/rules/state.ts';
import type { World } from './engine/world/world.ts';

export type { Caption, Handle, HandleEvents, MountOptions, Snapshot } from './game/handle.ts';
export { mount } from './game/mount.ts';
export * from './headless.ts';
export { loadImages } from './platform/load-images.ts';

/** Something to draw stills of this world with. Close it when you are done. In a page, `bake` is a file from `rotunda bake`. */
export async function openStudio(world: World, bake?: URL): Promise<Studio> {
  const { PageStudio } = await import('./tools/lab/page-studio.ts');
  return PageStudio.open(world, createState(world), { bake });
}
