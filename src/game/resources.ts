// The engine's resources with this game's sprites, and with its own light for a built-in or a published level.

import type { ResourceStreamer, StreamerOptions } from '../engine/resources/resource-streamer.ts';
import type { World } from '../engine/world/world.ts';
import { fetchFile } from '../platform/fetch-file.ts';
import { streamResources } from '../platform/stream-resources.ts';
import { IS_PUBLISHED } from '../platform/published.ts';
import { DEFAULT_LEVEL, isBuiltIn } from './levels/builtin.ts';
import { publishedFilesFor } from './levels/published.ts';
import { shippedFiles, shippedFor } from './levels/shipped.ts';
import type { Scene } from './rules/scene.ts';
import type { State } from './rules/state.ts';
import { skyOf } from './sky.ts';

/** Starts on a built-in level's preview, so that it downloads while the level compiles. */
export function fetchPreview(level: Scene['level'] = DEFAULT_LEVEL): Promise<Blob> | undefined {
  const file = !IS_PUBLISHED && isBuiltIn(level) ? fetchFile(shippedFiles(level).preview) : undefined;
  // The streamer tells of a failure, if it comes to be opened.
  file?.catch(() => {});
  return file;
}

export function openResources(
  world: World,
  state: State,
  options: StreamerOptions = {},
): Promise<ResourceStreamer> {
  const shipped = IS_PUBLISHED ? publishedFilesFor(world) : shippedFor(world);
  return streamResources(world, skyOf(state), {
    ...options,
    sprites: new URL('../../generated/sprites.ktx2', import.meta.url),
    bake: options.bake ?? shipped?.bake,
    preview: options.preview ?? shipped?.preview,
  });
}
