// A visit that goes on from another place. It is a run of its own, since a saved run is its inputs and no input
// makes that move. A restart still goes back to where the visit began.

import type { Scene } from '../../rules/scene.ts';
import type { World } from '../../../engine/world/world.ts';
import type { Game } from '../../game.ts';
import { PlayedRun, type Run } from '../../run.ts';

export class MovedRun extends PlayedRun {
  constructor(
    world: World,
    scene: Scene,
    private readonly game: Game,
  ) {
    super(world, scene, game.controls);
  }

  override again(): Run {
    const { scene, controls } = this.game;
    return new PlayedRun(this.world, { ...scene, camera: this.state.camera }, controls);
  }
}
