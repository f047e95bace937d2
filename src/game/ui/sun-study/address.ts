// Keeps the page's address on the moment that the sun study has chosen, for as long as that run is shown.

import { sceneOfState } from '../../stills/record.ts';
import type { Scene } from '../../rules/scene.ts';
import type { State } from '../../rules/state.ts';
import type { Game } from '../../game.ts';

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const INTERVAL_MS = 400;

/** The scene as it now stands. It adds no camera, since that is each visitor's own setting. */
export function momentOf({ scene, run: { state } }: Game): Scene {
  const { pose, time, date } = sceneOfState(state);
  const { target, showers } = state.weather;
  return { ...scene, pose, time, date, rain: target > 0 || showers ? target : undefined };
}

export class StudyAddress {
  private readonly followed = new WeakSet<State>();
  /** The moment that the address has, or is about to have. Null while it has the scene that was loaded. */
  private shown: (Pick<State, 'date' | 'hour'> & { rain: number }) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: Game) {
    game.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  /** From now on, the address follows this run's sun and rain. Walking alone does not change it. */
  follow(): void {
    // No address can name a level that came from the visitor's own file.
    if (typeof this.game.scene.level !== 'object') this.followed.add(this.game.run.state);
    this.refresh();
  }

  /** Writes the moment again, if this run is followed. */
  refresh(): void {
    this.shown = null;
    this.update();
  }

  /** Call it whenever the run may have changed, or been replaced. */
  update(): void {
    const { game, shown } = this;
    const { state } = game.run;
    if (!this.followed.has(state)) {
      if (shown) game.showInAddress(game.scene);
      this.shown = null;
      return;
    }
    const { date, hour, weather } = state;
    if (shown?.date === date && shown.hour === hour && shown.rain === weather.target) return;
    this.shown = { date, hour, rain: weather.target };
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.followed.has(game.run.state)) game.showInAddress(momentOf(game));
    }, INTERVAL_MS);
  }
}
