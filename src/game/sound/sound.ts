// The game's sound, as the page sees it. Browsers allow audio only after a gesture, so nothing is made or even
// downloaded before one; and while the game is paused, hidden or muted the audio thread is stopped.

import type { State } from '../rules/state.ts';
import type { World } from '../../engine/world/world.ts';
import type { Soundscape } from './soundscape.ts';

/** Seconds for the volume to settle, so that it does not click. */
const EASE = 0.02;
/** Milliseconds for which the finish may ring on over the end screen. */
const FINISH_MS = 5000;

export class Sound {
  private context: AudioContext | null = null;
  private master: GainNode | null = null;
  private soundscape: Soundscape | null = null;
  private volume = 1;
  private active = false;
  private finishing: ReturnType<typeof setTimeout> | undefined;
  private readonly life = new AbortController();

  /** `onMissing` is called if the sounds cannot be downloaded. */
  constructor(private readonly onMissing: () => void) {}

  /** Call on every gesture: a browser may have suspended or interrupted the sound since the last. */
  wake(): void {
    if (!this.context && this.volume > 0 && !this.life.signal.aborted) this.start();
    this.apply();
  }

  /** From 0, which mutes, to 1. */
  setVolume(volume: number): void {
    this.volume = volume;
    this.apply();
  }

  /** Whether the game is being played. */
  setActive(active: boolean): void {
    this.active = active;
    this.apply();
  }

  /** Call after each step. */
  hear(world: World, state: State): void {
    if (!this.soundscape || !this.audible) return;
    this.soundscape.hear(world, state);
    if (!state.won || state.events.count === 0) return;
    clearTimeout(this.finishing);
    this.finishing = setTimeout(() => {
      this.finishing = undefined;
      this.apply();
    }, FINISH_MS);
  }

  dispose(): void {
    this.life.abort();
    clearTimeout(this.finishing);
    void this.context?.close();
    this.context = this.master = this.soundscape = null;
  }

  private get audible(): boolean {
    return this.volume > 0 && (this.active || this.finishing !== undefined) && !document.hidden;
  }

  private start(): void {
    const context = (this.context = new AudioContext());
    const master = (this.master = new GainNode(context, { gain: 0 }));
    master.connect(context.destination);
    document.addEventListener('visibilitychange', () => this.apply(), { signal: this.life.signal });
    import('./soundscape.ts').then(({ Soundscape }) => {
      if (this.context) this.soundscape = new Soundscape(master);
    }, this.onMissing);
  }

  private apply(): void {
    const { context, master, audible } = this;
    if (!context || !master) return;
    // Loudness goes roughly as the square root of amplitude.
    master.gain.setTargetAtTime(audible ? this.volume ** 2 : 0, context.currentTime, EASE);
    // Either is refused if the context closes first, and then there is nothing left to do.
    (audible ? context.resume() : context.suspend()).catch(() => {});
  }
}
