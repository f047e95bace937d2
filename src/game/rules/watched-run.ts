// A run whose inputs come from a replay.

import type { World } from '../levels/format.ts';
import { noInput } from './input.ts';
import { Playback } from './playback.ts';
import { readInput, STEP_BYTES, type Replay } from './recorder.ts';
import type { Look, Run } from './run.ts';
import type { State } from './state.ts';

export class WatchedRun implements Run {
  readonly watching = true;
  readonly state: State;
  private readonly playback: Playback;
  private readonly inputs: DataView;
  private readonly last = noInput();

  constructor(
    readonly world: World,
    private readonly recorded: Replay,
  ) {
    this.playback = new Playback(world, recorded);
    this.state = this.playback.state;
    this.inputs = new DataView(recorded.inputs.buffer, recorded.inputs.byteOffset);
  }

  get matchesResult(): boolean {
    return this.playback.matchesResult;
  }

  step(): boolean {
    const at = this.state.steps * STEP_BYTES;
    if (this.state.won || !this.playback.advance()) return false;
    readInput(this.last, this.inputs, at);
    return true;
  }

  /** A live mouse shows at once, but a recorded one has to be eased in over its step. */
  aim(view: Look & { blend: number }): void {
    view.turn = (view.blend - 1) * this.last.lookX;
    view.tilt = (view.blend - 1) * this.last.lookY;
  }

  again(): Run {
    return new WatchedRun(this.world, this.recorded);
  }

  replay(): Replay {
    return this.recorded;
  }
}
