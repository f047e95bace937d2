// The page's audio output. Browsers allow sound only after a gesture, so no context is made before one; and while
// the game is inactive, hidden or muted the audio thread is stopped.

/** Seconds for the volume to settle, so that it does not click. */
const EASE = 0.02;

export class AudioOutput {
  private context: AudioContext | null = null;
  private master: GainNode | null = null;
  private volume = 1;
  private active = false;
  private ringing: ReturnType<typeof setTimeout> | undefined;
  private readonly life = new AbortController();

  /** `onStart` is called once, with the node that every sound is to be connected to. */
  constructor(private readonly onStart: (destination: AudioNode) => void) {}

  get isAudible(): boolean {
    return (
      !!this.context && this.volume > 0 && (this.active || this.ringing !== undefined) && !document.hidden
    );
  }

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

  /** Stays audible for so many milliseconds, even if play stops. */
  ringOn(ms: number): void {
    clearTimeout(this.ringing);
    this.ringing = setTimeout(() => {
      this.ringing = undefined;
      this.apply();
    }, ms);
  }

  dispose(): void {
    this.life.abort();
    clearTimeout(this.ringing);
    void this.context?.close();
    this.context = this.master = null;
  }

  private start(): void {
    const context = (this.context = new AudioContext());
    const master = (this.master = new GainNode(context, { gain: 0 }));
    master.connect(context.destination);
    document.addEventListener('visibilitychange', () => this.apply(), { signal: this.life.signal });
    this.onStart(master);
  }

  private apply(): void {
    const { context, master, isAudible } = this;
    if (!context || !master) return;
    // Loudness goes roughly as the square root of amplitude.
    master.gain.setTargetAtTime(isAudible ? this.volume ** 2 : 0, context.currentTime, EASE);
    // Either is refused if the context closes first, and then there is nothing left to do.
    (isAudible ? context.resume() : context.suspend()).catch(() => {});
  }
}
