// One run through a level: its state, and where each step's input comes from.

import { noInput } from './rules/input.ts';
import { readInput, Recorder, STEP_BYTES, type Replay } from './rules/recorder.ts';
import type { Scene } from './rules/scene.ts';
import { createState, type State } from './rules/state.ts';
import { step } from './rules/step.ts';
import type { World } from './levels/format.ts';
import type { Controls } from './input/controls.ts';

export interface Run {
  readonly world: World;
  readonly state: State;
  /** True for a replay. */
  readonly watching: boolean;
  /** Returns false, and does nothing, if the run is over. */
  step(): boolean;
  /** Sets the degrees by which this frame's view differs from the state's. */
  aim(view: { blend: number; turn: number; tilt: number }): void;
  /** The run so far. */
  replay(): Replay;
  /** The same run, from its start. */
  again(): Run;
}

export class PlayedRun implements Run {
  readonly watching = false;
  readonly state: State;
  private readonly recorder: Recorder;

  constructor(
    readonly world: World,
    private readonly scene: Scene,
    private readonly controls: Controls,
    /** A run to go on with, and the state that it has reached. */
    earlier?: { replay: Replay; state: State },
  ) {
    this.state = earlier?.state ?? createState(world, scene);
    this.recorder = new Recorder(world, scene);
    if (!earlier) return;
    const { buffer, byteOffset, length } = earlier.replay.inputs;
    const [steps, input] = [new DataView(buffer, byteOffset), noInput()];
    for (let at = 0; at < length; at += STEP_BYTES) this.recorder.record(readInput(input, steps, at));
  }

  step(): boolean {
    if (this.state.won) return false;
    const input = this.controls.take(this.state);
    this.recorder.record(input);
    step(this.world, this.state, input);
    return true;
  }

  aim(view: { turn: number; tilt: number }): void {
    this.controls.aim(this.state, view);
  }

  replay(): Replay {
    return this.recorder.finish(this.state);
  }

  again(): Run {
    return new PlayedRun(this.world, { ...this.scene, camera: this.state.camera }, this.controls);
  }
}
