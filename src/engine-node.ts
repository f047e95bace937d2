// `rotunda/engine` as Node sees it: engine.ts with resources that need no page.

import { ResourceLoader, type LoaderOptions } from './engine/resources/resource-loader.ts';
import { copyOfSky } from './engine/resources/sky.ts';
import type { Moment } from './engine/view/moment.ts';
import type { RenderResources } from './engine/view/render-resources.ts';
import type { World } from './engine/world/world.ts';
import { createHost, materialCache } from './tools/cli/resource-host.ts';

export * from './engine.ts';
export { loadImages } from './tools/cli/images.ts';

export async function loadResources(
  world: World,
  moment: Moment,
  options?: LoaderOptions,
): Promise<RenderResources> {
  const sky = copyOfSky(moment);
  const loader = new ResourceLoader(createHost(), { ...options, grade: 'quick' }, undefined, materialCache);
  await loader.load(world);
  return loader.still(sky, true);
}
