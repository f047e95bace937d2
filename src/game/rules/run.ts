// One run through a level: its state, and where each step's input comes from. A run is played and recorded, or
// watched from a replay, or has been changed by a script and so cannot be recorded.

import type { World } from '../levels/format.ts';
import { noInput, type Input } from './input.ts';
import { readInput, Recorder, STEP_BYTES, type Replay } from './recorder.ts';
import type { Camera, Scene } from './scene.ts';
import { startWith, stepWith } from './simulation.ts';
import type { State } from './state.ts';
import type { Systems } from './systems.ts';

/** Degrees by which a frame's view differs from the state's. */
export interface Look {
  turn: number;
  tilt: number;
}

export interface InputSource {
  /** The input for the next step. */
  take(state: State): Input;
  /** Writes the look that no step has taken yet. */
  aim(state: State, out: Look): void;
  /** Drops whatever has been asked for but is not held. */
  forget(): void;
}

export const NO_INPUT: InputSource = { take: noInput, aim() {}, forget() {} };

export interface Run {
  readonly world: World;
  readonly state: State;
  /** True for a replay. */
  readonly watching: boolean;
  /** For a replay: whether it has come out as its file says. */
  readonly matchesResult?: boolean;
  /** For a sun study's own run: the one that waits for it to end. */
  readonly suspended?: Run;
  /** Returns false, and does nothing, if the run is over. */
  step(): boolean;
  /** `blend` is how far the frame lies between the last two steps. */
  aim(view: Look & { blend: number }): void;
  /** For a replay: the same from its start. */
  again?(): Run;
  /** The run so far, or null if no inputs lead to its state. */
  replay(): Replay | null;
}

export class UnrecordedRun implements Run {
  readonly watching = false;

  constructor(
    private readonly systems: Systems,
    readonly world: World,
    readonly state: State,
    private readonly source: InputSource,
  ) {}

  step(): boolean {
    if (this.state.won) return false;
    stepWith(this.systems, this.world, this.state, this.nextInput());
    return true;
  }

  aim(view: Look): void {
    this.source.aim(this.state, view);
  }

  replay(): Replay | null {
    return null;
  }

  protected nextInput(): Input {
    return this.source.take(this.state);
  }
}

export class PlayedRun extends UnrecordedRun {
  private readonly recorder: Recorder;
  /** As the inputs so far leave it. */
  private camera: Camera;

  constructor(
    systems: Systems,
    world: World,
    scene: Scene,
    source: InputSource,
    /** A run to go on with, and the state that it has reached. */
    earlier?: { replay: Replay; state: State },
  ) {
    super(systems, world, earlier?.state ?? startWith(systems, world, scene), source);
    this.recorder = new Recorder(world, scene);
    this.camera = this.state.camera;
    if (!earlier) return;
    const { buffer, byteOffset, length } = earlier.replay.inputs;
    const [steps, input] = [new DataView(buffer, byteOffset), noInput()];
    for (let at = 0; at < length; at += STEP_BYTES) this.recorder.record(readInput(input, steps, at));
  }

  override replay(): Replay {
    return this.recorder.finish(this.state);
  }

  /** The state's camera may be changed between steps. The next step's input records that. */
  protected override nextInput(): Input {
    const input = super.nextInput();
    input.camera = this.state.camera === this.camera ? null : (this.camera = this.state.camera);
    this.recorder.record(input);
    return input;
  }
}
