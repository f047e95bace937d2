// Opening a file, a replay or a saved run is never the first thing done, so its code comes when it is wanted.

import { arrivalOf } from '../../platform/lazy.ts';
import type { Ui } from './ui.ts';

export function withOpeners(ui: Ui, act: (openers: typeof import('./open.ts')) => unknown): void {
  ui.attempt(async () => act(await arrivalOf('The code for files and saved runs', import('./open.ts'))));
}
