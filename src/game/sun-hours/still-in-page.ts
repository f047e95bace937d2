// Draws the stage `sunhours` of a still away from the page's thread.

import type { Picture } from '../../engine/image/picture.ts';
import { withMovers } from '../../engine/world/movers.ts';
import type { World } from '../../engine/world/world.ts';
import type { State } from '../rules/state.ts';
import type { Shot } from '../stills/studio.ts';
import { cameraOfStill } from './still.ts';
import { SunThread } from './sun-thread.ts';

export async function drawSunHours(
  world: World,
  state: State,
  shot: Shot,
  signal: AbortSignal,
): Promise<Picture> {
  signal.throwIfAborted();
  const thread = new SunThread();
  const end = (): void => thread.end(signal.reason as Error | undefined);
  const job = {
    camera: cameraOfStill(world, state, shot),
    site: state.site,
    date: state.date,
    use: 'still' as const,
  };
  let drawn: Picture;
  signal.addEventListener('abort', end);
  try {
    await thread.run(
      'hours',
      withMovers(world, state.mechanisms?.movers),
      job,
      (picture) => (drawn = picture),
    );
    return drawn!;
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}
