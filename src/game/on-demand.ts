// Code that play can start without. Each rejects with a message for the player if its download fails.

import { arrivalOf } from '../platform/lazy.ts';

export const replayFiles = (): Promise<typeof import('./rules/replay.ts')> =>
  arrivalOf('The code for replay files', import('./rules/replay.ts'));

export const screenshots = (): Promise<typeof import('./stills/capture.ts')> =>
  arrivalOf('The screenshot tool', import('./stills/capture.ts'));
