// Asks the browser for frames: one after another during play, and otherwise only when there is something
// new to show, so that a menu costs nothing.

export class Loop {
  private running = false;
  private ended = false;
  /** Whether a frame has been asked for and not yet drawn. */
  private owed = false;
  private request = 0;
  private last = NaN;
  private holds = 0;
  private tasks: Promise<unknown> = Promise.resolve();

  /** `onFrame` gets the milliseconds since the last frame of play, or 0 if there was none. */
  constructor(private readonly onFrame: (ms: number) => void) {}

  run(running: boolean): void {
    if (running !== this.running) this.last = NaN;
    this.running = running;
    this.schedule();
  }

  /** Asks for one frame. */
  wake(): void {
    this.owed = true;
    this.schedule();
  }

  /** Says that the picture is up to date. */
  drawn(): void {
    this.owed = false;
  }

  /** Runs slow tasks one at a time. No frames come meanwhile, and play loses no time by it. */
  async hold<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.tasks.then(() => {
      if (this.ended) throw new Error('The game has been destroyed.');
      return task();
    });
    this.tasks = done.catch(() => {});
    this.holds++;
    try {
      return await done;
    } finally {
      this.holds--;
      this.last = NaN;
      this.schedule();
    }
  }

  end(): void {
    this.ended = true;
    cancelAnimationFrame(this.request);
  }

  private get wanted(): boolean {
    return (this.running || this.owed) && !this.holds && !this.ended;
  }

  private schedule(): void {
    if (this.wanted) this.request ||= requestAnimationFrame(this.tick);
  }

  private readonly tick = (now: number): void => {
    this.request = 0;
    if (!this.wanted) return;
    const ms = this.running && now > this.last ? now - this.last : 0;
    this.last = now;
    this.owed = false;
    this.onFrame(ms);
    this.schedule();
  };
}

const REFRESHES_TIMED = 8;

/** The median milliseconds between a few frames, for as long as the page is idle. Infinity if too few came. */
export async function measureRefresh(isIdle: () => boolean): Promise<number> {
  const times: number[] = [];
  while (times.length <= REFRESHES_TIMED && isIdle()) times.push(await new Promise(requestAnimationFrame));
  const periods = times.slice(1).map((time, i) => time - times[i]);
  return periods.length > 2 ? periods.toSorted((a, b) => a - b)[periods.length >> 1] : Infinity;
}
