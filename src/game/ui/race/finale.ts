// Holds the end screen back while the ending plays, by the page's clock, since the run's has stopped.

import { listen } from '../../../platform/dom.ts';
import { FINALE_SECONDS } from '../../props/finale.ts';
import type { State } from '../../rules/state.ts';
import type { Ui } from '../ui.ts';

/** Milliseconds in which a press is still one that was meant for play. */
const DEAF_MS = 700;

/** When each began, in the page's milliseconds. */
const began = new WeakMap<State, number>();

/** Seconds into a run's ending, if it has one. */
export const finaleTimeOf = (state: State): number | undefined =>
  began.has(state) ? Math.min(FINALE_SECONDS, (performance.now() - began.get(state)!) / 1000) : undefined;

/** Resolves when it is over, or the player has cut it short. Only a win in the beam has one. */
export async function playFinale({ game, keysFrom, viewport }: Ui): Promise<void> {
  const { world, state } = game.run;
  if (world.level.goal !== 'beam' || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const start = performance.now();
  began.set(state, start);
  const stopDrawing = game.events.on('frame', () => {
    if (game.run.state === state && finaleTimeOf(state)! < FINALE_SECONDS) game.redraw();
    else stopDrawing();
  });
  // A script that changes the scene gets the view that it asks for.
  const stopWatching = game.events.on('run', () => began.delete(state) && stopWatching());

  const over = new AbortController();
  await new Promise<void>((resolve) => {
    function skip(event: Event): void {
      if (performance.now() - start > DEAF_MS && !(event as KeyboardEvent).repeat) resolve();
    }
    setTimeout(resolve, 1000 * FINALE_SECONDS);
    listen(keysFrom, 'keydown', over.signal, skip);
    listen(viewport.root, 'click', over.signal, skip);
  });
  over.abort();
}
