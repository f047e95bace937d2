// Chooses how many pixels to draw, and at what quality, from the times between frames alone. It climbs a
// ladder of ever dearer rungs while the display's rate holds and comes down when it does not. Each fall
// makes it slower to try that rung again, so it settles; and a fall that buys nothing, as under the 30 Hz
// cap of a phone that is saving power, is taken back.

import { costOf, dearestWithin, type QualityLevel } from './quality-levels.ts';

const SHORTEST_PERIOD_MS = 1000 / 144;
const LONGEST_PERIOD_MS = 1000 / 60;
const SAMPLE_MS = 500;
const SAMPLE_FRAMES = 4;
/** Frames ignored after a change, while the canvas and the driver catch up. */
const SETTLING_FRAMES = 2;
const FIRST_PATIENCE_MS = 10_000;
const LONGEST_PATIENCE_MS = 300_000;

export class Governor {
  private ladder: QualityLevel[] = [];
  private index = 0;
  /** The display's frame time, as far as it is known. */
  private period = LONGEST_PERIOD_MS;
  /** A longer frame time that drawing less did not shorten, or 0. */
  private cap = 0;
  /** The last rung on the way down that was any help, and its frame time. */
  private fall: { index: number; ms: number } | null = null;
  /** The cost that last proved too dear, and the milliseconds until it may be tried again. */
  private tooDear = Infinity;
  private wait = 0;
  private patience = FIRST_PATIENCE_MS;
  /** Samples in a row that held the rate (positive) or missed it (negative). */
  private streak = 0;
  private frames = 0;
  private total = 0;
  private longest = 0;

  get rung(): QualityLevel {
    return this.ladder[this.index];
  }

  get hasFallen(): boolean {
    return this.tooDear < Infinity;
  }

  /** Takes a new ladder, and stands on its dearest rung that costs no more than `cost`. */
  setLadder(ladder: QualityLevel[], cost: number): void {
    this.ladder = ladder;
    this.fall = null;
    this.moveTo(dearestWithin(this.ladder, cost));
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
    const above = this.ladder[this.index + 1];
    if (above && !this.cap && this.streak > 1 && (costOf(above) < this.tooDear || this.wait <= 0)) {
      this.moveTo(this.index + 1);
    }
  }

  private descend(ms: number, lateness: number): void {
    const cost = costOf(this.rung);
    this.fall ??= this.beginFall(ms);
    if (ms < this.fall.ms * 0.9) this.fall = { index: this.index, ms };
    // Frames come on whole refreshes, so only a large saving is sure to show.
    if (this.index === 0 || costOf(this.ladder[this.fall.index]) > 3 * cost) {
      this.cap = ms;
      this.moveTo(this.fall.index);
      this.fall = null;
    } else {
      this.tooDear = cost;
      // It aims first at half the rate, in case that is all the display will give.
      this.moveTo(dearestWithin(this.ladder, cost / Math.max(Math.min(lateness, 2), lateness / 2)));
    }
  }

  private beginFall(ms: number): { index: number; ms: number } {
    this.wait = this.patience;
    this.patience = Math.min(this.patience * 3, LONGEST_PATIENCE_MS);
    return { index: this.index, ms };
  }

  private moveTo(index: number): void {
    this.index = index;
    this.frames = -SETTLING_FRAMES;
    this.streak = this.total = this.longest = 0;
  }
}
