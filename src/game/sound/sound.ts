// The game's sound, as the page sees it. The soundscape is downloaded only once a gesture has allowed audio.

import type { World } from '../../engine/world/world.ts';
import { AudioOutput } from '../../platform/audio/output.ts';
import type { State } from '../rules/state.ts';
import type { Soundscape } from './soundscape.ts';

/** Milliseconds for which the finish may ring on over the end screen. */
const FINISH_MS = 5000;

export class Sound extends AudioOutput {
  private soundscape?: Soundscape;

  /** `onMissing` is called if the sounds cannot be downloaded. */
  constructor(onMissing: () => void) {
    super((destination) => {
      import('./soundscape.ts').then(({ Soundscape }) => {
        if (destination.context.state !== 'closed') this.soundscape = new Soundscape(destination);
      }, onMissing);
    });
  }

  /** Call after each step. */
  hear(world: World, state: State): void {
    if (!this.soundscape || !this.isAudible) return;
    this.soundscape.hear(world, state);
    if (state.won && state.events.count > 0) this.ringOn(FINISH_MS);
  }
}
