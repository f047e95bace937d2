// Opens a ResourceStreamer in a page.

import {
  ResourceStreamer,
  type StreamerHost,
  type StreamerOptions,
} from '../engine/resources/resource-streamer.ts';
import type { Sky } from '../engine/resources/sky.ts';
import type { World } from '../engine/world/world.ts';
import { fetchFile } from './fetch-file.ts';
import { arrivalOf } from './lazy.ts';
import { sleep } from './sleep.ts';

const page: StreamerHost = {
  read: fetchFile,
  sleep,
  loadUpdater: async () =>
    (await arrivalOf('The code for full detail', import('./page-updater.ts'))).makeUpdater,
};

/** Resolves as soon as there is something to draw with. Call `follow` before each frame, and `dispose` at the end. */
export const streamResources = (
  world: World,
  sky: Sky,
  options?: StreamerOptions,
): Promise<ResourceStreamer> => ResourceStreamer.open(page, world, sky, options);
