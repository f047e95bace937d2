// The page's address. It names the scene that was opened, unless the sun study has it follow a run. A game in
// someone else's page leaves the address alone.

import type { Game } from '../game.ts';
import { DEFAULT_LEVEL } from '../levels/builtin.ts';
import { sceneToQuery, type Scene } from '../rules/scene.ts';

export interface Follower {
  /** Null once its run has been left. */
  scene(): Scene | null;
  hash(): string;
}

export class Address {
  follower?: Follower;

  constructor(
    private readonly game: Game,
    private readonly wholePage: boolean,
  ) {}

  write(): void {
    const scene = this.follower?.scene() ?? this.game.scene;
    const query = sceneToQuery({ ...scene, level: scene.level === DEFAULT_LEVEL ? undefined : scene.level });
    if (this.wholePage)
      history.replaceState(
        null,
        '',
        location.pathname + (query && `?${query}`) + (this.follower?.hash() ?? ''),
      );
  }
}
