// Finished runs: keeping their scores, listing the best, saving a replay and watching one.

import { isBuiltIn } from './levels/builtin.ts';
import { noInput } from './rules/input.ts';
import { hashLevel, MAX_STEPS, readInput, STEP_BYTES, type Replay } from './rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from './rules/replay.ts';
import type { State } from './rules/state.ts';
import type { World } from '../engine/world/world.ts';
import { h } from '../platform/dom.ts';
import { saveFile } from '../platform/download.ts';
import type { Game } from './game.ts';
import type { Run } from './run.ts';
import { bestScores, fromBase64, keepScore, SCORES_KEPT, toBase64, type Score } from './storage/scores.ts';
import { browserStore } from '../platform/storage/local-store.ts';
import { showPanel } from './ui/panel.ts';
import { durationOf } from './ui/words.ts';

const PLACES = ['best', 'second best', 'third best', 'fourth best', 'fifth best'];
const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];

class WatchedRun implements Run {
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
  aim(view: { blend: number; turn: number; tilt: number }): void {
    view.turn = (view.blend - 1) * this.last.lookX;
    view.tilt = (view.blend - 1) * this.last.lookY;
  }

  replay(): Replay {
    return this.recorded;
  }

  again(): Run {
    return new WatchedRun(this.world, this.recorded);
  }
}

/** A replay comes from someone else, so it may name a built-in level but never a file to fetch. */
export function watch(game: Game, replay: Replay): Promise<void> {
  const { level } = replay.scene;
  return game.open(isBuiltIn(level) ? level : game.scene.level, (world) => new WatchedRun(world, replay));
}

export function saveReplay(replay: Replay): void {
  const name = replay.levelName.toLowerCase().replaceAll(/[^a-z\d]+/g, '-');
  saveFile(`${name}-${replay.result.score}.replay`, encodeReplay(replay));
}

/** A level from a file goes by its contents, so that editing it starts a new table. */
const tableOf = ({ scene, run }: Game): string =>
  isBuiltIn(scene.level) ? scene.level : hashLevel(run.world.level);

/** Keeps the score of a run that has been won, and says how it stands. */
export function enterScore(game: Game, run: Run): string {
  if (run instanceof WatchedRun) {
    return run.matchesResult ? 'A replay.' : 'This replay did not end as its file says it should.';
  }
  const { altered, steps, score, seconds } = run.state;
  if (altered) return 'This run began from an altered scene, so its score is not kept.';
  const replay = steps > MAX_STEPS ? null : toBase64(encodeReplay(run.replay()));
  const outcome = keepScore(browserStore, tableOf(game), { score, seconds, when: Date.now(), replay });
  if (outcome === 'refused') return 'This browser will not store the score. Save the replay to keep it.';
  if (outcome === 'not among the best') return `Not among your ${SCORES_KEPT} best.`;
  return `Your ${PLACES[outcome.rank - 1]} score${outcome.withReplay ? '' : ', kept without its replay'}.`;
}

function rowOf(game: Game, { score, seconds, when, replay }: Score, index: number): HTMLElement {
  const action = (label: string, act: (replay: Replay) => unknown) => {
    const click = () => game.extras.withReplays(() => act(decodeReplay(fromBase64(replay!))));
    return (
      replay !== null &&
      h('button', { click, 'aria-label': `${label} the replay of score ${index + 1}` }, label)
    );
  };
  return h(
    'li',
    {},
    h('span', { class: 'rank', 'aria-hidden': 'true' }, NUMERALS[index]),
    h('b', {}, `${score}`),
    h(
      'span',
      { class: 'about' },
      `${durationOf(seconds)} · ${new Date(when).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`,
    ),
    action('Watch', (decoded) => watch(game, decoded)),
    action('Save', saveReplay),
  );
}

export function showScores(game: Game): void {
  const scores = bestScores(browserStore, tableOf(game));
  const none = scores ? 'No run has been finished here yet.' : 'This browser will not store scores.';
  showPanel(
    game,
    'Best scores',
    h('h3', {}, game.run.world.level.name),
    scores?.length
      ? h('ol', { class: 'scores' }, ...scores.map((score, index) => rowOf(game, score, index)))
      : h('p', {}, none),
  );
}
