// Chooses a quality level from the times between frames alone. It goes up a level while the display's rate holds,
// and down when it does not. Each fall lengthens the wait before that level is tried again, so it settles. A fall
// that shortens no frame, as under the 30 Hz cap of a phone that is saving power, is undone.

import { costOf, QualityLevels, type QualityLevel } from './quality-levels.ts';

const SHORTEST_PERIOD_MS = 1000 / 144;
const LONGEST_PERIOD_MS = 1000 / 60;
const SAMPLE_MS = 500;
const SAMPLE_FRAMES = 4;
/** Frames ignored after a change, while the canvas and the driver catch up. */
const SETTLING_FRAMES = 2;
/** Samples in a row that must hold the rate for a level to count as steady. */
const STEADY_SAMPLES = 4;
/** The wait before a level that failed is tried again. */
const FIRST_BACKOFF_MS = 10_000;
const LONGEST_BACKOFF_MS = 300_000;

export class Governor {
  private levels = new QualityLevels(1, true);
  private index = 0;
  /** The display's frame time, as far as it is known. */
  private period = LONGEST_PERIOD_MS;
  /** A longer frame time that drawing less did not shorten, or 0. */
  private cap = 0;
  /** The last level on the way down that was any help, and its frame time. */
  private fall: { index: number; ms: number } | null = null;
  /** The cost that last missed the rate, and the milliseconds until it may be tried again. */
  private failedCost = Infinity;
  private wait = 0;
  private backoff = FIRST_BACKOFF_MS;
  /** Samples in a row that held the rate (positive) or missed it (negative). */
  private streak = 0;
  private frames = 0;
  private total = 0;
  private longest = 0;

  get level(): QualityLevel {
    return this.levels.list[this.index];
  }

  get hasFallen(): boolean {
    return this.failedCost < Infinity;
  }

  get isAtTop(): boolean {
    return this.index === this.levels.list.length - 1;
  }

  get isSteady(): boolean {
    return this.streak >= STEADY_SAMPLES;
  }

  /** Starts at the highest of these levels that costs no more than `cost`. */
  setLevels(levels: QualityLevels, cost: number): void {
    this.levels = levels;
    this.fall = null;
    this.moveTo(levels.indexWithin(cost));
  }

  /** Forgets the frames that it has not judged yet, and ignores the next few. */
  discardSample(): void {
    this.frames = -SETTLING_FRAMES;
    this.total = this.longest = 0;
  }

  /** Tells it of a frame time that the display has been seen to manage. */
  sawPeriod(ms: number): void {
    if (ms < this.period * 0.9) this.period = Math.max(ms, SHORTEST_PERIOD_MS);
  }

  /** Takes the time since the last frame of play. */
  observe(ms: number): void {
    if (++this.frames <= 0) return;
    this.total += ms;
    this.longest = Math.max(this.longest, ms);
    if (this.total < SAMPLE_MS || this.frames < SAMPLE_FRAMES) return;
    // One hitch says nothing about the cost of drawing.
    const mean = (this.total - this.longest) / (this.frames - 1);
    this.wait -= this.total;
    this.frames = this.total = this.longest = 0;
    this.judge(mean);
  }

  private judge(ms: number): void {
    this.sawPeriod(ms);
    if (ms < this.cap * 0.75) this.cap = 0;
    const lateness = ms / (this.cap || this.period);
    if (lateness > (this.cap ? 1.25 : 1.1)) {
      this.streak = Math.min(this.streak, 0) - 1;
      if (this.fall || this.streak < -1 || lateness > 1.5) this.descend(ms, lateness);
      return;
    }
    this.fall = null;
    this.streak = lateness < 1.03 ? Math.max(this.streak, 0) + 1 : 0;
    const above = this.levels.list[this.index + 1];
    if (above && !this.cap && this.streak > 1 && (costOf(above) < this.failedCost || this.wait <= 0)) {
      this.moveTo(this.index + 1);
    }
  }

  private descend(ms: number, lateness: number): void {
    const cost = costOf(this.level);
    this.fall ??= this.beginFall(ms);
    if (ms < this.fall.ms * 0.9) this.fall = { index: this.index, ms };
    // Frames come on whole refreshes, so only a large saving is sure to show.
    if (this.index === 0 || costOf(this.levels.list[this.fall.index]) > 3 * cost) {
      this.cap = ms;
      this.moveTo(this.fall.index);
      this.fall = null;
    } else {
      this.failedCost = cost;
      // It aims first at half the rate, in case that is all the display will give.
      this.moveTo(this.levels.indexWithin(cost / Math.max(Math.min(lateness, 2), lateness / 2)));
    }
  }

  private beginFall(ms: number): { index: number; ms: number } {
    this.wait = this.backoff;
    this.backoff = Math.min(this.backoff * 3, LONGEST_BACKOFF_MS);
    return { index: this.index, ms };
  }

  private moveTo(index: number): void {
    this.index = index;
    this.streak = 0;
    this.discardSample();
  }
}
