// Walking about in the lab, with the game's own controls and collision. Only the player moves: the sun, the
// birds and the rain stay as the scene has them, so that wherever a walk stops is a scene with an address.

import { listen } from '../../platform/dom.ts';
import { Controls } from '../../game/input/controls.ts';
import { addTouch } from '../../platform/input/touch.ts';
import { MOST_STEPS } from '../../platform/step-clock.ts';
import type { Pose } from '../../engine/level/format.ts';
import { poseOf } from '../../game/rules/scene-of-state.ts';
import { createEvents } from '../../game/rules/events.ts';
import { look, walk } from '../../game/rules/moves.ts';
import { STEP_MS } from '../../game/rules/tick.ts';
import type { Comparison, Setup } from './comparison.ts';
import type { Attempt } from './controls.ts';

export interface WalkHost {
  readonly comparison: Comparison;
  readonly attempt: Attempt;
  onRest(pose: Pose | undefined): void;
}

/** A pause as short as this is part of one walk. */
const REST_MS = 150;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Listens on `surface` until the signal aborts, and puts the thumb stick in `layer`. */
export function addWalking(
  surface: HTMLElement,
  layer: HTMLElement,
  signal: AbortSignal,
  host: WalkHost,
): void {
  const { comparison } = host;
  const controls = new Controls(surface, signal);
  addTouch(surface, layer, controls);
  const events = createEvents();
  let walking = false;

  async function walkUntilRest(setup: Setup): Promise<void> {
    const { world, studio } = setup;
    const state = structuredClone(setup.state);
    let moved = false;
    let clock = performance.now() - STEP_MS;
    for (let lastBusy = clock; clock - lastBusy < REST_MS;) {
      const now = await nextFrame();
      if (signal.aborted) return;
      // Another level has arrived, and this walk may have interrupted its drawing.
      if (comparison.setup!.studio !== studio) return host.onRest(comparison.setup!.scene.pose);
      const before = poseOf(state).join();
      for (clock = Math.max(clock, now - MOST_STEPS * STEP_MS); clock + STEP_MS <= now; clock += STEP_MS) {
        if (controls.busy || !state.player.grounded) lastBusy = clock;
        const input = controls.take(state);
        events.count = 0;
        look(state.player, input, state.camera);
        walk(world, state.player, input, events);
      }
      if (poseOf(state).join() === before) continue;
      moved = true;
      comparison.interrupt();
      comparison.showPreview(state);
    }
    if (moved) host.onRest(poseOf(state));
  }

  controls.onInput = wake;
  // The thumb stick only changes what is held.
  listen(surface, 'pointermove', signal, () => controls.busy && wake());

  function wake(): void {
    if (walking || !comparison.setup) return;
    walking = true;
    host.attempt(() => walkUntilRest(comparison.setup!).finally(() => (walking = false)));
  }
}
