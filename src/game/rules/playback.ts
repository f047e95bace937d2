// Plays a recorded run again, a step at a time.

import { compileUnwelded } from '../levels/unwelded.ts';
import type { World } from '../levels/format.ts';
import { noInput } from './input.ts';
import { hashLevel, readInput, resultOf, RULES_VERSION, STEP_BYTES, type Replay } from './recorder.ts';
import { createState, type State } from './state.ts';
import { step } from './step.ts';

export class Playback {
  readonly state: State;
  private readonly world: World;
  private readonly steps: DataView;
  private readonly input = noInput();
  private at = 0;

  /** Throws if the replay was made for another level, or under rules that this version does not know. */
  constructor(
    world: World,
    readonly replay: Replay,
  ) {
    const { rules, levelName, levelHash } = replay;
    const { name } = world.level;
    if (rules < 1 || rules > RULES_VERSION) {
      throw new Error(
        `This replay was made under rules ${rules}, and this version plays rules 1 to ${RULES_VERSION}.`,
      );
    }
    if (levelHash !== hashLevel(world.level)) {
      const made = levelName === name ? `another version of "${name}"` : `"${levelName}", not "${name}"`;
      throw new Error(`This replay was made for another level: ${made}.`);
    }
    this.world = rules === 1 ? compileUnwelded(world.level) : world;
    this.state = createState(this.world, replay.scene);
    this.steps = new DataView(replay.inputs.buffer, replay.inputs.byteOffset, replay.inputs.length);
  }

  /** Plays one step. Returns false, and plays nothing, once there are none left. */
  advance(): boolean {
    if (this.at >= this.steps.byteLength) return false;
    step(this.world, this.state, readInput(this.input, this.steps, this.at), this.replay.rules);
    this.at += STEP_BYTES;
    return true;
  }

  /** Whether the run so far has come out as the file says it did. */
  get matchesResult(): boolean {
    const claimed: Record<string, unknown> = { ...this.replay.result };
    return Object.entries(resultOf(this.state)).every(([key, value]) => claimed[key] === value);
  }
}
