// Turns time as it passes into whole steps of the simulation, and keeps the remainder for next time.

/** A late update runs this many steps at most, and drops the rest of its backlog. */
export const MOST_STEPS = 8;

export class StepClock {
  private remainder = 0;

  constructor(private readonly stepMs: number) {}

  /** How many steps are now due. */
  add(ms: number, most = Infinity): number {
    // The allowance keeps ten times 1.6 ms from falling short of a step.
    const steps = Math.floor((this.remainder + ms) / this.stepMs + 1e-9);
    this.remainder = Math.max(0, this.remainder + ms - steps * this.stepMs);
    return Math.min(steps, most);
  }

  /** How far the present lies between the last two steps. */
  get blend(): number {
    return this.remainder / this.stepMs;
  }
}
