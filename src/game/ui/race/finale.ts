// Holds the end screen back while the ending plays, by the page's clock, since the run's has stopped.

import type { Vec3 } from '../../../engine/math/vector.ts';
import { listen } from '../../../platform/dom.ts';
import { FINALE_SECONDS, summitOf, type Finale } from '../../props/finale.ts';
import type { State } from '../../rules/state.ts';
import type { Ui } from '../ui.ts';

/** Milliseconds in which a press is still one that was meant for play. */
const DEAF_MS = 700;

/** `start` is in the page's milliseconds. */
const began = new WeakMap<State, { summit: Vec3; start: number }>();

export function finaleOf(state: State): Finale | undefined {
  const finale = began.get(state);
  return finale && { ...finale, time: Math.min(FINALE_SECONDS, (performance.now() - finale.start) / 1000) };
}

/** Resolves when it is over, or the player has cut it short. */
export async function playFinale({ game, keysFrom, viewport }: Ui): Promise<void> {
  const { world, state } = game.run;
  const summit = summitOf(world, state);
  if (!summit || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const start = performance.now();
  began.set(state, { summit, start });
  const stopDrawing = game.events.on('frame', () => {
    if (game.run.state === state && (finaleOf(state)?.time ?? Infinity) < FINALE_SECONDS) game.redraw();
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
