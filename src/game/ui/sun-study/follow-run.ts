// Keeps the page's address at the moment that the sun study has chosen, for as long as that run is shown.

import type { Game } from '../../game.ts';
import { sceneOfState } from '../../rules/scene-of-state.ts';
import type { Scene } from '../../rules/scene.ts';
import type { State } from '../../rules/state.ts';
import type { Follower } from '../address.ts';
import type { Ui } from '../ui.ts';

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const INTERVAL_MS = 400;

/** An address that ends in this opens the study. */
export const STUDY_HASH = '#study';

/** The scene as it now stands. It adds no camera, since that is each visitor's own setting. */
export function currentScene({ scene, run: { state } }: Game): Scene {
  const { pose, time, date, facings, openings } = sceneOfState(state);
  const { target, showers } = state.weather;
  return {
    ...scene,
    pose,
    time,
    clock: undefined,
    date,
    facings,
    openings,
    rain: target > 0 || showers ? target : undefined,
  };
}

class RunFollower implements Follower {
  /** The run whose sun and rain the address follows, and those as they were last noted. */
  private followed: { state: State; date: string; hour: number; rain: number } | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly ui: Ui) {
    const { events, signal } = ui.game;
    events.on('frame', () => this.update());
    events.on('run', () => this.update());
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  scene(): Scene | null {
    const { game } = this.ui;
    if (this.followed?.state !== game.run.state) this.followed = null;
    return this.followed && currentScene(game);
  }

  hash(): string {
    return this.ui.studied ? STUDY_HASH : '';
  }

  follow(): void {
    const { state } = this.ui.game.run;
    this.followed = { state, date: state.date, hour: state.hour, rain: state.weather.target };
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.ui.address.write();
    }, INTERVAL_MS);
  }

  private update(): void {
    if (!this.followed) return;
    const { state, date, hour, rain } = this.followed;
    if (state !== this.ui.game.run.state) this.ui.address.write();
    else if (date !== state.date || hour !== state.hour || rain !== state.weather.target) this.follow();
  }
}

/** From now on, the address follows this run's sun and rain. Walking alone does not change it. */
export function followRun(ui: Ui): void {
  const { address, game } = ui;
  // No address can name a level that came from the visitor's own file.
  if (typeof game.scene.level === 'object') return;
  const follower = address.follower instanceof RunFollower ? address.follower : new RunFollower(ui);
  (address.follower = follower).follow();
}
