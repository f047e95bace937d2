// The page's side of the benchmark, the same for the product and its peer: a level, its resources and an engine.
// The canvas is never shown, so the browser's compositor takes no part.

import type { ResourceStreamer } from '../../src/engine/resources/resource-streamer.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import type { Scene } from '../../src/game/rules/scene.ts';
import { createState } from '../../src/game/rules/state.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { Take, type Engine, type Script } from './take.ts';
import { openResources } from '../../src/game/resources.ts';
import { skyOf } from '../../src/game/sky.ts';

/** Small enough for any rasteriser to draw hundreds a second. */
const WARM_UP_SIZE = '64x48';

export class Rig {
  /** The sun and rain that the resources stands at, if it stands still. */
  private settledAt = '';

  private constructor(
    readonly engine: Engine,
    readonly supply: ResourceStreamer,
    /** Milliseconds from navigation. */
    readonly firstFrame: number,
  ) {}

  /** Opens the level in the page's address, and draws its start at low detail, as the game does. */
  static async open(engine: Engine): Promise<Rig> {
    const world = compile(await loadBuiltIn(new URLSearchParams(location.search).get('level')!));
    const state = createState(world);
    const supply = await openResources(world, state, {
      onError: (error) => console.error(error.message),
    });
    new Take(engine, supply, state, {}).show('draw');
    return new Rig(engine, supply, performance.now());
  }

  /** Resolves when the resources is at full detail, under the scene's sun. */
  async take(scene: Scene, script?: Script): Promise<Take> {
    const state = createState(this.supply.resources.world, scene);
    const moment = [state.date, state.hour, state.weather.cloud].join();
    if (moment !== this.settledAt) await this.supply.settle(skyOf(state));
    this.settledAt = script ? '' : moment;
    return new Take(this.engine, this.supply, state, scene, script);
  }

  /** Any light will do for this, so nothing is settled. */
  warmUp(scenes: Scene[], frames: number): void {
    const { engine, supply } = this;
    for (const scene of scenes) {
      const take = new Take(engine, supply, createState(supply.resources.world, scene), {
        ...scene,
        size: WARM_UP_SIZE,
      });
      take.show();
      take.repeat(frames, 'submit');
      take.repeat(3 * frames, 'walk');
      take.repeat(10 * frames, 'step');
    }
  }

  /** The canvas as a PNG in base 64. Call it in the same task that drew. */
  snapshot(): string {
    return (this.engine.gl.canvas as HTMLCanvasElement).toDataURL().split(',')[1];
  }
}
