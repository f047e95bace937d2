// A study moves the sun, which no input records. Where the sun bears on play, or a replay is being watched, the study
// therefore has a run of its own: a visit from the same place, while the real run waits untouched.

import type { World } from '../../levels/format.ts';
import { ALL_SYSTEMS } from '../../rules/all-systems.ts';
import { createBirds } from '../../rules/birds/flock.ts';
import { goalOf } from '../../rules/goal.ts';
import { Player, PLAYER } from '../../rules/player.ts';
import { UnrecordedRun, type InputSource, type Run } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import { step } from '../../rules/step.ts';

/** Whether the sun may be moved in this very run. */
export const isPlainVisit = ({ world, state, watching }: Run): boolean =>
  goalOf(world.level) === 'none' && !state.mechanisms && !watching;

function copyOf({ world, state }: Run): State {
  const { player, ...rest } = structuredClone({ ...state, birds: [] });
  const birds = createBirds(world, state.seed);
  return { ...rest, player: Object.assign(new Player(PLAYER), player), birds, trail: null, altered: true };
}

export class StudyRun extends UnrecordedRun {
  /** The level with nothing to take or to win, so that its sun stands still. */
  private readonly visit: World;

  constructor(
    readonly suspended: Run,
    source: InputSource,
  ) {
    const { world } = suspended;
    super(ALL_SYSTEMS, world, copyOf(suspended), source);
    this.visit = { ...world, level: { ...world.level, goal: 'none', sigils: undefined } };
  }

  override step(): boolean {
    step(this.visit, this.state, this.nextInput());
    return true;
  }
}
