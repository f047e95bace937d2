// The moments that `render` draws: one scene, a range of times, or a recorded run.

import { playOf, stateAt, type Play } from '../../game/stills/play-record.ts';
import { sceneOfState } from '../../game/rules/scene-of-state.ts';
import { inSolarTime } from '../../game/rules/scene-clock.ts';
import { hourOf } from '../../game/rules/scene-values.ts';
import { exactTime, parseScene, type Scene } from '../../game/rules/scene.ts';
import type { State } from '../../game/rules/state.ts';
import { STEP_MS } from '../../game/rules/tick.ts';
import { numberFlag, type Flags } from './command.ts';
import { prepareLevel, type Prepared } from './prepared.ts';
import type { NamedScene } from './scene-flags.ts';

export interface Sequence extends Prepared {
  readonly length: number;
  /** Call it with each index in turn. The scene and the play are what the frame will record. */
  moment(index: number): { state: State; scene: Scene; play?: Play };
}

const MAX_FRAMES = 100_000;
const DEFAULT_MINUTES = 10;
const DEFAULT_FPS = 30;

/** Flags that mean something only next to another, and flags that a replay settles for itself. */
const NEEDS = { every: 'until', fps: 'replay' };
const FIXED_BY_REPLAY = [
  'pose',
  'time',
  'clock',
  'date',
  'rain',
  'camera',
  'seed',
  'facings',
  'openings',
  'until',
  'from',
];

export async function sequenceOf(flags: Flags, scene: NamedScene, givenLevel?: string): Promise<Sequence> {
  for (const [flag, needed] of Object.entries(NEEDS)) {
    if (flags[flag] && !flags[needed]) throw new Error(`--${flag} goes with --${needed}`);
  }
  const sequence = flags.replay
    ? await ofReplay(flags.replay, flags, scene, givenLevel)
    : ofTimes(await prepareLevel(scene.level), flags, scene);
  if (sequence.length > MAX_FRAMES)
    throw new Error(`that makes ${sequence.length} frames: the limit is ${MAX_FRAMES}`);
  return sequence;
}

function timeUntil(time: string): string {
  try {
    return parseScene({ time }).time!;
  } catch (cause) {
    throw new Error(`--until: ${(cause as Error).message}`, { cause });
  }
}

/** A range that ends before it starts runs through midnight, and stays on the same date. */
function ofTimes(prepared: Prepared, flags: Flags, { play, ...given }: NamedScene): Sequence {
  const { world } = prepared;
  const scene = inSolarTime(world.level, given);
  const first = stateAt(world, scene, play);
  if (!flags.until) return { ...prepared, length: 1, moment: () => ({ state: first, scene, play }) };

  const minutes = numberFlag(flags, 'every', 1 / 60, 1440) ?? DEFAULT_MINUTES;
  const start = given.clock ? hourOf(given.clock) : first.hour;
  const hours = (hourOf(timeUntil(flags.until)) - start + 24) % 24;
  return {
    ...prepared,
    length: Math.floor((hours * 60) / minutes + 1e-6) + 1,
    moment(index) {
      const time = exactTime(start + (index * minutes) / 60);
      const timed = inSolarTime(world.level, { ...given, [given.clock ? 'clock' : 'time']: time });
      return { state: stateAt(world, timed, play), scene: timed, play };
    },
  };
}

async function ofReplay(path: string, flags: Flags, scene: Scene, givenLevel?: string): Promise<Sequence> {
  const clash = FIXED_BY_REPLAY.find((flag) => flag in flags);
  if (clash) throw new Error(`--${clash} does not go with --replay, which has its own scene`);
  const stepsPerFrame = 1000 / STEP_MS / (numberFlag(flags, 'fps', 0.01, 1000 / STEP_MS) ?? DEFAULT_FPS);
  const { openReplay } = await import('./replay-files.ts');
  const { level, world, playback } = await openReplay(path, givenLevel);
  const { state, replay } = playback;
  return {
    world,
    keep: async () => {},
    // The last frame is the run's last step.
    length: Math.ceil(replay.result.steps / stepsPerFrame - 1e-6) + 1,
    moment(index) {
      while (state.steps < Math.round(index * stepsPerFrame) && playback.advance());
      return { state, scene: { ...scene, level, ...sceneOfState(state) }, play: playOf(world, state) };
    },
  };
}
