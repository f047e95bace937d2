// The page's address. It names the scene that was opened, or else the moment that the sun study has chosen, for as
// long as that run is shown. A game in someone else's page leaves the address alone.

import type { Game } from '../game.ts';
import { DEFAULT_LEVEL } from '../levels/builtin.ts';
import { sceneToQuery, type Scene } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';
import { sceneOfState } from '../rules/scene-of-state.ts';

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const INTERVAL_MS = 400;

/** The scene as it now stands. It adds no camera, since that is each visitor's own setting. */
export function currentScene({ scene, run: { state } }: Game): Scene {
  const { pose, time, date } = sceneOfState(state);
  const { target, showers } = state.weather;
  return { ...scene, pose, time, date, rain: target > 0 || showers ? target : undefined };
}

export class Address {
  /** The run whose sun and rain the address follows, and those as they were last noted. */
  private followed: { state: State; date: string; hour: number; rain: number } | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly game: Game,
    private readonly wholePage: boolean,
  ) {
    game.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  write(): void {
    const { game } = this;
    if (this.followed?.state !== game.run.state) this.followed = null;
    const scene = this.followed ? currentScene(game) : game.scene;
    const query = sceneToQuery({ ...scene, level: scene.level === DEFAULT_LEVEL ? undefined : scene.level });
    if (this.wholePage) history.replaceState(null, '', location.pathname + (query && `?${query}`));
  }

  /** From now on, the address follows this run's sun and rain. Walking alone does not change it. */
  follow(): void {
    const { scene, run } = this.game;
    // No address can name a level that came from the visitor's own file.
    if (typeof scene.level === 'object') return;
    this.followed = {
      state: run.state,
      date: run.state.date,
      hour: run.state.hour,
      rain: run.state.weather.target,
    };
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.write();
    }, INTERVAL_MS);
  }

  /** Call it whenever the run may have changed, or been replaced. */
  update(): void {
    if (!this.followed) return;
    const { state, date, hour, rain } = this.followed;
    if (state !== this.game.run.state) this.write();
    else if (date !== state.date || hour !== state.hour || rain !== state.weather.target) this.follow();
  }
}
