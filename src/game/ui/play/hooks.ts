// Lets a part of the HUD follow the run by itself, without the whole interface being rendered again.

import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Game } from '../../game.ts';
import type { Run } from '../../rules/run.ts';

/** Reads plain data from the run, and renders the component again after any steps that change it. */
export function useRunValue<Value>(game: Game, read: (run: Run) => Value): Value {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const value = read(game.run);
  const shown = useRef('');
  shown.current = JSON.stringify(value);
  useLayoutEffect(
    () => game.events.on('advanced', (run) => JSON.stringify(read(run)) !== shown.current && render()),
    [game, read],
  );
  return value;
}
