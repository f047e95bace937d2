// Downloads the screenshot tool when it is first used. If that fails, the message is one for the player.

import { arrivalOf } from '../../platform/lazy.ts';

export const screenshots = (): Promise<typeof import('./capture.ts')> =>
  arrivalOf('The screenshot tool', import('./capture.ts'));
