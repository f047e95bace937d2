// Walking about in the lab, with the game's own controls and collision. Only the player moves: the sun, the
// birds and the rain stay as the scene has them, so that wherever a walk stops is a scene with an address.

import { listen } from '../../platform/dom.ts';
import { Controls } from '../../game/input/controls.ts';
import { addTouch } from '../../platform/input/touch.ts';
import { MOST_STEPS } from '../../platform/step-clock.ts';
import type { Pose } from '../../engine/level/format.ts';
import { poseOf } from '../../game/stills/record.ts';
import { createEvents } from '../../game/rules/events.ts';
import { look, walk } from '../../game/rules/moves.ts';
import { STEP_MS } from '../../game/rules/tick.ts';
import type { Experiment, Setup } from './experiment.ts';
import type { Screens } from './screens.ts';

export interface WalkHost {
  readonly experiment: Experiment;
  /** Shows any error from the work. */
  attempt(work: () => Promise<void>): void;
  /** The canvas holds the GPU's view from the new place. */
  onMove(canvas: HTMLCanvasElement): void;
  onRest(pose: Pose | undefined): void;
}

/** A pause as short as this is part of one walk. */
const REST_MS = 150;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Returns the switch that turns walking on and off. Off, the frames take no keys and no drags. */
export function addWalking(screens: Screens, host: WalkHost): (on: boolean) => void {
  let listening: AbortController | null = null;
  return (on) => {
    if (on === !!listening) return;
    listening?.abort();
    screens.layer.replaceChildren();
    screens.setWalkable(on);
    listening = on ? new AbortController() : null;
    if (listening) listenForWalks(screens, listening.signal, host);
  };
}

function listenForWalks({ surface, layer }: Screens, signal: AbortSignal, host: WalkHost): void {
  const { experiment } = host;
  const controls = new Controls(surface, signal);
  addTouch(surface, layer, controls);
  const events = createEvents();
  let walking = false;

  async function roam(setup: Setup): Promise<void> {
    const { world, studio, scene } = setup;
    const state = structuredClone(setup.state);
    let moved = false;
    let clock = performance.now() - STEP_MS;
    for (let lastBusy = clock; clock - lastBusy < REST_MS;) {
      const now = await nextFrame();
      if (signal.aborted) return;
      // Another level has arrived, and this walk may have interrupted its drawing.
      if (experiment.setup!.studio !== studio) return host.onRest(experiment.setup!.scene.pose);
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
      experiment.interrupt();
      host.onMove(studio.present(state, scene));
    }
    if (moved) host.onRest(poseOf(state));
  }

  controls.onInput = wake;
  // The thumb stick only changes what is held.
  listen(surface, 'pointermove', signal, () => controls.busy && wake());

  function wake(): void {
    if (walking || !experiment.setup) return;
    walking = true;
    host.attempt(() => roam(experiment.setup!).finally(() => (walking = false)));
  }
}
