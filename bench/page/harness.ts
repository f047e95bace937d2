// The page's side of the benchmark, the same for the product and its peer: a level, its resources and an engine.
// The canvas is never shown, so the browser's compositor takes no part.

import type { Uniforms } from '../../src/engine/view/uniforms.ts';
import type { ResourceStreamer } from '../../src/engine/resources/resource-streamer.ts';
import { standInsFor } from '../../src/engine/resources/stand-ins.ts';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import type { RenderResources } from '../../src/engine/view/render-resources.ts';
import { castShadows } from '../../src/engine/view/shadow-map.ts';
import type { World } from '../../src/engine/world/world.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { openResources } from '../../src/game/resources.ts';
import type { Scene } from '../../src/game/rules/scene.ts';
import { createState } from '../../src/game/rules/state.ts';
import { skyOf } from '../../src/game/sky.ts';
import { city } from './city.ts';
import { SceneTimer, type Engine } from './scene-timer.ts';

/** Small enough for any rasteriser to draw hundreds a second. */
const WARM_UP_SIZE = '64x48';
const WARM_UP_FRAMES = 60;

/** Of the scene, and of the sky. */
type Exposures = Partial<Uniforms>;

const wallsOf = (world: World): number => world.prisms.flatMap(({ points }) => points).length;

export class Harness {
  private resources: RenderResources;
  /** The sun and cloud that the streamer was last settled under. */
  private settledAt = '';

  private constructor(
    private readonly engine: Engine,
    private readonly streamer: ResourceStreamer,
  ) {
    this.resources = streamer.resources;
  }

  /** Opens the level in the page's address. */
  static async open(engine: Engine): Promise<Harness> {
    const world = compile(await loadBuiltIn(new URLSearchParams(location.search).get('level')!));
    const onError = (error: Error): void => console.error(error.message);
    return new Harness(engine, await openResources(world, createState(world), { onError }));
  }

  /**
   * Goes on in a city with so many times the level's walls. It has the level's materials and a shadow map, and an
   * estimate in place of a bake, which costs a frame the same.
   */
  async enterCity(times: number): Promise<{ walls: number; compileMs: number }> {
    const own = this.streamer.resources;
    if (!this.settledAt) await this.timerFor({});
    const level = city(times * wallsOf(own.world));
    const start = performance.now();
    const world = compile(level);
    const compileMs = performance.now() - start;
    const { sun, weather } = skyOf(createState(world));
    const shadow = castShadows(world, sun);
    const standIns = standInsFor(world, daylightOf(new Daylight(), sun, weather.cloud), own.materials);
    this.resources = { ...own, ...standIns, world, shadow, nextShadow: shadow };
    return { walls: wallsOf(world), compileMs };
  }

  /** Resolves when the resources are at full detail under the scene's sun, and its shaders have been compiled. */
  async timerFor(scene: Scene): Promise<SceneTimer> {
    const { engine, resources, streamer } = this;
    const state = createState(resources.world, scene);
    const { date, hour, weather, player, mechanisms } = state;
    const sky = JSON.stringify([date, hour, weather.cloud, player.position, mechanisms?.movers]);
    if (sky !== this.settledAt && resources === streamer.resources) await streamer.settle(skyOf(state));
    this.settledAt = sky;
    const timer = new SceneTimer(engine, resources, state, scene);
    timer.prepare();
    return timer;
  }

  async warmUp(scenes: Scene[]): Promise<void> {
    const { engine, resources } = this;
    await this.timerFor(scenes[0]);
    for (const scene of scenes) {
      const state = createState(resources.world, scene);
      new SceneTimer(engine, resources, state, { ...scene, size: WARM_UP_SIZE }).warmUp(WARM_UP_FRAMES);
    }
  }

  /** Gives a PNG in base 64. The peer has no automatic exposure, and so is given the product's. */
  async picture(scene: Scene, exposures?: Exposures): Promise<{ png: string; exposures: Exposures }> {
    const timer = await this.timerFor(scene);
    const { uniforms } = timer.look();
    if (exposures) Object.assign(uniforms, exposures);
    timer.draw();
    const png = (this.engine.gl.canvas as HTMLCanvasElement).toDataURL().split(',')[1];
    const { exposure, skyGain, sunlight, zenith, horizon, cloudColour } = uniforms;
    return { png, exposures: { exposure, skyGain, sunlight, zenith, horizon, cloudColour } };
  }
}
